"""Copying a submission into a folder to run in, so that the original stays as it was."""

import os
import re
import shutil
from collections.abc import Container, Mapping
from pathlib import Path

from redpeg.arena.folders import find_bots
from redpeg.arena.sources import SUFFIXES, files_in, is_litter
from redpeg.arena.submissions.archives import Allowance, is_zip, unpack
from redpeg.core.errors import RedpegError, cause_of
from redpeg.core.text import quoted

_DEEPEST_ZIP = 3
_COPY = re.compile(r" ?\(\d+\)(?=\.\w+$)|(?<=\.py|\.js)\.txt$|(?<=\.java|\.toml)\.txt$")


def copy_parts(
    parts: Mapping[Path, str], folder: Path, not_its_own: Container[Path], allowance: Allowance
) -> None:
    """A link inside a folder stays a link, so that it cannot fetch what the bot may not read."""
    folder.mkdir(parents=True, exist_ok=True)
    waiting = [(path.resolve(), folder / name) for path, name in parts.items()]
    while waiting:
        source, target = waiting.pop()
        try:
            allowance.take(source.lstat().st_size, 1, "What it handed in")
            if target != folder and os.path.lexists(target):
                raise RedpegError(f"It handed in {quoted(target.name)} twice.")
            if source.is_symlink():
                target.symlink_to(source.readlink())
            elif source.is_dir():
                target.mkdir(exist_ok=True)
                own = (p for p in source.iterdir() if not (is_litter(p) or p in not_its_own))
                waiting += [(path, target / path.name) for path in own]
            elif source.is_file():
                shutil.copyfile(source, target)
                target.chmod(0o700)  # a download forgets which files are programs
        except OSError as error:
            raise RedpegError(
                f"{quoted(source.name)} cannot be copied: {cause_of(error)}."
            ) from None


def tidy(folder: Path, allowance: Allowance) -> None:
    """In a copy: opens a student's own zips, and undoes a browser's renaming, as to bot (1).py."""
    for _ in range(_DEEPEST_ZIP):
        if find_bots(folder):  # so any zip is its data
            break
        for archive in list(filter(is_zip, files_in(folder))):
            place = archive.with_suffix("")
            unpack(
                archive,
                place.with_name(f"{place.name} zip") if os.path.lexists(place) else place,
                allowance,
            )
            archive.unlink()
    files = list(files_in(folder))
    plain = [file.with_name(_COPY.sub("", file.name) or file.name) for file in files]
    for file, name in zip(files, plain, strict=True):
        is_source = name.suffix.lower() in (*SUFFIXES, ".toml")
        if name != file and is_source and plain.count(name) == 1 and not os.path.lexists(name):
            file.rename(name)
