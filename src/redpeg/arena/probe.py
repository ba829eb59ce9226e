"""Proving that bots can be confined on this machine, by trying what they must not do."""

import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from redpeg.arena.confinement.cell import Cell, what_is_missing
from redpeg.arena.process import run_to_end
from redpeg.core.errors import cause_of

_SECONDS = 60
_REFUSED_ALL = "refused all"
_PROBE = f"""
import os, sys
for path in open("paths", "rb").read().split(b"\\0"):
    try:
        os.open(path, os.O_RDONLY)
    except (PermissionError, FileNotFoundError):
        continue
    sys.exit("a bot could still read " + os.fsdecode(path))
print({_REFUSED_ALL!r})
"""


def obstacle(private: Sequence[str] = ()) -> str:
    """Why bots cannot be kept from these paths and from each other here. Empty if they can."""
    if missing := what_is_missing():
        return missing
    with TemporaryDirectory(prefix="redpeg-") as name:
        secret, cell = Path(name, "secret"), Cell(str(Path(name, "probe").resolve()))
        secret.touch()
        cell.home.mkdir(parents=True)
        paths = "\0".join([str(secret), *private])
        Path(cell.folder, "paths").write_text(paths, errors="surrogateescape")
        try:
            command = [sys.executable, "-I", "-S", "-c", _PROBE]
            code, said = run_to_end(command, cell.folder, _SECONDS, cell)
        except OSError as error:
            return f"the probe would not start: {cause_of(error)}"
    last = said.rpartition("\n")[2]
    return "" if (code, last) == (0, _REFUSED_ALL) else last or "the probe did not finish"
