"""What a kind of game gives the service, and the log that it is stored as."""

import pkgutil
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from importlib import import_module
from random import Random
from typing import Annotated, Any, Generic, NamedTuple, TypeVar

from redpeg import games
from redpeg.coach.played import Played
from redpeg.core.errors import Code, RedpegError
from redpeg.core.rules import Rules
from redpeg.core.schema import Schema
from redpeg.core.view import View
from redpeg.messages import Message

State = TypeVar("State")
Event = Mapping[str, Any]
"""Plain data, fit for JSON."""

MOST_MOVES = 3000  # a whole game on the largest grid takes at most 1,352


class Entry(NamedTuple):
    """A stored event. Versions count from 1, with no gaps."""

    version: int
    at: float
    event: Event


class Status(StrEnum):
    DRAFT = "draft"  # not started, so pruned if abandoned
    OPEN = "open"
    CLOSED = "closed"


@dataclass(frozen=True, kw_only=True)
class Kind(Generic[State]):
    """How a log becomes a game. The state is immutable."""

    name: str
    """Stored with each log."""
    start: Callable[[str, Entry], State]
    """From the game's id and its first entry."""
    apply: Callable[[State, Entry], State]
    status: Callable[[State], Status]
    author: Callable[[State, Event], int | None] = lambda *_: None
    """The seat whose command gives this event next, where there are two to tell apart."""


@dataclass(frozen=True, kw_only=True)
class Move:
    """What every move in a solo game carries."""

    version: Annotated[int, Schema(minimum=0, maximum=MOST_MOVES)]
    """That of the view that the player acted on: how many moves they had made."""


@dataclass(frozen=True, kw_only=True)
class SoloKind(Kind[State]):
    """A kind that one person plays on one device.

    Name one `KIND` in a package under `games`, and the service runs it and gives it operations.
    """

    path: str
    """Its routes are under /api/PATH."""
    setup_shape: type
    """A dataclass: what may be chosen for a new game."""
    move_shape: type[Move]
    view_shape: type
    create: Callable[[Any, Random], Event]
    """The first event, from a setup."""
    decide: Callable[[State, Any, bool], Event]
    """The event for a move, or an error. It is told whether the solver is loaded."""
    version: Callable[[State], int]
    view: Callable[[State], Mapping[str, Any]]
    """The list of games reads its `preset`, `fired`, `winner`, `turn` and `recheck`."""
    hint_view: Callable[[State], View]
    finished: Callable[[State], Played]
    """What is known of a game that has ended. The player is the first of its two."""
    record: Callable[[State], str]
    """The game as text. Like `finished`, it refuses a game that is not over."""
    bot_move: Callable[[State], tuple[str, Rules, Callable[[], Event]] | None] = lambda _: None
    """If the computer is to move: the bot's name, the rules, and the work that gives its event."""


def solo_kinds() -> list[SoloKind[Any]]:
    folders = (module.name for module in pkgutil.iter_modules(games.__path__) if module.ispkg)
    kinds = (getattr(import_module(f"redpeg.games.{folder}"), "KIND", None) for folder in folders)
    return [kind for kind in kinds if isinstance(kind, SoloKind)]


def too_new() -> RedpegError:
    return RedpegError(Message("error-too-new"), Code.TOO_NEW)
