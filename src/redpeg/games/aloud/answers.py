"""The answers that a person gave, and what a stored `answered` event does to them."""

from collections.abc import Sequence
from typing import NamedTuple

from redpeg.core.reports import Report
from redpeg.core.rules import Rules
from redpeg.core.squares import Square
from redpeg.core.target_grid import TargetGrid
from redpeg.games.kind import Event

Heard = tuple[Report, ...] | None
"""All that had been said when a shot was fired. None if none of it has been changed since."""


class Answer(NamedTuple):
    """What a person said of a shot."""

    report: Report
    doubted: bool = False
    """It is to be asked again, and until then it proves nothing."""
    confirmed: int = 0
    """The version at which it was last given again. A second look is more to be trusted."""
    heard: Heard = None

    @property
    def square(self) -> Square:
        return self.report.square


def trusted(answers: Sequence[Answer]) -> tuple[Report, ...]:
    return tuple(answer.report for answer in answers if not answer.doubted)


def doubting(answers: Sequence[Answer], squares: Sequence[Square]) -> tuple[Answer, ...]:
    among = set(squares)
    return tuple(a._replace(doubted=True) if a.square in among else a for a in answers)


def target_grid(rules: Rules, answers: Sequence[Answer]) -> TargetGrid:
    """A doubted answer tells only that its square was fired at, and when."""
    doubted = [answer.square for answer in answers if answer.doubted]
    return TargetGrid(rules, [answer.report for answer in answers], unknown=doubted)


def heard_after_change(reports: Sequence[Report], heard: Sequence[Heard], time: int) -> list[Heard]:
    """What each shot was fired on, kept safe from a change to the report at this time."""
    return [
        tuple(reports[:index]) if index > time and known is None else known
        for index, known in enumerate(heard)
    ]


def amended(
    rules: Rules, answers: Sequence[Answer], event: Event, version: int, heard: Heard = None
) -> tuple[Answer, ...]:
    """The report, or nothing, takes the place of the answer for a square; or else comes last.

    `heard` is for a new answer whose shot was called before some earlier one was changed.
    """
    square = rules.square(event["square"])
    after = list(doubting(answers, [rules.square(s) for s in event["recheck"]]))
    time = next((n for n, answer in enumerate(after) if answer.square == square), len(after))
    if time < len(after):
        kept = heard_after_change([a.report for a in after], [a.heard for a in after], time)
        after = [a._replace(heard=known) for a, known in zip(after, kept, strict=True)]
        heard = kept[time]
    if event["report"] is None:
        del after[time]
    else:
        confirmed = version if time < len(after) or event["recheck"] else 0
        report = Report.from_dict(rules, event["report"])
        after[time : time + 1] = [Answer(report, confirmed=confirmed, heard=heard)]
    return tuple(after)
