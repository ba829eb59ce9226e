"""What each stored event does to a table.

This is the stored format: every release must replay every event ever written, with the same
result. So a replay judges no answer and asks no bot: events carry what was decided.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import reduce
from typing import Any

from redpeg.core.errors import RedpegError
from redpeg.core.fleet import Fleet
from redpeg.core.ocean import Ocean
from redpeg.core.reports import Report
from redpeg.core.rules import Rules
from redpeg.table.table import Answer, Computer, Table, doubting

FORMAT = 1
Event = Mapping[str, Any]


def replay(events: Sequence[Event]) -> Table:
    return reduce(apply, events[1:], _created(events[0]))


def apply(table: Table, event: Event) -> Table:
    computer, kind = table.computer, event["type"]
    if kind == "called" and computer:
        return replace(table, computer=computer._replace(call=table.rules.square(event["square"])))
    table = replace(table, version=table.version + 1)
    if kind == "fired" and computer:
        report, ocean = computer.ocean.fire(event["square"])
        replies = (*computer.replies, report)
        return replace(table, computer=computer._replace(ocean=ocean, replies=replies))
    if kind == "answered":
        return _answered(table, event)
    if kind == "resigned":
        return replace(table, resigned=True)
    raise _too_new()


def _created(event: Event) -> Table:
    if event["format"] > FORMAT:
        raise _too_new()
    rules, side = Rules.from_dict(event["rules"]), event["computer"]
    if side is None:
        return Table(rules, None)
    ocean = Ocean(Fleet.place(rules, side["fleet"]))
    return Table(rules, Computer(side["bot"], side["seed"], side["first"], ocean))


def _answered(table: Table, event: Event) -> Table:
    """The report, or nothing, takes the place of the answer for a square; or else comes last."""
    rules, computer = table.rules, table.computer
    square = rules.square(event["square"])
    answers = list(doubting(table.answers, [rules.square(s) for s in event["recheck"]]))
    time = next((n for n, answer in enumerate(answers) if answer.square == square), len(answers))
    if event["report"] is None:
        del answers[time]
    else:
        confirmed = table.version if time < len(answers) or event["recheck"] else 0
        report = Report.from_dict(rules, event["report"])
        answers[time : time + 1] = [Answer(report, confirmed=confirmed)]
    if computer and computer.call == square:
        computer = computer._replace(call=None)
    return replace(table, answers=tuple(answers), computer=computer)


def _too_new() -> RedpegError:
    return RedpegError("A newer Redpeg saved this game. Upgrade to open it.", "too_new")
