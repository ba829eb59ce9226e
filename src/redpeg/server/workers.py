"""The server's workers, shared fairly: no client can take every thread, or keep one for long."""

import asyncio
import time
from collections.abc import Callable
from weakref import WeakValueDictionary

from redpeg.server.limits import ConcurrencyLimit, RateLimit, client
from redpeg.server.settings import Settings
from redpeg.service.workers import Job, LaterError, T
from redpeg.threads import THREADS, ThreadWorkers

_LANE_THREADS = THREADS - 1
_SHARED_LANES = {Job.BOT: Job.REQUEST, Job.FILE: Job.REVIEW}


class FairWorkers(ThreadWorkers):
    """Each client has three lanes, so that its games, hints and reviews do not wait for each other.

    A review keeps its place in the lane until it is done, which bounds the memory that they take.
    """

    def __init__(self, settings: Settings) -> None:
        super().__init__(threads=3 * _LANE_THREADS + 1)
        self._seconds = RateLimit("work", settings.solver_seconds_per_minute)
        self._queue = ConcurrencyLimit("questions", settings.solver_queue)
        self._lanes = WeakValueDictionary[tuple[str, Job], asyncio.Semaphore]()

    async def run(self, work: Callable[[], T], job: Job) -> T:
        if job is Job.REPLAY:
            return await asyncio.to_thread(work)
        while True:
            try:
                return await self._in_lane(work, job)
            except LaterError as error:
                if job not in (Job.BOT, Job.FILE):
                    raise
                await asyncio.sleep(error.seconds)

    async def _in_lane(self, work: Callable[[], T], job: Job) -> T:
        who, spent = client(), 0.0

        def timed() -> T:
            nonlocal spent
            started = time.thread_time()
            try:
                return work()
            finally:
                spent = time.thread_time() - started

        self._seconds.check(who)
        key = who, _SHARED_LANES.get(job, job)
        lane = self._lanes.setdefault(key, asyncio.Semaphore(_LANE_THREADS))
        with self._queue.hold(who):
            async with lane:
                self._seconds.check(who)
                try:
                    return await super().run(timed, job)
                finally:
                    self._seconds.charge(who, spent)
