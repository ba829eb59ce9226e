"""Giving, correcting and taking away a person's answers."""

from collections.abc import Callable
from typing import Protocol

from redpeg.core.errors import Code, RedpegError, game_over
from redpeg.core.reports import Report, Result, announce_hit
from redpeg.core.squares import Square
from redpeg.games.aloud.answers import Answer, amended
from redpeg.games.aloud.checks import check_answers
from redpeg.games.aloud.fitting import Fitting
from redpeg.games.aloud.sinkings import moved_sinkings
from redpeg.games.aloud.state import AloudGame
from redpeg.games.aloud.turns import YOU
from redpeg.games.kind import Event
from redpeg.messages import Message


class AnswerMove(Protocol):
    """The fields of the moves `answer` and `remove`."""

    @property
    def move(self) -> str: ...
    @property
    def square(self) -> str | None: ...
    @property
    def result(self) -> str | None: ...
    @property
    def ship(self) -> str | None: ...
    @property
    def recheck(self) -> list[str]: ...
    @property
    def replaces(self) -> str | None: ...


def answered(
    game: AloudGame, move: AnswerMove, solver_ready: bool, allow_new: Callable[[Square], None]
) -> Event:
    """The event for `answer` or `remove`. `allow_new` may refuse a square's first answer."""
    if move.move == "remove":
        square, report = _answered_square(game, required(move.square, "square")), None
    else:
        square, report = _answer(game, move, allow_new)
    if game.resigned is not None:
        raise game_over()
    recheck = {_answered_square(game, other) for other in move.recheck}
    if report and game.has_answer(report.square):
        report, recheck = _with_its_sinking(game, report, recheck)
    event = _event(square, report, recheck)
    check_answers(
        game.rules, _after(game, event), report.square if report else square, solver_ready
    )
    return event


def _event(square: Square, report: Report | None, recheck: set[Square]) -> Event:
    return {
        "type": "answered",
        "square": str(square),
        "report": report.to_dict() if report else None,
        "recheck": sorted(map(str, recheck)),
    }


def _after(game: AloudGame, event: Event) -> tuple[Answer, ...]:
    return amended(game.rules, game.answers, event, game.version + 1)


def _with_its_sinking(
    game: AloudGame, report: Report, recheck: set[Square]
) -> tuple[Report, set[Square]]:
    """A correction that only moves a sinking is taken, and the hits concerned are asked again."""
    fitting, square = Fitting(game.rules), report.square
    answers = _after(game, _event(square, report, recheck))
    if report in game.said or fitting.fits(answers):
        return report, recheck
    if later := moved_sinkings(fitting, answers, square):
        return report, recheck.union(later)
    if report.result is Result.SUNK:
        # The ship is sunk by now, but it was a later shot that sank it.
        hit = announce_hit(game.rules, square, report.ship or "", sunk=False)
        answers = _after(game, _event(square, hit, recheck))
        if later := moved_sinkings(fitting, answers, square, sunk_as=report):
            return hit, recheck.union(later)
    return report, recheck


def required(value: str | None, name: str) -> str:
    if value is None:
        raise RedpegError(f'"{name}" is missing.', Code.BAD_REQUEST)
    return value


def require_play(game: AloudGame) -> None:
    if game.progress.winner is not None:
        raise game_over()
    if game.doubted:
        message = Message("error-recheck-first", squares=list(game.doubted))
        raise RedpegError(message, Code.NOT_YOUR_TURN)


def require_turn(game: AloudGame) -> None:
    require_play(game)
    if game.progress.turn != YOU:
        raise RedpegError(Message("error-not-your-turn"), Code.NOT_YOUR_TURN)


def _answer(
    game: AloudGame, move: AnswerMove, allow_new: Callable[[Square], None]
) -> tuple[Square, Report]:
    """The square whose answer is given or corrected, and the report that takes its place."""
    said = {"square": required(move.square, "square"), "result": required(move.result, "result")}
    report = Report.from_dict(game.rules, {**said, "ship": move.ship})
    square, fresh = report.square, not game.has_answer(report.square)
    if move.replaces is not None and game.rules.square(move.replaces) != square:
        if not fresh:
            raise RedpegError(Message("error-has-peg", square=square), Code.ALREADY_FIRED)
        return _answered_square(game, move.replaces), report
    if fresh:
        require_play(game)
        allow_new(square)
    return square, report


def _answered_square(game: AloudGame, text: str) -> Square:
    square = game.rules.square(text)
    if not game.has_answer(square):
        raise RedpegError(Message("error-no-answer-yet", square=square), Code.NOT_CALLED)
    return square
