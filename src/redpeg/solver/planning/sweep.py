"""A sweep is an order in which to hunt, should every shot miss. This plays one and prices it."""

import numpy as np

from redpeg.solver.compiling import helper
from redpeg.solver.kernels.tables import FIRST, LENGTH, STEP, Array
from redpeg.solver.planning.hunt import PULL, SHIP, Hunt

NONE = -1

# Finishing a ship shows its surroundings, which helps the hunt for the rest. So, unless it is the
# last, a long ship is better found early, and the misses in finishing it are mostly repaid.
_DELAY = 0.03  # shots lost in each shot that a ship stays unfound, for each square it has over 2
_FINISHING = 0.3  # the share of those misses that is charged

# The rows of `Hunt.ships`: each ship's chance of being unfound; then, of its placements that
# the latest shot struck, their chance and their number.
_HIDDEN, _STRUCK, _WAYS = range(3)


@helper
def sweep(hunt: Hunt, first: int, free: bool) -> float:
    """Fire at `first`, if given, then always where density times favour is highest.

    Returns the expected shots to find every ship. A free first shot is paid for elsewhere.
    """
    places, through, bounds, chances = hunt.places, hunt.through, hunt.bounds, hunt.chances
    left, alive, ships, lengths = hunt.left, hunt.alive, hunt.ships, hunt.lengths
    for square in range(len(left)):
        left[square] = hunt.density[square]
    for place in range(len(alive)):
        alive[place] = True
    for ship in range(len(lengths)):
        ships[_HIDDEN, ship], ships[_STRUCK, ship], ships[_WAYS, ship] = hunt.hidden[ship], 0, 0
    cost, shots, square = 0.0, 0, first
    while True:
        if square == NONE:
            square = _densest(left, hunt.favour, hunt.square_bits)
            if not left[square]:
                break
        # Unsigned indexes spare this loop Numba's test for a negative one.
        for n in range(np.uint64(bounds[square]), np.uint64(bounds[square + 1])):
            place = through[n]
            if alive[place]:
                alive[place] = False
                at, step, pull = places[place, FIRST], places[place, STEP], places[place, PULL]
                for along in range(places[place, LENGTH]):
                    left[np.uint64(at + along * step)] -= pull
                ships[_STRUCK, np.uint64(places[place, SHIP])] += chances[place]
                ships[_WAYS, np.uint64(places[place, SHIP])] += 1
        cost += _settle(ships, lengths, shots > 0 or not free)
        hunt.order[shots], shots, square = square, shots + 1, NONE
    hunt.order[shots] = NONE
    return cost


@helper
def _settle(ships: Array, lengths: Array, paid: bool) -> float:
    """The cost of the latest shot; and take what it struck from the ships' chances."""
    alone = len(lengths) == 1
    all_found, delay, finishing = 1.0, 0.0, 0.0
    for ship in range(len(lengths)):
        all_found *= 1 - ships[_HIDDEN, ship]
        delay += ships[_HIDDEN, ship] * (lengths[ship] - 2)
        finishing += ships[_STRUCK, ship] * (ships[_WAYS, ship] - 1) / lengths[ship]
        ships[_HIDDEN, ship] -= ships[_STRUCK, ship]
        ships[_STRUCK, ship] = ships[_WAYS, ship] = 0
    if alone:
        return paid * (1 - all_found) + finishing
    return paid * (1 - all_found + _DELAY * delay) + _FINISHING * finishing


@helper
def _densest(left: Array, favour: Array, bits: int) -> int:
    # The square's number rides in the low bits, so that this is one vectorised maximum.
    top = np.int32(0)
    for square in range(len(left)):
        top = max(top, np.int32(np.int32(left[square] * favour[square]) << bits | square))
    return int(top) & (1 << bits) - 1
