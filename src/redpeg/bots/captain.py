"""The opponent that plays by the book."""

from functools import cached_property
from random import Random

from redpeg.bots.bot import BuiltInBot
from redpeg.bots.chart import Chart, likeliest
from redpeg.core.grid import bits
from redpeg.core.squares import Square
from redpeg.core.view import View

_GLANCES = 2  # squares weighed in a search; more would make it as strong as the admiral


class Captain(BuiltInBot):
    """Searches on a checkerboard, then works along a hit's row and column by the ship's name."""

    def shoot(self, view: View) -> Square:
        chart, dice = Chart(view), self.dice(view)
        if nearby := chart.next_to_wounds(chart.leads()):
            return chart.grid.squares[dice.choice(likeliest(nearby))]
        return chart.grid.squares[self._search(chart, dice)]

    def _search(self, chart: Chart, dice: Random) -> int:
        # A ship of one square hides from any checkerboard, so it is left for last.
        length = min((ship.length for ship in chart.afloat if ship.length > 1), default=1)
        room = chart.grid.room_for(length, chart.free) or chart.open_water
        squares = list(bits(room & chart.grid.colours[self._colour] or room))
        return max(
            dice.choices(squares, k=_GLANCES),
            key=lambda index: len(chart.fits(chart.grid.berths_through(length, 1 << index))),
        )

    @cached_property
    def _colour(self) -> int:
        return Random(f"{self.seed} colour").randrange(2)
