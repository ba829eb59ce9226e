"""What a seat may do. A command gives the event to store, None if it is so already, or raises."""

from collections.abc import Collection, Mapping, Sequence
from random import Random

from redpeg.core.errors import Code, RedpegError, game_over
from redpeg.core.fleet import Fleet
from redpeg.core.rules import Rules
from redpeg.core.squares import Square
from redpeg.core.text import clean_name, quoted
from redpeg.core.turns import NO_BONUS, checked_bonus, first_player
from redpeg.games.kind import Event
from redpeg.games.match import words
from redpeg.games.match.events import FORMAT
from redpeg.games.match.setup import Setup
from redpeg.games.match.state import GUEST, HOST, Match, Mode, Word
from redpeg.games.tokens import digest, invite_of, watch_key_of
from redpeg.messages import Message

MOST_ROUNDS = 200
REACTIONS = ("hello", "good-luck", "good-shot", "so-close", "oh-no", "good-game")


def create(
    setup: Setup, rules: Rules, tokens: Sequence[str], bot_name: str | None, rng: Random
) -> Event:
    """The first event, less its `bot_fields`. Each token seats a person from the start."""
    mode = setup.mode
    if setup.turn_seconds is not None and mode is not Mode.FRIEND:
        raise RedpegError("turn_seconds is only for a game against a friend.")
    host = _player_name(setup.name, HOST)
    guest = _player_name(setup.second_name, GUEST) if mode is Mode.SHARED else bot_name
    return {
        "type": "created",
        "format": FORMAT,
        "rules": rules.to_dict(),
        "mode": mode.value,
        "bot": setup.bot,
        "hints": mode is Mode.COMPUTER if setup.hints is None else setup.hints,
        "claim_after": None,
        "turn_seconds": setup.turn_seconds,
        "names": [host, guest],
        "seats": [_digests(token) for token in tokens],
        "invite": digest(invite_of(tokens[HOST])) if mode is Mode.FRIEND else None,
        "first": first_player(setup.first, rng),
        "tossed": setup.first == "random",
        "bonus": list(checked_bonus(setup.bonus or NO_BONUS)),
    }


def bot_fields(seed: int = 0, fleet: Fleet | None = None) -> Event:
    """The bot's part of an event that begins a round."""
    return {"seed": seed, "bot_fleet": fleet.to_dict() if fleet else None}


def next_seed(match: Match) -> int:
    """The bot's seed in a rematch, so that a seeded match stays repeatable."""
    return int(digest(f"after {match.round.seed}")[:15], 16)


def join(
    match: Match, name: str | None, token: str, key: str | None, word_digest: str | None = None
) -> Event:
    if key and key == match.join_key:
        name = match.names[GUEST]  # the same guest, who never got the first response
    elif match.names[GUEST] is not None:
        raise RedpegError(Message("error-seat-taken"), Code.SEAT_TAKEN)
    elif match.round.ended:
        raise RedpegError(Message("error-cancelled"), Code.GAME_OVER)
    name = _player_name(name, GUEST)
    event = {"type": "joined", "name": name, "seat": _digests(token), "key": key}
    return {**event, "word": word_digest} if word_digest else event


def see(match: Match, seat: int) -> Event | None:
    """That a player has been shown a timed round, so that their clock may run."""
    now = match.round
    if match.terms.limit is None or seat in now.seen_at or now.ended or match.seat_open:
        return None
    return {"type": "seen", "seat": seat}


def place(
    match: Match, seat: int, ships: Mapping[str, str], saw: int | None = None
) -> Event | None:
    """Here and below, `saw` is the version of the view that the player acted on, if they said."""
    _require_same_round(match, saw)
    fleet, confirmed = Fleet.place(match.terms.rules, ships), match.round.fleets[seat]
    if fleet == confirmed:
        return None
    _require_unfinished(match)
    if confirmed:
        raise RedpegError(Message("error-fleet-confirmed"), Code.FLEET_CONFIRMED)
    return {"type": "placed", "seat": seat, "fleet": fleet.to_dict()}


def fire(match: Match, seat: int, square: Square | str, saw: int | None = None) -> Event:
    _require_same_round(match, saw)
    require_started(match)
    if not match.round.waits_for(seat):
        raise RedpegError(Message("error-not-your-turn"), Code.NOT_YOUR_TURN)
    if saw is not None and saw < match.round.shot_version:
        raise RedpegError(Message("error-turn-played"), Code.CONFLICT)
    return {"type": "fired", "square": str(match.terms.rules.square(square)), "key": None}


def resign(match: Match, seat: int, forfeit: str | None = None, saw: int | None = None) -> Event:
    _require_unfinished(match)
    _require_same_stakes(match, saw)
    if match.seat_open:
        return {"type": "cancelled"}
    return {"type": "lost", "seat": seat, "how": "resigned", "forfeit": forfeit}


def delete(match: Match, seat: int, saw: int | None = None) -> Event | None:
    """None if nobody else has the game. An open seat is closed first, so that nobody takes it."""
    if match.seat_open:
        return {"type": "cancelled"}
    if match.terms.mode is not Mode.FRIEND or match.names[GUEST] is None or match.deleted_by:
        return None
    if not match.round.ended:
        _require_same_stakes(match, saw)
    return {"type": "deleted", "seat": seat}


def claim(match: Match, seat: int, wait: int | None, saw: int | None = None) -> Event:
    _require_same_round(match, saw)
    _require_unfinished(match)
    terms = match.terms
    if wait == 0:
        return {"type": "lost", "seat": 1 - seat, "how": "claimed", "forfeit": None}
    if terms.limit is None:
        why = Message("error-claim-untimed")
    elif wait is None and terms.claim_after and match.countdown:
        why = Message("error-claim-not-waiting")
    elif wait is None:
        why = Message("error-claim-no-clock")
    elif terms.claim_after:
        why = Message("error-claim-too-soon", seconds=wait)
    else:
        why = Message("error-claim-time-left", seconds=wait)
    raise RedpegError(why, Code.CANNOT_CLAIM)


def rematch(
    match: Match, seat: int, bot: Event, saw: int | None = None, bonus: Sequence[int] | None = None
) -> Event | None:
    """A friend who asks for other bonus shots than were offered makes an offer in turn."""
    require_rematch(match)
    _require_same_round(match, saw)
    now = match.round
    wanted = checked_bonus(bonus or now.bonus)
    offered = now.rematch if now.offered_bonus == wanted else None
    if match.terms.mode is Mode.FRIEND and offered != 1 - seat:
        return None if offered == seat else {"type": "offered", "seat": seat, "bonus": list(wanted)}
    return {
        "type": "rematch",
        "first": 1 - now.first,
        "tossed": False,
        "bonus": list(wanted),
        **bot,
    }


def drop_rematch(match: Match, seat: int, saw: int | None = None) -> Event | None:
    _require_same_round(match, saw)
    if (offered := match.round.rematch) is None:
        return None
    return {"type": "offered", "seat": None, "declined_by": None if offered == seat else seat}


def check_word(match: Match, word: str) -> None:
    if match.terms.mode is not Mode.FRIEND:
        raise RedpegError("A secret word is only for a game against a friend.")
    words.check(word, match.names)


def set_word(match: Match, seat: int, proof: str | None, word_digest: str) -> Event:
    """Whoever has guessed a word must not be able to take it from its owner."""
    if match.came_by_word(proof):
        raise RedpegError(Message("error-word-not-here"), Code.BAD_WORD)
    if any(it.seat == seat for it in match.arrivals) and match.words[seat].digest == word_digest:
        raise RedpegError(Message("error-word-same"))
    return {"type": "word_chosen", "seat": seat, "digest": word_digest}


def word_of(match: Match, seat: int) -> Word:
    if seat not in match.words or seat in match.deleted_by:
        raise RedpegError(Message("error-no-word"), Code.BAD_WORD)
    return match.words[seat]


def recover(match: Match, seat: int, guesses: Collection[str], token: str) -> Event:
    """Seat a new token, if one of these digests is the word's. A wrong guess is no event."""
    if word_of(match, seat).digest not in guesses:
        raise RedpegError(Message("error-wrong-word"), Code.BAD_WORD)
    event = add_token(seat, token)
    return {**event, "invite": digest(invite_of(token))} if match.seat_open else event


def add_token(seat: int, token: str) -> Event:
    return {"type": "recovered", "seat": seat, "digests": _digests(token)}


def react(seat: int, name: str) -> Event:
    if name not in REACTIONS:
        message = Message("error-unknown-reaction", given=quoted(name), choices=list(REACTIONS))
        raise RedpegError(message, Code.UNKNOWN_REACTION)
    return {"type": "reacted", "seat": seat, "name": name}


def require_started(match: Match) -> None:
    _require_unfinished(match)
    if match.round.game is None:
        raise RedpegError(Message("error-not-started"), Code.NOT_STARTED)


def require_rematch(match: Match) -> None:
    if not match.round.ended:
        raise RedpegError(Message("error-rematch-not-yet"), Code.NOT_OVER)
    if match.round.ended == "cancelled":
        raise RedpegError(Message("error-rematch-cancelled"), Code.NO_REMATCH)
    if match.deleted_by:
        raise RedpegError(Message("error-rematch-deleted"), Code.NO_REMATCH)
    if len(match.earlier) + 1 >= MOST_ROUNDS:
        raise RedpegError(Message("error-last-round", round=MOST_ROUNDS), Code.NO_REMATCH)


def _require_same_round(match: Match, saw: int | None) -> None:
    if saw is not None and match.earlier and saw < match.round.first_version:
        raise RedpegError(Message("error-new-round"), Code.CONFLICT)


def _require_same_stakes(match: Match, saw: int | None) -> None:
    """Giving up must cost no more than the player was told."""
    _require_same_round(match, saw)
    if saw is not None and saw < match.joined_version:
        raise RedpegError(Message("error-just-joined", name=match.names[GUEST]), Code.CONFLICT)


def _require_unfinished(match: Match) -> None:
    if match.round.ended:
        raise game_over()


def _digests(token: str) -> Event:
    return {"token": digest(token), "watch": digest(watch_key_of(token))}


def _player_name(name: str | None, seat: int) -> str:
    return clean_name(name) if name and name.strip() else f"Player {seat + 1}"
