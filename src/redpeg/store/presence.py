"""Who is connected to which server, so that each server can tell its own players."""

import secrets
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from sqlalchemy import Connection, delete, select, update

from redpeg.store.backend import Change
from redpeg.store.database import Database
from redpeg.store.schema import presence

KEPT_SECONDS = 30 * 24 * 3600


class Sighting(NamedTuple):
    log_id: str
    seat: int
    here: bool
    seen_at: float


class PresenceBook:
    def __init__(self, database: Database, clock: Callable[[], float]) -> None:
        self._database, self._clock = database, clock
        self._server = secrets.token_hex(8)

    async def note(self, seats: Mapping[tuple[str, int], bool]) -> None:
        """Record who has come to this server, or gone, by log and seat."""
        backend, now = self._database.backend, self._clock()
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

    async def renew(self) -> None:
        """Vouch again for all who are here. The rows of a server that has died go stale."""
        mine = update(presence).where(presence.c.server == self._server, presence.c.here)
        await self._database.write(lambda c: c.execute(mine.values(seen_at=self._clock())).close())

    async def elsewhere(self, log_ids: Iterable[str]) -> list[Sighting]:
        """What other servers, living or dead, have recorded of these logs."""
        query = select(*(presence.c[name] for name in Sighting._fields))
        query = query.where(presence.c.server != self._server)
        rows = await self._database.read_among(query, presence.c.log_id, log_ids)
        return [Sighting(*row) for row in rows]

    def prune(self, connection: Connection) -> None:
        old = presence.c.seen_at < self._clock() - KEPT_SECONDS
        connection.execute(delete(presence).where(old))
