"""Dealing fleets and answering shots, for many games at once.

No rule is stated here: where a ship may lie and what an answer tells come in tables.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from redpeg.solver.compiling import helper, kernel

Array = NDArray[Any]
_REDRAWS = 1_000_000


class Tables(NamedTuple):
    lengths: Array  # [ship]
    choices: Array  # [ship]: how many berths it has
    runs: Array  # [ship, berth]: the first square, and the step to the next
    masks: Array  # [ship, berth, word]: its squares, as bits
    claims: Array  # [ship, berth, word]: the squares that it denies to other ships
    told: Array  # [ship + 1 or 0 for water, sunk]: the result's code and the ship's


class Games(NamedTuple):
    berths: Array  # [game, ship]
    oceans: Array  # [game, square]: ship + 1, or 0 for water
    holes: Array  # [game, ship + 1]: squares not yet hit; the whole fleet's at 0
    shots: Array  # [game]
    steps: Array  # [game]: shots and repeats
    over: Array  # [game]
    planes: Array  # [game, plane, square]
    untried: Array  # [game, square]


@kernel
def deal(tables: Tables, games: Games, dice: Array) -> int:
    """Choose berths, uniformly, for each game that is over.

    Gives the number of games whose grid proved too crowded. Their first berth is -1.
    """
    blocked, crowded = np.empty(tables.masks.shape[2], np.uint64), 0
    over, berths = games.over, games.berths
    for game in range(len(over)):
        if over[game] and not _draw(tables, berths[game], blocked, dice):
            berths[game, 0] = -1
            crowded += 1
    return crowded


@helper
def _draw(tables: Tables, berths: Array, blocked: Array, dice: Array) -> bool:
    choices, masks, claims = tables.choices, tables.masks, tables.claims
    # Retrying only the ship that clashes would favour some layouts, so a clash restarts all.
    for _ in range(_REDRAWS):
        for word in range(len(blocked)):
            blocked[word] = 0
        for ship in range(len(berths)):
            berth, clash = _below(choices[ship], dice), np.uint64(0)
            for word in range(len(blocked)):
                clash |= blocked[word] & masks[ship, berth, word]
                blocked[word] |= claims[ship, berth, word]
            if clash:
                break
            berths[ship] = berth
        else:
            return True
    return False


@helper
def _below(limit: int, dice: Array) -> np.int64:
    """A number from 0 to limit - 1, by SplitMix64."""
    dice[0] += np.uint64(0x9E3779B97F4A7C15)
    bits = (dice[0] ^ dice[0] >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return np.int64((bits >> np.uint64(16)) * np.uint64(limit) >> np.uint64(48))


@kernel
def advance(tables: Tables, games: Games, actions: Array, won: Array) -> None:
    """Fire in each game that is on, and start afresh each that is over, once it has been dealt."""
    _, oceans, holes, shots, steps, over, planes, untried = games
    told = tables.told
    for game in range(len(actions)):
        if over[game]:
            _start(tables, games, game)
            continue
        square = actions[game]
        steps[game] += 1
        if untried[game, square]:
            untried[game, square] = 0
            shots[game] += 1
            ship, sunk = oceans[game, square], 0
            if ship:
                holes[game, ship] -= 1
                holes[game, 0] -= 1
                sunk = int(holes[game, ship] == 0)
                won[game] = holes[game, 0] == 0
            planes[game, 0, square] = told[ship, sunk, 0]
            planes[game, 1, square] = told[ship, sunk, 1]
            planes[game, 2, square] = shots[game]
        over[game] = won[game] or steps[game] == untried.shape[1]


@helper
def _start(tables: Tables, games: Games, game: int) -> None:
    games.oceans[game] = 0
    games.planes[game] = 0
    games.untried[game] = 1
    games.shots[game] = games.steps[game] = 0
    games.over[game] = False
    games.holes[game, 0] = tables.lengths.sum()
    for ship, length in enumerate(tables.lengths):
        games.holes[game, ship + 1] = length
        berth = games.berths[game, ship]
        first, step = tables.runs[ship, berth, 0], tables.runs[ship, berth, 1]
        for along in range(length):
            games.oceans[game, first + along * step] = ship + 1
