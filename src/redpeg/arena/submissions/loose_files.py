"""Which files are a bot's own, when it has no folder to say so."""

import re
from collections.abc import Collection, Iterator
from pathlib import Path

from redpeg.arena.confinement import runtime
from redpeg.arena.entrants import Entrant
from redpeg.arena.sources import SUFFIXES, files_in, holds_bot, is_litter, text_of

_IMPORT = re.compile(r"^\s*(?:from|import)\s.*|\b(?:require|import)\(.*", re.MULTILINE)


def named_paths(entrant: Entrant) -> dict[str, Path]:
    """The files and folders in its argument, by the words that name them."""
    words = [entrant.file] if entrant.file else entrant.command
    paths = {}
    for word in words:
        for path in (Path(entrant.folder, word), Path(entrant.folder, f"{word}.class")):
            if _exists(path) and not Path(entrant.folder).resolve().is_relative_to(path.resolve()):
                paths[word] = path.resolve()
    return {word: path for word, path in paths.items() if not runtime.is_readable(path)}


def own_files(main: Path, others: Collection[Path], private: Collection[Path]) -> set[Path]:
    """The file, the helper modules that it imports, and the data beside it that it names.

    Where other entrants lie too, data is its own only if they all name it. Or one could have a
    classmate's file, or the teacher's, just by asking.
    """
    if main.is_dir():
        return {main}
    beside = [
        path
        for path in main.parent.iterdir()
        if not (path.name.startswith(".") or is_litter(path) or path.is_symlink())
        and not any(each.is_relative_to(path) for each in (*others, *private))
    ]
    if main.suffix == ".class":
        return {main, *(path for path in beside if path.suffix == ".class")}
    is_shared = main.parent == Path.cwd().resolve()
    neighbours = [path for path in others if is_shared or path.is_relative_to(main.parent)]
    code = _with_helpers(main, beside)
    texts = [_text(code), *(_text(_with_helpers(path, beside)) for path in neighbours)]
    data = (p for p in beside if all(_names(t, p.name) for t in texts) and not _has_bot(p))
    return code | set(data)


def _with_helpers(main: Path, beside: list[Path]) -> set[Path]:
    code, waiting = {main}, [main]
    while waiting:
        imports = " ".join(_IMPORT.findall(_text([waiting.pop()])))
        words = set(re.findall(r"[\w-]+", imports))
        for path in beside:
            is_module = path.stem in words and any(f.suffix == main.suffix for f in _sources(path))
            if is_module and path not in code and not _has_bot(path):
                code.add(path)
                waiting.append(path)
    return code


def _sources(path: Path) -> Iterator[Path]:
    files = files_in(path) if path.is_dir() else [path]
    return (file for file in files if file.suffix.lower() in SUFFIXES)


def _text(paths: Collection[Path]) -> str:
    return "\n".join(text_of(file) for path in paths for file in _sources(path))


def _has_bot(path: Path) -> bool:
    return any(map(holds_bot, _sources(path)))


def _names(text: str, name: str) -> bool:
    return bool(re.search(rf"""["'](?:\./)?{re.escape(name)}["'/]""", text))


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except (OSError, ValueError):  # a word that is too long to be a name
        return False
