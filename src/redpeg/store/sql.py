"""The `Store` protocol in SQL."""

import json
import re
import time
from collections.abc import AsyncIterator, Callable, Iterable, Mapping, Sequence
from contextlib import asynccontextmanager
from pathlib import Path

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from redpeg.games.kind import Entry, Event, Status
from redpeg.service.lobby import Change
from redpeg.service.store import Addition, ConflictError, Head, Wanted, new_log_id
from redpeg.store import items as sql_items
from redpeg.store.appends import Append, Appender
from redpeg.store.database import Database
from redpeg.store.lobby import SqlLobby
from redpeg.store.location import backend_for
from redpeg.store.schema import codes, events, logs, presence

_LOG_ID = re.compile(r"[0-9a-f]{20}")
_READ = (
    select(events.c.version, events.c.at, events.c.event)
    .join(logs)
    .where(logs.c.id == bindparam("id"), logs.c.kind == bindparam("kind"))
    .where(events.c.version > bindparam("after"))
    .order_by(events.c.version)
)
_OF_LOG = events.c.log_id == logs.c.id
_LAST_VERSION = select(func.max(events.c.version)).where(_OF_LOG).scalar_subquery()
_LAST_AT = (
    select(events.c.at).where(_OF_LOG).order_by(events.c.version.desc()).limit(1).scalar_subquery()
)
_SAVE_OUTLINE = (
    update(logs)
    .where(logs.c.id == bindparam("log"), bindparam("version") == _LAST_VERSION)
    .values(outline=bindparam("text"))
)


class SqlStore:
    """Get one from `open_store`."""

    def __init__(self, database: Database, clock: Callable[[], float]) -> None:
        self.name, self.clock = database.backend.name, clock
        self._database = database
        self._appender = Appender(database)
        self.lobby = SqlLobby(database, clock)

    async def create(self, kind: str, event: Event, status: Status = Status.OPEN) -> str:
        log_id = new_log_id()
        await self._appender.add(Append(log_id, 1, self.clock(), json.dumps(event), status, kind))
        return log_id

    async def append(
        self,
        log_id: str,
        version: int,
        event: Event,
        status: Status | None = None,
        outline: str | None = None,
    ) -> Entry:
        at = self.clock()
        await self._appender.add(
            Append(log_id, version, at, json.dumps(event), status, None, outline)
        )
        return Entry(version, at, event)

    async def write(self, additions: Sequence[Addition]) -> None:
        def write(connection: Connection) -> None:
            for kind, log_id, entries, status in additions:
                if entries[0].version == 1:
                    connection.execute(insert(logs).values(id=log_id, kind=kind, status=status))
                connection.execute(update(logs).where(logs.c.id == log_id).values(status=status))
                rows = [(log_id, version, at, json.dumps(event)) for version, at, event in entries]
                self._database.backend.add_events(connection, rows)

        await self._database.write(write)

    async def read(self, kind: str, log_id: str, after: int = 0) -> list[Entry]:
        if not _LOG_ID.fullmatch(log_id):
            return []

        def entries(connection: Connection) -> list[Entry]:
            rows = connection.execute(_READ, {"id": log_id, "kind": kind, "after": after}).all()
            return [Entry(version, at, json.loads(event)) for version, at, event in rows]

        return await self._database.read(entries)

    async def versions(self, log_ids: Iterable[str]) -> dict[str, int]:
        query = select(logs.c.id, _LAST_VERSION)
        return dict(await self._database.read_among(query, logs.c.id, log_ids))

    async def heads(self, kind: str, log_ids: Iterable[str]) -> dict[str, Head]:
        query = select(logs.c.id, _LAST_VERSION, logs.c.outline).where(logs.c.kind == kind)
        rows = await self._database.read_among(query, logs.c.id, filter(_LOG_ID.fullmatch, log_ids))
        return {log_id: Head(version or 0, outline) for log_id, version, outline in rows}

    async def save_outlines(self, heads: Mapping[str, Head]) -> None:
        # In the order that appends use, so that two servers cannot deadlock.
        rows = [{"log": i, "version": v, "text": text} for i, (v, text) in sorted(heads.items())]
        await self._database.write(lambda c: c.execute(_SAVE_OUTLINE, rows).close())

    async def delete(self, log_id: str) -> None:
        def remove(connection: Connection) -> None:
            for column in (logs.c.id, codes.c.log_id, presence.c.log_id):
                connection.execute(delete(column.table).where(column == log_id))
            self._database.backend.announce(connection, [Change(log_id, 0)])

        await self._database.write(remove)

    async def prune(self, idle: float, finished: float | None = None) -> list[str]:
        now = self.clock()
        expired = (logs.c.status == Status.DRAFT) & (now - idle > _LAST_AT)
        if finished is not None:
            expired |= (logs.c.status == Status.CLOSED) & (now - finished > _LAST_AT)

        def remove(connection: Connection) -> list[str]:
            gone = list(connection.scalars(select(logs.c.id).where(expired)))
            connection.execute(delete(logs).where(expired))
            return gone

        return await self._database.write(remove)

    async def read_items(self, device: str, wanted: Wanted) -> tuple[int, dict[str, str]]:
        while True:
            if found := await self._database.read(lambda c: sql_items.read(c, device, wanted)):
                return found

    async def write_items(
        self, device: str, version: int, items: Mapping[str, str | None], scrub: bool = False
    ) -> None:
        backend, now = self._database.backend, self.clock()
        if not await self._database.write(
            lambda c: sql_items.write(c, backend, device, version, items, now)
        ):
            raise ConflictError
        if scrub:
            await self._database.on_writer(backend.scrub)

    async def close(self) -> None:
        await self._appender.drain()
        await self._database.close()


@asynccontextmanager
async def open_store(
    location: str | Path | None = None, clock: Callable[[], float] = time.time
) -> AsyncIterator[SqlStore]:
    """The store at a path or a PostgreSQL URL; by default, in the user's data folder."""
    database = Database(backend_for(location))
    store = SqlStore(database, clock)
    try:
        await database.open()
        yield store
    finally:
        await store.close()
