"""The gentlest opponent."""

from redpeg.bots.bot import BuiltInBot
from redpeg.bots.chart import Chart
from redpeg.core.reports import Result
from redpeg.core.squares import Square
from redpeg.core.view import View

_ATTENTION = 0.35  # the chance of going back to a wounded ship after a miss


class Cadet(BuiltInBot):
    """Fires anywhere, and pokes about next to a hit, but does not see that ships are straight."""

    def shoot(self, view: View) -> Square:
        chart, dice = Chart(view), self.dice(view)
        aim = 0
        if chart.wounds and view.fired[-1].result is Result.HIT:
            aim = chart.grid.beside(chart.wounds)
        elif dice.random() < _ATTENTION:
            aim = chart.grid.halo(chart.wounds)
        return dice.choice(chart.grid.squares_in(aim & chart.untried or chart.open_water))
