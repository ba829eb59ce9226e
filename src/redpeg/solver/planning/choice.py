"""Choosing what to fire at: a sweep to follow, or one shot at a wounded ship."""

import numpy as np

from redpeg.solver.compiling import helper, kernel
from redpeg.solver.kernels.randomness import seeded
from redpeg.solver.kernels.tables import (
    FIRST,
    LENGTH,
    SQUARE_SHIFT,
    STEP,
    Array,
    Floats,
    Int8s,
    Int64s,
    Tables,
)
from redpeg.solver.planning.endgame import NEVER, best_shot
from redpeg.solver.planning.finishing import price_misses, soonest_to_sink, wound_at
from redpeg.solver.planning.hunt import hunt_for
from redpeg.solver.planning.layouts import NONE
from redpeg.solver.planning.search import best_sweep
from redpeg.solver.planning.tuning import Tuning

_SURE = 0.95
_MANY_HIDDEN, _FEW_TRIES = 4.5, 3  # with so many ships to find, no plan lasts to repay a search
_PRICING_SHARE = 0.05  # the share of the search that is enough for pricing misses
_FINISHING_WORK = 2000  # positions


@kernel
def plan_shots(
    tables: Tables,
    shots: Int64s,
    under: Int8s,
    chances: Floats,
    tuning: Tuning,
    work: int,
    seed: int,
) -> Int64s:
    """Squares to fire at in turn, for as long as they miss. Empty if no square has any chance."""
    # Step 1. Aim at the likeliest square, or in a race at the soonest sinking. Take a sure hit.
    wounded, total = _chances_by_square(tables, shots, under, chances)
    target, any_wounded, hidden = 0, False, 0.0
    for square in range(len(total)):
        target = square if total[square] > total[target] else target
        any_wounded |= wounded[square] > 0
    for place in range(len(under)):
        hidden += chances[place] * (under[place] == 0)
    if tuning.is_race and any_wounded:
        target = soonest_to_sink(tables.places, under, chances, wounded, target)
    plan = np.empty(1, np.int64)
    plan[0] = target
    if not 0 < total[target] <= _SURE:
        return plan[: int(total[target] > 0)]
    # Step 2. Search for a sweep, and follow it unless the target is a wounded ship's.
    hunt = hunt_for(tables, under, chances, tuning)
    tries = _FEW_TRIES if hidden > _MANY_HIDDEN else work // (len(hunt.through) + 2 * len(total))
    share = _PRICING_SHARE if any_wounded else 1
    order = best_sweep(hunt, int(tries * share), seeded(seed))
    if 2 * wounded[target] < total[target]:
        # Misses can make a doubtful wound likelier, so then the plan is for one shot only.
        return order[:1] if any_wounded else order
    # Step 3. Price each miss by what it saves that sweep.
    layouts, kept = wound_at(tables.places, under, chances, wounded, target)
    for square in range(len(total)):
        total[square] -= wounded[square]
    costs = price_misses(hunt, order, tables.places, layouts, kept, total)
    # Step 4. Find the cheapest way to finish the ship.
    # Not as literals, for which Numba would compile the search again.
    naming, positions = int(np.int64(NEVER)), int(np.int64(_FINISHING_WORK))
    square = best_shot(tables, shots, layouts, kept, costs, naming, positions)
    plan[0] = target if square == NONE else square
    return plan


@helper
def _chances_by_square(
    tables: Tables, shots: Array, under: Array, chances: Array
) -> tuple[Array, Array]:
    """For each square not fired at, the chance of a ship already hit, and of any ship."""
    places, squares = tables.places, tables.rows * tables.columns
    wounded, total = np.zeros(squares, np.float64), np.zeros(squares, np.float64)
    for place in range(len(places)):
        if chances[place] > 0:
            for along in range(places[place, LENGTH]):
                square = places[place, FIRST] + along * places[place, STEP]
                total[square] += chances[place]
                wounded[square] += chances[place] * (under[place] > 0)
    for shot in shots:
        wounded[shot >> SQUARE_SHIFT] = total[shot >> SQUARE_SHIFT] = 0
    return wounded, total
