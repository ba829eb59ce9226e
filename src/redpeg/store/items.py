"""A device's items in SQL."""

from collections.abc import Mapping

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from redpeg.service.store import Wanted
from redpeg.store.backend import Backend
from redpeg.store.schema import devices, items

_KEYS_A_QUERY = 500
_BROWSER_ID_LENGTH = 64


def read(connection: Connection, device: str, wanted: Wanted) -> tuple[int, dict[str, str]] | None:
    """None if the device was written to meanwhile."""
    version = select(devices.c.version).where(devices.c.id == device)
    own = select(items.c.key, items.c.value).where(items.c.device_id == device)
    queries = [
        own.where(items.c.key.in_(wanted.keys[start : start + _KEYS_A_QUERY]))
        for start in range(0, len(wanted.keys), _KEYS_A_QUERY)
    ]
    if wanted.prefix is not None:
        under = own.where(items.c.key >= wanted.prefix, items.c.key < wanted.end)
        queries.append(under.order_by(items.c.key.desc()).limit(wanted.last))
    before = connection.scalar(version)
    found = {row.key: row.value for query in queries for row in connection.execute(query)}
    return (before or 0, found) if connection.scalar(version) == before else None


def write(
    connection: Connection,
    backend: Backend,
    device: str,
    version: int,
    changes: Mapping[str, str | None],
    now: float,
) -> bool:
    """False if the device is not at that version."""
    row = {"id": device, "version": version + 1, "written_at": now}
    same = (devices.c.id == device) & (devices.c.version == version)
    if version == 0:
        connection.execute(insert(devices), row)
    elif not connection.execute(update(devices).where(same).values(row)).rowcount:
        return False
    if gone := [{"gone": key} for key, text in changes.items() if text is None]:
        own = (items.c.device_id == device) & (items.c.key == bindparam("gone"))
        connection.execute(delete(items).where(own), gone)
    kept = [
        {"device_id": device, "key": k, "value": v} for k, v in changes.items() if v is not None
    ]
    if kept:
        new = backend.insert(items)
        upsert = new.on_conflict_do_update(
            index_elements=list(items.primary_key), set_={"value": new.excluded.value}
        )
        connection.execute(upsert, kept)
    return True


def prune(connection: Connection, before: float) -> None:
    """The terminal's own device may be in the same database, and is kept for ever."""
    browser = func.length(devices.c.id) == _BROWSER_ID_LENGTH
    connection.execute(delete(devices).where(browser, devices.c.written_at < before))
