"""PostgreSQL: any number of servers, which tell each other of changes by LISTEN and NOTIFY."""

import asyncio
import json
import re
import secrets
import threading
from collections.abc import Sequence
from contextlib import suppress
from typing import Any
from urllib.parse import quote, unquote

import psycopg
from psycopg.conninfo import conninfo_to_dict
from sqlalchemy import Connection, Table, create_engine, func, select
from sqlalchemy.dialects.postgresql import insert

from redpeg.service.lobby import Change, Listener
from redpeg.service.store import StoreError
from redpeg.store.backend import Backend, EventRow, Run

_CHANNEL = "redpeg"
_NOTIFY = f"SELECT pg_notify('{_CHANNEL}', json_array_elements_text(%s::json))"
_ADD_AND_NOTIFY = f"""
    WITH added AS (
        INSERT INTO events (log_id, version, at, event)
        SELECT item ->> 0, (item ->> 1)::integer, (item ->> 2)::double precision, item ->> 3
        FROM jsonb_array_elements(%s::jsonb) AS item
    ) {_NOTIFY}
"""
_CHANGES_A_NOTICE = 100  # a payload holds 8,000 bytes
_SCHEMA_LOCK = int.from_bytes(b"redpeg")
_RETRY_SECONDS = 0.25
# Without these, a database that vanishes is not missed for a quarter of an hour.
_TIMEOUTS: dict[str, Any] = {
    "connect_timeout": "5",
    "keepalives_idle": "10",
    "keepalives_interval": "5",
    "tcp_user_timeout": "20000",
}


class Postgres(Backend):
    def __init__(self, location: str) -> None:
        self._options = _TIMEOUTS | _options_in(location)
        self.name = _name_of(self._options)
        self.engine = create_engine(
            "postgresql+psycopg://", connect_args=self._options, hide_parameters=True
        )
        self._origin = secrets.token_hex(8)

    def insert(self, table: Table) -> Any:
        return insert(table)

    def add_events(self, connection: Connection, rows: Sequence[EventRow]) -> None:
        notices = self._notices([Change(*row[:2]) for row in rows])
        connection.exec_driver_sql(_ADD_AND_NOTIFY, (json.dumps(rows), notices))

    def begin_write(self, connection: Connection) -> None:
        """The driver begins with the first statement."""

    def scrub(self, connection: Connection) -> None:
        """Its own vacuum does that."""

    def lock_schema(self, connection: Connection) -> None:
        connection.execute(select(func.pg_advisory_xact_lock(_SCHEMA_LOCK)))

    def announce(self, connection: Connection, changes: Sequence[Change]) -> None:
        connection.exec_driver_sql(_NOTIFY, (self._notices(changes),))

    async def listen(self, listener: Listener, on_writer: Run) -> None:
        loop, stop = asyncio.get_running_loop(), threading.Event()

        def pass_on(changes: Sequence[Change] | None) -> None:
            with suppress(RuntimeError):  # the loop has closed
                loop.call_soon_threadsafe(listener, changes)

        # A thread, since psycopg's async connections do not run on Windows' default loop.
        threading.Thread(target=self._listen, args=(pass_on, stop), daemon=True).start()
        try:
            await loop.create_future()
        finally:
            stop.set()

    def _notices(self, changes: Sequence[Change]) -> str:
        """A JSON list of payloads, each naming this server so that it can ignore its own."""
        news = [f"{log_id}:{version}" for log_id, version in changes]
        starts = range(0, len(news), _CHANGES_A_NOTICE)
        return json.dumps(
            [" ".join([self._origin, *news[i : i + _CHANGES_A_NOTICE]]) for i in starts]
        )

    def _listen(self, listener: Listener, stop: threading.Event) -> None:
        options = self._options
        while not stop.is_set():
            with suppress(psycopg.Error), psycopg.connect(**options, autocommit=True) as connection:
                connection.execute(f"LISTEN {_CHANNEL}")
                listener(None)  # notices sent while we were away are lost
                while not stop.is_set():
                    for notice in connection.notifies(timeout=_RETRY_SECONDS):
                        if not notice.payload.startswith(self._origin):
                            listener(_changes_in(notice.payload))
            stop.wait(_RETRY_SECONDS)


def _options_in(location: str) -> dict[str, Any]:
    """As libpq reads them, but a URL may also name a driver, or have a bare / in its password."""
    if url := re.match(r"postgres[\w+]*://(?:([^:/@]*):([^@?]*)@)?", location):
        login = "" if url[1] is None else f"{url[1]}:{quote(unquote(url[2]), safe='')}@"
        location = f"postgresql://{login}{location[url.end() :]}"
    try:
        return conninfo_to_dict(location)
    except (psycopg.Error, ValueError):  # whose words may quote the password
        raise StoreError(
            "PostgreSQL cannot read that database address. "
            "One looks like postgresql://USER:PASSWORD@HOST:5432/NAME."
        ) from None


def _name_of(options: dict[str, Any]) -> str:
    """Which database it is, with no secret."""
    shown = ("service", "host", "hostaddr", "port", "dbname", "user")
    return " ".join(["PostgreSQL", *(f"{key}={options[key]}" for key in shown if key in options)])


def _changes_in(payload: str) -> list[Change]:
    pairs = (word.partition(":") for word in payload.split()[1:])
    return [Change(log_id, int(version)) for log_id, _, version in pairs if version.isdecimal()]
