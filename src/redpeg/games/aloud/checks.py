"""Refusing what cannot be true, and finding the other answers that may be the ones at fault."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence

from redpeg.core.errors import Code, DetailedError
from redpeg.core.reports import Result, answer_message
from redpeg.core.rules import Rules
from redpeg.core.squares import Square
from redpeg.games.aloud.answers import Answer, doubting, target_grid
from redpeg.games.aloud.fitting import Fitting
from redpeg.games.aloud.reasons import why_not
from redpeg.games.aloud.sinkings import moved_sinkings
from redpeg.messages import Message

_BORNE_OUT = 4  # a hit beside another is trusted as if it were this many squares further off


class UntrueError(DetailedError):
    """Answers that no fleet could have given."""

    def __init__(self, message: Message, doubts: list[list[Square]], ship: str | None) -> None:
        self.doubts = [[str(square) for square in way] for way in doubts]
        """Ways out, likeliest first. Each is some other answers that, if wrong, explain it."""
        self.ship = ship
        """One that has no place left. A wrong answer names it, or is on or beside its real one."""
        details: dict[str, object] = {"doubts": self.doubts, **({"ship": ship} if ship else {})}
        super().__init__(message, Code.CANNOT_BE_TRUE, **details)


def check_answers(
    rules: Rules, answers: Sequence[Answer], changed: Square, solver_ready: bool
) -> None:
    """Raise `UntrueError` unless the answers can be true, now that one is given or taken away."""
    fitting = Fitting(rules)
    if fitting.fits(answers, ask_solver=solver_ready):
        return
    times = range(len(answers) - 1)
    first = bisect_left(times, True, key=lambda time: not fitting.fits(answers[: time + 1]))
    faulty = answers[first].report
    reason = why_not(rules, answers[:first], faulty)
    target = target_grid(rules, answers[: first + 1])
    homeless = [ship.name for ship in rules.ships if not target.berths(ship)]
    ship = min(homeless, key=lambda name: name != reason.params.get("ship"), default=None)
    if faulty.square != changed:
        reason = Message(
            "untrue-earlier", square=faulty.square, answer=answer_message(faulty), reason=reason
        )
    raise UntrueError(reason, _ways_out(fitting, answers, changed), ship)


def _ways_out(fitting: Fitting, answers: Sequence[Answer], changed: Square) -> list[list[Square]]:
    """One for each answer that could be the only slip, with it first; and one that always works."""
    others = [a for a in answers if a.square != changed and not a.doubted]
    struck = {answer.square for answer in others if answer.report.result is not Result.MISS}
    others.sort(key=lambda answer: _trust(answer, changed, struck))
    suspects = [answer.square for answer in others]

    def fits_doubting(squares: list[Square]) -> bool:
        return fitting.fits(doubting(answers, squares))

    def fits_without(squares: list[Square]) -> bool:
        return fitting.fits([answer for answer in answers if answer.square not in squares])

    together = _enough_together(fits_doubting, suspects)
    ways = [[square] for square in _enough_alone(fits_doubting, suspects)]
    # A hit that is called a miss gets no peg, so the ship's last hit is not called sunk either.
    misses = [a.square for a in others if a.report.result is Result.MISS and [a.square] not in ways]
    hits = [a.square for a in others if a.report.result is Result.HIT]
    for miss in _enough_alone(fits_without, misses):
        sinkings = moved_sinkings(fitting, doubting(answers, [miss]), miss)
        in_line = [hit for hit in hits if hit.row == miss.row or hit.column == miss.column]
        later = [square for square in sinkings if square in suspects]
        if later := later or _enough_together(fits_doubting, in_line, [miss]):
            ways.append([miss, *later])
    ways.sort(key=lambda way: suspects.index(way[0]))
    if together and set(together) not in map(set, ways):
        ways.append([answer.square for answer in answers if answer.square in together])
    # What has had a second look goes last, so following the first way never goes round in circles.
    confirmed = {answer.square: answer.confirmed for answer in others}
    return sorted(ways, key=lambda way: max(map(confirmed.__getitem__, way)))


def _trust(answer: Answer, changed: Square, hits: set[Square]) -> tuple[int, int]:
    """Lowest for the likeliest slip: never looked at again, close by, and not borne out."""
    row, column = answer.square
    beside = {(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)}
    borne_out = answer.report.result is Result.HIT and not hits.isdisjoint(beside)
    distance = abs(row - changed.row) + abs(column - changed.column)
    return answer.confirmed, distance + _BORNE_OUT * borne_out


def _enough_alone(
    explains: Callable[[list[Square]], bool], suspects: list[Square]
) -> Iterator[Square]:
    """Each suspect that explains everything by itself. Halving clears many at once."""
    if not suspects or not explains(suspects):
        return
    if len(suspects) == 1:
        yield suspects[0]
        return
    half = len(suspects) // 2
    yield from _enough_alone(explains, suspects[:half])
    yield from _enough_alone(explains, suspects[half:])


def _enough_together(
    explains: Callable[[list[Square]], bool], suspects: list[Square], given: Sequence[Square] = ()
) -> list[Square]:
    """The suspects still needed beside those given, after clearing all that can be, last first."""
    if not explains([*given, *suspects]):
        return []
    doubted = set(suspects)

    def clear(squares: list[Square]) -> None:
        if explains([*given, *doubted.difference(squares)]):
            doubted.difference_update(squares)
        elif half := len(squares) // 2:
            clear(squares[half:])
            clear(squares[:half])

    clear(suspects)
    return [square for square in suspects if square in doubted]
