"""Whether a fleet fits its grid at all, shown by finding one layout."""

from functools import lru_cache

from redpeg.core.ships import Placement
from redpeg.core.squares import Square

_STEPS = 30_000  # for each search; a count, not a clock, so that every machine agrees


class _Search:
    """Packs rectangles, always deciding the first open square: a corner of a ship, or water.

    A ship that may not touch is a rectangle one square longer and wider, on a grid grown likewise.
    """

    def __init__(self, rows: int, columns: int, margin: int, turned: bool) -> None:
        self.turned, self.margin = turned, margin
        self.rows, self.columns = rows + margin, columns + margin
        self.dead_ends: set[tuple[int, tuple[int, ...]]] = set()

    def run(self, lengths: tuple[int, ...]) -> list[tuple[int, Placement]] | None:
        """Each ship's length with its placement."""
        area = sum((length + self.margin) * (1 + self.margin) for length in lengths)
        stack: list[tuple[int, tuple[int, ...], int, tuple[tuple[int, int, bool], ...]]]
        stack = [(0, tuple(sorted(lengths)), self.rows * self.columns - area, ())]
        shapes = {length: self._shapes(length) for length in lengths}
        for _ in range(_STEPS):
            if not stack:
                break
            taken, left, water, placed = stack.pop()
            if water < 0 or (taken, left) in self.dead_ends:
                continue
            if not left:
                return [(length, self._placement(length, at, down)) for length, at, down in placed]
            self.dead_ends.add((taken, left))
            at = (~taken & (taken + 1)).bit_length() - 1
            row, column = divmod(at, self.columns)
            stack.append((taken | 1 << at, left, water - 1, placed))
            for i, length in enumerate(left):
                if i and left[i - 1] == length:
                    continue
                for down, height, width, shape in shapes[length]:
                    inside = row + height <= self.rows and column + width <= self.columns
                    if inside and not taken >> at & shape:
                        rest, move = left[:i] + left[i + 1 :], (length, at, down)
                        stack.append((taken | shape << at, rest, water, (*placed, move)))
        return None

    def _shapes(self, length: int) -> list[tuple[bool, int, int, int]]:
        long, short = length + self.margin, 1 + self.margin
        return [
            (
                down,
                height,
                width,
                sum(((1 << width) - 1) << r * self.columns for r in range(height)),
            )
            for down, height, width in [(True, long, short), (False, short, long)]
        ]

    def _placement(self, length: int, at: int, down: bool) -> Placement:
        row, column = divmod(at, self.columns)
        ends = [(row, column), (row + length - 1, column) if down else (row, column + length - 1)]
        return Placement(*(Square(c, r) if self.turned else Square(r, c) for r, c in ends))


@lru_cache(maxsize=64)
def find_layout(
    rows: int, columns: int, lengths: tuple[int, ...], touching: bool
) -> tuple[Placement, ...] | None:
    """One legal placement for each length, or None if a bounded search finds no layout."""
    margin = 0 if touching else 1
    searches = [_Search(rows, columns, margin, turned=False)]
    if rows != columns:
        searches.append(_Search(columns, rows, margin, turned=True))
    for search in searches:
        if (found := search.run(lengths)) is not None:
            by_length = {n: [p for length, p in found if length == n] for n in lengths}
            return tuple(by_length[length].pop() for length in lengths)
    return None
