"""The games at which a device has seats, and whose they are."""

from redpeg.core.shapes import TypedDict
from redpeg.players.items import Items
from redpeg.players.shapes import Standing

PREFIX = "game/"
UNSETTLED = "unsettled/"
"""Marks the matches that may have a round still to be counted, so that the rest need no look."""


class Held(TypedDict):
    kind: str
    id: str
    origin: str
    """The same in every copy of a game, though a copy may have another id."""
    sealed: str
    """The tokens, which only the device's own secret opens."""
    owners: list[str | None]
    letters: str | None
    alone: bool
    """Whether no friend has a seat in it."""
    counted: int
    """How many of its rounds have been."""
    since: float
    """A round that ended by then was erased, and is never counted."""
    standing: Standing | None


def keys_of(game_id: str) -> list[str]:
    return [PREFIX + game_id, UNSETTLED + game_id]


def find(items: Items, game_id: str) -> Held | None:
    held: Held | None = items.get(PREFIX + game_id)
    return held


def every(items: Items) -> list[Held]:
    return list(items.under(PREFIX).values())


def keep(items: Items, held: Held, unsettled: bool | None = None) -> None:
    items.put(PREFIX + held["id"], held)
    if unsettled is not None:
        items.put(UNSETTLED + held["id"], unsettled or None)


def drop(items: Items, game_id: str) -> None:
    for key in keys_of(game_id):
        items.put(key, None)
