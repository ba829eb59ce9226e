"""Where each unfinished game is: one small file a game, in the user's data folder.

The game itself is in a database, here or on a server. These files are stored data, so every
release must read them.
"""

import json
import os
import tempfile
from contextlib import suppress
from dataclasses import asdict, dataclass, field, fields, replace
from hashlib import sha256
from pathlib import Path
from typing import Any

from redpeg.core.errors import cause_of
from redpeg.core.presets import PRESETS
from redpeg.core.text import printable
from redpeg.messages import Message
from redpeg.store.location import data_folder
from redpeg.terminal.names import game_title, player_name

FORMAT = 2
_ADDED_IN_2 = ("preset", "players", "level")
_MOST_OFFERED = 5


@dataclass(frozen=True)
class Bookmark:
    id: str
    title: str = ""
    """In English, from format 1. It is shown until the game is next opened."""
    shots: int = 0
    address: str = ""
    """The server's, or empty for a game on this machine."""
    token: str = field(default="", repr=False)
    invite: str = field(default="", repr=False)
    join_key: str = field(default="", repr=False)
    """With the invite, this recovers a seat whose token never arrived."""
    bot: dict[str, Any] = field(default_factory=dict)
    seed: int | None = None
    on_offer: bool = True
    preset: str = ""
    """Empty for house rules."""
    players: list[str] = field(default_factory=list)
    """The opponent's name, or both names at one keyboard."""
    level: str = ""
    """The built-in opponent, if it is one."""

    @property
    def label(self) -> Message:
        about = {"title": self._title, "count": self.shots}
        if self.address:
            return Message("terminal-bookmark-remote", address=printable(self.address), **about)
        return Message("terminal-bookmark", **about)

    def save(self) -> Message | None:
        """A failure does not stop the game. Gives the warning, if it leaves no way back there."""
        try:
            _write_json(self._path, {"format": FORMAT, **asdict(self)})
        except OSError as error:
            if not os.path.isfile(self._path):  # noqa: PTH113 (which never raises)
                about = {"file": printable(str(_folder())), "cause": cause_of(error)}
                return Message("terminal-error-no-bookmark", **about)
        return None

    def forget(self) -> None:
        """Stop offering it. A seat on a server is kept, so that its link still leads there."""
        if self.token:
            replace(self, on_offer=False).save()
        else:
            with suppress(OSError):
                self._path.unlink()

    @property
    def _title(self) -> Message | str:
        if not self.players:
            return printable(self.title)
        if self.invite and not self.token:
            return Message("terminal-invite-from", name=player_name(self.players[0]))
        return game_title(self.preset if self.preset in PRESETS else None, self.players, self.level)

    @property
    def _path(self) -> Path:
        # One person may hold both seats of a game, in two terminals.
        seat = f"{self.address} {self.id} {self.invite or self.token}"
        return _folder() / f"{sha256(seat.encode()).hexdigest()[:20]}.json"


def _write_json(path: Path, data: object) -> None:
    """In the data folder, atomically, and readable only by its owner."""
    data_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
    path.parent.mkdir(mode=0o700, exist_ok=True)
    handle, scratch = tempfile.mkstemp(".tmp", dir=path.parent)
    try:
        with os.fdopen(handle, "w", encoding="utf-8") as file:
            json.dump(data, file)
            file.flush()
            os.fsync(handle)
        Path(scratch).replace(path)
    finally:
        Path(scratch).unlink(missing_ok=True)


def unfinished() -> list[Bookmark]:
    """The games to offer, the latest first."""
    return [bookmark for bookmark in bookmarks() if bookmark.on_offer][:_MOST_OFFERED]


def bookmarks() -> list[Bookmark]:
    """A file that is damaged, or from a newer Redpeg, is left alone."""
    found = []
    for path in _folder().glob("*.json"):
        with suppress(OSError, ValueError, TypeError, KeyError):
            found.append((path.stat().st_mtime_ns, _read(json.loads(path.read_bytes()))))
    return [bookmark for _, bookmark in sorted(found, key=lambda pair: -pair[0])]


def _read(data: Any) -> Bookmark:
    if data["format"] > FORMAT:
        raise ValueError
    blank = asdict(Bookmark(""))
    if data["format"] == 1:
        data = data | {key: blank[key] for key in _ADDED_IN_2}
    values = {f.name: data[f.name] for f in fields(Bookmark)}
    if any(type(values[key]) is not type(blank[key]) for key in values.keys() - {"seed"}):
        raise TypeError
    if not all(isinstance(name, str) for name in values["players"]):
        raise TypeError
    return Bookmark(**values)


def _folder() -> Path:
    return data_folder() / "terminal"
