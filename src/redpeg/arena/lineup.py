"""Getting a run's bots ready: unpacked, confined where they should be, and built."""

import os
import shutil
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from redpeg.arena import sources
from redpeg.arena.entrants import AnyBot, Entrant, built, named_apart
from redpeg.arena.probe import obstacle
from redpeg.arena.runs import Run
from redpeg.arena.submissions.downloads import Submission, read_submissions
from redpeg.arena.submissions.names import label_of
from redpeg.arena.submissions.staging import originals, runs_in_place, staged, with_solver
from redpeg.arena.workers import on_each_worker
from redpeg.core.errors import RedpegError, cause_of


class Workspace:
    """A temporary folder, made on first use. Dask's workers share only the current folder."""

    def __init__(self, shared: bool) -> None:
        self._parent = Path.cwd() if shared else None

    @cached_property
    def _top(self) -> "TemporaryDirectory[str]":
        try:
            return TemporaryDirectory("", ".redpeg-", self._parent, ignore_cleanup_errors=True)
        except OSError as error:
            where = self._parent or "the temporary folder"
            raise RedpegError(f"Cannot write in {where}: {cause_of(error)}.") from None

    def new_folder(self) -> Path:
        return Path(mkdtemp(dir=self._top.name)).resolve()

    def remove(self) -> None:
        if "_top" in vars(self):
            self._top.cleanup()


@dataclass(frozen=True)
class Lineup:
    entrants: list[Entrant]
    fleets: Entrant | str
    """In a bench, their style or the bot that gives them."""
    run: Run
    workspace: Workspace
    unconfined_because: str = ""

    @property
    def bots(self) -> list[Entrant]:
        """Without the stray files, unless there is nothing else."""
        return [entrant for entrant in self.entrants if not entrant.is_stray] or self.entrants

    @property
    def is_class(self) -> bool:
        return _count_outside(self.entrants) > 1

    @contextmanager
    def forgetting(self) -> Iterator[None]:
        """Afterwards, each confined bot's files are as they were before."""
        ready = [entrant for entrant in self.entrants if not entrant.failure]
        cells = {e.cell.folder: self.workspace.new_folder() for e in ready if e.cell}
        for folder, spare in cells.items():
            shutil.copytree(folder, spare / "before", symlinks=True, ignore=_special_files)
        yield
        for folder, spare in cells.items():
            Path(folder).rename(spare / "after")
            (spare / "before").rename(folder)
            shutil.rmtree(spare, ignore_errors=True)


@contextmanager
def open_lineup(
    specs: Sequence[AnyBot] | Mapping[str, AnyBot],
    run: Run,
    *,
    unconfined: bool = False,
    even_alone: bool = False,
    fleets: Entrant | str = "uniform",
    outputs: Sequence[Path | None] = (),
    on_build: Callable[[Entrant], None] = lambda _: None,
    warm_solver: Callable[[], None] | None = None,
) -> Iterator[Lineup]:
    """Two or more outside bots, or one from a download, are confined or refused.

    `even_alone` confines any one bot if it can be, and refuses none.
    `outputs` are the files and folders that the run will write, which no bot may read.
    """
    workspace = Workspace(shared=bool(run.scheduler))
    try:
        submissions = read_submissions(specs, workspace.new_folder)
        count = len(submissions)
        if not count:
            raise RedpegError("Give at least one bot.")
        if isinstance(fleets, Entrant):
            parts = {Path(fleets.folder): ""} if fleets.is_folder else {}
            submissions.append(Submission(fleets, parts))
        private = [path.resolve() for path in outputs if path]
        several = _count_outside([each.entrant for each in submissions]) > 1
        needed = several or (not even_alone and any(each.was_handed_in for each in submissions))
        wanted = (needed or even_alone) and not unconfined
        wanted &= any(_is_program(each.entrant) for each in submissions)
        why_not = _why_not(submissions, private, run) if wanted else ""
        if why_not and needed:
            raise RedpegError(
                f"Bots cannot be confined here, so one could reach any of your files: {why_not}. "
                "Confining needs macOS, or Linux 5.13 or later, as in WSL 2 on Windows. "
                "For bots that you trust, add --unconfined."
            )
        run = replace(run, confined=wanted and not why_not)
        entrants = _placed(submissions, workspace, run.confined, several, private)
        entrants[:count] = named_apart(entrants[:count])
        for place, entrant in enumerate(entrants):
            entrant = _studied(entrant, warm_solver or _warm_solver)
            if entrant.build:
                on_build(entrant)
            entrants[place] = built(entrant)
        source = fleets if isinstance(fleets, str) else entrants[-1]
        yield Lineup(entrants[:count], source, run, workspace, why_not)
    finally:
        workspace.remove()


def _count_outside(entrants: Sequence[Entrant]) -> int:
    return sum(entrant.outside and not entrant.is_stray for entrant in entrants)


def _is_program(entrant: Entrant) -> bool:
    """A class given from Python is the caller's own code, and is running already."""
    return entrant.outside and not (entrant.bot_class or entrant.is_stray)


def _why_not(submissions: list[Submission], private: list[Path], run: Run) -> str:
    if run.options.debug:
        raise RedpegError(
            "--debug runs bots in this process, where they cannot be confined. "
            "For bots that you trust, add --unconfined."
        )
    paths = [path for each in submissions if each.parts for path in originals(each)]
    paths += [Path(each.entrant.file) for each in submissions if each.entrant.file]
    paths += [path if path.exists() else path.parent for path in private]
    names = list(map(str, paths))
    if (here := obstacle(names)) or not run.scheduler:
        return here
    there = on_each_worker(run.scheduler, obstacle, names)
    return next((f"on the worker {worker}, {why}" for worker, why in there.items() if why), "")


def _placed(
    submissions: list[Submission],
    workspace: Workspace,
    confined: bool,
    several: bool,
    private: list[Path],
) -> list[Entrant]:
    owned = [
        originals(each) if confined and _is_program(each.entrant) else [] for each in submissions
    ]
    everyones = {path for paths in owned for path in paths if not _is_helper(path)}
    return [
        staged(each, workspace.new_folder(), confined, everyones - set(own), private)
        if _is_program(each.entrant) and (confined or not runs_in_place(each, several))
        else each.entrant
        for each, own in zip(submissions, owned, strict=True)
    ]


def _is_helper(path: Path) -> bool:
    """As when `*.py` takes in a module that the bots import."""
    is_module = path.suffix == ".py" and not label_of(path)
    return is_module and "redpeg" not in sources.text_of(path)


def _studied(entrant: Entrant, warm_solver: Callable[[], None]) -> Entrant:
    """With what its source shows it to use, and with the solver if it may need that."""
    if entrant.failure or not _is_program(entrant):
        return entrant
    if entrant.is_folder or entrant.cell:
        files = list(sources.files_in(Path(entrant.folder)))
    else:
        files = originals(Submission(entrant))
    code = [sources.text_of(file) for file in files if file.suffix in (*sources.SUFFIXES, ".sh")]
    text = "\n".join([" ".join(entrant.command), *code])
    if entrant.cell and sources.may_solve(text):
        warm_solver()
        entrant = with_solver(entrant)
    return replace(entrant, uses=tuple(sorted(sources.uses_in(text, bool(entrant.command)))))


def _warm_solver() -> None:
    from redpeg.solver.warmup import warm_up

    warm_up()


def _special_files(folder: str, names: list[str]) -> list[str]:
    """What a build may leave that cannot be copied, such as a pipe."""
    paths = [Path(folder, name) for name in names]
    return [p.name for p in paths if not p.is_symlink() and not _is_ordinary(p)]


def _is_ordinary(path: Path) -> bool:
    return (path.is_file() or path.is_dir()) and os.access(path, os.R_OK)
