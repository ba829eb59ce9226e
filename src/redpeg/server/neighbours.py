"""The servers on this machine that have one database open.

Each leaves a note of its address, and holds a lock beside it. The system frees a lock however its
process ends, so a note counts only while its lock is held.
"""

import re
import secrets
from contextlib import ExitStack
from pathlib import Path

from filelock import FileLock, Timeout

from redpeg.games.tokens import digest
from redpeg.store.location import backend_for, data_folder
from redpeg.store.sqlite import Sqlite

_TURN_SECONDS = 30
_ADDRESS = re.compile(r"http://[\w.:%\[\]-]+", re.ASCII)


class Neighbours(ExitStack):
    """This server's note lasts until it is closed. A failure is an `OSError`."""

    def __init__(self, db: str | None) -> None:
        super().__init__()
        self.folder = _folder_for(db)
        self._turn = FileLock(self.folder / "turn.lock", timeout=_TURN_SECONDS)
        self.callback(self._turn.release, force=True)

    def addresses(self) -> list[str]:
        """The oldest first. Nobody else can look until `join`, so two cannot both find none."""
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._turn.acquire()
        found = []
        for note in self.folder.glob("*.address"):
            if not _is_held(note):
                _remove(note)
                continue
            try:
                found.append((note.stat().st_mtime_ns, note.read_text("ascii", "replace")))
            except FileNotFoundError:  # it has just stopped
                continue
        return [address for _, address in sorted(found) if _ADDRESS.fullmatch(address)]

    def join(self, address: str) -> list[str]:
        """Leave this server's note, and give the others' addresses."""
        try:
            others = self.addresses()
            note = self.folder / f"{secrets.token_hex(8)}.address"
            self.callback(_remove, note)
            self.enter_context(_lock_of(note))
            note.write_text(address, "utf-8")
        finally:
            self._turn.release(force=True)
        return others


def _folder_for(db: str | None) -> Path:
    backend = backend_for(db)
    if isinstance(backend, Sqlite):
        # Beside the file, so that it is found by any path and from any data folder.
        return Path(f"{Path(backend.name).resolve()}-servers")
    return data_folder() / f"{digest(backend.name)[:20]}-servers"


def _lock_of(note: Path) -> FileLock:
    # A file of its own, since Windows lets nobody read one that is locked.
    return FileLock(note.with_suffix(".lock"), timeout=0)


def _is_held(note: Path) -> bool:
    try:
        with _lock_of(note):
            return False
    except Timeout:
        return True


def _remove(note: Path) -> None:
    for path in (note, note.with_suffix(".lock")):
        path.unlink(missing_ok=True)
