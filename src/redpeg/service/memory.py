"""A store in memory, which lasts as long as its process."""

import json
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from redpeg.games.kind import Entry, Event, Status
from redpeg.service.store import Addition, ConflictError, Head, Wanted, new_log_id

DELETED = 2**53 - 1
"""A version that is ahead of every view, so that whoever shows the game looks again."""


@dataclass
class _Log:
    kind: str
    status: Status
    entries: list[Entry]
    outline: str | None = field(default=None, compare=False)  # it follows from the entries


@dataclass
class MemoryDatabase:
    """Stores that are given the same one share it, as two tabs do."""

    logs: dict[str, _Log] = field(default_factory=dict)
    devices: dict[str, tuple[int, dict[str, str]]] = field(default_factory=dict)


class MemoryStore:
    def __init__(
        self,
        database: MemoryDatabase | None = None,
        clock: Callable[[], float] = time.time,
        on_change: Callable[[str, int], object] = lambda *_: None,
    ) -> None:
        """`on_change` is given a log's id and its new version."""
        self._data, self.clock, self._on_change = database or MemoryDatabase(), clock, on_change

    async def create(self, kind: str, event: Event, status: Status = Status.OPEN) -> str:
        log_id = new_log_id()
        self._data.logs[log_id] = _Log(kind, status, [])
        await self.append(log_id, 1, event)
        return log_id

    async def append(
        self,
        log_id: str,
        version: int,
        event: Event,
        status: Status | None = None,
        outline: str | None = None,
    ) -> Entry:
        log = self._data.logs.get(log_id)
        if log is None or version != len(log.entries) + 1:
            raise ConflictError
        # Through JSON, so that it reads back as it would from a database.
        log.entries.append(Entry(version, self.clock(), json.loads(json.dumps(event))))
        log.status, log.outline = status or log.status, outline or log.outline
        self._on_change(log_id, version)
        return log.entries[-1]

    async def write(self, additions: Sequence[Addition]) -> None:
        changed: dict[str, _Log] = {}
        for kind, log_id, entries, status in additions:
            log = changed.get(log_id) or self._data.logs.get(log_id) or _Log(kind, status, [])
            if entries[0].version != len(log.entries) + 1:
                raise ConflictError
            changed[log_id] = _Log(log.kind, status, [*log.entries, *entries])
        self._data.logs |= changed
        for log_id, log in changed.items():
            self._on_change(log_id, len(log.entries))

    async def read(self, kind: str, log_id: str, after: int = 0) -> list[Entry]:
        log = self._data.logs.get(log_id)
        return log.entries[after:] if log and log.kind == kind else []

    async def versions(self, log_ids: Iterable[str]) -> dict[str, int]:
        logs = self._data.logs
        return {log_id: len(logs[log_id].entries) for log_id in log_ids if log_id in logs}

    async def heads(self, kind: str, log_ids: Iterable[str]) -> dict[str, Head]:
        found = ((log_id, self._data.logs.get(log_id)) for log_id in log_ids)
        return {
            i: Head(len(log.entries), log.outline) for i, log in found if log and log.kind == kind
        }

    async def save_outlines(self, heads: Mapping[str, Head]) -> None:
        for log_id, (version, outline) in heads.items():
            if (log := self._data.logs.get(log_id)) and len(log.entries) == version:
                log.outline = outline

    async def delete(self, log_id: str) -> None:
        self._data.logs.pop(log_id, None)
        self._on_change(log_id, DELETED)

    async def prune(self, idle: float, finished: float | None = None) -> list[str]:
        data, now = self._data, self.clock()
        kept_for = {Status.DRAFT: idle, Status.CLOSED: finished}
        gone = [
            log_id
            for log_id, log in data.logs.items()
            if (seconds := kept_for.get(log.status)) is not None
            and log.entries[-1].at < now - seconds
        ]
        for log_id in gone:
            del data.logs[log_id]
        return gone

    async def read_items(self, device: str, wanted: Wanted) -> tuple[int, dict[str, str]]:
        version, items = self._data.devices.get(device, (0, {}))
        keys = [key for key in wanted.keys if key in items]
        if wanted.prefix is not None:
            keys += sorted(k for k in items if wanted.prefix <= k < wanted.end)[
                -(wanted.last or 0) :
            ]
        return version, {key: items[key] for key in keys}

    async def write_items(
        self, device: str, version: int, items: Mapping[str, str | None], scrub: bool = False
    ) -> None:
        stored, before = self._data.devices.get(device, (0, {}))
        if version != stored:
            raise ConflictError
        after = {key: text for key, text in {**before, **items}.items() if text is not None}
        self._data.devices[device] = version + 1, after
