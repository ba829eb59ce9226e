"""One player's calls, in the lines that there is room for."""

from collections.abc import Iterator, Sequence
from textwrap import wrap

from rich.text import Text
from textual.widget import Widget

from redpeg.core.reports import Result, answer_message
from redpeg.messages import Message
from redpeg.terminal import sentences
from redpeg.terminal.language import worded, wording
from redpeg.terminal.seat_view import SeatView, Shot
from redpeg.terminal.tui.colours import FAINT, GOLD, GREEN, PALE_RED, TEXT

STAR = "★"
_BRIGHT = f"bold {TEXT}"


class CallLog(Widget):
    """The newest last. All of the latest turn is bright, and earlier calls fill any room left."""

    _view: SeatView | None = None
    _mine = False

    def show(self, view: SeatView, mine: bool) -> None:
        self._view, self._mine = view, mine
        self.refresh()

    def render(self) -> Text:
        if (view := self._view) is None:
            return Text()
        latest, (width, height) = view.latest_turn(self._mine), self.size
        lines = turn_lines(view, latest, width, height)
        earlier = [shot for shot in view.shots if shot.mine == self._mine][: -len(latest)]
        for shot in reversed(earlier):
            more = _lines(view, [shot], width, FAINT)
            if len(more) + len(lines) > height:
                break
            lines[:0] = more
        return Text("\n").join(lines)


def turn_lines(view: SeatView, turn: Sequence[Shot], width: int, height: int) -> list[Text]:
    """A call to a line if that fits; or else the squares by answer; or else just their pegs."""
    alike: dict[tuple[Result, str | None], list[Shot]] = {}
    for shot in turn:
        alike.setdefault((shot.report.result, shot.report.ship), []).append(shot)
    for groups in ([[shot] for shot in turn], list(alike.values())):
        lines = [line for group in groups for line in _lines(view, group, width, _BRIGHT)]
        if len(lines) <= height:
            return lines
    return list(_pegs(turn, width))[-max(1, height) :]


def _lines(view: SeatView, shots: Sequence[Shot], width: int, style: str) -> list[Text]:
    """Shots that had one answer."""
    squares = (
        _starred(wording().square(sentences.called(view, s.report.square)), s) for s in shots
    )
    call = Message("call", square=" ".join(squares), answer=answer_message(shots[0].report))
    first, *rest = wrap(worded(call), max(1, width - 2), break_on_hyphens=False)
    lines = [Text.assemble(_peg(shots[0]), " ", (first, style))]
    lines += [Text(f"  {more}", style) for more in rest]
    for line in lines:
        line.highlight_words([STAR], GOLD)
    return lines


def _pegs(shots: Sequence[Shot], width: int) -> Iterator[Text]:
    line = Text()
    for shot in shots:
        square = _starred(wording().square(shot.report.square), shot)
        entry = Text.assemble(_peg(shot), (square, _BRIGHT), " ")
        if line and line.cell_len + entry.cell_len - 1 > width:
            yield line
            line = Text()
        line += entry
    yield line


def _starred(square: str, shot: Shot) -> str:
    return f"{STAR}{square}" if shot.bonus else square


def _peg(shot: Shot) -> tuple[str, str]:
    return ("●", GREEN) if shot.report.result is Result.MISS else ("■", PALE_RED)
