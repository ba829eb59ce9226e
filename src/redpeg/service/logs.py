"""The event-log loop, for every kind of game: decide, commit, then publish."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Generic

from redpeg.core.errors import Code, RedpegError
from redpeg.games.kind import Entry, Event, Kind, State, Status
from redpeg.messages import Message
from redpeg.service.store import Store, StoreError
from redpeg.service.workers import Job, Workers

Command = Callable[[State], Event | Awaitable[Event | None] | None]
"""Gives the event to store, or None if there is nothing to do, or raises a refusal."""
Key = tuple[int | None, str]
"""What a repeated command is known by: its author, and a text that is stored with its event."""
_log = logging.getLogger(__name__)


class LiveGame(Generic[State]):
    """A game in memory, as last committed, and those who follow it."""

    def __init__(self, game_id: str, version: int, state: State) -> None:
        self.id, self.version, self.state = game_id, version, state
        self.keys: set[Key] = set()
        self.used_at = 0.0
        self.gone = False
        self.lock = asyncio.Lock()
        self.watchers: set[asyncio.Event] = set()

    def advance(self, kind: Kind[State], entry: Entry, after: State | None = None) -> None:
        after = kind.apply(self.state, entry) if after is None else after
        if key := entry.event.get("key"):
            self.keys.add((kind.author(self.state, entry.event), key))
        self.version, self.state = entry.version, after

    def publish(self) -> None:
        for watcher in self.watchers:
            watcher.set()


class Logs(Generic[State]):
    """The games of one kind. Other processes may write too, so those in memory can lag.

    That is safe, since the store takes each version of a log only once.
    """

    def __init__(
        self,
        kind: Kind[State],
        store: Store,
        workers: Workers,
        outline: Callable[[State, Event], str | None] = lambda *_: None,
    ) -> None:
        """`outline` gives what to store with an event, if anything, from the state after it."""
        self._kind, self._store, self._workers, self._outline = kind, store, workers, outline
        self.cache: dict[str, LiveGame[State]] = {}
        self.unreadable: dict[str, str] = {}
        """The error code of each game that failed when it was last read."""

    async def create(self, event: Event) -> str:
        return await self._store.create(self._kind.name, event, Status.DRAFT)

    async def get(self, game_id: str) -> LiveGame[State]:
        live = self.cache.get(game_id)
        if live is None:
            live = self.cache.setdefault(game_id, await self._load(game_id))
        live.used_at = self._store.clock()
        return live

    async def peek(self, game_id: str) -> State:
        """The game as stored, without keeping it in memory."""
        if live := self.cache.get(game_id):
            await self.refresh(live)
            return live.state
        return (await self._load(game_id)).state

    async def delete(self, live: LiveGame[State]) -> None:
        async with live.lock:
            await self._store.delete(live.id)
            self.forget(live.id)

    def forget(self, game_id: str) -> None:
        """Drop a game that has left the store, and wake those who follow it."""
        if live := self.cache.pop(game_id, None):
            live.gone = True
            live.publish()

    async def refresh(self, live: LiveGame[State]) -> None:
        async with live.lock:
            await self._catch_up(live)

    async def refresh_all(self, games: Iterable[LiveGame[State]]) -> None:
        """Catch up whichever of these are behind, asking about all in one query."""
        by_id = {live.id: live for live in games}
        latest = await self._store.versions(by_id)

        async def refresh(live: LiveGame[State]) -> None:
            try:
                await self.refresh(live)
            except RedpegError as error:  # one game's fault must not hold up the rest
                if isinstance(error, StoreError):
                    raise

        # One that is ahead has moved since the query, and rereading it would hold up its next shot.
        behind = [live for i, live in by_id.items() if i not in latest or latest[i] > live.version]
        await asyncio.gather(*map(refresh, behind))

    async def change(
        self, live: LiveGame[State], command: Command[State], key: Key | None = None
    ) -> State:
        """Run a command on the latest version. On any error the game is unchanged.

        This is the one rule for a repeat: a command whose key is in the log has been done.
        """
        async with live.lock:
            while key not in live.keys:
                try:
                    event = command(live.state)
                    if isinstance(event, Awaitable):
                        event = await event
                    if event is not None:
                        return await self._commit(live, {**event, "key": key[1]} if key else event)
                    if not await self._catch_up(live):
                        return live.state
                except StoreError:
                    raise
                except RedpegError:
                    # A refusal stands only if it was made on the latest version.
                    if not await self._catch_up(live):
                        raise
            return live.state

    def evict(self, idle: float) -> None:
        """Forget the games that nobody follows, and nobody has used for so many seconds."""
        since = self._store.clock() - idle
        for live in list(self.cache.values()):
            if live.used_at < since and not live.watchers and not live.lock.locked():
                del self.cache[live.id]

    async def replay(
        self, game_id: str, entries: Sequence[Entry], job: Job = Job.REPLAY
    ) -> LiveGame[State]:
        def replay() -> LiveGame[State]:
            live = LiveGame(game_id, 1, self._kind.start(game_id, entries[0]))
            for entry in entries[1:]:
                live.advance(self._kind, entry)
            return live

        return await self._workers.run(replay, job)

    async def _load(self, game_id: str) -> LiveGame[State]:
        with self._reading(game_id):
            entries = await self._store.read(self._kind.name, game_id)
            if entries and entries[-1].version != len(entries):
                raise ValueError("An event is missing.")
            live = await self.replay(game_id, entries) if entries else None
        if live is None:
            raise no_game()
        return live

    @contextmanager
    def _reading(self, game_id: str) -> Iterator[None]:
        """A replay trusts its events, so damage may raise anything."""
        try:
            yield
        except StoreError:
            raise
        except Exception as error:
            if isinstance(error, RedpegError) and error.code == Code.TOO_NEW:
                self.unreadable[game_id] = Code.TOO_NEW
                raise
            if game_id not in self.unreadable:
                # Not the error's own words, which could quote a fleet.
                _log.error("The game %s is damaged (%s).", game_id, type(error).__name__)
            self.unreadable[game_id] = Code.DAMAGED
            raise RedpegError(Message("error-damaged"), Code.DAMAGED) from error
        self.unreadable.pop(game_id, None)

    async def _commit(self, live: LiveGame[State], event: Event) -> State:
        kind, version = self._kind, live.version + 1
        entry = Entry(version, self._store.clock(), event)
        after = kind.apply(live.state, entry)
        status = kind.status(after)
        # A log is made as a draft, whatever its kind would call it.
        stored = Status.DRAFT if live.version == 1 else kind.status(live.state)
        moved = None if status is stored else status
        await self._store.append(live.id, version, event, moved, self._outline(after, event))
        live.advance(kind, entry, after)
        live.publish()
        return after

    async def _catch_up(self, live: LiveGame[State]) -> bool:
        before = live.version
        with self._reading(live.id):
            # With the last entry that we have, whose absence shows that the log was deleted.
            entries = await self._store.read(self._kind.name, live.id, before - 1)
            for entry in entries[1:]:
                live.advance(self._kind, entry)
        if not entries:
            if self.cache.get(live.id) is live:
                self.forget(live.id)
            raise no_game()
        if live.version > before:
            live.publish()
        return live.version > before


def no_game() -> RedpegError:
    return RedpegError(Message("error-no-game"), Code.NO_GAME)


def bad_token() -> RedpegError:
    return RedpegError(Message("error-bad-token"), Code.BAD_TOKEN)
