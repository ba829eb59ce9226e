"""The service's store in a browser. site/log-store.js runs its transactions on IndexedDB."""

import json
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from redpeg.core.errors import Code
from redpeg.games.kind import Entry, Event, Status
from redpeg.messages import Message
from redpeg.service.store import Addition, ConflictError, Head, StoreError, Wanted, new_log_id


class IndexedDbStore:
    def __init__(self, log_store: Any, clock: Callable[[], float] = time.time) -> None:
        """`log_store` is what JavaScript's `openLogStore` gives."""
        self._log_store, self.clock = log_store, clock

    async def create(self, kind: str, event: Event, status: Status = Status.OPEN) -> str:
        log_id = new_log_id()
        await self.write([Addition(kind, log_id, [Entry(1, self.clock(), event)], status)])
        return log_id

    async def append(
        self,
        log_id: str,
        version: int,
        event: Event,
        status: Status | None = None,
        outline: str | None = None,
    ) -> Entry:
        entry = Entry(version, self.clock(), event)
        changes = {"status": status, "outline": outline, "entries": [_stored(entry)]}
        await self._call("write", [{"id": log_id, **changes}])
        return entry

    async def write(self, additions: Sequence[Addition]) -> None:
        await self._call(
            "write",
            [
                {"kind": kind, "id": log_id, "status": status, "entries": [*map(_stored, entries)]}
                for kind, log_id, entries, status in additions
            ],
        )

    async def read(self, kind: str, log_id: str, after: int = 0) -> list[Entry]:
        found = await self._call("read", kind, log_id, after)
        return [Entry(e["version"], e["at"], json.loads(e["event"])) for e in found]

    async def versions(self, log_ids: Iterable[str]) -> dict[str, int]:
        return {log["id"]: log["version"] for log in await self._call("logs", list(log_ids))}

    async def heads(self, kind: str, log_ids: Iterable[str]) -> dict[str, Head]:
        logs = (log for log in await self._call("logs", list(log_ids)) if log["kind"] == kind)
        return {log["id"]: Head(log["version"], log.get("outline")) for log in logs}

    async def save_outlines(self, heads: Mapping[str, Head]) -> None:
        await self._call("saveOutlines", [[log_id, *head] for log_id, head in heads.items()])

    async def delete(self, log_id: str) -> None:
        await self._call("delete", log_id)

    async def prune(self, idle: float, finished: float | None = None) -> list[str]:
        now = self.clock()
        logs = {Status.DRAFT: now - idle}
        if finished is not None:
            logs[Status.CLOSED] = now - finished
        return list(await self._call("prune", logs))

    async def read_items(self, device: str, wanted: Wanted) -> tuple[int, dict[str, str]]:
        span = None if wanted.prefix is None else [wanted.prefix, wanted.end]
        version, items = await self._call("readItems", device, wanted.keys, span, wanted.last)
        return version, dict(items)

    async def write_items(
        self, device: str, version: int, items: Mapping[str, str | None], scrub: bool = False
    ) -> None:
        await self._call("writeItems", device, version, list(items.items()))

    async def _call(self, name: str, *arguments: object) -> Any:
        answer = json.loads(await self._log_store.call(name, json.dumps(arguments)))
        if (problem := answer.get("problem")) is None:
            return answer["result"]
        if problem == "conflict":
            raise ConflictError
        code = Code.TOO_NEW if problem == "newer" else Code.STORE_FAILED
        raise StoreError(Message(f"storage-error-{problem}"), code)


def _stored(entry: Entry) -> dict[str, object]:
    """An event is kept as text, since JavaScript's numbers would round a bot's seed."""
    return {**entry._asdict(), "event": json.dumps(entry.event, separators=(",", ":"))}
