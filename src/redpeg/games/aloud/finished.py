"""What is known of a game that has ended: its shots for a review, and a record or a shot list."""

from collections.abc import Sequence
from itertools import takewhile

from redpeg.coach.played import Misled, Played, Shooter
from redpeg.core.errors import Code, FleetError, RedpegError
from redpeg.core.fleet import Fleet
from redpeg.core.game import Game
from redpeg.core.known_ships import known_ships
from redpeg.core.reports import Report
from redpeg.core.rules import Rules
from redpeg.games.aloud.state import AloudGame
from redpeg.games.aloud.turns import OPPONENT, YOU
from redpeg.messages import Message


def finished(game: AloudGame) -> Played:
    """The shots that count: none after the end, nor from an answer in doubt onwards."""
    progress = game.progress
    if progress.winner is None:
        raise RedpegError(Message("error-record-not-yet"), Code.NOT_OVER)
    doubted = [answer.report for answer in game.answers if answer.doubted]

    def counted(side: int, reports: Sequence[Report]) -> tuple[Report, ...]:
        if game.resigned is None:
            reports = reports[: progress.order.count(side)]
        # By identity, since both players may have fired at one square, and heard the same.
        return tuple(takewhile(lambda r: all(r is not other for other in doubted), reports))

    mine, theirs = counted(YOU, game.fired), counted(OPPONENT, game.received)
    held = game.held_fleets
    fleets = (
        held[YOU] or _shown_by(game.rules, theirs),
        held[OPPONENT] or _shown_by(game.rules, mine),
    )
    you, opponent = (
        Shooter(game.names[side], fired, fleets[side], _misled(game, side, fired), game.bonus[side])
        for side, fired in ((YOU, mine), (OPPONENT, theirs))
    )
    return Played(game.rules, (you, opponent), progress.winner)


def record(game: AloudGame) -> str:
    """A record, if both fleets are known. Otherwise the player's shots, as a shot list."""
    from redpeg.coach.saved import Saved  # slow to import, and not needed to play
    from redpeg.records import Record

    known = finished(game)
    replayed = _replayed(game, known)
    return str(Saved(known, Record(replayed, game.names) if replayed else None))


def _misled(game: AloudGame, side: int, fired: tuple[Report, ...]) -> Misled:
    # A peg may have been moved to a square that had another peg at the time.
    return {
        index: heard
        for index, (report, heard) in enumerate(zip(fired, game.heard_by(side), strict=False))
        if heard is not None
        and heard != fired[:index]
        and all(it.square != report.square for it in heard)
    }


def _shown_by(rules: Rules, reports: Sequence[Report]) -> Fleet | None:
    """The fleet, if these answers show where every ship lay."""
    ends = {}
    for ship in known_ships(rules, reports):
        if found := ship["wreck"]["ends"] if "wreck" in ship else ship["ends"]:
            ends[ship["name"]] = found
    try:
        return Fleet.place(rules, ends)
    except FleetError:
        return None


def _replayed(game: AloudGame, known: Played) -> Game | None:
    """The same game on the engine, if it has just these shots and answers."""
    (mine, theirs), shots = (it.fleet for it in known.players), [it.fired for it in known.players]
    order = game.progress.order
    if not (mine and theirs and order) or len(order) != sum(map(len, shots)):
        return None
    replayed = Game.start(game.rules, [mine, theirs], order[0], bonus=game.bonus)
    waiting = [*map(iter, shots)]
    history = tuple((side, next(waiting[side])) for side in order)
    for _, report in history:
        replayed = replayed.fire(report.square)
    return replayed if replayed.history == history and replayed.winner == known.winner else None
