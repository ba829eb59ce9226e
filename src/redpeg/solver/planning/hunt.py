"""The ships that are not yet found, taken as independent, each with its own true chances.

Ships of one length are one kind, since the answers may not say which of them was found.
"""

from typing import NamedTuple

import numpy as np

from redpeg.solver.compiling import borrower, helper
from redpeg.solver.kernels.tables import BOTTOM, FIRST, LEFT, LENGTH, STEP, TOP, Array, Tables
from redpeg.solver.planning.tuning import Tuning

KIND, PULL = 3, 4
"""The columns of `Hunt.places` after FIRST, STEP and LENGTH."""

MOST_FAVOUR = 32
"""The most that a square's density is ever multiplied by."""

_ONE_SHIP = 1.01


class Hunt(NamedTuple):
    """The placements clear of every hit, and scratch space for sweeping them."""

    places: Array
    chances: Array
    """Each kind's add up to 1."""
    through: Array
    """The placements on square `x` are `through[bounds[x] : bounds[x + 1]]`."""
    bounds: Array
    density: Array
    """For each square, the pull of the placements on it."""
    hidden: Array
    """For each kind that may be unfound, how many of its ships are expected to be."""
    lengths: Array
    is_alone: bool
    """Whether just one ship is unfound."""
    tuning: Tuning
    columns: int
    square_bits: int
    favour: Array
    order: Array
    """The latest sweep, ending in NONE."""
    left: Array
    alive: Array
    kinds: Array


@helper
def hunt_for(tables: Tables, under: Array, chances: Array, tuning: Tuning) -> Hunt:
    """A placement pulls by its chance over its length, since a short ship is the harder to find."""
    source, starts, squares = tables.places, tables.starts, tables.rows * tables.columns
    places, kept = np.empty((len(under), 5), np.int32), np.empty(len(under), np.float64)
    hidden, lengths = np.zeros(len(starts) - 1, np.float64), np.empty(len(starts) - 1, np.int64)
    bounds, pulls = np.zeros(squares + 1, np.int64), np.zeros(squares, np.float64)
    count = kinds = 0
    unfound = 0.0
    for place in range(len(under)):
        unfound += chances[place] * (under[place] == 0)
    is_alone = unfound < _ONE_SHIP
    # Step 1. List each kind's placements with their chances, and count those on each square.
    for ship in range(len(starts) - 1):
        length, begun, whole = source[starts[ship], LENGTH], count, 0.0
        for offset in range(starts[ship + 1] - starts[ship]):
            place = starts[ship] + offset
            chance = _chance_for_kind(tables, under, chances, ship, offset)
            if chance > 0:
                places[count, FIRST] = source[place, FIRST]
                places[count, STEP] = source[place, STEP]
                places[count, LENGTH], places[count, KIND] = length, kinds
                hidden[kinds] += chance
                if not is_alone and _is_on_edge(tables, place):
                    chance *= tuning.edges
                kept[count] = chance
                whole += chance
                count += 1
        for place in range(begun, count):
            kept[place] /= whole
            for along in range(length):
                square = places[place, FIRST] + along * places[place, STEP]
                bounds[square] += 1
                pulls[square] += kept[place] * hidden[kinds] / length
        lengths[kinds] = length
        kinds += count > begun
    # Step 2. Find a scale at which density, times favour, and a square's number fit in 31 bits.
    strongest, square_bits = 1e-12, 1
    for square in range(squares):
        bounds[square + 1] += bounds[square]
        strongest = max(strongest, pulls[square])
    while 1 << square_bits < squares:
        square_bits += 1
    scale = (0.9 * 2**31 / MOST_FAVOUR) / (1 << square_bits) / strongest
    # Step 3. Give each placement its pull, and file it under each of its squares.
    through, density = np.empty(bounds[squares], np.uint16), np.zeros(squares, np.int32)
    for place in range(count):
        chance = kept[place] * hidden[places[place, KIND]]
        pull = 1 + int(scale * chance / places[place, LENGTH])
        places[place, PULL] = pull
        for along in range(places[place, LENGTH]):
            square = places[place, FIRST] + along * places[place, STEP]
            bounds[square] -= 1
            through[bounds[square]] = place
            density[square] += pull
    return Hunt(
        places[:count],
        kept,
        through,
        bounds,
        density,
        hidden[:kinds],
        lengths[:kinds],
        is_alone,
        tuning,
        tables.columns,
        square_bits,
        np.empty(squares, np.int32),
        np.empty(squares + 1, np.int64),
        np.empty(squares, np.int32),
        np.empty(count, np.bool_),
        np.empty((3, kinds), np.float64),
    )


@borrower
def _chance_for_kind(tables: Tables, under: Array, chances: Array, ship: int, offset: int) -> float:
    """The chance of an unhit ship of this length here. It goes to the first such ship."""
    places, starts, chance = tables.places, tables.starts, 0.0
    for other in range(len(starts) - 1):
        if places[starts[other], LENGTH] == places[starts[ship], LENGTH]:
            if other < ship:
                break
            chance += chances[starts[other] + offset] * (under[starts[other] + offset] == 0)
    return chance


@borrower
def _is_on_edge(tables: Tables, place: int) -> bool:
    top, left = tables.places[place, TOP], tables.places[place, LEFT]
    if top == tables.places[place, BOTTOM]:
        return bool(top == 0 or top == tables.rows - 1)
    return bool(left == 0 or left == tables.columns - 1)
