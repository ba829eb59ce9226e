"""What the player may do. Each move gives the event to store, or raises an error."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from redpeg.bots.levels import make_bot
from redpeg.core.errors import RedpegError, game_over
from redpeg.core.reports import Report
from redpeg.core.rules import Rules
from redpeg.core.squares import Square
from redpeg.core.text import listed
from redpeg.core.turns import First, first_player
from redpeg.table.doubts import check_answers
from redpeg.table.log import FORMAT, Event, apply
from redpeg.table.standing import YOU
from redpeg.table.table import Table


def begin(rules: Rules, bot: str | None, first: First, dice: Random) -> Event:
    """A game against a built-in bot; or with none, a target grid to keep."""
    computer = None
    if bot is not None:
        seed = dice.getrandbits(63)
        computer = {
            "bot": bot,
            "seed": seed,
            "first": first_player(first, dice),
            "fleet": make_bot(bot, rules, seed).place().to_dict(),
        }
    return {"type": "created", "format": FORMAT, "rules": rules.to_dict(), "computer": computer}


def fire(table: Table, square: str) -> Event:
    if table.computer is None:
        raise RedpegError("On a kept grid, give each shot with its answer.", "wrong_move")
    require_play(table)
    if table.standing.turn != YOU:
        raise RedpegError("It is not your turn.", "not_your_turn")
    report, _ = table.computer.ocean.fire(square)
    return {"type": "fired", "square": str(report.square)}


def answer(
    table: Table, said: Mapping[str, Any], recheck: Sequence[str] = (), replaces: str | None = None
) -> Event:
    """Give or correct the answer for a square, and have those in `recheck` asked again.

    On a kept grid, `replaces` is the square that this shot was entered at by mistake.
    """
    report = Report.from_dict(table.rules, said)
    square, fresh = report.square, not _has_answer(table, report.square)
    if replaces is not None and table.rules.square(replaces) != square:
        if not fresh:
            raise RedpegError(f"{square} has a peg already.", "already_fired")
        square = _entered(table, replaces)
    elif fresh:
        require_play(table)
        if table.computer and square != table.calling:
            raise RedpegError(f"The computer has not called {square}.", "not_called")
    return _checked(table, square, report, recheck)


def remove(table: Table, square: str, recheck: Sequence[str] = ()) -> Event:
    """Take a shot off a kept grid."""
    return _checked(table, _entered(table, square), None, recheck)


def resign(table: Table) -> Event:
    if table.standing.winner is not None:
        raise game_over()
    return {"type": "resigned"}


def require_play(table: Table) -> None:
    if table.standing.winner is not None:
        raise game_over()
    if table.doubted:
        raise RedpegError(f"First check {listed(table.doubted)} again.", "not_your_turn")


def _checked(table: Table, square: Square, report: Report | None, recheck: Sequence[str]) -> Event:
    if table.resigned:
        raise game_over()
    event = {
        "type": "answered",
        "square": str(square),
        "report": report.to_dict() if report else None,
        "recheck": sorted({str(_answered(table, other)) for other in recheck}),
    }
    check_answers(table.rules, apply(table, event).answers, report.square if report else square)
    return event


def _entered(table: Table, square: str) -> Square:
    if table.computer:
        raise RedpegError("The computer's shots cannot be moved or taken back.", "wrong_move")
    return _answered(table, square)


def _answered(table: Table, text: str) -> Square:
    square = table.rules.square(text)
    if not _has_answer(table, square):
        raise RedpegError(f"There is no answer for {square} yet.", "not_called")
    return square


def _has_answer(table: Table, square: Square) -> bool:
    return any(answer.square == square for answer in table.answers)
