"""What the service needs of a store. tests/store/contract.py holds every store to it."""

import secrets
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple, Protocol

from redpeg.core.errors import Code, RedpegError
from redpeg.games.kind import Entry, Event, Status
from redpeg.messages import Message


class StoreError(RedpegError):
    """The store could not be opened, or did not confirm a read or a write."""

    code = Code.STORE_FAILED


class ConflictError(RedpegError):
    """The log is not as the writer last read it: read it again, then decide again."""

    code = Code.CONFLICT

    def __init__(self) -> None:
        super().__init__(Message("error-conflict"))


class Head(NamedTuple):
    """A log's latest version, and the last outline that was stored with it."""

    version: int
    outline: str | None


class Addition(NamedTuple):
    """The first entries of a new log, or the next of an old one."""

    kind: str
    log_id: str
    entries: Sequence[Entry]
    status: Status


class Wanted(NamedTuple):
    """Some of a device's items: by key, and by prefix."""

    keys: Sequence[str] = ()
    prefix: str | None = None
    last: int | None = None
    """Of those with the prefix, only so many of the last in order."""
    before: str | None = None

    @property
    def end(self) -> str:
        """The first key past those with the prefix. Keys are ASCII."""
        return self.before or f"{self.prefix}\x7f"


class Store(Protocol):
    """Games' logs and devices' items. Others may share it, and any call may raise `StoreError`."""

    clock: Callable[[], float]

    async def create(self, kind: str, event: Event, status: Status = Status.OPEN) -> str:
        """Start a log with this event as version 1, and give its id."""

    async def append(
        self,
        log_id: str,
        version: int,
        event: Event,
        status: Status | None = None,
        outline: str | None = None,
    ) -> Entry:
        """Durably add the version after the last that you read, or raise `ConflictError`."""

    async def write(self, additions: Sequence[Addition]) -> None:
        """Durably add all of these, with their own ids and times, or raise `ConflictError`."""

    async def read(self, kind: str, log_id: str, after: int = 0) -> list[Entry]:
        """The entries past a version. There are none if no log of this kind has the id."""

    async def versions(self, log_ids: Iterable[str]) -> dict[str, int]:
        """The latest version of each of these logs that exists."""

    async def heads(self, kind: str, log_ids: Iterable[str]) -> dict[str, Head]:
        """Of each of these logs that exists, and is of this kind."""

    async def save_outlines(self, heads: Mapping[str, Head]) -> None:
        """Store each outline, unless its log has gone past that version."""

    async def delete(self, log_id: str) -> None:
        """Delete a log, if it exists, with all that is recorded of it."""

    async def prune(self, idle: float, finished: float | None = None) -> list[str]:
        """Delete the logs that have expired, and give their ids.

        Drafts expire when untouched for `idle` seconds, and closed logs for `finished`, if given.
        """

    async def read_items(self, device: str, wanted: Wanted) -> tuple[int, dict[str, str]]:
        """A device's version, at first 0, and those of the items that exist."""

    async def write_items(
        self, device: str, version: int, items: Mapping[str, str | None], scrub: bool = False
    ) -> None:
        """Durably make all these changes to the version that you read, or raise `ConflictError`.

        None removes an item. With `scrub`, nothing that was removed stays in the store's files.
        """


def new_log_id() -> str:
    return secrets.token_hex(10)
