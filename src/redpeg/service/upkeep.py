"""Background tasks: following other servers' changes, recording presence, and tidying up."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any

from redpeg.games.match.state import Match
from redpeg.service.lobby import Change
from redpeg.service.logs import LiveGame, Logs
from redpeg.service.service import Service
from redpeg.service.store import StoreError
from redpeg.service.uptime import HEARTBEAT_SECONDS

_PRUNE_SECONDS = 3600
_GATHER_SECONDS = 0.05  # lets a crowd of arrivals share one write
_log = logging.getLogger(__name__)


class Upkeep:
    def __init__(
        self, service: Service, idle: float, abandoned: float, finished: float | None = None
    ) -> None:
        """Each is a time untouched, in seconds.

        After `idle` a game leaves memory. After `abandoned` an unstarted one is deleted, and after
        `finished`, if that is given, one that is over.
        """
        self._store, self._matches = service.store, service.matches
        self._friends = service.matches.friends
        self._idle, self._abandoned, self._finished = idle, abandoned, finished
        self._all_logs: list[Logs[Any]] = [games.logs for games in service.solo.values()]
        self._all_logs.append(service.matches.logs)
        self._cache = service.matches.logs.cache
        self._stale: set[str] = set()
        self._news = asyncio.Event()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        with suppress(StoreError):
            await self.beat()  # so that the first request finds the clocks right
        jobs = (
            self._friends.lobby.listen(self._on_changes),
            _repeat(self._follow_news, 0),
            _repeat(self._save_presence, _GATHER_SECONDS),
            _repeat(self.beat, HEARTBEAT_SECONDS),
            _repeat(self.heartbeat, HEARTBEAT_SECONDS),
            _repeat(self.prune, _PRUNE_SECONDS),
        )
        tasks = [asyncio.create_task(job) for job in jobs]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            with suppress(StoreError):
                await self._friends.presence.save()
                await self._friends.uptime.beat()

    async def beat(self) -> None:
        """Keep the clocks running. After a break, every page's own count of them is wrong."""
        if await self._friends.uptime.beat():
            for live in self._cache.values():
                if live.state.terms.limit:
                    live.publish()

    async def heartbeat(self) -> None:
        """Keep presence true, and make up for any news that was lost with a dead server."""
        for logs in self._all_logs:
            logs.evict(self._idle)
        self._friends.presence.keep_only(self._cache)
        await self._friends.presence.renew()
        watched = [live for live in self._cache.values() if live.watchers]
        await self._catch_up(watched)
        for live in watched:
            self._matches.bot_turns.wake(live)

    async def prune(self) -> None:
        for game_id in await self._store.prune(self._abandoned, self._finished):
            for logs in self._all_logs:
                logs.forget(game_id)
        await self._friends.lobby.prune()

    def _on_changes(self, changes: Sequence[Change] | None) -> None:
        # A match that nobody follows catches up when it is next used.
        ids = self._cache if changes is None else [change.log_id for change in changes]
        self._stale.update(i for i in ids if i in self._cache and self._cache[i].watchers)
        if self._stale:
            self._news.set()

    async def _follow_news(self) -> None:
        await self._news.wait()
        self._news.clear()
        stale, self._stale = self._stale, set()
        try:
            await self._catch_up([self._cache[i] for i in stale if i in self._cache])
        except StoreError:
            self._on_changes(None)
            raise

    async def _catch_up(self, games: list[LiveGame[Match]]) -> None:
        await self._matches.logs.refresh_all(games)
        if games:
            await self._friends.look_elsewhere([live.id for live in games])

    async def _save_presence(self) -> None:
        await self._friends.presence.changed.wait()
        await self._friends.presence.save()


async def _repeat(job: Callable[[], Awaitable[None]], pause: float) -> None:
    while True:
        try:
            await job()
        except Exception as error:
            if not isinstance(error, StoreError):  # which the store has logged
                _log.exception("A background task failed.")
            await asyncio.sleep(1)
        await asyncio.sleep(pause)
