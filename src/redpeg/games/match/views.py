"""All that leaves a match is built here, from a player's `View`, so no secret can slip out."""

from dataclasses import replace

from redpeg.core.errors import Code, RedpegError
from redpeg.core.known_ships import known_ships
from redpeg.core.shapes import Side
from redpeg.core.turns import Bonus, bonus_data
from redpeg.core.view import View
from redpeg.games.match.commands import require_started
from redpeg.games.match.evener import evener_bonus
from redpeg.games.match.shapes import (
    BySide,
    MatchView,
    Overview,
    Preview,
    ReactionData,
    Transient,
)
from redpeg.games.match.state import GUEST, HOST, Access, Match, Round
from redpeg.messages import Message


def player_view(match: Match, access: Access) -> View:
    """What a seat knows of this round, in any phase. A spectator knows no fleet until the end."""
    now, seat = match.round, access.seat
    if now.game:
        view = now.game.view(seat)
    else:
        view = View(
            match.terms.rules,
            fleet=now.fleets[seat],
            your_turn=False,
            shots_left=0,
            winner=_side(now.winner, seat),
            enemy_fleet=now.fleets[1 - seat] if now.ended else None,
            bonus=(now.bonus[seat], now.bonus[1 - seat]),
        )
    return replace(view, fleet=None) if access.spectator and not now.ended else view


def hint_view(match: Match, access: Access) -> View:
    """All that a hint may be worked out from, if this player may have one now."""
    if not match.terms.hints:
        raise RedpegError(Message("error-hints-off"), Code.HINTS_OFF)
    require_started(match)
    return player_view(match, access)


def match_view(
    match: Match, access: Access, transient: Transient, proof: str | None = None
) -> MatchView:
    """`proof` is the digest of the token that asks."""
    now, rules, seat = match.round, match.terms.rules, access.seat
    view, history = player_view(match, access), now.game.history if now.game else ()
    ships = known_ships(rules, view.received, view.fleet)
    return {
        **overview(match, access, view),
        **transient,
        "seat": seat,
        "rules": rules.to_dict(),
        "first": _side(_first(now), seat),
        "shots_left": view.shots_left,
        "fired": [report.to_dict() for report in view.fired],
        "received": [report.to_dict() for report in view.received],
        "order": ["you" if shooter == seat else "opponent" for shooter, _ in history],
        "shots_left_before": list(now.shots_left_before),
        "fleet": view.fleet.to_dict() if view.fleet else None,
        "enemy_fleet": view.enemy_fleet.to_dict() if view.enemy_fleet else None,
        "ships": ships,
        "enemy_ships": known_ships(rules, view.fired, view.enemy_fleet),
        "afloat": [ship["name"] for ship in ships if not ship["sunk_by"]],
        "enemy_afloat": list(view.enemy_afloat),
        "rematch_declined": now.declined == 1 - seat,
        "opponent_deleted": 1 - seat in match.deleted_by,
        "has_word": seat in match.words and not access.spectator,
        "came_by_word": match.came_by_word(proof),
        "other_device_at": _other_device_at(match, access, proof),
        "reaction": _reaction(now, seat),
        "hints": match.terms.hints,
        "claim_after": match.terms.claim_after,
        "turn_seconds": match.terms.turn_seconds,
        "bonus": bonus_data(view),
        "rematch_bonus": None if now.rematch is None else _by_side(now.offered_bonus, seat),
        "evener_bonus": _by_side(evener, seat) if (evener := evener_bonus(match)) else None,
    }


def finished_round(match: Match, number: int | None) -> Match:
    """The match as a round left it, counting from 1; by default the present one."""
    rounds = (*match.earlier, match.round)
    if number is None:
        number = len(rounds)
    if not 1 <= number <= len(rounds):
        raise RedpegError(Message("error-no-such-round", last=len(rounds)), Code.NO_RECORD)
    if not rounds[number - 1].ended:
        raise RedpegError(Message("error-record-not-yet"), Code.NOT_OVER)
    played = rounds[number - 1]._replace(rematch=None, declined=None)
    return match._replace(round=played, earlier=rounds[: number - 1])


def preview(match: Match) -> Preview:
    """What someone who is invited may see before joining."""
    terms, first = match.terms, _first(match.round)
    return {
        "id": match.id,
        "host": match.names[HOST],
        "rules": terms.rules.to_dict(),
        "preset": terms.rules.name,
        "first": "random" if first is None else "me" if first == GUEST else "opponent",
        "hints": terms.hints,
        "claim_after": terms.claim_after,
        "turn_seconds": terms.turn_seconds,
        "bonus": _by_side(match.round.bonus, GUEST),
        "open": match.seat_open,
        "cancelled": match.round.ended == "cancelled",
    }


def record(match: Match, number: int | None = None) -> str:
    """The record of a finished round, counting from 1; by default the present one."""
    from redpeg.records import Record, write_record  # slow to import, and not needed to play

    played = finished_round(match, number).round
    host, guest = match.names
    if played.game is None or guest is None:
        raise RedpegError(Message("error-no-record"), Code.NO_RECORD)
    return write_record(
        Record(
            played.game, (host, guest), claimed=played.ended == "claimed", forfeit=played.forfeit
        )
    )


def overview(match: Match, access: Access, view: View) -> Overview:
    now, seat = match.round, access.seat
    return {
        "id": match.id,
        "phase": now.phase,
        "version": match.version,
        "round": len(match.earlier) + 1,
        "mode": match.terms.mode,
        "bot": match.terms.bot,
        "spectator": access.spectator,
        "preset": match.terms.rules.name,
        # Only the guest's seat can be empty, and then nobody sees the match from it.
        "names": {
            "you": match.names[seat] or "",
            "opponent": match.names[1 - seat],
        },
        "ready": {"you": bool(now.fleets[seat]), "opponent": bool(now.fleets[1 - seat])},
        "your_turn": view.your_turn,
        "winner": view.winner,
        "ended": now.ended,
        "score": {"you": match.wins(seat), "opponent": match.wins(1 - seat)},
        "rematch": _side(now.rematch, seat),
    }


def _other_device_at(match: Match, access: Access, proof: str | None) -> int | None:
    """When the latest device came into this seat, unless that was the one that asks."""
    arrivals = [arrival for arrival in match.arrivals if arrival.seat == access.seat]
    if access.spectator or not arrivals or arrivals[-1].proof == proof:
        return None
    return int(arrivals[-1].at)


def _reaction(now: Round, seat: int) -> ReactionData | None:
    if now.reaction is None:
        return None
    number, sender, name = now.reaction
    return {
        "number": number,
        "from": "you" if sender == seat else "opponent",
        "reaction": name,
        "text": Message(f"reaction-{name}"),
    }


def _side(player: int | None, seat: int) -> Side | None:
    return None if player is None else "you" if player == seat else "opponent"


def _by_side(bonus: Bonus, seat: int) -> BySide:
    return {"you": bonus[seat], "opponent": bonus[1 - seat]}


def _first(now: Round) -> int | None:
    return None if now.tossed and now.game is None else now.first
