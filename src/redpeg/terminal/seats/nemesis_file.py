"""Moving `nemesis.json`, where release 1.0.0 kept Nemesis's memory, into the database."""

import json
from pathlib import Path

from redpeg.bots.past_games import PastGameData
from redpeg.core.errors import RedpegError, cause_of
from redpeg.core.shapes import TypedDict
from redpeg.core.text import printable
from redpeg.games.match.state import Match
from redpeg.messages import Message
from redpeg.players import nemesis
from redpeg.players.shapes import Remembered
from redpeg.service.checks import fits
from redpeg.service.players.devices import OWN_DEVICE, Change, Devices
from redpeg.store.location import data_folder

_FORMAT = 1
_LEARNT = "terminal/learnt"


class _Stored(TypedDict):
    format: int
    games: list[PastGameData]
    learnt: list[str]
    """The latest rounds that it counted, forgotten ones included, each as `game/number`."""


async def migrate(devices: Devices) -> None:
    """Harmless to repeat, so it may be cut short or run in two terminals."""
    if (stored := _read()) is None:
        return

    async def take(change: Change) -> None:
        person = change.people.playing(change.people.chosen["id"])["id"]
        await change.read([nemesis.PREFIX + person, _LEARNT])
        nemesis.learn(change.items, person, _remembered(stored["games"]))
        change.items.put(_LEARNT, sorted({*(change.items.get(_LEARNT) or ()), *stored["learnt"]}))

    await devices.change(OWN_DEVICE, take)
    remove()


async def rounds_learnt(change: Change, match: Match) -> int:
    """How many of a match's rounds the file had. A rematch began only after a round was learnt."""
    await change.read([_LEARNT])
    latest = f"{match.id}/{len(match.earlier) + 1}"
    return len(match.earlier) + (latest in (change.items.get(_LEARNT) or ()))


def remove() -> None:
    try:
        _path().unlink(missing_ok=True)
    except OSError as error:
        about = {"file": printable(str(_path())), "cause": cause_of(error)}
        raise RedpegError(Message("terminal-error-memory-unwritten", **about)) from None


def _remembered(games: list[PastGameData]) -> list[Remembered]:
    """Games that went just alike are numbered, so that they stay apart.

    Their times only keep their order. Being before any real time, they never outlast a `forget`.
    """
    return [
        Remembered(**game, id=f"file/alike-{games[:place].count(game)}", at=place)
        for place, game in enumerate(games)
    ]


def _read() -> _Stored | None:
    try:
        stored: _Stored = json.loads(_path().read_bytes())
    except FileNotFoundError:
        return None
    except (OSError, ValueError, RecursionError):
        raise _unreadable() from None
    if not fits(stored, _Stored) or stored["format"] > _FORMAT:
        raise _unreadable()
    return stored


def _unreadable() -> RedpegError:
    return RedpegError(Message("terminal-error-memory-unreadable", file=printable(str(_path()))))


def _path() -> Path:
    return data_folder() / "nemesis.json"
