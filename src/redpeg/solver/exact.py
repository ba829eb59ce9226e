"""Exact counts, with a bounded memory of the early positions that cost most and recur most."""

from typing import NamedTuple

import numpy as np

from redpeg.core.caches import Cache, cached
from redpeg.core.rules import Rules
from redpeg.solver.kernels import tables
from redpeg.solver.kernels.counting import count_layouts
from redpeg.solver.kernels.fitting import hits_under
from redpeg.solver.kernels.tables import Array
from redpeg.solver.kernels.trio import ROWS_PER_PART
from redpeg.solver.placements import Placements, placements_of

_EARLY_HITS = 4
_ANSWER = (1 << tables.SQUARE_SHIFT) - 1

remembered = Cache[Array](megabytes=24)


class Counted(NamedTuple):
    ways: Array
    """For each placement, the layouts that use it, in floating point."""
    weighed: Array
    """Their weight. With no weights, it is `ways` itself."""
    layouts: int
    counts: list[int]
    """For each square, the layouts that cover it."""


def count(
    placements: Placements, shots: Array, under: Array, weights: Array | None = None
) -> Array:
    """For each placement, the number of layouts that use it; or with weights, their weight."""
    parts, ones = _parts(placements.rules)
    return count_layouts(
        placements.tables, parts, shots, under, ones if weights is None else np.append(weights, 1.0)
    )


def count_or_recall(placements: Placements, shots: Array, under: Array) -> Array:
    """As `count`. An early position is counted once, for all its turns and mirror images."""
    codes = shots.tolist()
    if not _is_early(codes):
        return count(placements, shots, under)
    image, which = min(
        (
            tuple(
                [
                    squares[code >> tables.SQUARE_SHIFT] << tables.SQUARE_SHIFT | code & _ANSWER
                    for code in codes
                ]
            ),
            n,
        )
        for n, (squares, _) in enumerate(placements.symmetries)
    )
    ways: Array = _recall(placements, image)[placements.symmetries[which][1]]
    return ways


def _is_early(codes: list[int]) -> bool:
    hits = 0
    for code in codes:
        if result := code & tables.RESULT_MASK:
            hits += 1
            if hits > _EARLY_HITS or result == tables.SUNK:
                return False
    return True


def _recall(placements: Placements, codes: tuple[int, ...]) -> Array:
    if (ways := remembered.get((placements.rules, codes))) is None:
        shots = np.array(codes, np.int64)
        ways = count(placements, shots, hits_under(placements.tables, shots))
        remembered.put((placements.rules, codes), ways)
    return ways


@cached(megabytes=1)
def _parts(rules: Rules) -> tuple[Array, Array]:
    """Each placement's parts as `trio` wants them, and a weight of 1; then those of the ghost ship.

    On a grid drawn at twice the scale, the parts are the points of a rectangle, and row by row
    their signs alternate.
    """
    placements = placements_of(rules)
    margin, width = placements.tables.margin, 2 * placements.tables.columns + 1
    lists = [
        [
            (row * width + column) * ROWS_PER_PART
            for row in range(2 * start.row, 2 * (end.row + margin) + 1)
            for column in range(2 * start.column, 2 * (end.column + margin) + 1)
        ]
        for _, (start, end) in placements.entries
    ]
    parts = np.zeros((len(lists) + 1, 1 + max(map(len, lists))), np.uint16)
    for place, held in enumerate(lists):
        parts[place, : 1 + len(held)] = len(held), *held
    return parts, np.ones(len(parts), np.uint16)
