"""The one door for secrets: all that leaves a match is built here, from a player's `View`."""

from dataclasses import replace
from typing import Any

from redpeg.core.errors import RedpegError
from redpeg.core.reports import Result
from redpeg.core.rules import Announce
from redpeg.core.view import View
from redpeg.matches.match import GUEST, HOST, Access, Match, Round
from redpeg.matches.wishes import REACTIONS
from redpeg.records import Record

_SUMMARY = (
    *("id", "phase", "round", "mode", "bot", "spectator", "preset", "names", "ready"),
    *("your_turn", "winner", "ended", "score"),
)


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
            winner=None if now.winner is None else "you" if now.winner == seat else "opponent",
            enemy_fleet=now.fleets[1 - seat] if now.ended else None,
        )
    return replace(view, fleet=None) if access.spectator and not now.ended else view


def match_view(match: Match, access: Access) -> dict[str, Any]:
    """The view as plain data: all of it that follows from the log."""
    now, terms, seat = match.round, match.terms, access.seat
    view = player_view(match, access)
    who: dict[int | None, str | None] = {seat: "you", 1 - seat: "opponent", None: None}
    reaction = now.reaction and {
        "number": now.reaction.number,
        "from": who[now.reaction.seat],
        "reaction": now.reaction.name,
        "text": REACTIONS[now.reaction.name],
    }
    return {
        "id": match.id,
        "version": match.version,
        "phase": now.phase,
        "round": len(match.earlier) + 1,
        "mode": terms.mode.value,
        "bot": terms.bot,
        "seat": seat,
        "spectator": access.spectator,
        "preset": terms.rules.name,
        "names": {"you": match.names[seat], "opponent": match.names[1 - seat]},
        "ready": {"you": bool(now.fleets[seat]), "opponent": bool(now.fleets[1 - seat])},
        "first": who[_first(now)],
        **view.to_dict(),
        "order": [who[shooter] for shooter, _ in now.game.history] if now.game else [],
        "afloat": list(view.afloat),
        "enemy_afloat": list(view.enemy_afloat),
        "ended": now.ended,
        "score": {"you": match.wins(seat), "opponent": match.wins(1 - seat)},
        "rematch": who[now.rematch],
        "reaction": reaction,
        "hints": terms.hints,
        "claim_after": terms.claim_after,
    }


class ViewCache:
    """A match's latest view for each who asks. After a plain shot, it adds rather than rebuilds."""

    def __init__(self) -> None:
        self._latest: dict[Access, tuple[Match, dict[str, Any]]] = {}

    def view(self, match: Match, access: Access) -> dict[str, Any]:
        """The same as `match_view`. It is shared, so do not change it."""
        before, view = self._latest.get(access, (None, {}))
        if before is not match:
            added = before and _with_shot(view, before, match, access)
            view = added or match_view(match, access)
            self._latest[access] = match, view
        return view


def _with_shot(
    view: dict[str, Any], before: Match, match: Match, access: Access
) -> dict[str, Any] | None:
    """The next view, if all that has happened is one shot that is known to have sunk nothing."""
    was, game = before.round.game, match.round.game
    if match.version != before.version + 1 or match.round.ended or not was or not game:
        return None
    report = game.last_report
    if game is was or not report or report.result is Result.SUNK:
        return None
    if report.result is Result.HIT and game.rules.announce is Announce.NONE:
        return None
    shooter, shots = ("you", "fired") if was.turn == access.seat else ("opponent", "received")
    return view | {
        "version": match.version,
        shots: [*view[shots], report.to_dict()],
        "order": [*view["order"], shooter],
        "your_turn": game.turn == access.seat,
        "shots_left": game.shots_left,
    }


def summary(match: Match, access: Access) -> dict[str, Any]:
    view = match_view(match, access)
    extra = {"shots": len(view["fired"]), "updated": int(match.moved_at)}
    return {key: view[key] for key in _SUMMARY} | extra


def preview(match: Match) -> dict[str, Any]:
    """What someone who is invited may see before joining."""
    terms = match.terms
    return {
        "id": match.id,
        "host": match.names[HOST],
        "rules": terms.rules.to_dict(),
        "preset": terms.rules.name,
        "first": {None: "random", GUEST: "me", HOST: "opponent"}[_first(match.round)],
        "hints": terms.hints,
        "claim_after": terms.claim_after,
        "open": match.seat_open,
    }


def record(match: Match, number: int | None = None) -> Record:
    """A finished round, counting from 1; by default the present one."""
    rounds = (*match.earlier, match.round)
    if number is not None and not 1 <= number <= len(rounds):
        raise RedpegError(f"The rounds of this game are 1 to {len(rounds)}.", "no_record")
    played = match.round if number is None else rounds[number - 1]
    if not played.ended:
        raise RedpegError("The record shows both fleets, so it waits for the end.", "not_over")
    host, guest = match.names
    if played.game is None or guest is None:
        raise RedpegError("This game ended before it began, so it has no record.", "no_record")
    return Record(played.game, (host, guest), claimed=played.ended == "claimed")


def _first(now: Round) -> int | None:
    return None if now.tossed and now.game is None else now.first
