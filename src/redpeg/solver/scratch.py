"""Working memory for the largest counts, which come one after another in a review."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock, Timer
from weakref import WeakValueDictionary

import numpy as np

from redpeg.solver.budget import QUICK
from redpeg.solver.kernels.tables import Array

_KEPT_SECONDS = 0.5
_NONE = np.empty(0)

_large_count = Lock()  # one at a time, so that threads do not multiply the memory
_kept = WeakValueDictionary[int, Array]()


@contextmanager
def scratch_for(work: int) -> Iterator[Array]:
    """Fresh memory is slow to touch, so a count leaves its own for a moment to the next.

    It is empty for a small count, and in a browser, where the kernels have a memory of their own.
    """
    if work <= QUICK.counting or sys.platform == "emscripten":
        yield _NONE
        return
    with _large_count:
        if (scratch := _kept.get(work)) is None:
            scratch = _kept[work] = np.empty(work)
        yield scratch
        keeper = Timer(_KEPT_SECONDS, len, [scratch])
        keeper.daemon = True
        keeper.start()
