"""Getting the kernels ready ahead of need. Importing this does not import the compiler."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen
from threading import Lock, Thread

from redpeg.core.rules import Rules
from redpeg.solver.budget import is_countable
from redpeg.solver.cache_files import read_checked, write_checked
from redpeg.solver.cache_folder import KERNEL_SUFFIX, cache_folder
from redpeg.solver.query import odds

_COMPILING = 0.95  # of a stage's progress; the rest is loading


@dataclass
class _Stage:
    """Kernels that are needed together, and so are compiled together."""

    run: Callable[[], None]
    """Calls each of them."""
    folder: str
    modules: tuple[str, ...] = ("",)
    """Those of the folder that it compiles."""
    progress: float = 0.0
    lock: Lock = field(default_factory=Lock)


def _count() -> None:
    odds(Rules())


def _plan() -> None:
    from redpeg.solver import planner
    from redpeg.solver.placements import placements_of
    from redpeg.solver.position import Position

    position = Position(placements_of(Rules()), ())
    position.untried(position.likelihoods())
    planner.warm_up()


def _scan_and_sample() -> None:
    from redpeg.solver import scanning

    scanning.warm_up()
    odds(Rules(rows=2, columns=11))


_STAGES = (
    _Stage(_count, "kernels", ("counting", "fitting", "trio")),
    _Stage(_plan, "planning"),
    _Stage(_scan_and_sample, "kernels", ("board", "scan", "search", "walk")),
)


def warm_up(rules: Rules | None = None) -> None:
    """Load the kernels, compiling them first if need be. Any thread may call this at any time.

    Given rules, it loads only what their odds need. So do the other functions here.
    """
    for stage in _stages_for(rules):
        with stage.lock:
            if stage.progress == 1:
                continue
            if _marker(stage) and not _is_compiled(stage):
                _compile_elsewhere(stage)
            stage.run()
            stage.progress = 1.0


def is_warm(rules: Rules | None = None) -> bool:
    """Whether `warm_up` has finished, so that no call to the solver waits for the compiler."""
    return progress(rules) == 1


def progress(rules: Rules | None = None) -> float:
    """The share of `warm_up` that is done, from 0 to 1."""
    stages = _stages_for(rules)
    return sum(stage.progress for stage in stages) / len(stages)


def is_compiled(rules: Rules | None = None) -> bool:
    """Whether the kernels are on disk and undamaged, so that `warm_up` will be brief."""
    return all(map(_is_compiled, _stages_for(rules)))


def _stages_for(rules: Rules | None) -> tuple[_Stage, ...]:
    return _STAGES[:1] if rules is not None and is_countable(rules) else _STAGES


def _folder(name: str) -> Path | None:
    return cache_folder(Path(__file__).with_name(name))


def _marker(stage: _Stage) -> Path | None:
    """It lists the files that were there when the stage had been compiled."""
    folder, kernels = _folder(stage.folder), _folder("kernels")
    # Every stage lists the kernels' files too, and their folder changes by itself.
    name = f"{stage.run.__name__.strip('_')}.{kernels and kernels.name}.complete"
    return folder and folder / name


def _is_compiled(stage: _Stage) -> bool:
    marker = _marker(stage)
    listed = marker and read_checked(marker)
    return bool(listed and all(read_checked(Path(os.fsdecode(p))) for p in listed.split(b"\0")))


def _mark_compiled(stage: _Stage) -> None:
    folders = filter(None, map(_folder, {"kernels", stage.folder}))
    paths = [path for folder in folders for path in folder.glob(f"*{KERNEL_SUFFIX}")]
    if marker := _marker(stage):
        write_checked(marker, b"\0".join(map(os.fsencode, filter(read_checked, paths))))


def _compile_elsewhere(stage: _Stage) -> None:
    """The compiler is mostly Python, and in this process it would hold up every other thread.

    If the child fails, this process compiles after all, and sees any error for itself.
    """
    script = (
        f"import sys; sys.path[:] = {list(map(str, sys.path))!r}; "
        f"from {__name__} import _compile_for_parent; _compile_for_parent({_STAGES.index(stage)})"
    )
    command = [sys.executable, "-P", "-c", script]
    with suppress(OSError), Popen(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL) as child:
        for line in child.stdout or ():
            with suppress(ValueError):  # Numba's own debugging may print here too
                stage.progress = max(stage.progress, _COMPILING * float(line))


def _compile_for_parent(number: int) -> None:
    def end_with_parent() -> None:
        os.read(0, 1)  # the pipe closes when the parent ends, however it ends
        os._exit(1)

    # Not on Windows, where loading a library can hang while another thread reads standard input.
    if sys.platform != "win32":
        Thread(target=end_with_parent, daemon=True).start()
    stage = _STAGES[number]
    modules = tuple(f"{__package__}.{stage.folder}.{name}" for name in stage.modules)
    native = import_module("redpeg.solver.native")
    native.watch_compiler(modules, lambda share: print(share, flush=True))
    stage.run()
    _mark_compiled(stage)
