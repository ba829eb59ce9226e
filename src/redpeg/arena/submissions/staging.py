"""Making each submission an entrant that can run: in place, in a copy, or in a cell."""

import os
import shutil
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from redpeg.arena.confinement import runtime
from redpeg.arena.confinement.cell import Cell
from redpeg.arena.entrants import Entrant, folder_fault, in_folder
from redpeg.arena.folders import has_main_file
from redpeg.arena.submissions.archives import Allowance
from redpeg.arena.submissions.copying import copy_parts, tidy
from redpeg.arena.submissions.downloads import Submission
from redpeg.arena.submissions.loose_files import named_paths, own_files
from redpeg.core.errors import RedpegError, cause_of


def originals(submission: Submission) -> list[Path]:
    if submission.parts:
        return [path.resolve() for path in submission.parts]
    return list(named_paths(submission.entrant).values())


def runs_in_place(submission: Submission, in_class: bool) -> bool:
    """If it is not confined. In a class, compiling Java must not add to a student's folder."""
    if not submission.parts:
        return True
    (path, name), *more = submission.parts.items()
    compiles = in_class and submission.entrant.build[:1] == ("javac",)
    return (
        not (more or name or compiles) and bool(submission.entrant.folder) and has_main_file(path)
    )


def staged(
    submission: Submission,
    place: Path,
    confined: bool,
    others: Collection[Path],
    private: Collection[Path],
) -> Entrant:
    """The entrant, in a copy under `place` that has none of the `others` or the `private` paths."""
    entrant, folder, allowance = submission.entrant, place / "files", Allowance()
    try:
        if submission.parts:
            copy_parts(submission.parts, folder, {*others, *private}, allowance)
            if not has_main_file(folder):
                tidy(folder, allowance)
            entrant = in_folder(entrant, folder, submission.named)
        else:
            entrant = _loose(entrant, folder, others, private)
    except RedpegError as error:
        return folder_fault(entrant, str(error))
    except OSError as error:
        return folder_fault(entrant, f"Its files cannot be copied: {cause_of(error)}.")
    if not confined:
        return entrant
    # The program in a cmd: is the user's own choice, wherever it is installed.
    program = not submission.parts and entrant.command and shutil.which(entrant.command[0])
    installed = runtime.installation_of(Path(program)) if program else ()
    cell = Cell(str(place), tuple(map(str, installed)))
    cell.home.mkdir()
    command = (program, *entrant.command[1:]) if program else entrant.command
    return replace(entrant, cell=cell, command=command)


def _loose(
    entrant: Entrant, folder: Path, others: Collection[Path], private: Collection[Path]
) -> Entrant:
    named = named_paths(entrant)
    files = {own for path in named.values() for own in own_files(path, others, private)}
    copy_parts({path: path.name for path in files}, folder, {*others, *private}, Allowance())
    moved = {w: str(folder / path.name) for w, path in named.items() if path.suffix != ".class"}
    file = moved.get(entrant.file, entrant.file)
    command = tuple(moved.get(word, word) for word in entrant.command)
    return replace(entrant, folder=str(folder), file=file, command=command)


def with_solver(entrant: Entrant) -> Entrant:
    """Lends it the compiled solver, which needs a cache that can be written: so one of links."""
    from redpeg import solver
    from redpeg.solver.cache_folder import cache_folder

    assert entrant.cell
    sources = [path.parent for path in Path(solver.__file__).parent.glob("*/__init__.py")]
    folders = list(filter(None, map(cache_folder, sources)))
    for folder in folders:
        links = entrant.cell.home / "redpeg" / folder.name
        links.mkdir(parents=True)
        for name in os.listdir(folder):  # noqa: PTH208
            (links / name).symlink_to(folder / name)
    readable = (*entrant.cell.also_readable, *(str(folder.resolve()) for folder in folders))
    return replace(entrant, cell=replace(entrant.cell, also_readable=readable))
