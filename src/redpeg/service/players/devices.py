"""Reading and changing one device's items, all or nothing."""

import asyncio
import hashlib
from collections.abc import Awaitable, Callable, Iterable, Sequence
from typing import NamedTuple, TypeVar
from weakref import WeakValueDictionary

from redpeg.core.errors import Code, RedpegError
from redpeg.games.tokens import digest
from redpeg.messages import Message
from redpeg.players import people
from redpeg.players.items import Items
from redpeg.players.people import People
from redpeg.service.store import ConflictError, Store, Wanted

T = TypeVar("T")
LARGEST_MB = 40
"""Of one device's items: about 10,000 rounds."""


class Device(NamedTuple):
    id: str
    secret: str = ""
    """A browser's, which a server never stores. A player's own store needs none."""

    @classmethod
    def of_browser(cls, secret: str) -> "Device":
        return cls(digest(f"device {secret}"), secret)

    def seal(self, tokens: Sequence[str]) -> str:
        """So that a copy of a server's database opens no seat."""
        text = " ".join(tokens)
        salt = digest(f"{self.secret} {text}")[:32]
        return f"{salt}{self._masked(salt, text.encode()).hex()}"

    def unseal(self, sealed: str) -> list[str]:
        return self._masked(sealed[:32], bytes.fromhex(sealed[32:])).decode().split()

    def _masked(self, salt: str, data: bytes) -> bytes:
        mask = hashlib.shake_256(f"seats {self.secret} {salt}".encode()).digest(len(data))
        return bytes(a ^ b for a, b in zip(data, mask, strict=True))


OWN_DEVICE = Device("own")
"""The only one, where the store is the player's own: on the site, and in the terminal."""


class Change:
    """A device's items while they are worked on. Each must be read before it is used."""

    people: People

    def __init__(self, store: Store, device: Device) -> None:
        self._store, self.device = store, device
        self.items, self.now = Items(), store.clock()
        self.scrub = False
        """Whether what is removed must leave no trace in the store's files."""
        self._version: int | None = None

    async def read(self, keys: Iterable[str] = (), under: str | None = None) -> None:
        """These keys, and all that have the prefix `under`."""
        wanted = [key for key in keys if not self.items.knows(key)]
        prefix = None if under is None or self.items.knows_all(under) else under
        if wanted or prefix is not None:
            self.items.take(await self._read(Wanted(wanted, prefix)), wanted, prefix)

    async def latest(self, prefix: str, most: int, before: str | None) -> list[str]:
        """Read the last keys under a prefix, as stored, and give them last first."""
        texts = await self._read(Wanted((), prefix, most, before))
        self.items.take(texts)
        return sorted(texts, reverse=True)

    async def commit(self) -> None:
        changed, growth = self.items.changes()
        if not changed:
            return
        size = self.people.fact("size") + growth
        if growth > 0 and size > LARGEST_MB * 10**6:
            raise RedpegError(Message("error-device-full", megabytes=LARGEST_MB), Code.DEVICE_FULL)
        self.people.note(size=size)
        assert self._version is not None
        changed = self.items.changes()[0]
        await self._store.write_items(self.device.id, self._version, changed, self.scrub)

    async def _read(self, wanted: Wanted) -> dict[str, str]:
        version, texts = await self._store.read_items(self.device.id, wanted)
        if self._version not in (None, version):
            raise ConflictError
        self._version = version
        return texts


def cannot_keep(error: RedpegError) -> bool:
    """Whether a change failed for want of room, or of a store that would take it."""
    return error.code in (Code.STORE_FAILED, Code.DEVICE_FULL)


class Devices:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._locks = WeakValueDictionary[str, asyncio.Lock]()

    async def change(
        self, device: Device, work: Callable[[Change], Awaitable[T]], only_derived: bool = False
    ) -> T:
        """Do the work, and commit what it has changed. If another has written, it is done again.

        With `only_derived`, the answer shows none of the changes, and they follow from the games'
        logs. If they cannot be kept it is given all the same, and the next look makes them again.
        """
        async with self._locks.setdefault(device.id, asyncio.Lock()):
            while True:
                change = Change(self._store, device)
                try:
                    await change.read(under=people.PREFIX)
                    change.people = People(change.items)
                    answer = await work(change)
                    await _commit(change, only_derived)
                except ConflictError:
                    continue
                return answer


async def _commit(change: Change, only_derived: bool) -> None:
    try:
        await change.commit()
    except RedpegError as error:
        if not (only_derived and cannot_keep(error)):
            raise
