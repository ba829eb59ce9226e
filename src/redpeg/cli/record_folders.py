"""A folder of records, in which each run after the first has a folder of its own."""

import re
import sys
from collections.abc import Callable
from pathlib import Path

from redpeg.cli.outputs import make_folder, writing
from redpeg.core.errors import RedpegError
from redpeg.core.text import printable

_RUN = re.compile(r"run-(\d{1,9})", re.ASCII)
_RECORD = re.compile(r".+_\d+\.txt")


def record_saver(top: Path) -> Callable[[str, str], None]:
    """Saves a record under a name, and never in place of another."""
    if str(top) == "-":
        raise RedpegError("--records needs the name of a folder, not -.")
    make_folder(top)
    folder, runs = top, _later_runs(top)
    if runs or any(_RECORD.fullmatch(path.name) for path in top.iterdir()):
        folder = top / f"run-{max(runs, default=1) + 1}"
        with writing(folder):
            folder.mkdir()
        print(printable(f"{top} has an earlier run, so this one is in {folder}."), file=sys.stderr)

    def save(name: str, text: str) -> None:
        with writing(folder / name), (folder / name).open("xb") as file:
            file.write(text.encode(errors="replace"))

    return save


def latest_records(top: Path) -> list[Path]:
    for _, folder in sorted(_later_runs(top).items(), reverse=True):
        if records := sorted(folder.glob("*.txt")):
            print(printable(f"Reading the latest run, in {folder}."), file=sys.stderr)
            return records
    return sorted(top.glob("*.txt"))


def _later_runs(top: Path) -> dict[int, Path]:
    return {int(run[1]): path for path in top.glob("run-*") if (run := _RUN.fullmatch(path.name))}
