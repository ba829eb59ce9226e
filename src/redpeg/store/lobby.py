"""The `Lobby` protocol in SQL."""

import secrets
from collections.abc import Callable, Iterable, Mapping

from sqlalchemy import Connection, delete, select, update

from redpeg.games.kind import Status
from redpeg.service.lobby import (
    DEVICE_KEPT_SECONDS,
    PRESENCE_KEPT_SECONDS,
    Change,
    Listener,
    Sighting,
    Span,
)
from redpeg.store import items
from redpeg.store.database import Database
from redpeg.store.schema import codes, logs, presence, uptime

_DAY = 24 * 3600  # a visit is written down once a day


class SqlLobby:
    def __init__(self, database: Database, clock: Callable[[], float]) -> None:
        self._database, self.clock = database, clock
        self._server = secrets.token_hex(8)

    async def listen(self, listener: Listener) -> None:
        await self._database.backend.listen(listener, self._database.on_writer)

    async def add_code(self, digest: str, log_id: str, expires_at: float) -> bool:
        row = {"digest": digest, "log_id": log_id, "expires_at": expires_at}
        statement = self._database.backend.insert(codes).on_conflict_do_nothing()
        await self._database.write(lambda connection: connection.execute(statement, row).close())
        return await self.find_code(digest) == log_id

    async def find_code(self, digest: str) -> str | None:
        live = (codes.c.digest == digest) & (codes.c.expires_at > self.clock())
        query = select(codes.c.log_id).where(live)
        log_id: str | None = await self._database.read(lambda connection: connection.scalar(query))
        return log_id

    async def save_presence(self, seats: Mapping[tuple[str, int], bool]) -> None:
        backend, now = self._database.backend, self.clock()
        rows = [
            {"log_id": log_id, "seat": seat, "server": self._server, "here": here, "seen_at": now}
            for (log_id, seat), here in seats.items()
        ]
        changes = [Change(log_id, 0) for log_id, _ in seats]
        insert = backend.insert(presence)
        upsert = insert.on_conflict_do_update(
            index_elements=list(presence.primary_key),
            set_={"here": insert.excluded.here, "seen_at": insert.excluded.seen_at},
        )

        def write(connection: Connection) -> None:
            connection.execute(upsert, rows)
            backend.announce(connection, changes)

        await self._database.write(write)

    async def renew_presence(self) -> None:
        mine = update(presence).where(presence.c.server == self._server, presence.c.here)
        await self._database.write(lambda c: c.execute(mine.values(seen_at=self.clock())).close())

    async def sightings(self, log_ids: Iterable[str]) -> list[Sighting]:
        columns = (presence.c[name] for name in Sighting._fields)
        query = select(*columns).where((presence.c.server != self._server) | ~presence.c.here)
        rows = await self._database.read_among(query, presence.c.log_id, log_ids)
        return [Sighting(*row) for row in rows]

    async def save_uptime(self, span: Span) -> None:
        insert = self._database.backend.insert(uptime).values(server=self._server, **span._asdict())
        upsert = insert.on_conflict_do_update(
            index_elements=list(uptime.primary_key), set_={"until": span.until}
        )
        await self._database.write(lambda connection: connection.execute(upsert).close())

    async def uptime(self, after: float) -> list[Span]:
        query = select(uptime.c.since, uptime.c.until).where(uptime.c.until > after)
        return [Span(*row) for row in await self._database.read(lambda c: c.execute(query).all())]

    async def prune(self) -> None:
        now = self.clock()
        in_play = select(logs.c.id).where(logs.c.status != Status.CLOSED)
        stale = presence.c.seen_at < now - PRESENCE_KEPT_SECONDS

        def remove(connection: Connection) -> None:
            connection.execute(delete(codes).where(codes.c.expires_at <= now))
            connection.execute(delete(presence).where(stale, presence.c.log_id.not_in(in_play)))
            items.prune(connection, now - DEVICE_KEPT_SECONDS - _DAY)

        await self._database.write(remove)
