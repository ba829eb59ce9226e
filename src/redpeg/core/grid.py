"""The geometry of a grid. A set of squares is a mask: bit `row * columns + column` for each."""

from collections.abc import Iterable, Iterator
from enum import IntEnum
from functools import cache
from typing import NamedTuple

from redpeg.core.caches import cached
from redpeg.core.ships import Placement
from redpeg.core.squares import Square


class Gap(IntEnum):
    """How far apart ships must keep."""

    NONE = 0
    SIDES = 1  # they may meet corner to corner
    ALL_ROUND = 2


class Berth(NamedTuple):
    """A placement with its mask, and that mask grown at its sides, and all round."""

    placement: Placement
    mask: int
    halo: int
    cross: int


class Grid:
    """Look-ups for one size of grid, shared by all rules of that size. Get one from `grid_of`."""

    __slots__ = (
        "_not_left",
        "_not_right",
        "colours",
        "columns",
        "everything",
        "indexes",
        "rows",
        "squares",
    )

    def __init__(self, rows: int, columns: int) -> None:
        self.rows, self.columns = rows, columns
        self.squares = tuple(_square(r, c) for r in range(rows) for c in range(columns))
        self.everything = (1 << len(self.squares)) - 1
        # Keyed by Square and by its usual spelling, so that the common case is one look-up.
        self.indexes: dict[object, int] = {s: i for i, s in enumerate(self.squares)}
        self.indexes |= {str(s): i for i, s in enumerate(self.squares)}
        self._not_left = self.mask(s for s in self.squares if s.column > 0)
        self._not_right = self.mask(s for s in self.squares if s.column < columns - 1)
        self.colours = [self.mask(s for s in self.squares if sum(s) % 2 == c) for c in (0, 1)]
        """The two halves of a checkerboard."""

    def mask(self, squares: Iterable[Square]) -> int:
        mask = 0
        for square in squares:
            mask |= 1 << self.indexes[square]
        return mask

    def squares_in(self, mask: int) -> list[Square]:
        return [self.squares[index] for index in bits(mask)]

    def beside(self, mask: int) -> int:
        """The squares that share a side with some square of the mask."""
        return self._sideways(mask) | self._up_and_down(mask)

    def halo(self, mask: int) -> int:
        """The mask and every square that touches it, at corners too."""
        wide = mask | self._sideways(mask)
        return wide | self._up_and_down(wide)

    def claim(self, mask: int, gap: Gap) -> int:
        """The squares that a ship on these denies to the others."""
        if gap is Gap.NONE:
            return mask
        return mask | self.beside(mask) if gap is Gap.SIDES else self.halo(mask)

    def berth(self, placement: Placement) -> Berth:
        mask = self.mask(placement.squares)
        return Berth(placement, mask, self.halo(mask), mask | self.beside(mask))

    @cached(megabytes=12)
    def berths(self, length: int) -> tuple[Berth, ...]:
        """Every place for a ship of this length: those across, then those down."""
        reaches = [(0, length - 1), (length - 1, 0)] if length > 1 else [(0, 0)]
        return tuple(
            self.berth(Placement(start, end))
            for down, across in reaches
            for start in self.squares
            if (end := Square(start.row + down, start.column + across)) in self.indexes
        )

    def berths_through(self, length: int, mask: int) -> list[Berth]:
        """The places for a ship of this length that cover any square of the mask."""
        berths, through = self._through(length)
        if mask.bit_count() == 1:
            return [berths[number] for number in through[mask.bit_length() - 1]]
        numbers = {number for index in bits(mask) for number in through[index]}
        return [berths[number] for number in sorted(numbers)]

    @cached(megabytes=16)
    def _through(self, length: int) -> tuple[tuple[Berth, ...], list[list[int]]]:
        """The berths, and for each square the numbers of those that cover it."""
        berths = self.berths(length)
        through: list[list[int]] = [[] for _ in self.squares]
        for number, berth in enumerate(berths):
            for index in bits(berth.mask):
                through[index].append(number)
        return berths, through

    def starts(self, length: int, free: int) -> int:
        """A bit for each berth that lies on free squares alone, in the order of `berths`."""
        across = down = free = free & self.everything
        if length == 1:
            return free
        inland, columns = free & self._not_right, self.columns
        for _ in range(length - 1):
            across, down = inland & across >> 1, free & down >> columns
        return across | down << len(self.squares)

    def room_for(self, length: int, free: int) -> int:
        """The free squares that a ship of this length could cover, lying on free squares alone."""
        room = 0
        for step, onward in ((1, self._not_right), (self.columns, self.everything)):
            starts = free
            for _ in range(length - 1):
                starts = free & onward & starts >> step
            for offset in range(length):
                room |= starts << offset * step
        return room

    def left_of(self, mask: int) -> int:
        return (mask & self._not_left) >> 1

    def _sideways(self, mask: int) -> int:
        return self.left_of(mask) | (mask & self._not_right) << 1

    def _up_and_down(self, mask: int) -> int:
        return (mask >> self.columns | mask << self.columns) & self.everything


@cache  # all 625 sizes come to about 15 MB
def grid_sized(rows: int, columns: int) -> Grid:
    return Grid(rows, columns)


_square = cache(Square)


def bits(mask: int) -> Iterator[int]:
    """The index of each square in a mask, lowest first."""
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest
