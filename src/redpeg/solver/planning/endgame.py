"""The best shot among a few layouts, by trying every shot and every answer to the end.

Every layout takes the same number of hits, so only misses are counted. Sets of layouts, and of
squares, are the bits of one integer. Costs are weighted sums, and are never divided into means.
"""

from typing import NamedTuple

import numpy as np

from redpeg.solver.compiling import borrower, helper, kernel
from redpeg.solver.kernels.tables import (
    FIRST,
    LENGTH,
    SQUARE_SHIFT,
    STEP,
    Array,
    Floats,
    Int32Rows,
    Int64s,
    Tables,
)
from redpeg.solver.planning.layouts import NONE

MOST = 62
"""The most layouts, and the most untried squares under them."""

NEVER, WHEN_SUNK, ALWAYS = range(3)
"""When an answer names the ship."""

_UNSEEN, _FIRED_AT = -1, -2  # in place of a square's number
_TIE = 1 - 1e-9  # so that rounding never prefers a less likely square


class _Layouts(NamedTuple):
    squares: Array
    """The untried squares under any layout. Below, they go by their place in this list."""
    holders: Array
    """For each square, the layouts on it."""
    ships: Array
    """For each square and layout, the ship that is there."""
    unhit: Array
    """For each square and layout, that ship's untried squares; else 0."""
    weights: Array
    miss_costs: Array


# The columns of the stack, which has a row for each shot ahead: the layouts left; the squares hit;
# how many shots there are to try; which is being tried; and the layouts yet to answer that one.
_LEFT, _HIT, _SHOTS, _TRYING, _WAITING = range(5)


@kernel
def best_shot(
    tables: Tables,
    shots: Int64s,
    layouts: Int32Rows,
    weights: Floats,
    miss_costs: Floats,
    naming: int,
    work: int,
) -> int:
    """The square with the least expected cost of misses, or NONE if the search is too large.

    `work` is the most positions to look at.
    """
    listed = _listed(tables, shots, layouts, weights, miss_costs)
    count, size = len(listed.squares), 4
    if not count or len(layouts) == 1:
        return int(listed.squares[0]) if count else NONE
    while size < 2 * work:
        size *= 2
    keys, values = np.zeros((size, 2), np.int64), np.empty(size, np.float64)
    stack, orders = np.zeros((count + 1, 5), np.int64), np.empty((count + 1, count), np.int64)
    missed, bounds = np.empty((count + 1, count)), np.empty((count + 1, count))
    costs, bests = np.empty(count + 1, np.float64), np.empty(count + 1, np.float64)
    stack[0, _LEFT], depth, is_new, choice = (1 << len(layouts)) - 1, 0, True, 0
    while work > 0:
        left, hit = stack[depth, _LEFT], stack[depth, _HIT]
        # Step 1. In a new position, list the shots.
        if is_new:
            tries = _shots_to_try(listed, left, hit, orders[depth], missed[depth], bounds[depth])
            stack[depth, _SHOTS], stack[depth, _TRYING], stack[depth, _WAITING] = tries, -1, 0
            costs[depth] = bests[depth] = np.inf if tries else 0.0
            is_new, work = False, work - 1
        trying, waiting = stack[depth, _TRYING], stack[depth, _WAITING]
        if costs[depth] < _TIE * bests[depth]:
            shot = orders[depth, trying]
            # Step 2. Add the cost of the shot's next answer: recall it, or go deeper for it.
            if waiting:
                alike = waiting & ~listed.holders[shot]
                if not alike:
                    hit |= 1 << shot
                    alike = _answering_alike(listed, waiting, hit, shot, naming, tables)
                stack[depth, _WAITING] ^= alike
                if _are_several(alike):
                    slot = _slot(keys, alike, hit)
                    if keys[slot, 0]:
                        costs[depth] += values[slot]
                    else:
                        depth, is_new = depth + 1, True
                        stack[depth, _LEFT], stack[depth, _HIT] = alike, hit
                continue
            # Step 3. Every answer is in, and it is the best shot so far.
            bests[depth] = costs[depth]
            if depth == 0:
                choice = shot
        # Step 4. Go on to the next shot that could be better.
        trying += 1
        while trying < stack[depth, _SHOTS] and bounds[depth, trying] >= _TIE * bests[depth]:
            trying += 1
        if trying < stack[depth, _SHOTS]:
            stack[depth, _TRYING], stack[depth, _WAITING] = trying, left
            costs[depth] = missed[depth, trying] * listed.miss_costs[orders[depth, trying]]
        # Step 5. With none left, remember the position's cost, and go back.
        elif depth:
            slot = _slot(keys, left, hit)
            keys[slot, 0], keys[slot, 1], values[slot] = left, hit, bests[depth]
            costs[depth - 1] += bests[depth]
            depth -= 1
        else:
            return int(listed.squares[choice])
    return NONE


@helper
def _listed(
    tables: Tables, shots: Array, layouts: Array, weights: Array, miss_costs: Array
) -> _Layouts:
    """It has no squares if there are too many."""
    places, numbers = tables.places, np.empty(tables.rows * tables.columns, np.int64)
    for square in range(len(numbers)):
        numbers[square] = _UNSEEN
    for shot in shots:
        numbers[shot >> SQUARE_SHIFT] = _FIRED_AT
    squares, holders = np.empty(MOST, np.int64), np.zeros(MOST, np.int64)
    ships, unhit = np.zeros((MOST, MOST), np.int64), np.zeros((MOST, MOST), np.int64)
    costs, count = np.empty(MOST, np.float64), 0
    for layout in range(len(layouts)):
        for ship in range(layouts.shape[1]):
            place, own = layouts[layout, ship], 0
            for along in range(places[place, LENGTH]):
                square = places[place, FIRST] + along * places[place, STEP]
                if numbers[square] == _UNSEEN:
                    if count == MOST:
                        return _Layouts(squares[:0], holders, ships, unhit, weights, costs)
                    squares[count], costs[count] = square, miss_costs[square]
                    numbers[square] = count
                    count += 1
                if numbers[square] != _FIRED_AT:
                    own |= 1 << numbers[square]
            for n in range(count):
                if own >> n & 1:
                    holders[n] |= 1 << layout
                    ships[n, layout], unhit[n, layout] = ship, own
    return _Layouts(squares[:count], holders, ships, unhit, weights, costs)


@borrower
def _shots_to_try(
    listed: _Layouts, left: int, hit: int, order: Array, missed: Array, bounds: Array
) -> int:
    """Fill in the shots, likeliest first; the weight that each misses; and the least it can cost.

    Returns how many there are.
    """
    whole, cheapest, count = _weight(listed.weights, left), np.inf, 0
    for shot in range(len(listed.squares)):
        holding = left & listed.holders[shot]
        if holding and not hit >> shot & 1:
            if holding == left and _cannot_gain_by_waiting(listed, left, hit, shot):
                order[0], missed[0], bounds[0] = shot, 0, 0
                return 1
            missing, n = whole - _weight(listed.weights, holding), count
            while n and missed[n - 1] > missing:
                order[n], missed[n], n = order[n - 1], missed[n - 1], n - 1
            order[n], missed[n], count = shot, missing, count + 1
            cheapest = min(cheapest, listed.miss_costs[shot])
    for n in range(count):
        # At best, the shots after a miss each find a ship as often as they would have before it.
        bounds[n], unfound = missed[n] * listed.miss_costs[order[n]], missed[n]
        for later in range(count):
            unfound -= (whole - missed[later]) * (later != n)
            if unfound <= 0:
                break
            bounds[n] += cheapest * unfound * (later != n)
    return count


@borrower
def _cannot_gain_by_waiting(listed: _Layouts, left: int, hit: int, sure: int) -> bool:
    """Whether a sure hit may as well come first.

    It may, unless another square belongs to its ship in some layouts and to another ship in
    others. Then which of the two shots sinks a ship can tell them apart.
    """
    own = others = 0
    for layout in range(len(listed.weights)):
        if left >> layout & 1:
            own |= listed.unhit[sure, layout]
    for shot in range(len(listed.squares)):
        if (own & ~hit) >> shot & 1:
            for layout in range(len(listed.weights)):
                if (left & listed.holders[shot]) >> layout & 1:
                    others += not listed.unhit[sure, layout] >> shot & 1
    return not others


@borrower
def _answering_alike(
    listed: _Layouts, among: int, hit: int, shot: int, naming: int, tables: Tables
) -> int:
    """Of layouts that are all hit by this shot, those that answer as the first does."""
    alike, first = 0, (False, NONE)
    for layout in range(len(listed.weights)):
        if among >> layout & 1:
            sunk = tables.tells_sinkings and not listed.unhit[shot, layout] & ~hit
            named = naming == ALWAYS or (naming == WHEN_SUNK and sunk)
            answer = sunk, listed.ships[shot, layout] if named else NONE
            first = first if alike else answer
            alike |= int(answer == first) << layout
    return alike


@borrower
def _are_several(layouts: int) -> bool:
    return layouts & (layouts - 1) != 0


@borrower
def _weight(weights: Array, layouts: int) -> float:
    weight = 0.0
    while layouts:
        lowest = layouts & -layouts
        weight, layouts = weight + weights[_BIT_NUMBERS[lowest % _MODULUS]], layouts ^ lowest
    return weight


# No two powers of 2 below 2**66 leave the same remainder by 67.
_MODULUS = 67
_BIT_NUMBERS = np.zeros(_MODULUS, np.uint8)
_BIT_NUMBERS[[pow(2, bit, _MODULUS) for bit in range(MOST)]] = range(MOST)


@borrower
def _slot(keys: Array, left: int, hit: int) -> int:
    """Where a position is remembered, or else where it may be."""
    mixed = np.uint64(left + 1_000_003 * hit) * np.uint64(0x9E3779B97F4A7C15)
    slot = np.int64(mixed >> np.uint64(40)) & len(keys) - 1
    while keys[slot, 0] and (keys[slot, 0] != left or keys[slot, 1] != hit):
        slot = slot + 1 & len(keys) - 1
    return int(slot)
