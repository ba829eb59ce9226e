"""Rules and reports, turned into the arrays that the kernels read."""

from collections.abc import Iterable
from functools import cached_property
from itertools import accumulate, pairwise, product

import numpy as np

from redpeg.core.caches import cached
from redpeg.core.reports import Report, Result
from redpeg.core.rules import Announce, Rules, grid_of
from redpeg.core.ships import Placement
from redpeg.solver.budget import LONGEST_COUNTED_SIDE, is_countable
from redpeg.solver.kernels import tables
from redpeg.solver.kernels.tables import Array, Tables

_RESULTS = {Result.MISS: tables.MISS, Result.HIT: tables.HIT, Result.SUNK: tables.SUNK}


class Placements:
    """Every placement of every ship under one set of rules. Get one from `placements_of`."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        small = max(rules.rows, rules.columns) <= LONGEST_COUNTED_SIDE
        self.countable = is_countable(rules)
        self.scannable = small and not rules.touching
        """Whether `scanning` applies. It may still be over the budget."""
        berths = [grid_of(rules).berths(ship.length) for ship in rules.ships]
        self.entries = [
            (ship, berth.placement)
            for ship, options in zip(rules.ships, berths, strict=True)
            for berth in options
        ]
        starts = [0, *accumulate(map(len, berths))]
        self.ships = [slice(*bounds) for bounds in pairwise(starts)]
        """Each ship's run of placements."""
        self.tables = Tables(
            rules.rows,
            rules.columns,
            0 if rules.touching else 1,
            rules.announce is not Announce.NONE,
            np.array(starts, np.int64),
            np.array([self._facts(placement) for _, placement in self.entries], np.int32),
            rules.corners,
        )
        self.firsts = np.array(starts[:-1], np.intp)
        """Each ship's first placement, as NumPy's index type, which has 32 bits in a browser."""
        self.owners = np.repeat(np.arange(len(berths)), np.diff(starts))
        self._squares = {s: i << tables.SQUARE_SHIFT for i, s in enumerate(rules.squares)}
        self._names = {ship.name: n << tables.SHIP_SHIFT for n, ship in enumerate(rules.ships, 1)}

    def encode(self, reports: Iterable[Report]) -> list[int]:
        """The shots as integers. The reports must come from `checked_reports`."""
        squares, names = self._squares, self._names
        return [
            squares[r.square] | _RESULTS[r.result] | (names[r.ship] if r.ship else 0)
            for r in reports
        ]

    def shares(self, amounts: Array) -> Array:
        """An amount for each placement, scaled so that each ship's add up to 1."""
        sums = np.add.reduceat(amounts, self.firsts)
        shares: Array = amounts / np.where(sums > 0, sums, 1)[self.owners]
        return shares

    @cached_property
    def symmetries(self) -> list[tuple[list[int], Array]]:
        """Each way to turn or mirror the grid: where it takes each square, and each placement."""
        rows, columns = self.rules.rows, self.rules.columns
        size, places = rows * columns, self.tables.places.astype(np.int64)
        firsts = places[:, tables.FIRST]
        lasts = places[:, tables.BOTTOM] * columns + places[:, tables.RIGHT]

        def keys(one: Array, other: Array) -> Array:
            key: Array = (self.owners * size + np.minimum(one, other)) * size + np.maximum(
                one, other
            )
            return key

        order, found = keys(firsts, lasts).argsort(), []
        for turn, flip, mirror in product(range(1 + (rows == columns)), (1, -1), (1, -1)):
            grid = np.arange(size).reshape(rows, columns)
            image = (grid.T if turn else grid)[::flip, ::mirror].ravel()
            moved = np.empty_like(order)
            moved[keys(image[firsts], image[lasts]).argsort()] = order
            found.append((image.tolist(), moved))
        return found

    def _facts(self, placement: Placement) -> tuple[int, ...]:
        """One row of `Tables.places`."""
        (top, left), (bottom, right) = placement
        length, rules = 1 + bottom - top + right - left, self.rules
        step, line, start = (
            (rules.columns, rules.rows + left, top) if placement.down else (1, top, left)
        )
        bits = (1 << length) - 1 << start
        return top * rules.columns + left, step, length, top, left, bottom, right, line, bits


@cached(megabytes=24)
def placements_of(rules: Rules) -> Placements:
    return Placements(rules)
