"""Stops a bot whose processes together pass a limit.

The system's own limits will not do: that on memory is for each process, and that on processes
counts all of a user's, and none of root's.
"""

import os
import signal
import threading
from contextlib import suppress

import psutil

from redpeg.arena.confinement import limits

_SECONDS = 0.1


class Warden:
    def __init__(self, group: int) -> None:
        self.exceeded = ""
        """A key of `limits.TOO_MUCH`, once the bot has been stopped."""
        self._group, self._dismissed = group, threading.Event()
        self._strangers: set[int] = set()
        threading.Thread(target=self._watch, daemon=True).start()

    def dismiss(self) -> None:
        self._dismissed.set()

    def _watch(self) -> None:
        while not self.exceeded and not self._dismissed.wait(_SECONDS):
            self.exceeded = self._excess()
        if self.exceeded:
            with suppress(OSError):
                os.killpg(self._group, signal.SIGKILL)

    def _excess(self) -> str:
        members = self._members()
        if len(members) > limits.PROCESSES:
            return "processes"
        memory = threads = 0
        for pid in members:
            with suppress(psutil.Error):
                process = psutil.Process(pid)
                memory += process.memory_info().rss
                threads += process.num_threads()
        if threads > limits.THREADS:
            return "processes"
        return "memory" if memory > limits.MEMORY else ""

    def _members(self) -> set[int]:
        everyone, members = set(psutil.pids()), set()
        for pid in everyone - self._strangers:
            with suppress(OSError):
                if os.getpgid(pid) == self._group:
                    members.add(pid)
        self._strangers = everyone - members
        return members
