"""The middling opponent."""

from redpeg.bots.bot import BuiltInBot
from redpeg.bots.chart import Chart, likeliest
from redpeg.core.squares import Square
from redpeg.core.view import View


class Sailor(BuiltInBot):
    """Hunts with no plan, then finishes each ship that it hits."""

    def shoot(self, view: View) -> Square:
        chart, dice = Chart(view), self.dice(view)
        if nearby := chart.next_to_wounds(chart.leads()):
            return chart.grid.squares[dice.choice(likeliest(nearby))]
        return dice.choice(chart.grid.squares_in(chart.open_water))
