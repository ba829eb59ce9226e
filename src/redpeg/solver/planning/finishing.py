"""Finishing a wounded ship, where a miss costs less if it also serves the hunt for the others."""

import numpy as np

from redpeg.solver.compiling import borrower, helper
from redpeg.solver.kernels.tables import FIRST, LENGTH, STEP, Array
from redpeg.solver.planning.endgame import MOST
from redpeg.solver.planning.hunt import Hunt
from redpeg.solver.planning.layouts import NONE, holds
from redpeg.solver.planning.search import favour_plan, lattice_count
from redpeg.solver.planning.sweep import sweep

_NEGLIGIBLE, _PLAUSIBLE = 0.001, 0.24
_MOST_LATTICES = 6
_MISSES = 2  # in finishing a ship, for each unit by which its best square falls short of sure


@helper
def soonest_to_sink(
    places: Array, under: Array, chances: Array, wounded: Array, likeliest: int
) -> int:
    """The best square of the wounded ship that needs the fewest shots."""
    holes = np.zeros(len(wounded), np.float64)
    for place in range(len(places)):
        if under[place] > 0:
            for along in range(places[place, LENGTH]):
                square = places[place, FIRST] + along * places[place, STEP]
                holes[square] += chances[place] * (places[place, LENGTH] - under[place])
    best, fewest = likeliest, np.inf
    for square, chance in enumerate(wounded):
        if chance > _PLAUSIBLE:
            shots = holes[square] / chance + _MISSES * (1 - chance)
            if shots < fewest:
                best, fewest = square, shots
    return best


@helper
def wound_at(
    places: Array, under: Array, chances: Array, wounded: Array, target: int
) -> tuple[Array, Array]:
    """Where the ship most likely to be on `target` may lie, as layouts of one ship; with chances.

    `wounded` is 0 on the squares fired at.
    """
    anchor = _anchor(places, under, chances, wounded, target)
    layouts, kept, count = np.empty((MOST, 1), np.int32), np.zeros(MOST, np.float64), 0
    for place in range(len(places)):
        afloat = 0 < under[place] < places[place, LENGTH] and chances[place] > _NEGLIGIBLE
        if afloat and count < MOST and holds(places, place, anchor):
            layouts[count, 0], n = place, 0
            while not _is_same(places, layouts[n, 0], place):
                n += 1
            kept[n] += chances[place]
            count += n == count
    return layouts[:count], kept[:count]


@helper
def _anchor(places: Array, under: Array, chances: Array, wounded: Array, target: int) -> int:
    """The hit most likely to share a ship with `target`. Just one placement on it is true."""
    shared, anchor = np.zeros(len(wounded), np.float64), target
    for place in range(len(places)):
        if under[place] > 0 and chances[place] > 0 and holds(places, place, target):
            for along in range(places[place, LENGTH]):
                square = places[place, FIRST] + along * places[place, STEP]
                shared[square] += chances[place] * (wounded[square] == 0)
                anchor = square if shared[square] > shared[anchor] else anchor
    return anchor


@borrower
def _is_same(places: Array, one: int, other: int) -> bool:
    return bool(
        places[one, FIRST] == places[other, FIRST]
        and places[one, STEP] == places[other, STEP]
        and places[one, LENGTH] == places[other, LENGTH]
    )


@helper
def price_misses(
    hunt: Hunt, order: Array, places: Array, layouts: Array, chances: Array, others: Array
) -> Array:
    """For each square, the cost of missing the wounded ship there: 1, less what the hunt is saved.

    `order` is the best sweep, and `others` has each square's chance of a ship not yet hit.
    """
    held, costs = np.zeros(len(others), np.float64), np.empty(len(others), np.float64)
    for n in range(len(layouts)):
        place = layouts[n, 0]
        for along in range(places[place, LENGTH]):
            held[places[place, FIRST] + along * places[place, STEP]] += chances[n]
    # The hunt is not yet bound to its best sweep, so the plain one and the lattices are asked too.
    plans = 2 + min(lattice_count(hunt), _MOST_LATTICES)
    before, after = np.empty(plans, np.float64), np.empty((len(others), plans), np.float64)
    for plan in range(plans):
        favour_plan(hunt, order[: 0 if plan else len(order)], plan - 1)
        before[plan] = sweep(hunt, NONE, False)
        for square in range(len(others)):
            if held[square] > 0 and others[square] > 0:
                after[square, plan] = sweep(hunt, square, True)
    for square in range(len(others)):
        repaid = 0.0
        if held[square] > 0 and others[square] > 0:
            saved = _saving(before, after[square], hunt.tuning.doubt)
            another_ship = others[square] / max(1 - held[square], _NEGLIGIBLE)
            repaid = hunt.tuning.saving * saved
            repaid += hunt.tuning.likely_anyway * another_ship * before[0]
        costs[square] = max(1 - repaid, hunt.tuning.cheapest_miss)
    return costs


@borrower
def _saving(before: Array, after: Array, doubt: float) -> float:
    """The mean of what each sweep is saved, in which the cheapest sweeps count most."""
    least, saved, whole = np.inf, 0.0, 0.0
    for plan in range(len(before)):
        least = min(least, before[plan] + after[plan])
    for plan in range(len(before)):
        # Close to exp(-dearer / doubt), which WebAssembly lacks.
        dearer = (before[plan] + after[plan] - least) / 2
        root = 1 / (1 + dearer / (4 * doubt))
        weight = root * root * root * root
        saved, whole = saved + weight * (before[plan] - after[plan]), whole + weight
    return saved / whole
