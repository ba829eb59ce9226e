"""Taking the luck out of a shooter's score.

Given where the other ships lie, each shot has a known chance of hitting a ship. Its luck is whether
it did, less that chance. That has a mean of 0, and still has when multiplied by anything that was
known before the shot. So any share of such sums can be taken from the score without moving its
mean, and least squares finds the shares that leave the least spread.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from redpeg.bots.admiral import hiding_weights
from redpeg.bots.styles import BUNCH
from redpeg.core.fleet import Fleet, berths_of
from redpeg.core.grid import Gap
from redpeg.core.reports import Report, Result
from redpeg.core.rules import Rules, gap_of, grid_of
from redpeg.solver.kernels.tables import Array


class Luck(NamedTuple):
    sums: Array
    chances: list[Array]
    """For each ship, the chance of each placement before the game, given the other ships."""
    shares: list[Array]
    """For each ship, placement and sum: what the sum would gain there, times the chance of it."""


def luck_of(fleet: Fleet, style: str, fired: Sequence[Report]) -> Array:
    """Sums of luck for one game. The fleet was drawn in `style`, or by the "admiral"."""
    weights = [_weights(fleet, style, ship) for ship in range(len(fleet.rules.ships))]
    return luck_by_placement(fleet, weights, fired).sums


def luck_by_placement(fleet: Fleet, weights: Sequence[Array], fired: Sequence[Report]) -> Luck:
    """The fleet was drawn by these weights, for each ship's placements."""
    rules = fleet.rules
    squares = np.array([rules.index(report.square) for report in fired])
    hits = np.array([report.result is not Result.MISS for report in fired])
    taken = np.array([squares_of(rules, berth.mask) for berth in berths_of(fleet)])
    truth = taken[:, squares]
    chance, room, struck = np.empty((3, *truth.shape))
    at_first, swings = [], []
    for n, ship in enumerate(rules.ships):
        under = _covers(rules, ship.length, Gap.NONE)[:, squares]
        claims = _covers(rules, ship.length, gap_of(rules))
        free = ~claims[:, taken.any(axis=0) & ~taken[n]].any(axis=1)
        fitting = ~_earlier(under != truth[n]) * (weights[n] * free)[:, None]
        fitting /= fitting.sum(axis=0)
        chance[n] = (fitting * under).sum(axis=0)
        at_first.append(fitting[:, 0])
        swings.append(fitting * (under - chance[n]))
        clear = ~_earlier(under | claims[:, squares] & hits)
        room[n], struck[n] = clear.sum(axis=0), (clear & under).sum(axis=0)
    stakes = _stakes(rules, ~_earlier(truth), chance, room, struck)
    shares = [swing @ stakes[:, n].T for n, swing in enumerate(swings)]
    return Luck((stakes * (truth - chance)).sum(axis=(1, 2)), at_first, shares)


def _stakes(rules: Rules, unfound: Array, chance: Array, room: Array, struck: Array) -> Array:
    """Rough guesses at what a hit saves, for each ship and shot. Each is for one stage."""
    lengths = np.array([[ship.length] for ship in rules.ships])
    hunting = [1, struck / lengths, room / (struck + 1)]
    for alone in (room**0.7 / lengths, room / lengths**2, room / (struck + 1)):
        cubes = unfound * alone**3
        hunting.append(np.cbrt(cubes.sum(axis=0)) - np.cbrt(cubes.sum(axis=0) - cubes))
    finishing = [1, np.log((chance + 0.01) / (1.01 - chance))]
    stakes = np.array([unfound * it for it in hunting] + [~unfound * it for it in finishing])
    stages = np.minimum(unfound.sum(axis=0), 4) == np.arange(5)[:, None]
    return (stakes[:, None] * stages[:, None]).reshape(-1, *unfound.shape)


def fit(shots: Array, luck: Array, terms: Array | None = None) -> tuple[Array, Array]:
    """The mean without luck and then the effect of each column of `terms`; and their errors."""
    wanted = np.column_stack([np.ones(len(shots)), *([] if terms is None else [terms])])
    every = np.column_stack([wanted, luck])
    inverse = np.linalg.pinv(every)
    effects = inverse @ shots
    spare = len(shots) - np.linalg.matrix_rank(every)
    variance = ((shots - every @ effects) ** 2).sum() / spare
    count = wanted.shape[1]
    return effects[:count], np.sqrt(variance * (inverse[:count] ** 2).sum(axis=1))


def _weights(fleet: Fleet, style: str, ship: int) -> Array:
    """In proportion to the chance of each placement of one ship, given the others."""
    rules, others = fleet.rules, list(berths_of(fleet))
    length = rules.ships[ship].length
    del others[ship]
    taken = np.array([squares_of(rules, other.mask) for other in others]).reshape(
        -1, len(rules.squares)
    )
    claims = _covers(rules, length, Gap.ALL_ROUND if style == "apart" else gap_of(rules))
    weights = 1.0 * ~claims[:, taken.any(axis=0)].any(axis=1)
    if style == "edges":
        inland = np.pad(np.ones((rules.rows - 2, rules.columns - 2), bool), 1).ravel()
        weights *= ~_covers(rules, length, Gap.NONE)[:, inland].any(axis=1)
    elif style == "bunched":
        halos = _covers(rules, length, Gap.ALL_ROUND)
        among = sum(bool(one.mask & other.halo) for one, other in combinations(others, 2))
        weights *= among + sum(halos[:, other].any(axis=1) for other in taken) >= BUNCH
    elif style == "admiral":
        weights *= hiding_weights(rules)[ship]
    return weights


@cache
def _covers(rules: Rules, length: int, gap: Gap) -> Array:
    """For each placement and square, whether the one claims the other."""
    grid = grid_of(rules)
    return np.array(
        [squares_of(rules, grid.claim(berth.mask, gap)) for berth in grid.berths(length)]
    )


@lru_cache(maxsize=4096)
def squares_of(rules: Rules, mask: int) -> Array:
    return np.array([mask >> index & 1 for index in range(len(rules.squares))], bool)


def _earlier(events: Array) -> Array:
    """For each row and shot, whether the event came at an earlier shot."""
    before = np.zeros_like(events)
    np.logical_or.accumulate(events[:, :-1], axis=1, out=before[:, 1:])
    return before
