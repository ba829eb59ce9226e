"""Worker processes on this machine. Run as a module, this is one of them.

Unlike those of `multiprocessing`, a worker here never sees Ctrl-C and ends in one way only: its
input closes, however the parent came to end. So it always has the chance to stop its bots.
"""

import os
import pickle
import signal
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, NoReturn

from redpeg.arena.process import stop_all_for_good
from redpeg.arena.streams import take_standard_streams
from redpeg.core.errors import RedpegError

_NEW_GROUP = getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0)  # on Windows, for a new session


class Pool:
    """A thread waits on each worker, and starts it when there is first a job for it."""

    def __init__(self, count: int) -> None:
        self._threads = ThreadPoolExecutor(count)
        self._workers: dict[int, subprocess.Popen[bytes]] = {}
        self._lock, self._closed = threading.Lock(), False

    def submit(self, play: Callable[[Any], Any], job: Any) -> "Future[Any]":
        return self._threads.submit(self._hand_over, play, job)

    def close(self) -> None:
        """Stop every worker, even in the middle of a job."""
        self._threads.shutdown(wait=False, cancel_futures=True)
        with self._lock:
            self._closed = True
        for worker in self._workers.values():
            assert worker.stdin
            with suppress(OSError):
                worker.stdin.close()
        self._threads.shutdown()
        for worker in self._workers.values():
            with worker:  # closes its output, and waits
                pass

    def _hand_over(self, play: Callable[[Any], Any], job: Any) -> Any:
        with self._lock:
            if self._closed:
                return None
            if threading.get_ident() not in self._workers:
                self._workers[threading.get_ident()] = _start_worker()
        worker = self._workers[threading.get_ident()]
        assert worker.stdin and worker.stdout  # noqa: PT018
        try:
            worker.stdin.write(pickle.dumps((play, job)))
            worker.stdin.flush()
            result = pickle.load(worker.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            raise RedpegError("A worker process was killed, perhaps for want of memory.") from None
        if isinstance(result, Exception):
            raise result
        return result


def _start_worker() -> "subprocess.Popen[bytes]":
    return subprocess.Popen(
        [sys.executable, "-P", "-m", "redpeg.arena.pool"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        start_new_session=True,
        creationflags=_NEW_GROUP,
    )


def _work() -> None:
    source, results = take_standard_streams()
    jobs: SimpleQueue[tuple[Callable[[Any], Any], Any]] = SimpleQueue()

    def play_jobs() -> None:
        while True:
            play, job = jobs.get()
            try:
                result = play(job)
            except Exception as error:
                result = error
                error.add_note(traceback.format_exc())
            with suppress(OSError):
                results.write(pickle.dumps(result))
                results.flush()

    signal.signal(signal.SIGTERM, _leave)
    threading.Thread(target=play_jobs, daemon=True).start()
    with suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            jobs.put(pickle.load(source))
    _leave()


def _leave(*_: object) -> NoReturn:
    stop_all_for_good()
    os._exit(0)


if __name__ == "__main__":
    _work()
