"""The opponent that plays by the book."""

from collections import Counter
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
        room = Counter(index for berth in chart.fits(length) for index in bits(berth.mask))
        colour = Random(f"{self.seed} colour").randrange(2)
        squares = sorted(room) or list(bits(chart.open_water))
        on_colour = [index for index in squares if sum(chart.grid.squares[index]) % 2 == colour]
        return max(dice.choices(on_colour or squares, k=_GLANCES), key=room.__getitem__)
