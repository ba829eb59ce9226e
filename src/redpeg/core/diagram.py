"""Grids drawn in plain characters."""

from collections.abc import Iterable, Sequence

from redpeg.core.fleet import Fleet
from redpeg.core.reports import Report, Result
from redpeg.core.rules import Rules
from redpeg.core.squares import row_letter

WATER, SHIP, HIT, MISS = ".", "#", "X", "o"
KEY = f"{SHIP} ship   {HIT} hit   {MISS} miss"


def diagram(rules: Rules, fleet: Fleet | None, reports: Iterable[Report]) -> list[str]:
    """A grid's lines, all of one width, under its column numbers."""
    marks = dict.fromkeys(fleet.squares() if fleet else (), SHIP)
    marks |= {report.square: MISS if report.result is Result.MISS else HIT for report in reports}
    lines = [" " + "".join(f"{column + 1:>3}" for column in range(rules.columns))]
    for row in range(rules.rows):
        squares = rules.squares[row * rules.columns : (row + 1) * rules.columns]
        lines.append(row_letter(row) + "".join(f"{marks.get(s, WATER):>3}" for s in squares))
    return lines


def side_by_side(blocks: Sequence[Sequence[str]], width: int = 80) -> list[str]:
    """Blocks of equal height in a row if they fit the width, or else one below another."""
    widths = [max(map(len, block)) + 5 for block in blocks]
    if sum(widths) - 5 > width:
        return [line for block in blocks for line in (*block, "")][:-1]
    rows = zip(*blocks, strict=True)
    return ["".join(map(str.ljust, row, widths)).rstrip() for row in rows]
