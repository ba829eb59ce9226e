"""What the answers say of each placement on its own."""

import numpy as np

from redpeg.solver.compiling import helper, kernel
from redpeg.solver.kernels.tables import (
    BOTTOM,
    FIRST,
    LEFT,
    LENGTH,
    MISS,
    RESULT_MASK,
    RIGHT,
    RULED_OUT,
    SHIP_MASK,
    SHIP_SHIFT,
    SQUARE_SHIFT,
    STEP,
    SUNK,
    TOP,
    Array,
    Tables,
)

# A square's worth to a ship, so that one sum along a placement tells all three things.
_ANY_HIT, _OWN, _FORBIDDEN = 1, 32, -10_000


@kernel
def hits_under(tables: Tables, shots: Array) -> Array:
    """For each placement, the number of hits that it lies on, or RULED_OUT."""
    places, starts = tables.places, tables.starts
    under = np.empty(len(places), np.int8)
    marks = np.zeros(tables.rows * tables.columns, np.int64)
    for ship in range(len(starts) - 1):
        named = _mark_for(ship, shots, marks)
        for place in range(starts[ship], starts[ship + 1]):
            worth = 0
            for along in range(places[place, LENGTH]):
                worth += marks[places[place, FIRST] + along * places[place, STEP]]
            under[place] = worth % _OWN if worth >= named * _OWN else RULED_OUT
    for number, shot in enumerate(shots):
        result = shot & RESULT_MASK
        marks[shot >> SQUARE_SHIFT] = 0 if result == MISS else 2 * (number + 1) + (result == SUNK)
    if tables.tells_sinkings:
        _check_sinkings(places, marks, under)
    if tables.margin:
        _check_contact(tables, marks, under)
    return under


@helper
def _mark_for(ship: int, shots: Array, marks: Array) -> int:
    """Mark the hits that this ship may lie on and the squares that it may not; count its own."""
    named = 0
    for shot in shots:
        name = shot >> SHIP_SHIFT & SHIP_MASK
        mark = _FORBIDDEN if name or shot & RESULT_MASK == MISS else _ANY_HIT
        if name == ship + 1:
            mark, named = _ANY_HIT + _OWN, named + 1
        marks[shot >> SQUARE_SHIFT] = mark
    return named


@helper
def _check_sinkings(places: Array, marks: Array, under: Array) -> None:
    """A ship sinks at its last hit, at no other, and only if it lies wholly on hits.

    `marks` rises with the time of a hit, and is odd for a sinking.
    """
    for place in range(len(places)):
        if under[place] > 0:
            latest = sinkings = 0
            for along in range(places[place, LENGTH]):
                mark = marks[places[place, FIRST] + along * places[place, STEP]]
                latest, sinkings = max(latest, mark), sinkings + (mark & 1)
            sunk = int(under[place] == places[place, LENGTH])
            if sinkings != sunk or latest & 1 != sunk:
                under[place] = RULED_OUT


@helper
def _check_contact(tables: Tables, marks: Array, under: Array) -> None:
    """Where ships may not touch, none lies next to a hit that is not its own."""
    places, rows, columns = tables.places, tables.rows, tables.columns
    for place in range(len(places)):
        if under[place] != RULED_OUT:
            left, right = max(places[place, LEFT] - 1, 0), min(places[place, RIGHT] + 2, columns)
            around = 0
            for row in range(max(places[place, TOP] - 1, 0), min(places[place, BOTTOM] + 2, rows)):
                for column in range(left, right):
                    around += marks[row * columns + column] > 0
            if around > under[place]:
                under[place] = RULED_OUT


@kernel
def per_square(tables: Tables, amounts: Array) -> Array:
    """Sum an amount for each placement onto the squares under it: a row for each ship."""
    places, starts = tables.places, tables.starts
    sums = np.zeros((len(starts) - 1, tables.rows * tables.columns))
    for ship in range(len(starts) - 1):
        for place in range(starts[ship], starts[ship + 1]):
            if amounts[place]:
                for along in range(places[place, LENGTH]):
                    sums[ship, places[place, FIRST] + along * places[place, STEP]] += amounts[place]
    return sums
