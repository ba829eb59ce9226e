"""Short-lived other names for a log, kept as digests."""

from collections.abc import Callable

from sqlalchemy import Connection, delete, select

from redpeg.store.database import Database
from redpeg.store.schema import codes


class Codes:
    def __init__(self, database: Database, clock: Callable[[], float]) -> None:
        self._database, self._clock = database, clock

    async def add(self, digest: str, log_id: str, expires_at: float) -> bool:
        """Whether the code now leads to this log, rather than to one that had it first."""
        row = {"digest": digest, "log_id": log_id, "expires_at": expires_at}
        statement = self._database.backend.insert(codes).on_conflict_do_nothing()
        await self._database.write(lambda connection: connection.execute(statement, row).close())
        return await self.find(digest) == log_id

    async def find(self, digest: str) -> str | None:
        """The log that a code leads to, unless it has expired."""
        live = (codes.c.digest == digest) & (codes.c.expires_at > self._clock())
        query = select(codes.c.log_id).where(live)
        log_id: str | None = await self._database.read(lambda connection: connection.scalar(query))
        return log_id

    def prune(self, connection: Connection) -> None:
        connection.execute(delete(codes).where(codes.c.expires_at <= self._clock()))
