"""The students' names, in what Moodle, Canvas and GitHub Classroom call their work."""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

_MOODLE = re.compile(r"(?P<name>.+?)_(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<file>.*)")
_CANVAS = re.compile(
    r"(?P<name>.+?)_(?:(?i:late)_)?(?P<id>\d{3,})_(?:\d{3,}_|(?=(?:text|link)\.html$))(?P<file>.+)"
)
_SENT_AGAIN = re.compile(r"-\d+(?=\.\w+$)")  # Canvas numbers a file whose name it has seen


class Label(NamedTuple):
    student: str
    number: str
    file: str
    """What the student called it. Empty for a folder that the platform made."""


def label_of(path: Path) -> Label | None:
    if found := _MOODLE.fullmatch(path.name):
        return Label(found["name"].replace("_", " "), found["id"], found["file"])
    if found := _CANVAS.fullmatch(path.name):
        return Label(found["name"], found["id"], _SENT_AGAIN.sub("", found["file"]))
    return None


def repository_owners(paths: Sequence[Path]) -> dict[Path, str]:
    """GitHub Classroom names each repository ASSIGNMENT-STUDENT, so the shared start goes."""
    owners: dict[Path, str] = {}
    for parent in {path.parent for path in paths}:
        names = {p: p.name.removesuffix(".zip") for p in paths if p.parent == parent}
        if start := _assignment(parent, names):
            owners |= {p: n.removeprefix(start) for p, n in names.items() if n.startswith(start)}
    return owners


def _assignment(parent: Path, names: dict[Path, str]) -> str:
    start = parent.name.removesuffix("submissions")  # as `gh classroom clone` names the folder
    if start.endswith("-") and any(name.startswith(start) for name in names.values()):
        return start
    first = Counter(name.partition("-")[0] for name in names.values()).most_common(1)[0][0]
    alike = {p: name.split("-")[:-1] for p, name in names.items() if name.startswith(f"{first}-")}
    shared = []
    for words in zip(*alike.values(), strict=False):
        if len(set(words)) > 1:
            break
        shared.append(words[0])
    # One shared word may be part of the names, as in mary-ann and mary-jo.
    is_sure = len(shared) > 1 or all((path / ".git").exists() for path in alike)
    return "".join(f"{word}-" for word in shared) if len(alike) > 1 and is_sure else ""
