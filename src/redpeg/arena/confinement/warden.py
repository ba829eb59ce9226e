"""Watches a bot's processes together: stops them past a limit, and sees that they share the cores.

The system's own limits will not do: those on memory and on files are for each one alone, and that
on processes counts all of a user's, and none of root's.
"""

import os
import signal
import threading
from contextlib import suppress
from pathlib import Path
from time import monotonic

import psutil

from redpeg.arena.confinement import limits
from redpeg.arena.confinement.disk import DiskGauge

_SECONDS = 0.1
_LOWEST_PRIORITY = 19


class Warden:
    def __init__(self, group: int, folder: str) -> None:
        self.exceeded = ""
        """A key of `limits.TOO_MUCH`, once the bot has been stopped."""
        self.waited = 0.0
        """The seconds for which it had work to do, and no core to do it on."""
        self._group, self._disk, self._dismissed = group, DiskGauge(folder), threading.Event()
        self._strangers: set[int] = set()
        self._looked_at, self._worked = monotonic(), 0.0
        threading.Thread(target=self._watch, daemon=True).start()

    def dismiss(self) -> None:
        self._dismissed.set()

    def _watch(self) -> None:
        # At once, or a bot that was stopped for its files could add more at each new start.
        self.exceeded = "disk" if self._disk.is_over(()) else ""
        while not self.exceeded and not self._dismissed.wait(_SECONDS):
            self.exceeded = self._look()
        if self.exceeded and not self._dismissed.is_set():
            with suppress(OSError):
                os.killpg(self._group, signal.SIGKILL)

    def _look(self) -> str:
        """The limit that it has passed, if any."""
        members = self._members()
        if len(members) > limits.PROCESSES:
            return "processes"
        memory, threads, worked = 0, 0, 0.0
        for pid in members:
            with suppress(psutil.Error):
                process = psutil.Process(pid)
                memory += process.memory_info().rss
                threads += process.num_threads()
                worked += sum(process.cpu_times()[:4])  # with the children that have ended
        if threads > limits.THREADS:
            return "processes"
        if memory > limits.MEMORY:
            return "memory"
        self._share_cores(sum(map(_busy_threads, members)), worked)
        return "disk" if self._disk.is_over(members) else ""

    def _share_cores(self, busy: int, worked: float) -> None:
        now = monotonic()
        if busy:
            self.waited += max(0.0, now - self._looked_at - max(0.0, worked - self._worked))
        self._looked_at, self._worked = now, worked
        if busy > limits.BUSY_THREADS:
            with suppress(OSError):
                os.setpriority(os.PRIO_PGRP, self._group, _LOWEST_PRIORITY)

    def _members(self) -> set[int]:
        everyone, members = set(psutil.pids()), set()
        for pid in everyone - self._strangers:
            with suppress(OSError):
                if os.getpgid(pid) == self._group:
                    members.add(pid)
        self._strangers = everyone - members
        return members


def _busy_threads(pid: int) -> int:
    """Those that are on a core or waiting for one. Only Linux tells."""
    busy = 0
    with suppress(OSError):
        for thread in Path(f"/proc/{pid}/task").iterdir():
            with suppress(OSError):
                busy += (thread / "stat").read_bytes().rpartition(b") ")[2].startswith(b"R")
    return busy
