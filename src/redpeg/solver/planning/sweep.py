"""A sweep is an order in which to hunt, should every shot miss. This plays one and prices it."""

import numpy as np

from redpeg.solver.compiling import borrower
from redpeg.solver.kernels.tables import FIRST, LENGTH, STEP, Array
from redpeg.solver.planning.hunt import KIND, PULL, Hunt
from redpeg.solver.planning.layouts import NONE

# The rows of `Hunt.kinds`: the chance that a hidden ship of each kind is still unfound; then, of
# its placements that the latest shot struck, their chance and their number.
_UNFOUND, _STRUCK, _WAYS = range(3)

_HORIZON = 50  # the shots over which patience builds up, or it would swamp a large grid


@borrower
def sweep(hunt: Hunt, first: int, free: bool) -> float:
    """Fire at `first`, if given, then always where density times favour is highest.

    Returns the expected shots to find every ship. A free first shot is paid for elsewhere.
    """
    places, through, bounds, chances = hunt.places, hunt.through, hunt.bounds, hunt.chances
    left, alive, kinds = hunt.left, hunt.alive, hunt.kinds
    hidden, lengths, tuning = hunt.hidden, hunt.lengths, hunt.tuning
    for square in range(len(left)):
        left[square] = hunt.density[square]
    for place in range(len(alive)):
        alive[place] = True
    for kind in range(len(lengths)):
        kinds[_UNFOUND, kind], kinds[_STRUCK, kind], kinds[_WAYS, kind] = 1, 0, 0
    cost, weight, shots, square = 0.0, 1.0, 0, first
    while True:
        # Step 1. Choose the square.
        if square == NONE:
            square = _densest(left, hunt.favour, hunt.square_bits)
            if not left[square]:
                break
        # Step 2. Strike out the placements on it.
        # Unsigned indexes spare this loop Numba's test for a negative one.
        for n in range(np.uint64(bounds[square]), np.uint64(bounds[square + 1])):
            place = through[n]
            if alive[place]:
                alive[place] = False
                at, step, pull = places[place, FIRST], places[place, STEP], places[place, PULL]
                for along in range(places[place, LENGTH]):
                    left[np.uint64(at + along * step)] -= pull
                kinds[_STRUCK, np.uint64(places[place, KIND])] += chances[place]
                kinds[_WAYS, np.uint64(places[place, KIND])] += 1
        # Step 3. Add up what was still unfound before this shot, and what it would leave to finish.
        all_found, unfound, long, finishing = 1.0, 0.0, 0.0, 0.0
        for kind in range(len(lengths)):
            ships, chance, struck = hidden[kind], kinds[_UNFOUND, kind], kinds[_STRUCK, kind]
            unfound += ships * chance
            long += ships * chance * (lengths[kind] - 2)
            finishing += ships * struck * (kinds[_WAYS, kind] - 1) / lengths[kind]
            while ships > 0:
                all_found, ships = all_found * (1 - min(ships, 1.0) * chance), ships - 1
            kinds[_UNFOUND, kind], kinds[_STRUCK, kind], kinds[_WAYS, kind] = chance - struck, 0, 0
        # Step 4. Charge for the shot.
        paid = shots > 0 or not free
        if hunt.is_alone:
            cost += paid * unfound + finishing
        else:
            lengthening = 0.0 if tuning.is_race else 1 - all_found
            shot = lengthening + tuning.delay * unfound + tuning.delay_per_square * long
            cost += weight * (paid * shot + tuning.finishing * finishing)
            weight *= 1 + tuning.patience * (shots < _HORIZON)
        hunt.order[shots] = square
        shots, square = shots + 1, NONE
    hunt.order[shots] = NONE
    return cost


@borrower
def _densest(left: Array, favour: Array, bits: int) -> int:
    # The square's number rides in the low bits, so that this is one vectorised maximum.
    top = np.int32(0)
    for square in range(len(left)):
        top = max(top, np.int32(np.int32(left[square] * favour[square]) << bits | square))
    return int(top) & (1 << bits) - 1
