"""The server's thinking, shared fairly: no client can take every thread, or keep one for long."""

import asyncio
import time
from collections.abc import Callable
from weakref import WeakValueDictionary

from redpeg.matches.thinking import THREADS, T, Thinking
from redpeg.server.limits import Allowance, LaterError, Places, client
from redpeg.server.settings import Settings

_LANE_THREADS = THREADS - 1
_WARM_GRACE_SECONDS = 2


class SolverPool(Thinking):
    """A route calls `solve` or `compute`. Bots call `run`, which waits rather than refuses.

    Each client has two lanes, so that a class's reviews do not hold up the same class's games.
    """

    def __init__(self, settings: Settings) -> None:
        super().__init__(threads=2 * _LANE_THREADS + 1)
        self._seconds = Allowance("much to work out", settings.solver_seconds_per_minute)
        self._queue = Places("many questions waiting", settings.solver_queue)
        self._lanes = WeakValueDictionary[tuple[str, str], asyncio.Semaphore]()

    async def solve(self, work: Callable[[], T]) -> T:
        """`compute`, for work that needs the solver: while it compiles, say so instead."""
        if not (warming := self.start_warming()).done():
            # Loading a solver that is already compiled is too brief to be worth a refusal.
            await asyncio.wait([asyncio.wrap_future(warming)], timeout=_WARM_GRACE_SECONDS)
        if not warming.done():
            message = "The solver is warming up. It will be ready in a moment."
            raise LaterError(message, 2, "warming_up")
        return await self._in_lane("questions", work)

    async def compute(self, work: Callable[[], T]) -> T:
        """Do slow work off the event loop at the client's expense, or refuse with `LaterError`."""
        return await self._in_lane("play", work)

    async def run(self, work: Callable[[], T]) -> T:
        while True:
            try:
                return await self.compute(work)
            except LaterError as error:
                await asyncio.sleep(error.seconds)

    async def _in_lane(self, lane: str, work: Callable[[], T]) -> T:
        who = client()
        self._seconds.check(who)
        with self._queue.hold(who):
            async with self._lanes.setdefault((who, lane), asyncio.Semaphore(_LANE_THREADS)):
                self._seconds.check(who)
                return await self._charged(who, work)

    async def _charged(self, who: str, work: Callable[[], T]) -> T:
        spent = 0.0

        def timed() -> T:
            nonlocal spent
            started = time.thread_time()
            try:
                return work()
            finally:
                spent = time.thread_time() - started

        try:
            return await super().run(timed)
        finally:
            self._seconds.charge(who, spent)
