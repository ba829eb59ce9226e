"""The ships and the calls, under each grid."""

from collections.abc import Collection, Sequence

from rich.text import Text
from textual.widget import Widget

from redpeg.core.reports import Report, Result
from redpeg.core.ships import Ship
from redpeg.terminal import words
from redpeg.terminal.tui.looks import FAINT, GREEN, HULLS, INK, PALE_RED, SOFT

_MOST_NAMED = 6


def ship_list(ships: Sequence[Ship], afloat: Collection[str] | None, width: int) -> Text:
    """Two ships a line, or just their shapes where the names would not fit."""
    half, entries = width // 2, []
    named = len(ships) <= _MOST_NAMED and all(
        Text(s.name).cell_len + s.length < half for s in ships
    )
    for ship in ships:
        sunk = afloat is not None and ship.name not in afloat
        entry = Text("x" * ship.length, PALE_RED) if sunk else Text("■" * ship.length, HULLS[0])
        if named:
            entry = Text.assemble(entry, " ", (ship.name, f"strike {FAINT}" if sunk else SOFT))
            entry.truncate(half, pad=True)
        entries.append(entry)
    if not named:
        return Text(" ").join(entries)
    return Text("\n").join(Text().join(entries[i : i + 2]) for i in range(0, len(entries), 2))


class Calls(Widget):
    """As many of one player's calls as fit, the newest last and their latest turn bright."""

    _reports: Sequence[Report] = ()
    _recent = 0

    def show(self, reports: Sequence[Report], recent: int) -> None:
        self._reports, self._recent = reports, recent
        self.refresh()

    def render(self) -> Text:
        count, lines = len(self._reports), []
        for number in range(max(0, count - self.size.height), count):
            report = self._reports[number]
            peg, colour = ("●", GREEN) if report.result is Result.MISS else ("■", PALE_RED)
            style = f"bold {INK}" if number >= count - self._recent else FAINT
            line = Text.assemble((f"{peg} ", colour), (words.call(report), style))
            line.truncate(self.size.width, overflow="ellipsis")
            lines.append(line)
        return Text("\n").join(lines)
