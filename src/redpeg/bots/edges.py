"""Weights that favour the edges of the grid, as people do and uniform layouts do not.

Most placements cross the middle of the grid, so a shooter that expects uniform layouts searches
the edges last. Weighting a placement by how few others cross it evens that out.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from random import Random

from redpeg.core.caches import cached
from redpeg.core.fleet import Fleet
from redpeg.core.grid import Grid, bits
from redpeg.core.rules import Rules, claim, grid_of

_DRAWS = 20_000


@cached(megabytes=2)
def edge_weights(grid: Grid, length: int, strength: float) -> tuple[float, ...]:
    """A weight for each of the grid's berths, in their order. At strength 0 all are equal."""
    squares = [list(bits(berth.mask)) for berth in grid.berths(length)]
    crossings = Counter(square for berth in squares for square in berth)
    return tuple((length / sum(crossings[s] for s in berth)) ** strength for berth in squares)


def weighted_fleet(rules: Rules, weights: Sequence[Sequence[float]], rng: Random) -> Fleet:
    """A fleet drawn in proportion to the product of its ships' weights.

    Where the grid is too crowded for that, there is little choice anyway, and it is uniform.
    """
    grid = grid_of(rules)
    options = [
        (grid.berths(ship.length), list(accumulate(each)))
        for ship, each in zip(rules.ships, weights, strict=True)
    ]
    for _ in range(_DRAWS):
        blocked, layout = 0, []
        for berths, sums in options:
            [berth] = rng.choices(berths, cum_weights=sums)
            if berth.mask & blocked:
                break
            blocked |= claim(rules, berth)
            layout.append(berth)
        else:
            return Fleet(rules, layout)
    return Fleet.random(rules, rng)
