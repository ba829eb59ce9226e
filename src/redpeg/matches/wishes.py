"""What a seat may do. Each wish gives the event to store, None if it is already so, or an error."""

from collections.abc import Mapping
from typing import Any

from redpeg.core.errors import RedpegError, game_over
from redpeg.core.fleet import Fleet
from redpeg.core.squares import Square
from redpeg.core.text import listed, quoted
from redpeg.matches.match import GUEST, Match, Mode
from redpeg.matches.opening import player_name, seat_digests
from redpeg.store.store import Event

MOST_ROUNDS = 200
REACTIONS = {
    "hello": "Hello!",
    "good-luck": "Good luck!",
    "good-shot": "Good shot!",
    "so-close": "So close!",
    "oh-no": "Oh no!",
    "good-game": "Good game!",
}


def join(match: Match, name: str | None, token: str, key: str | None) -> Event:
    if key and key == match.join_key:
        name = match.names[GUEST]  # the same guest, who never heard the first answer
    elif match.names[GUEST] is not None:
        raise RedpegError("Someone has already joined this game.", "seat_taken")
    elif match.round.ended:
        raise RedpegError("This game was cancelled.", "game_over")
    seat = seat_digests(token)
    return {"type": "joined", "name": player_name(name, GUEST), "seat": seat, "key": key}


def place(match: Match, seat: int, ships: Mapping[str, str]) -> Event | None:
    fleet, confirmed = Fleet.place(match.terms.rules, ships), match.round.fleets[seat]
    if fleet == confirmed:
        return None
    require_unfinished(match)
    if confirmed:
        raise RedpegError("Your fleet is confirmed, so it cannot be moved.", "fleet_confirmed")
    return {"type": "placed", "seat": seat, "fleet": fleet.to_dict()}


def fire(match: Match, seat: int, square: Square | str, key: str | None) -> Event | None:
    if key and match.answer(seat, key):
        return None
    require_started(match)
    if not match.round.waits_for(seat):
        raise RedpegError("It is not your turn.", "not_your_turn")
    return {"type": "fired", "square": str(match.terms.rules.square(square)), "key": key}


def resign(match: Match, seat: int, forfeit: str | None = None) -> Event:
    require_unfinished(match)
    if match.seat_open:
        return {"type": "cancelled"}
    return {"type": "lost", "seat": seat, "how": "resigned", "forfeit": forfeit}


def claim(match: Match, seat: int, wait: int | None) -> Event:
    require_unfinished(match)
    if wait == 0:
        return {"type": "lost", "seat": 1 - seat, "how": "claimed", "forfeit": None}
    if match.terms.claim_after is None:
        why = "This game is untimed, so a win cannot be claimed."
    elif wait is None:
        why = "You can claim the win only while you wait for an opponent who is away."
    else:
        why = f"Your opponent still has {wait} s to come back."
    raise RedpegError(why, "cannot_claim")


def rematch(match: Match, seat: int, bot_fields: Mapping[str, Any]) -> Event | None:
    require_rematch(match)
    offered = match.round.rematch
    if match.terms.mode is Mode.FRIEND and offered != 1 - seat:
        return None if offered == seat else {"type": "offered", "seat": seat}
    return {"type": "rematch", "first": 1 - match.round.first, "tossed": False, **bot_fields}


def drop_rematch(match: Match) -> Event | None:
    return None if match.round.rematch is None else {"type": "offered", "seat": None}


def react(seat: int, name: str) -> Event:
    if name not in REACTIONS:
        raise RedpegError(
            f"There is no reaction {quoted(name)}. Choose {listed(REACTIONS, 'or')}.",
            "unknown_reaction",
        )
    return {"type": "reacted", "seat": seat, "name": name}


def require_unfinished(match: Match) -> None:
    if match.round.ended:
        raise game_over()


def require_started(match: Match) -> None:
    require_unfinished(match)
    if match.round.game is None:
        raise RedpegError("The game starts once both fleets are placed.", "not_started")


def require_rematch(match: Match) -> None:
    if not match.round.ended:
        raise RedpegError("A rematch must wait until this game is over.", "not_over")
    if match.round.ended == "cancelled":
        raise RedpegError("This game was cancelled. Start a new one.", "no_rematch")
    if len(match.earlier) + 1 >= MOST_ROUNDS:
        raise RedpegError(
            f"That was round {MOST_ROUNDS}, the last. Start a new game.", "no_rematch"
        )
