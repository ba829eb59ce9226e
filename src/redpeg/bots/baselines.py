"""Plain shooters to measure others against."""

from collections import Counter

from redpeg.bots.bot import BuiltInBot
from redpeg.bots.chart import Chart, likeliest
from redpeg.core.grid import bits
from redpeg.core.squares import Square
from redpeg.core.view import View


class Scattershot(BuiltInBot):
    """Any untried square."""

    def shoot(self, view: View) -> Square:
        return self.dice(view).choice(view.untried)


class Density(BuiltInBot):
    """The square that most placements cover, with each ship counted as if it were alone."""

    def shoot(self, view: View) -> Square:
        chart = Chart(view)
        berths = chart.leads() or chart.fits(
            berth for ship in chart.afloat for berth in chart.grid.berths(ship.length)
        )
        cover = Counter(index for berth in berths for index in bits(berth.mask & chart.untried))
        best = likeliest(cover) if cover else list(bits(chart.untried))
        return chart.grid.squares[self.dice(view).choice(best)]
