"""What a player asks for in a new game, and the event that begins it."""

from dataclasses import dataclass
from random import Random, SystemRandom
from typing import Any, NamedTuple

from redpeg.core.errors import RedpegError
from redpeg.core.rules import Rules
from redpeg.core.text import clean_name
from redpeg.core.turns import First, first_player
from redpeg.matches.computer import Computer
from redpeg.matches.match import GUEST, HOST, Mode
from redpeg.matches.replay import FORMAT
from redpeg.matches.tokens import digest, invite_of, new_token, watch_key_of
from redpeg.records.record import SEATS
from redpeg.store.store import Event


@dataclass(frozen=True)
class Setup:
    rules: Rules
    opponent: str = Mode.FRIEND
    """`friend`, `shared`, or a bot that the `Computer` knows."""
    first: First = "random"
    name: str | None = None
    second_name: str | None = None
    hints: bool | None = None
    claim_after: int | None = None
    seed: int | None = None
    """Makes the toss and the bot repeatable. It tells the bot's fleet, so no client may set it."""


class Created(NamedTuple):
    id: str
    token: str
    invite: str | None
    second_token: str | None


async def opening_event(setup: Setup, computer: Computer) -> tuple[Event, list[str]]:
    """The log's first event, and a token for each person who is seated from the start."""
    bot = None if setup.opponent in (Mode.FRIEND, Mode.SHARED) else setup.opponent
    mode = Mode.COMPUTER if bot is not None else Mode(setup.opponent)
    if setup.claim_after is not None and mode is not Mode.FRIEND:
        raise RedpegError("claim_after is only for a game against a friend.")
    names = [player_name(setup.name, HOST), None]
    if bot is not None:
        names[GUEST] = computer.title(bot)
    elif mode is Mode.SHARED:
        names[GUEST] = player_name(setup.second_name, GUEST)
    dice = SystemRandom() if setup.seed is None else Random(setup.seed)
    first = first_player(setup.first, dice)
    tokens = [new_token() for _ in range(2 if mode is Mode.SHARED else 1)]
    event = {
        "type": "created",
        "format": FORMAT,
        "rules": setup.rules.to_dict(),
        "mode": mode.value,
        "bot": bot,
        "hints": bot is not None if setup.hints is None else setup.hints,
        "claim_after": setup.claim_after,
        "names": names,
        "seats": [seat_digests(token) for token in tokens],
        "invite": digest(invite_of(tokens[HOST])) if mode is Mode.FRIEND else None,
        "first": first,
        "tossed": setup.first == "random",
    }
    return event | await bot_fields(computer, bot, setup.rules, dice.getrandbits(63)), tokens


async def bot_fields(
    computer: Computer, bot: str | None, rules: Rules, seed: int
) -> dict[str, Any]:
    """The bot's part of an event that begins a round."""
    if bot is None:
        return {"seed": 0, "bot_fleet": None}
    return {"seed": seed, "bot_fleet": (await computer.place(bot, rules, seed)).to_dict()}


def next_seed(seed: int) -> int:
    """The bot's seed in a rematch, so that a seeded match stays repeatable."""
    return int(digest(f"after {seed}")[:15], 16)


def seat_digests(token: str) -> Event:
    return {"token": digest(token), "watch": digest(watch_key_of(token))}


def player_name(name: str | None, seat: int) -> str:
    return clean_name(name) if name and name.strip() else SEATS[seat]
