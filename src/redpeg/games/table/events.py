"""What each stored event does to a table.

This is the stored format: every release must replay every event ever written, with the same
result. So a replay judges no answer and asks no bot: events carry what was decided.
"""

from dataclasses import replace

from redpeg.core.fleet import Fleet
from redpeg.core.ocean import Ocean
from redpeg.core.rules import Rules
from redpeg.games.aloud.answers import amended
from redpeg.games.aloud.turns import YOU
from redpeg.games.kind import Event, Status, too_new
from redpeg.games.table.state import ComputerSide, Table

FORMAT = 1


def start(game_id: str, event: Event) -> Table:
    if event["format"] > FORMAT:
        raise too_new()
    rules, side = Rules.from_dict(event["rules"]), event["computer"]
    if side is None:
        return Table(id=game_id, rules=rules, computer=None)
    ocean = Ocean(Fleet.place(rules, side["fleet"]))
    computer = ComputerSide(side["bot"], side["seed"], side["first"], ocean)
    return Table(id=game_id, rules=rules, computer=computer)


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
        return replace(table, resigned=YOU)
    raise too_new()


def status(table: Table) -> Status:
    if table.version == 0 and table.calling is None:
        return Status.DRAFT
    return Status.OPEN if table.progress.winner is None else Status.CLOSED


def _answered(table: Table, event: Event) -> Table:
    rules, computer, heard = table.rules, table.computer, None
    if computer and computer.call == rules.square(event["square"]):
        heard, computer = computer.heard, computer._replace(call=None, heard=None)
    elif computer and computer.call and computer.heard is None:
        computer = computer._replace(heard=table.said)
    answers = amended(rules, table.answers, event, table.version, heard)
    return replace(table, answers=answers, computer=computer)
