"""A server's chores: hearing other servers, vouching for its players, and tidying up."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, suppress

from redpeg.matches.live import Live
from redpeg.matches.matches import Matches
from redpeg.matches.presence import BEAT_SECONDS
from redpeg.store.backend import Change
from redpeg.store.errors import StoreError

_PRUNE_SECONDS = 3600
_GATHER_SECONDS = 0.05  # lets a crowd of arrivals share one write
_log = logging.getLogger(__name__)


class Upkeep:
    def __init__(self, matches: Matches, idle: float, abandoned: float) -> None:
        """After `idle` seconds a match leaves memory; after `abandoned`, an unstarted one goes."""
        self._matches, self._idle, self._abandoned = matches, idle, abandoned
        self._held = matches.lives.held
        self._stale: set[str] = set()
        self._news = asyncio.Event()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        chores = (
            self._matches.store.listen(self._hear),
            _repeat(self._follow_news, 0),
            _repeat(self._save_presence, _GATHER_SECONDS),
            _repeat(self.beat, BEAT_SECONDS),
            _repeat(self.prune, _PRUNE_SECONDS),
        )
        tasks = [asyncio.create_task(chore) for chore in chores]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            with suppress(StoreError):
                await self._matches.presence.save()

    async def beat(self) -> None:
        """Keep presence true, and make up for any news that was lost with a dead server."""
        matches = self._matches
        matches.lives.evict(self._idle)
        matches.presence.keep_only(self._held)
        await matches.presence.renew()
        watched = [live for live in self._held.values() if live.watchers]
        await self._catch_up(watched)
        for live in watched:
            matches.bots.wake(live)

    async def prune(self) -> None:
        for game_id in await self._matches.store.prune(self._abandoned):
            self._held.pop(game_id, None)

    def _hear(self, changes: Sequence[Change] | None) -> None:
        # A match that nobody follows catches up when it is next used.
        ids = self._held if changes is None else [change.log_id for change in changes]
        self._stale.update(i for i in ids if i in self._held and self._held[i].watchers)
        if self._stale:
            self._news.set()

    async def _follow_news(self) -> None:
        await self._news.wait()
        self._news.clear()
        stale, self._stale = self._stale, set()
        try:
            await self._catch_up([self._held[i] for i in stale if i in self._held])
        except StoreError:
            self._hear(None)
            raise

    async def _catch_up(self, lives: list[Live]) -> None:
        await self._matches.lives.refresh_all(lives)
        by_id = {live.match.id: live for live in lives}
        for game_id in await self._matches.presence.look_elsewhere(by_id):
            by_id[game_id].publish()

    async def _save_presence(self) -> None:
        await self._matches.presence.changed.wait()
        await self._matches.presence.save()


async def _repeat(chore: Callable[[], Awaitable[None]], pause: float) -> None:
    while True:
        try:
            await chore()
        except Exception as error:
            if not isinstance(error, StoreError):  # which the store has logged
                _log.exception("A chore failed.")
            await asyncio.sleep(1)
        await asyncio.sleep(pause)
