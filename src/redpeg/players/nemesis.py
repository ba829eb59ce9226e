"""What Nemesis remembers of each person."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from redpeg.bots.past_games import (
    PastGameData,
    checked_past_games,
    of_kind,
    read_past_games,
    trimmed,
)
from redpeg.core.errors import RedpegError
from redpeg.core.rules import Rules
from redpeg.messages import Message
from redpeg.players.items import Items
from redpeg.players.shapes import Noticed, Remembered

PREFIX = "nemesis/"


def games_of(items: Items, person: str) -> list[Remembered]:
    """Oldest first."""
    games: list[Remembered] = _kept(items, person)["games"]
    return games


def learn(items: Items, person: str, games: Iterable[Remembered]) -> None:
    """A game that it knows already is passed over, as is one that it was told to forget."""
    kept = _kept(items, person)
    known = {_gist(game): game for game in kept["games"]}
    for game in games:
        if game["at"] > kept["forgot_at"]:
            known.setdefault(_gist(game), game)
    in_order = sorted(known.values(), key=lambda game: game["at"])
    items.put(PREFIX + person, {**kept, "games": trimmed(in_order)})


def forget(items: Items, person: str, now: float) -> None:
    # A game from a device whose clock is ahead must not come back either.
    latest = max([now, *(game["at"] for game in games_of(items, person))])
    items.put(PREFIX + person, {"games": [], "forgot_at": latest})


def memory_for(items: Items, person: str, rules: Rules) -> list[PastGameData]:
    """A damaged game is passed over, so that it cannot keep a child from playing."""
    games = []
    for game in of_kind(rules, games_of(items, person)):
        with suppress(RedpegError):
            games += checked_past_games(rules, [game])
    return games


def noticed(items: Items, person: str, rules: Rules) -> Noticed:
    from redpeg.coach.habits import Game, habits  # slow to import, and not needed to play

    games = read_past_games(rules, memory_for(items, person, rules))
    sentences = [Message("nemesis-studied", count=len(games))]
    if games:
        found = habits(rules, [Game(game.fleet, game.searched) for game in games])
        nothing = Message("nemesis-too-few") if found["too_few"] else Message("nemesis-no-habit")
        sentences += [it for it in (found["hiding"], found["searching"]) if it] or [nothing]
    return {"remembered": len(games_of(items, person)), "sentences": sentences}


def _kept(items: Items, person: str) -> dict[str, Any]:
    return items.get(PREFIX + person) or {"games": [], "forgot_at": -1}


def _gist(game: Remembered) -> str:
    """Copies of a game may have different ids, so its round is told by its number and its play.

    A round with no shots has only its id to tell it from another with the same fleet.
    """
    which = game["id"].partition("/")[2] if game["searched"] or game["fired"] else game["id"]
    return str([which, game["ships"], game["searched"], game["fired"]])
