"""The server's workers, shared fairly: no client can take every thread, or keep one for long."""

import asyncio
import time
from collections.abc import Callable
from contextvars import ContextVar
from weakref import WeakValueDictionary

from redpeg.server.limits import ConcurrencyLimit, RateLimit, client
from redpeg.server.settings import Settings
from redpeg.service.workers import Job, LaterError, T
from redpeg.threads import THREADS, ThreadWorkers

_LANE_THREADS = THREADS - 1
_NEVER_REFUSED = (Job.BOT, Job.SLOW_BOT, Job.LEARNING, Job.FILE)


class Ticket:
    """A job's turn in its lane."""

    def __init__(self) -> None:
        self.lane: _Lane | None = None
        self.begun = False

    @property
    def place(self) -> int | None:
        """From 1, for the next to begin. None unless it is waiting."""
        waiting = [it for it in self.lane.tickets if not it.begun] if self.lane else []
        return waiting.index(self) + 1 if self in waiting else None


review_ticket: ContextVar[Ticket | None] = ContextVar("review_ticket", default=None)
"""Set by a request that wants to know where its review stands."""


class _Lane:
    def __init__(self) -> None:
        self.threads = asyncio.Semaphore(_LANE_THREADS)
        self.tickets: list[Ticket] = []


class FairWorkers(ThreadWorkers):
    """Each client has a lane for each kind of job, with its own limits.

    So in a class behind one address, nobody's game waits for another's review, or pays for it.
    A review keeps its thread until it is done, which bounds the memory that they take.
    """

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._seconds = RateLimit("work", settings.solver_seconds_per_minute)
        self._queue = ConcurrencyLimit("questions", settings.solver_queue)
        self._lanes = WeakValueDictionary[tuple[str, Job], _Lane]()

    async def run(self, work: Callable[[], T], job: Job) -> T:
        if job is Job.REPLAY:
            return await asyncio.to_thread(work)
        key = client(), job
        while True:
            try:
                self._seconds.check(key)
                with self._queue.hold(key):
                    return await self._in_lane(work, key)
            except LaterError as error:
                if job not in _NEVER_REFUSED:
                    raise
                await asyncio.sleep(error.seconds)

    async def _in_lane(self, work: Callable[[], T], key: tuple[str, Job]) -> T:
        job, spent = key[1], 0.0
        ticket = (job is Job.REVIEW and review_ticket.get()) or Ticket()

        def timed() -> T:
            nonlocal spent
            ticket.begun, started = True, time.thread_time()
            try:
                return work()
            finally:
                spent = time.thread_time() - started

        lane = ticket.lane = self._lanes.setdefault(key, _Lane())
        lane.tickets.append(ticket)
        try:
            async with lane.threads:
                # Whoever has queued is not sent away for what those before them spent.
                if seconds := self._seconds.wait(key):
                    await asyncio.sleep(seconds)
                try:
                    return await super().run(timed, job)
                finally:
                    self._seconds.charge(key, spent)
        finally:
            lane.tickets.remove(ticket)
