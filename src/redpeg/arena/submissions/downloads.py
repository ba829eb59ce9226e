"""From the arguments of a run to one submission for each student."""

import os
import shutil
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from glob import glob
from pathlib import Path

from redpeg.arena.entrants import AnyBot, Entrant, fitted_name, read_entrant, renamed, split_label
from redpeg.arena.folders import has_main_file
from redpeg.arena.forfeits import NO_BOT, Fault, Forfeit
from redpeg.arena.sources import SUFFIXES, files_in, holds_bot, is_litter
from redpeg.arena.submissions.archives import Allowance, is_zip, unpack
from redpeg.arena.submissions.names import label_of, repository_owners
from redpeg.bots.levels import LEVELS
from redpeg.core.errors import RedpegError
from redpeg.core.text import folded

_DOWNLOAD_MEGABYTES, _DOWNLOAD_FILES = 2000, 200_000
_OTHER_ARCHIVES = (".rar", ".7z", ".tar", ".gz", ".tgz")


@dataclass
class Submission:
    entrant: Entrant
    parts: dict[Path, str] = field(default_factory=dict)
    """Each file or folder handed in, with its name in the bot's folder: "" is that folder itself.

    With none, the entrant is all there is to know.
    """
    named: bool = False
    """Whether its name is settled, whatever its bot.toml says."""

    @property
    def was_handed_in(self) -> bool:
        """Whether it looks like somebody else's: a zip, or named by Moodle or Canvas."""
        return any(is_zip(path) or label_of(path) for path in self.parts)


def read_submissions(
    specs: Sequence[AnyBot] | Mapping[str, AnyBot], new_folder: Callable[[], Path]
) -> list[Submission]:
    """A download is unpacked where `new_folder` says. No bot is run here."""
    if isinstance(specs, Mapping):
        given: list[tuple[str | None, AnyBot]] = list(specs.items())
    else:
        given = [split_label(each) for spec in specs for each in _expanded(spec)]
    paths = [path for _, spec in given if (path := _path_of(spec))]
    found: list[tuple[str | None, AnyBot, Path | None]] = []
    for name, spec in given:
        path = _path_of(spec)
        members = _class_in(path, paths, new_folder) if path and name is None else []
        found += [(None, f"{str(spec).rstrip('/')}/{member.name}", member) for member in members]
        found += [] if members else [(name, spec, path)]
    owners = repository_owners([p for *_, p in found if p and (p.is_dir() or is_zip(p))])
    submissions: list[Submission] = []
    students: dict[tuple[str, str], Submission] = {}
    for name, spec, path in found:
        label = label_of(path) if path and name is None and not is_litter(path) else None
        if path and label:
            if label[:2] not in students:
                names = fitted_name(label.student), fitted_name(f"{label.student} {label.number}")
                student = Entrant(str(spec), names[0], longer_names=names, is_folder=True)
                submissions.append(students.setdefault(label[:2], Submission(student, named=True)))
            parts = students[label[:2]].parts
            file = label.file or ("" if path.is_dir() else path.name)
            # Two of one name are both kept, so that neither is taken for the other.
            parts[path] = path.name if file in parts.values() else file
            continue
        submission = _unlabelled(str(spec), path) if path else Submission(read_entrant(spec))
        if name is not None or path in owners:
            title = fitted_name(owners[path]) if path and name is None else name
            submission = Submission(renamed(submission.entrant, title), submission.parts, True)
        submissions.append(submission)
    return submissions


def _expanded(spec: AnyBot) -> Sequence[AnyBot]:
    """Python and the shells of Windows leave `class/*` as it is."""
    is_pattern = isinstance(spec, str) and "*" in spec and not _path_of(spec)
    return (is_pattern and sorted(glob(str(spec)))) or [spec]  # noqa: PTH207


def _path_of(spec: AnyBot) -> Path | None:
    if not isinstance(spec, str | os.PathLike) or (
        isinstance(spec, str) and folded(spec) in LEVELS
    ):
        return None
    path = os.path.expanduser(spec)  # noqa: PTH111
    return Path(os.path.abspath(path)) if os.path.exists(path) else None  # noqa: PTH100, PTH110


def _unlabelled(spec: str, path: Path) -> Submission:
    suffix, name = path.suffix.lower(), fitted_name(path.stem)
    if is_litter(path) or (path.is_file() and not _is_work(path)):
        failure = Forfeit(Fault.LOAD, "It is not a bot.", cause=NO_BOT)
        return Submission(Entrant(spec, fitted_name(path.name), failure=failure))
    if path.is_dir():
        return Submission(replace(read_entrant(path), spec=spec), {path: ""})
    if suffix in SUFFIXES and suffix != ".java":
        return Submission(replace(read_entrant(path), spec=spec))
    names = name, fitted_name(f"{path.parent.name}/{path.stem}")
    return Submission(Entrant(spec, name, longer_names=names, is_folder=True), {path: path.name})


def _is_work(file: Path) -> bool:
    return file.suffix.lower() in (".py", ".zip", *_OTHER_ARCHIVES) or holds_bot(file)


def _class_in(path: Path, given: list[Path], new_folder: Callable[[], Path]) -> list[Path]:
    """What a download holds. Empty if the path is one student's."""
    if label_of(path) or is_litter(path) or not (path.is_dir() or is_zip(path)):
        return []
    folder = new_folder() / path.stem if is_zip(path) else path
    members = []
    try:
        if folder != path:
            unpack(path, folder, Allowance(_DOWNLOAD_MEGABYTES, _DOWNLOAD_FILES))
        members = _members(path, folder, given)
    except OSError:
        pass  # it is reported as one student's
    except RedpegError:
        if len(given) == 1:  # among others, one student's bad zip must not stop the class
            raise
    if folder != path and not members:
        shutil.rmtree(folder, ignore_errors=True)
    return members


def _members(path: Path, folder: Path, given: list[Path]) -> list[Path]:
    entries = list(_entries(folder))
    while len(entries) == 1 and entries[0].is_dir() and not label_of(entries[0]):
        entries = list(_entries(folder := entries[0]))
    students = {label[:2] for label in map(label_of, entries) if label}
    is_one_of_many = len(given) > 1 and set(_entries(path.parent)) <= set(given)  # as from class/*
    if has_main_file(folder) or (is_one_of_many and len(students) < 2):
        return []
    may_be_class = is_zip(path) or (len(given) == 1 and repository_owners(entries))
    return entries if students or (may_be_class and sum(map(_holds_work, entries)) > 1) else []


def _entries(folder: Path) -> Iterator[Path]:
    return (p for p in sorted(folder.iterdir()) if not (p.name.startswith(".") or is_litter(p)))


def _holds_work(path: Path) -> bool:
    files = files_in(path) if path.is_dir() else [path]
    return any(file.name == "bot.toml" or is_zip(file) or holds_bot(file) for file in files)
