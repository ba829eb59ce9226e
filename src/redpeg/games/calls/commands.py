"""What the player may do. Each move gives the event to store, or raises an error."""

from redpeg.core.errors import Code, IllegalShotError, RedpegError, game_over
from redpeg.core.fleet import Fleet
from redpeg.core.reports import answer_message
from redpeg.core.rules import rules_from
from redpeg.core.turns import NO_BONUS, checked_bonus
from redpeg.games.aloud.commands import answered, require_play, require_turn, required
from redpeg.games.aloud.turns import OPPONENT, YOU
from redpeg.games.calls.events import FORMAT
from redpeg.games.calls.shapes import CallsMove, CallsSetup
from redpeg.games.calls.state import Calls
from redpeg.games.kind import Event
from redpeg.messages import Message


def create(setup: CallsSetup) -> Event:
    rules, first = rules_from(setup.rules), {"me": YOU, "opponent": OPPONENT}[setup.first]
    return {
        "type": "created",
        "format": FORMAT,
        "rules": rules.to_dict(),
        "first": first,
        "bonus": list(checked_bonus(setup.bonus or NO_BONUS)),
    }


def decide(game: Calls, move: CallsMove, solver_ready: bool) -> Event:
    if move.move == "fleet":
        if game.fleet:
            raise RedpegError(Message("error-fleet-confirmed"), Code.FLEET_CONFIRMED)
        return {"type": "placed", "fleet": Fleet.place(game.rules, move.fleet).to_dict()}
    if game.fleet is None:
        raise RedpegError(Message("error-hide-first"), Code.NOT_STARTED)
    if game.resigned is not None:
        raise game_over()
    if move.move == "resign":
        if game.progress.winner is not None:
            raise game_over()
        return {"type": "resigned", "player": YOU if move.side == "you" else OPPONENT}
    square = required(move.square, "square")
    if move.move == "receive":
        return _receive(game, square, move.replaces)
    if move.move == "take_back":
        return {"type": "received", "square": None, "replaces": _called(game, square)}
    return answered(game, move, solver_ready, lambda _: require_turn(game))


def _receive(game: Calls, text: str, replaces: str | None) -> Event:
    square = game.rules.square(text)
    if replaces is None:
        require_play(game)
        if game.progress.turn != OPPONENT:
            raise RedpegError(Message("error-not-their-turn"), Code.NOT_YOUR_TURN)
    else:
        replaces = _called(game, replaces)
    for report in game.received:
        if report.square == square:
            said = Message("error-called-already", square=square, answer=answer_message(report))
            raise IllegalShotError(said, Code.ALREADY_FIRED)
    return {"type": "received", "square": str(square), "replaces": replaces}


def _called(game: Calls, text: str) -> str:
    square = game.rules.square(text)
    if square not in game.called:
        raise RedpegError(Message("error-never-called", square=square), Code.NOT_CALLED)
    return str(square)
