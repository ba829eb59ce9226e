"""The service's workers in a browser, which has one thread and must fetch the solver."""

import asyncio
from collections.abc import Callable
from importlib import import_module
from typing import Any

from redpeg.core.errors import Code, RedpegError
from redpeg.core.rules import Rules
from redpeg.messages import Message
from redpeg.service.workers import Job, T

# With no pause at all, each of the many small tasks in a shot would wait out a whole turn.
# Pyodide takes 2 ms or less as none.
_PAUSE_SECONDS = 0.004
_SLOW_IMPORTS = ("numpy", "redpeg.solver.solving", "redpeg.solver.planner", "redpeg.bots.balance")


class BrowserWorkers:
    turn_seconds = 0.03

    def __init__(self, host: Any) -> None:
        """`host` is what site/worker.js lends to Python."""
        self._host = host
        self._loading: asyncio.Task[None] | None = None
        self.solver_ready = False

    async def run(self, work: Callable[[], T], job: Job) -> T:
        await asyncio.sleep(_PAUSE_SECONDS if job in (Job.QUESTION, Job.REVIEW) else 0)
        return work()

    def load_solver(self) -> asyncio.Future[None]:
        if self._loading is None or (self._loading.done() and not self.solver_ready):
            self._loading = asyncio.create_task(self._load())
        waiter = asyncio.shield(self._loading)  # so that no one waiter can cancel it
        # Nobody need await it, so a failure is marked as seen.
        waiter.add_done_callback(lambda _: waiter.cancelled() or waiter.exception())
        return waiter

    def expect_solver(self) -> None:
        self.load_solver()

    def solver_progress(self, rules: Rules | None) -> float:
        return float(self.solver_ready)

    async def _load(self) -> None:
        try:
            await self._host.load("solver")
        except Exception as error:
            raise RedpegError(Message("error-solver-download"), Code.UNREACHABLE) from error
        for name in _SLOW_IMPORTS:
            await asyncio.sleep(_PAUSE_SECONDS)
            import_module(name)
        from redpeg.solver import known_answer, webassembly

        webassembly.use(await self._host.loadKernels(webassembly.COMPILED.read_bytes()))
        if not known_answer.counts_rightly():
            self._host.refuseSolver()
            raise RedpegError(Message("site-solver-wrong"), Code.UNREACHABLE)
        self.solver_ready = True
