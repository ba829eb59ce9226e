"""Slow work, kept off the event loop: a few threads, and the solver's warm-up."""

import asyncio
import os
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")
THREADS = max(2, min(4, os.cpu_count() or 1))


class Thinking:
    def __init__(self, threads: int = THREADS) -> None:
        self._threads = ThreadPoolExecutor(threads, "redpeg-thinking")
        self._warming: Future[None] | None = None

    async def run(self, work: Callable[[], T]) -> T:
        """Do the work on one of the threads, however long that takes to come free."""
        return await asyncio.get_running_loop().run_in_executor(self._threads, work)

    def start_warming(self) -> Future[None]:
        """Start compiling the solver, unless that has begun and not failed."""
        if self._warming is None or (self._warming.done() and self._warming.exception()):
            self._warming = Future()
            self._warming.set_running_or_notify_cancel()  # so that no one waiter can cancel it
            # Its own thread, so that other games go on; a daemon, so that it delays no exit.
            threading.Thread(target=_warm_up, args=(self._warming,), daemon=True).start()
        return self._warming

    async def warm(self) -> None:
        """Wait until the solver is ready."""
        await asyncio.wrap_future(self.start_warming())

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)


def _warm_up(done: Future[None]) -> None:
    try:
        from redpeg.solver.warmup import warm_up

        warm_up()
    except Exception as error:
        done.set_exception(error)
    else:
        done.set_result(None)
