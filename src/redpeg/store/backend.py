"""What differs between the two databases."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, Protocol, TypeVar

from sqlalchemy import Connection, Engine, Table

from redpeg.service.lobby import Change, Listener

T = TypeVar("T")


EventRow = tuple[str, int, float, str]
"""The log's id, the version, the time, and the event as JSON."""


class Run(Protocol):
    async def __call__(self, work: Callable[[Connection], T]) -> T: ...


class Backend(ABC):
    engine: Engine
    name: str
    """Where the data is, without any password."""

    @abstractmethod
    def insert(self, table: Table) -> Any:
        """The dialect's INSERT, which has `on_conflict_do_update`."""

    @abstractmethod
    def add_events(self, connection: Connection, rows: Sequence[EventRow]) -> None:
        """Insert events and `announce` them, in as few statements as can be.

        Each statement gives up the GIL, and must then wait for a busy event loop to hand it back.
        """

    @abstractmethod
    def begin_write(self, connection: Connection) -> None: ...

    @abstractmethod
    def scrub(self, connection: Connection) -> None:
        """Clear deleted rows out of the database's own files, as far as its client can."""

    @abstractmethod
    def lock_schema(self, connection: Connection) -> None:
        """Keep every other upgrade waiting until this write ends."""

    @abstractmethod
    def announce(self, connection: Connection, changes: Sequence[Change]) -> None:
        """Have other processes hear of these changes when the write commits."""

    @abstractmethod
    async def listen(self, listener: Listener, on_writer: Run) -> None:
        """Pass on other processes' changes until cancelled, through any failure."""
