"""How much of the disk a bot's files take."""

import errno
import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import accumulate
from pathlib import Path

from redpeg.arena.confinement import limits

_BLOCK, _SMALLEST_FILE = 512, 4096  # bytes; the second, so that empty files count too
_COUNTS_TO_THE_LIMIT = 16


class DiskGauge:
    """Counting is slow, so it is done again only once the whole disk has lost some room."""

    def __init__(self, folder: str) -> None:
        self._folder = folder
        self._most_room = float("inf")  # since the last count

    def is_over(self, pids: Iterable[int]) -> bool:
        """Whether the folder, with the nameless files of these processes, is past the limit."""
        try:
            disk = os.statvfs(self._folder)
        except OSError:  # the run is over
            return False
        room = disk.f_bfree * disk.f_frsize + disk.f_ffree * _SMALLEST_FILE
        self._most_room = max(self._most_room, room)
        if self._most_room - room < limits.DISK / _COUNTS_TO_THE_LIMIT:
            return False
        self._most_room = room
        totals = accumulate(_sizes(self._folder), initial=_nameless(pids))
        return any(total > limits.DISK for total in totals)


def _sizes(top: str) -> Iterator[int]:
    waiting = [top]
    while waiting:
        try:
            with os.scandir(waiting.pop()) as entries:
                for entry in entries:
                    with suppress(FileNotFoundError):
                        blocks = entry.stat(follow_symlinks=False).st_blocks
                        yield max(_SMALLEST_FILE, blocks * _BLOCK)
                    if entry.is_dir(follow_symlinks=False):
                        waiting.append(entry.path)
        except OSError as error:
            if error.errno in (errno.EACCES, errno.ENAMETOOLONG):  # it could hide any amount
                yield limits.DISK


def _nameless(pids: Iterable[int]) -> int:
    """Files that are open but in no folder, as temporary ones are. Only Linux tells."""
    sizes = {}
    for pid in pids:
        with suppress(OSError):
            for path in Path(f"/proc/{pid}/fd").iterdir():
                with suppress(OSError):
                    if not (file := path.stat()).st_nlink:
                        sizes[file.st_ino] = file.st_blocks * _BLOCK
    return sum(sizes.values())
