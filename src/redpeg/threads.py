"""The service's workers as a few threads, which keep slow work off the event loop."""

import asyncio
import math
import os
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

from redpeg.core.rules import Rules
from redpeg.service.workers import Job, T

THREADS = max(2, min(4, os.cpu_count() or 1))


class ThreadWorkers:
    turn_seconds = math.inf  # a thread holds up nothing else

    def __init__(self, threads: int = THREADS) -> None:
        """So many for each kind of job. A thread is started only when it is needed."""
        self._threads = {job: ThreadPoolExecutor(threads, "redpeg-worker") for job in Job}
        self._loading: Future[None] | None = None

    async def run(self, work: Callable[[], T], job: Job) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._threads[job], work)

    def load_solver(self) -> asyncio.Future[None]:
        if self._loading is None or (self._loading.done() and self._loading.exception()):
            self._loading = Future()
            self._loading.set_running_or_notify_cancel()  # so that no one waiter can cancel it
            # Its own thread, so that other games go on; a daemon, so that it delays no exit.
            threading.Thread(target=_warm_up, args=(self._loading,), daemon=True).start()
        return asyncio.wrap_future(self._loading)

    def expect_solver(self) -> None:
        """Whoever starts these workers decides when to compile."""

    @property
    def solver_ready(self) -> bool:
        return self._loading is not None and self._loading.done() and not self._loading.exception()

    def solver_progress(self, rules: Rules | None) -> float:
        if self.solver_ready or self._loading is None:
            return float(self.solver_ready)
        from redpeg.solver.warmup import progress

        return progress(rules) if rules else min(progress(), 0.99)

    def close(self) -> None:
        for threads in self._threads.values():
            threads.shutdown(wait=False, cancel_futures=True)


def _warm_up(done: Future[None]) -> None:
    # NumPy's own threads would spin on every core, for products too small to gain by it.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        from redpeg.solver.warmup import warm_up

        warm_up()
    except Exception as error:
        done.set_exception(error)
    else:
        done.set_result(None)
