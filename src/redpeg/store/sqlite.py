"""SQLite: one file, which several processes may have open."""

import asyncio
import sqlite3
import time
from collections.abc import Sequence
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Table, create_engine, event
from sqlalchemy.dialects.sqlite import insert

from redpeg.core.errors import cause_of
from redpeg.service.lobby import Change, Listener
from redpeg.service.store import StoreError
from redpeg.store.backend import Backend, EventRow, Run

_BUSY_SECONDS = 5
_POLL_SECONDS = 0.25
_ROWS_A_STATEMENT = 100


class Sqlite(Backend):
    def __init__(self, path: Path) -> None:
        self.name = str(path)
        try:
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not path.exists():
                path.touch(mode=0o600)  # it holds hidden fleets
        except OSError as error:
            raise StoreError(f"Cannot open the database {path}: {cause_of(error)}.") from None
        self.engine = create_engine(
            URL.create("sqlite", database=str(path.absolute())),
            connect_args={"timeout": _BUSY_SECONDS, "isolation_level": None},
            hide_parameters=True,
        )
        event.listen(self.engine, "connect", _configure)

    def insert(self, table: Table) -> Any:
        return insert(table)

    def add_events(self, connection: Connection, rows: Sequence[EventRow]) -> None:
        for start in range(0, len(rows), _ROWS_A_STATEMENT):
            some = rows[start : start + _ROWS_A_STATEMENT]
            slots = ", ".join(["(?, ?, ?, ?)"] * len(some))
            statement = f"INSERT INTO events (log_id, version, at, event) VALUES {slots}"
            connection.exec_driver_sql(statement, tuple(chain.from_iterable(some)))

    def begin_write(self, connection: Connection) -> None:
        # A read that later turns into a write would fail at once, whatever the busy timeout.
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    def scrub(self, connection: Connection) -> None:
        # `secure_delete` has zeroed them in the file, but the write-ahead log has old pages.
        connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").close()

    def lock_schema(self, connection: Connection) -> None:
        """Every write already has the file to itself."""

    def announce(self, connection: Connection, changes: Sequence[Change]) -> None:
        """The commit itself is the news: see `listen`."""

    async def listen(self, listener: Listener, on_writer: Run) -> None:
        # The counter moves for every connection's commits but the asker's, so the writer asks.
        last = None
        while True:
            with suppress(StoreError):
                now = await on_writer(lambda c: c.exec_driver_sql("PRAGMA data_version").scalar())
                if now != last:
                    last = now
                    listener(None)
            await asyncio.sleep(_POLL_SECONDS)


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    _use_wal(connection)
    # With less than FULL, a power cut can lose a commit. macOS also needs fullfsync.
    for pragma in (
        "synchronous = FULL",
        "fullfsync = ON",
        "foreign_keys = ON",
        "secure_delete = ON",
    ):
        connection.execute(f"PRAGMA {pragma}")


def _use_wal(connection: sqlite3.Connection) -> None:
    # This pragma ignores the busy timeout when two processes make one file together.
    deadline = time.monotonic() + _BUSY_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
