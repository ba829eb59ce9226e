"""What each stored event does to a game of Call your shots.

This is the stored format: every release must replay every event ever written, with the same
result. So a replay judges nothing.
"""

from dataclasses import replace

from redpeg.core.fleet import Fleet
from redpeg.core.rules import Rules
from redpeg.core.turns import NO_BONUS, checked_bonus
from redpeg.games.aloud.answers import amended, heard_after_change
from redpeg.games.calls.state import Calls
from redpeg.games.kind import Event, Status, too_new

FORMAT = 2
"""It added `bonus`."""


def start(game_id: str, event: Event) -> Calls:
    if event["format"] > FORMAT:
        raise too_new()
    rules, bonus = Rules.from_dict(event["rules"]), checked_bonus(event.get("bonus", NO_BONUS))
    return Calls(id=game_id, rules=rules, first=event["first"], bonus=bonus)


def apply(game: Calls, event: Event) -> Calls:
    game = replace(game, version=game.version + 1)
    match event["type"]:
        case "placed":
            return replace(game, fleet=Fleet.place(game.rules, event["fleet"]))
        case "received":
            return _received(game, event["square"], event["replaces"])
        case "answered":
            return replace(game, answers=amended(game.rules, game.answers, event, game.version))
        case "resigned":
            return replace(game, resigned=event["player"])
    raise too_new()


def status(game: Calls) -> Status:
    if game.fleet is None:
        return Status.DRAFT
    return Status.OPEN if game.progress.winner is None else Status.CLOSED


def _received(game: Calls, square: str | None, replaces: str | None) -> Calls:
    """The square, or nothing, takes the place of an earlier call; or else comes last."""
    new = [game.rules.square(square)] if square else []
    if not replaces:
        return replace(game, called=(*game.called, *new), told=(*game.told, None))
    called, time = list(game.called), game.called.index(game.rules.square(replaces))
    told = heard_after_change(game.received, game.told, time)
    called[time : time + 1] = new
    if not new:
        del told[time]
    return replace(game, called=tuple(called), told=tuple(told))
