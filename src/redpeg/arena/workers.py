"""Where batches of games are played: in this process, on every core, or on a Dask cluster."""

import os
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError, Future
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext
from dataclasses import dataclass
from typing import Any, TypeVar

from redpeg.arena.pool import Pool
from redpeg.core.errors import RedpegError, missing_extra
from redpeg.core.text import printable, quoted

Job = TypeVar("Job")
Result = TypeVar("Result")
_JOBS_PER_WORKER = 8  # enough to keep a worker busy, and few enough to bound memory


@dataclass(frozen=True)
class JobQueue:
    submit: Callable[[Callable[[Any], Any], Any], "Future[Any]"]
    size: int

    def results(
        self, play: Callable[[Job], Result], jobs: Iterable[Job], is_unneeded: Callable[[Job], bool]
    ) -> Iterator[tuple[Job, Result | None]]:
        """Each job in order with its result, or None if earlier results have made it unneeded.

        An unneeded job gives None even if it was played, so results do not depend on the workers.
        """
        waiting: deque[tuple[Job, Future[Result] | None]] = deque()

        def oldest() -> tuple[Job, Result | None]:
            for job, future in waiting:
                if future and is_unneeded(job):
                    future.cancel()
            job, future = waiting.popleft()
            return job, None if future is None or is_unneeded(job) else future.result()

        for job in jobs:
            waiting.append((job, None if is_unneeded(job) else self.submit(play, job)))
            if len(waiting) >= self.size:
                yield oldest()
        while waiting:
            yield oldest()


def open_queue(
    count: int | None, scheduler: str | None, outside: bool
) -> AbstractContextManager[JobQueue]:
    if scheduler:
        return _cluster(scheduler)
    count = count or cores()
    # Outside bots always have a worker, which outlives this process long enough to stop them.
    return _pool(count) if outside or count > 1 else nullcontext(JobQueue(_play_now, 1))


def cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _play_now(play: Callable[[Job], Result], job: Job) -> "Future[Result]":
    future: Future[Result] = Future()
    future.set_result(play(job))
    return future


@contextmanager
def _pool(count: int) -> Iterator[JobQueue]:
    with closing(Pool(count)) as pool:
        yield JobQueue(pool.submit, _JOBS_PER_WORKER * count)


@contextmanager
def _cluster(address: str) -> Iterator[JobQueue]:
    with _client(address) as client:
        size = _JOBS_PER_WORKER * sum(client.nthreads().values())
        yield JobQueue(lambda play, job: client.submit(play, job, pure=False), size)


def on_each_worker(address: str, ask: Callable[[Job], Result], job: Job) -> dict[str, Result]:
    """The answer of each of a cluster's workers, by its address."""
    with _client(address) as client:
        asked = {w: client.submit(ask, job, workers=[w], pure=False) for w in client.nthreads()}
        return {worker: answer.result() for worker, answer in asked.items()}


@contextmanager
def _client(address: str) -> Iterator[Any]:
    try:
        from distributed import Client, KilledWorker
        from distributed.comm.addressing import get_address_host_port
    except ImportError:
        raise missing_extra("dask", "Running on Dask") from None
    try:
        get_address_host_port(address)  # a Client is slow and noisy to refuse a malformed one
        client: Any = Client(address, timeout=5, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError, OverflowError, TypeError, RuntimeError):
        raise RedpegError(f"No Dask scheduler answers at {quoted(address)}.") from None
    with client:
        if not client.nthreads():
            raise RedpegError(f"The Dask scheduler at {quoted(address)} has no workers.")
        try:
            yield client
        except (KilledWorker, CancelledError, ImportError, OSError) as error:
            raise RedpegError(f"The Dask cluster failed: {printable(str(error))}") from None
