"""Reading the database of a copy of the site in another folder, which may be of release 1.0.0."""

import json
from collections.abc import Iterable
from contextlib import suppress
from typing import Any, NotRequired

from redpeg.core.shapes import TypedDict
from redpeg.games.kind import Entry, Status
from redpeg.players.first_formats import parts_of_storage
from redpeg.players.games_file import Part, parts_of
from redpeg.service.memory import MemoryStore
from redpeg.service.players.devices import OWN_DEVICE
from redpeg.service.service import Service
from redpeg.service.store import Addition
from redpeg.service.workers import Workers


class Tables(TypedDict):
    """Each table's rows."""

    logs: list[Any]
    events: list[Any]
    seats: NotRequired[list[Any]]
    items: NotRequired[list[Any]]


async def parts_of_folder(tables: Tables, workers: Workers) -> Iterable[Part]:
    """It is copied into memory and saved from there, so it is never changed."""
    store, entries = MemoryStore(), dict[str, list[Entry]]()
    for row in tables["events"]:
        with suppress(ValueError):  # saving reports the gap
            entries.setdefault(row["log"], []).append(
                Entry(row["version"], row["at"], json.loads(row["event"]))
            )
    logs = (log for log in tables["logs"] if entries.get(log["id"], [[0]])[0][0] == 1)
    await store.write(
        [Addition(it["kind"], it["id"], entries[it["id"]], Status.OPEN) for it in logs]
    )
    await store.write_items(
        OWN_DEVICE.id, 0, {it["key"]: it["value"] for it in tables.get("items", ())}
    )
    players = Service(store, workers).players
    await players.loader.load(OWN_DEVICE, parts_of_storage({}, [], [], tables.get("seats", [])))
    saved = await players.save(OWN_DEVICE)
    return [
        *(parts_of(saved["text"].encode()) if saved["text"] else ()),
        *[None] * len(saved["lost"]),
    ]
