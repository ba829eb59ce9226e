"""Logs of events: make one, add to it, read it back."""

import json
import re
import secrets
import time
from collections.abc import AsyncIterator, Callable, Iterable, Mapping
from contextlib import asynccontextmanager
from enum import StrEnum
from pathlib import Path
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, delete, func, select

from redpeg.store.appends import Append, Appender
from redpeg.store.backend import Hear
from redpeg.store.codes import Codes
from redpeg.store.database import Database
from redpeg.store.location import backend_for
from redpeg.store.presence import PresenceBook
from redpeg.store.schema import events, logs

Event = Mapping[str, Any]
"""Plain data, fit for JSON."""

_LOG_ID = re.compile(r"[0-9a-f]{20}")
_READ = (
    select(events.c.version, events.c.at, events.c.event)
    .join(logs)
    .where(logs.c.id == bindparam("id"), logs.c.kind == bindparam("kind"))
    .where(events.c.version > bindparam("after"))
    .order_by(events.c.version)
)
_LAST_AT = select(func.max(events.c.at)).where(events.c.log_id == logs.c.id).scalar_subquery()


class Status(StrEnum):
    DRAFT = "draft"  # not started, so pruned if abandoned
    OPEN = "open"
    CLOSED = "closed"


class Entry(NamedTuple):
    """A stored event. Versions count from 1, with no gaps."""

    version: int
    at: float
    event: Event


class Store:
    """Get one from `open_store`. Any call may raise `StoreError`."""

    def __init__(self, database: Database, clock: Callable[[], float]) -> None:
        self.name = database.backend.name
        self.clock = clock
        self.codes = Codes(database, clock)
        self.presence = PresenceBook(database, clock)
        self._database = database
        self._appender = Appender(database)

    async def create(self, kind: str, event: Event, status: Status = Status.OPEN) -> str:
        """Start a log with this event as version 1, and give its id."""
        log_id = secrets.token_hex(10)
        await self._appender.add(Append(log_id, 1, self.clock(), json.dumps(event), status, kind))
        return log_id

    async def append(
        self, log_id: str, version: int, event: Event, status: Status | None = None
    ) -> Entry:
        """Durably add the version after the last that you read, or raise `ConflictError`."""
        at = self.clock()
        await self._appender.add(Append(log_id, version, at, json.dumps(event), status, None))
        return Entry(version, at, event)

    async def read(self, kind: str, log_id: str, after: int = 0) -> list[Entry]:
        """The entries past a version. There are none if no log of this kind has the id."""
        if not _LOG_ID.fullmatch(log_id):
            return []

        def entries(connection: Connection) -> list[Entry]:
            rows = connection.execute(_READ, {"id": log_id, "kind": kind, "after": after}).all()
            return [Entry(version, at, json.loads(event)) for version, at, event in rows]

        return await self._database.read(entries)

    async def versions(self, log_ids: Iterable[str]) -> dict[str, int]:
        """The latest version of each of these logs that exists."""
        last = select(func.max(events.c.version)).where(events.c.log_id == logs.c.id)
        query = select(logs.c.id, last.scalar_subquery())
        return dict(await self._database.read_among(query, logs.c.id, log_ids))

    async def prune(self, idle: float) -> list[str]:
        """Delete drafts untouched for so many seconds, and all that has expired. Gives the ids."""
        abandoned = (logs.c.status == Status.DRAFT) & (self.clock() - idle > _LAST_AT)

        def remove(connection: Connection) -> list[str]:
            gone = list(connection.scalars(select(logs.c.id).where(abandoned)))
            connection.execute(delete(logs).where(abandoned))
            self.codes.prune(connection)
            self.presence.prune(connection)
            return gone

        return await self._database.write(remove)

    async def check(self) -> None:
        """Return if the database answers."""
        await self._database.read(lambda c: c.execute(select(logs.c.id).limit(1)).all())

    async def listen(self, hear: Hear) -> None:
        """Until cancelled, tell of what other processes change."""
        await self._database.backend.listen(hear, self._database.on_writer)


@asynccontextmanager
async def open_store(
    location: str | Path | None = None, clock: Callable[[], float] = time.time
) -> AsyncIterator[Store]:
    """The store at a path or a PostgreSQL URL; by default, in the user's data folder."""
    database = Database(backend_for(location))
    store = Store(database, clock)
    try:
        await database.open()
        yield store
    finally:
        await store._appender.drain()
        await database.close()
