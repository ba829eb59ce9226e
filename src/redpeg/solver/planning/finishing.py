"""Finishing a wounded ship, where a miss costs less if it also serves the hunt for the others.

Each shot that it might take is played out over all the placements that the ship may have.
"""

from typing import NamedTuple

import numpy as np

from redpeg.solver.compiling import helper
from redpeg.solver.kernels.tables import FIRST, LENGTH, STEP, Array, Tables

_MOST = 62  # placements, and squares: each set is the bits of one integer
_NEGLIGIBLE = 0.001


class Wound(NamedTuple):
    squares: Array
    """The squares that the ship may yet hold. Below, they go by their place in this list."""
    holders: Array
    """For each square, the set of placements on it."""
    unhit: Array
    """For each placement, the set of its squares still to hit."""
    chances: Array
    miss_costs: Array


@helper
def wound_for(tables: Tables, under: Array, chances: Array, wounded: Array, target: int) -> Wound:
    """The ship most likely to lie on `target`. `wounded` is 0 on the squares fired at."""
    places = tables.places
    anchor = _anchor(places, under, chances, wounded, target)
    squares, holders = np.empty(_MOST, np.int64), np.zeros(_MOST, np.int64)
    unhit, kept = np.zeros(_MOST, np.int64), np.empty(_MOST, np.float64)
    listed = count = 0
    for place in range(len(places)):
        length = places[place, LENGTH]
        afloat = 0 < under[place] < length and chances[place] > _NEGLIGIBLE
        if afloat and _holds(places, place, anchor) and max(count + 1, listed + length) <= _MOST:
            for along in range(length):
                square = places[place, FIRST] + along * places[place, STEP]
                if wounded[square] > 0:
                    squares[listed], n = square, 0
                    while squares[n] != square:
                        n += 1
                    listed += n == listed
                    holders[n] |= 1 << count
                    unhit[count] |= 1 << n
            kept[count] = chances[place]
            count += 1
    return Wound(squares[:listed], holders, unhit[:count], kept, np.empty(listed, np.float64))


@helper
def _anchor(places: Array, under: Array, chances: Array, wounded: Array, target: int) -> int:
    """The hit most likely to share a ship with `target`. Just one placement on it is true."""
    shared, anchor = np.zeros(len(wounded), np.float64), target
    for place in range(len(places)):
        if under[place] > 0 and chances[place] > 0 and _holds(places, place, target):
            for along in range(places[place, LENGTH]):
                square = places[place, FIRST] + along * places[place, STEP]
                shared[square] += chances[place] * (wounded[square] == 0)
                anchor = square if shared[square] > shared[anchor] else anchor
    return anchor


@helper
def _holds(places: Array, place: int, square: int) -> bool:
    along, aside = divmod(square - places[place, FIRST], places[place, STEP])
    return bool(aside == 0 and 0 <= along < places[place, LENGTH])


@helper
def finishing_cost(wound: Wound, first: int) -> float:
    """The expected cost of the misses, firing at `first` and then where a hit is cheapest."""
    holders, unhit = wound.holders, wound.unhit
    pending = np.empty((2 * _MOST, 2), np.int64)  # the placements left, and the squares fired at
    pending[0, 0], pending[0, 1] = (1 << len(unhit)) - 1, 0
    cost, waiting = 0.0, 1
    while waiting:
        waiting -= 1
        left, fired = pending[waiting, 0], pending[waiting, 1]
        if not left & left - 1:
            continue
        shot = _cheapest_hit(wound, left, fired) if fired else first
        missed, hit, fired = left & ~holders[shot], left & holders[shot], fired | 1 << shot
        cost += wound.miss_costs[shot] * chance_of(wound.chances, missed)
        for place in range(len(unhit)):
            if not unhit[place] & ~fired:
                hit &= ~(1 << place)
        pending[waiting, 0], pending[waiting, 1] = missed, fired
        pending[waiting + 1, 0], pending[waiting + 1, 1] = hit, fired
        waiting += 2
    return cost


@helper
def _cheapest_hit(wound: Wound, left: int, fired: int) -> int:
    best, best_shot = 0.0, 0
    for shot in range(len(wound.squares)):
        holding = left & wound.holders[shot]
        if holding and not fired >> shot & 1:
            if holding == left:
                return shot
            merit = chance_of(wound.chances, holding) / wound.miss_costs[shot]
            if merit > best:
                best, best_shot = merit, shot
    return best_shot


@helper
def chance_of(chances: Array, placements: int) -> float:
    chance, place = 0.0, 0
    while placements:
        chance += chances[place] * (placements & 1)
        placements, place = placements >> 1, place + 1
    return chance
