"""A question with a known answer, for kernels that a browser has compiled.

The counter works on vectors, which iOS 16.4 got wrong (emscripten-core/emscripten#19619).
"""

from redpeg.core.rules import Rules
from redpeg.solver import exact
from redpeg.solver.placements import placements_of
from redpeg.solver.position import Position

_CLASSIC_LAYOUTS = 30_093_975_536


def counts_rightly() -> bool:
    """Each layout has each ship somewhere, so every placement's count is in one of these sums."""
    placements = placements_of(Rules())
    empty = Position(placements, ())
    ways = exact.count(placements, empty.shots, empty.under)
    return all(ways[ship].sum() == _CLASSIC_LAYOUTS for ship in placements.ships)
