"""What a bot's source files say about it. Nothing is run."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from redpeg.bots.levels import LEVELS

SUFFIXES = (".py", ".js", ".mjs", ".cjs", ".java")
USES = {"bots": "a built-in bot", "solver": "Redpeg's solver"}
"""What of Redpeg's own a bot may lean on."""

_LITTER = ("__MACOSX", "__pycache__", ".git", ".DS_Store", "Thumbs.db", "desktop.ini")
_MOST_READ = 2**20
_MOST_FILES = 20_000
_PYTHON_BOT = re.compile(r"^class +\w+\([^)]*\bBot\b|^[ \t]+def shoot\(self, *view\b", re.MULTILINE)
_RELAY = re.compile(rf"redpeg\W{{1,6}}bot\W{{1,6}}({'|'.join(LEVELS)})\b")
_IMPORTS = {
    "bots": re.compile(r"^\s*(?:from|import) +redpeg\.bots\b(?!\.bot\b)", re.MULTILINE),
    "solver": re.compile(r"^\s*(?:from|import) +redpeg(?:\.| import .*)solver\b", re.MULTILINE),
}
_SOLVING = re.compile("|".join(["solver", "coach", *(n for n in LEVELS if LEVELS[n].needs_solver)]))


def is_litter(path: Path) -> bool:
    """Whether a computer left it there, and nobody meant to hand it in."""
    name = path.name
    is_environment = os.path.isfile(path / "pyvenv.cfg")  # noqa: PTH113 (which never raises)
    return name in _LITTER or name.startswith("._") or is_environment


def files_in(folder: Path) -> Iterator[Path]:
    """What a student wrote or added, outermost first. Links are not followed."""
    count = 0
    for parent, folders, files in os.walk(folder):
        folders[:] = sorted(n for n in folders if _is_work(Path(parent, n)))
        yield from (path for name in sorted(files) if _is_work(path := Path(parent, name)))
        if (count := count + len(files) + 1) > _MOST_FILES:
            return


def _is_work(path: Path) -> bool:
    hidden = path.name.startswith(".") or path.name == "node_modules"
    return not (hidden or path.is_symlink() or is_litter(path))


def text_of(path: Path) -> str:
    try:
        with path.open("rb") if path.is_file() else Path(os.devnull).open("rb") as file:
            return file.read(_MOST_READ).decode("utf-8-sig", errors="replace")
    except OSError:
        return ""


def holds_bot(path: Path) -> bool:
    """Whether a source file is a bot's main one, whatever it is called."""
    suffix = path.suffix.lower()
    text = text_of(path) if suffix in SUFFIXES else ""
    if suffix == ".py":
        return bool(_PYTHON_BOT.search(text))
    reads = r"void\s+main\b" if suffix == ".java" else r"\bstdin\b|readFileSync\(0|readSync\(0"
    return "shoot" in text and bool(re.search(reads, text))


def uses_in(text: str, imports: bool) -> set[str]:
    """Keys of `USES`. Leave out `imports` for a Python class, whose runner sees the real ones."""
    found = {use for use, sign in _IMPORTS.items() if imports and sign.search(text)}
    return found | {"bots"} if _RELAY.search(text) else found


def may_solve(text: str) -> bool:
    return "redpeg" in text and bool(_SOLVING.search(text))
