"""Where batches of games are played: in this process, on every core, or on a Dask cluster."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError, Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from redpeg.arena.process import stop_all_for_good
from redpeg.core.errors import RedpegError
from redpeg.core.extras import missing_extra
from redpeg.core.text import printable, quoted

Job = TypeVar("Job")
Done = TypeVar("Done")
_AHEAD = 3  # jobs handed out for each worker: enough to keep it busy, too few to fill memory
_MOST_WORKERS = 61 if sys.platform == "win32" else 1024


@dataclass(frozen=True)
class Workers:
    submit: Callable[[Callable[[Any], Any], Any], "Future[Any]"]
    ahead: int

    def in_order(
        self, play: Callable[[Job], Done], jobs: Iterable[Job], moot: Callable[[Job], bool]
    ) -> Iterator[tuple[Job, Done | None]]:
        """Each job with its result, or None if the results before it have made it moot.

        That holds even if a worker has played it, so the number of workers changes nothing.
        """
        waiting: deque[tuple[Job, Future[Done] | None]] = deque()

        def oldest() -> tuple[Job, Done | None]:
            job, future = waiting.popleft()
            return job, None if future is None or moot(job) else future.result()

        for job in jobs:
            waiting.append((job, None if moot(job) else self.submit(play, job)))
            if len(waiting) >= self.ahead:
                yield oldest()
        while waiting:
            yield oldest()


def open_workers(
    count: int | None, scheduler: str | None, outside: bool
) -> AbstractContextManager[Workers]:
    if scheduler:
        return _cluster(scheduler)
    count = min(count or cores(), _MOST_WORKERS)
    # Outside bots always have a worker, which outlives this process long enough to stop them.
    return _pool(count) if outside or count > 1 else nullcontext(Workers(_play_now, 1))


def cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _play_now(play: Callable[[Job], Done], job: Job) -> "Future[Done]":
    future: Future[Done] = Future()
    future.set_result(play(job))
    return future


@contextmanager
def _pool(count: int) -> Iterator[Workers]:
    context = multiprocessing.get_context("spawn")
    lifeline, held_end = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(count, context, _begin_work, (lifeline,))

    def submit(play: Callable[[Job], Done], job: Job) -> "Future[Done]":
        _hold_interrupts(True)  # a worker starts here, and must not meet Ctrl-C while it imports
        try:
            return pool.submit(play, job)
        finally:
            _hold_interrupts(False)

    try:
        yield Workers(submit, _AHEAD * count)
    except BrokenProcessPool:
        raise RedpegError("A worker process was killed, perhaps for want of memory.") from None
    finally:
        held_end.close()
        pool.shutdown()
        lifeline.close()


def _hold_interrupts(held: bool) -> None:
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_BLOCK if held else signal.SIG_UNBLOCK, [signal.SIGINT])


def _begin_work(lifeline: Connection) -> None:
    """A worker ends in one way only: its lifeline closes, however the parent came to end."""
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: None)  # bots would inherit SIG_IGN
    _hold_interrupts(False)

    def watch() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv()
        stop_all_for_good()
        os._exit(0)

    threading.Thread(target=watch, daemon=True).start()


@contextmanager
def _cluster(address: str) -> Iterator[Workers]:
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise missing_extra("dask", "--scheduler") from None
    try:
        client: Any = Client(address, timeout=5, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError, TypeError, RuntimeError):
        raise RedpegError(f"No Dask scheduler answers at {quoted(address)}.") from None
    with client:
        threads = sum(client.nthreads().values())
        if not threads:
            raise RedpegError(f"The Dask scheduler at {quoted(address)} has no workers.")
        try:
            yield Workers(lambda play, job: client.submit(play, job, pure=False), _AHEAD * threads)
        except (KilledWorker, CancelledError, ImportError, OSError) as error:
            raise RedpegError(f"The Dask cluster failed: {printable(str(error))}") from None
