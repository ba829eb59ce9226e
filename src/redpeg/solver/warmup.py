"""Getting the kernels ready ahead of need. Importing this does not import the compiler."""

import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from threading import Event, Lock

from redpeg.core.rules import Rules
from redpeg.solver.cache_folder import cache_folder
from redpeg.solver.query import odds

_SOURCES = ("kernels", "planning")
_LONGEST_COMPILE = 900  # seconds

_warm, _warming = Event(), Lock()


def is_warm() -> bool:
    """Whether `warm_up` has finished, so that no call to the solver waits for the compiler."""
    return _warm.is_set()


def is_compiled() -> bool:
    """Whether the kernels are on disk, so that `warm_up` will be brief."""
    return all(marker is not None and marker.exists() for marker in _markers())


def warm_up() -> None:
    """Load the kernels, compiling them first if need be. Any thread may call this at any time."""
    with _warming:
        if is_warm():
            return
        if not is_compiled() and all(_markers()):
            _compile_elsewhere()
        _run_every_kernel()
        _warm.set()


def _markers() -> list[Path | None]:
    folders = [cache_folder(Path(__file__).with_name(name)) for name in _SOURCES]
    return [folder and folder / "complete" for folder in folders]


def _compile_elsewhere() -> None:
    """The compiler is mostly Python, and in this process it would hold up every other thread."""
    script = (
        f"import sys; sys.path[:] = {list(map(str, sys.path))!r}; "
        f"from {__name__} import _run_every_kernel; _run_every_kernel()"
    )
    # If this fails, the caller compiles after all, and sees any error for itself.
    with suppress(OSError, subprocess.TimeoutExpired):
        subprocess.run(
            [sys.executable, "-P", "-c", script],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=_LONGEST_COMPILE,
            check=False,
        )


def _run_every_kernel() -> None:
    from redpeg.solver.planner import Planner

    for rules in map(Rules.preset, ("classic", "sea-battle")):
        odds(rules)
        Planner(rules).shot(())
    for marker in filter(None, _markers()):
        with suppress(OSError):
            marker.touch()
