"""The ships that are not yet found, taken as independent, each with its own true chances."""

from typing import NamedTuple

import numpy as np

from redpeg.solver.compiling import helper
from redpeg.solver.kernels.tables import FIRST, LENGTH, STEP, Array, Tables

SHIP, PULL = 3, 4
"""The columns of `Hunt.places` after FIRST, STEP and LENGTH."""

MOST_FAVOUR = 32
"""The most that a square's density is ever multiplied by."""


class Hunt(NamedTuple):
    """The placements clear of every hit, and scratch space for sweeping them."""

    places: Array
    chances: Array
    through: Array
    """The placements on square `x` are `through[bounds[x] : bounds[x + 1]]`."""
    bounds: Array
    density: Array
    """For each square, the pull of the placements on it."""
    hidden: Array
    """For each ship that may be unfound, the chance that it is."""
    lengths: Array
    square_bits: int
    favour: Array
    order: Array
    """The latest sweep, ending in NONE."""
    left: Array
    alive: Array
    ships: Array


@helper
def hunt_for(tables: Tables, under: Array, chances: Array) -> Hunt:
    """A placement pulls by its chance over its length, since a short ship is the harder to find."""
    source, starts, squares = tables.places, tables.starts, tables.rows * tables.columns
    places, kept = np.empty((len(under), 5), np.int32), np.empty(len(under), np.float64)
    hidden, lengths = np.zeros(len(starts) - 1, np.float64), np.empty(len(starts) - 1, np.int64)
    bounds, pulls = np.zeros(squares + 1, np.int64), np.zeros(squares, np.float64)
    count = ships = 0
    for ship in range(len(starts) - 1):
        length = lengths[ships] = source[starts[ship], LENGTH]
        for place in range(starts[ship], starts[ship + 1]):
            if under[place] == 0 and chances[place] > 0:
                first, step = source[place, FIRST], source[place, STEP]
                places[count, FIRST], places[count, STEP] = first, step
                places[count, LENGTH], places[count, SHIP] = length, ships
                kept[count] = chances[place]
                hidden[ships] += chances[place]
                for along in range(length):
                    bounds[first + along * step] += 1
                    pulls[first + along * step] += chances[place] / length
                count += 1
        ships += hidden[ships] > 0
    strongest, square_bits = 1e-12, 1
    for square in range(squares):
        bounds[square + 1] += bounds[square]
        strongest = max(strongest, pulls[square])
    while 1 << square_bits < squares:
        square_bits += 1
    # A square's density, times its favour, and its number must fit in 31 bits together.
    scale = (0.9 * 2**31 / MOST_FAVOUR) / (1 << square_bits) / strongest
    through, density = np.empty(bounds[squares], np.uint16), np.zeros(squares, np.int32)
    for place in range(count):
        pull = places[place, PULL] = 1 + int(scale * kept[place] / places[place, LENGTH])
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
        hidden[:ships],
        lengths[:ships],
        square_bits,
        np.empty(squares, np.int32),
        np.empty(squares + 1, np.int64),
        np.empty(squares, np.int32),
        np.empty(count, np.bool_),
        np.empty((3, ships), np.float64),
    )
