"""The middling opponent."""

from redpeg.bots.bot import BuiltInBot
from redpeg.bots.chart import Chart, likeliest
from redpeg.core.squares import Square
from redpeg.core.view import View

_CARE = 0.4  # the chance of noticing that a lone square is too small for most ships


class Sailor(BuiltInBot):
    """Hunts with no plan, then finishes each ship that it hits."""

    def shoot(self, view: View) -> Square:
        chart, dice = Chart(view), self.dice(view)
        if nearby := chart.next_to_wounds(chart.leads()):
            return chart.grid.squares[dice.choice(likeliest(nearby))]
        room = chart.grid.room_for(2, chart.free) if dice.random() < _CARE else 0
        return dice.choice(chart.grid.squares_in(room or chart.open_water))
