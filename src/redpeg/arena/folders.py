"""A folder as a bot: where in it the bot is, how it is built, and what runs it."""

import os
import re
import sys
import tomllib
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from redpeg.arena.process import split_command
from redpeg.arena.sources import files_in, holds_bot
from redpeg.core.errors import RedpegError, cause_of
from redpeg.core.text import listed, printable, quoted
from redpeg.records.lines import lines_of, unnumbered
from redpeg.records.rules_file import as_toml

_MAIN_FILES = ("bot.py", "bot.js", "Bot.java")
_MAIN_NAME = re.compile(r"bot( ?\(\d+\))?\.(py|js|java)", re.IGNORECASE)
_TESTS = re.compile(r"(^|/)tests?[/_]|[._]test\.\w+$|Tests?\.java$")
_KEYS = ("command", "build", "name")
_CLASSES = ".classes"
_PACKAGE = re.compile(rb"^(?:\xef\xbb\xbf)?[ \t]*package\s+([\w.]+)\s*;", re.MULTILINE)
_SHELL = ("cmd", "/c") if sys.platform == "win32" else ("sh", "-c")


class Recipe(NamedTuple):
    """With no command, the bot is the class in `file`."""

    command: tuple[str, ...] = ()
    build: tuple[str, ...] = ()
    name: str = ""
    file: str = ""
    folder: Path = Path()
    """Where it is built and run."""


def read_recipe(folder: Path) -> Recipe:
    """Raises a `RedpegError` that says what the folder lacks. Nothing is run."""
    try:
        found = find_bots(folder)
        settings = folder / "bot.toml"
        if [path.name for path in found] == [settings.name]:
            settings = found[0]
        elif len(found) == 1 and found[0].with_name(settings.name).is_file():
            settings = found[0].with_name(settings.name)
        given = _read_settings(settings) if settings.is_file() else Recipe()
        if given.command:
            return given._replace(folder=settings.parent)
        found = [path for path in found if path != settings]
        if len(found) != 1:
            raise RedpegError(_several(folder, found) if found else _lacking(folder))
        usual = _usual_recipe(folder, found[0])
    except OSError as error:
        raise RedpegError(f"Its folder cannot be read: {cause_of(error)}.") from None
    return usual._replace(build=given.build or usual.build, name=given.name)


def has_main_file(folder: Path) -> bool:
    return any(os.path.isfile(folder / name) for name in (*_MAIN_FILES, "bot.toml"))  # noqa: PTH113


def find_bots(top: Path) -> list[Path]:
    """Each bot's main file, or its bot.toml. Beside and below a usual name, nothing else counts."""
    names = os.listdir(top)  # noqa: PTH208
    if found := [top / name for name in _MAIN_FILES if name in names]:
        return found
    if _gives_command(top / "bot.toml"):
        return [top / "bot.toml"]
    claimed: list[Path] = []
    for folder, group in groupby(files_in(top), lambda file: file.parent):
        files = [file for file in group if not _TESTS.search(file.relative_to(top).as_posix())]
        if any(folder.is_relative_to(other) for other in claimed):
            continue
        usual = [file for file in files if file.name == "bot.toml" and _gives_command(file)]
        if usual := usual or [file for file in files if _MAIN_NAME.fullmatch(file.name)]:
            claimed.append(folder)
        found += usual or filter(holds_bot, files)
    return found


def _gives_command(settings: Path) -> bool:
    try:
        return settings.is_file() and bool(_read_settings(settings).command)
    except RedpegError:
        return True  # so that its fault is reported


def _usual_recipe(top: Path, main: Path) -> Recipe:
    match main.suffix.lower():
        case ".py":
            return Recipe(file=str(main), folder=main.parent)
        case ".java":
            return _java(top, main)
        case _:
            script = f"./{main.name}" if main.name.startswith("-") else main.name
            return Recipe(("node", script), folder=main.parent)


def _java(top: Path, main: Path) -> Recipe:
    found = _PACKAGE.search(main.read_bytes())
    package = tuple(found[1].decode().split(".")) if found else ()
    parts = main.parent.relative_to(top).parts
    is_filed = parts[len(parts) - len(package) :] == package
    root = parts[: len(parts) - len(package)] if is_filed else parts
    folder = top.joinpath(*(root[: root.index("src")] if "src" in root else root))
    # javac finds what the file uses, and so skips old copies, if each is in its package's folder.
    beside = [p for p in sorted(main.parent.iterdir()) if re.fullmatch(r"\w+\.java", p.name)]
    sources = [str(path.relative_to(folder)) for path in ([main] if is_filed else beside)]
    jars = [f"./{jar.relative_to(folder)}" for jar in files_in(folder) if jar.suffix == ".jar"]
    paths = [str(top.joinpath(*root).relative_to(folder)), *jars]
    build = ("javac", "-encoding", "UTF-8", "-d", _CLASSES, "-cp", os.pathsep.join(paths))
    command = ("java", "-cp", os.pathsep.join([_CLASSES, *paths]), ".".join([*package, main.stem]))
    return Recipe(command, (*build, "-Xprefer:source", *sources), folder=folder)


def _several(folder: Path, found: list[Path]) -> str:
    shown = _few([printable(path.relative_to(folder).as_posix()) for path in found])
    return f"Its folder has {shown}. Keep one, or give a command in bot.toml."


def _lacking(folder: Path) -> str:
    lacks = f"Its folder has no {listed([*_MAIN_FILES, 'bot.toml with a command'], 'or')}."
    shown = [quoted(file.relative_to(folder).as_posix()) for file in files_in(folder)]
    return f"{lacks} It has {_few(shown)}." if shown else f"{lacks} It is empty."


def _few(names: list[str]) -> str:
    return listed(names if len(names) <= 5 else [*names[:4], f"{len(names) - 4:,} more"])


def _read_settings(path: Path) -> Recipe:
    try:
        lines = [line.text.replace("\xa0", " ") for line in lines_of(path)]
        try:
            settings = tomllib.loads("\n".join(lines))
        except ValueError:  # mending a sound file could spoil a build of several lines
            settings = tomllib.loads("\n".join(as_toml(unnumbered(line)) for line in lines))
    except (RedpegError, ValueError, RecursionError) as error:
        cause = printable(str(error)).rstrip(".")
        raise RedpegError(f"Its bot.toml cannot be read: {cause}.") from None
    settings = {key.lower(): value for key, value in settings.items()}
    if unknown := [key for key in settings if key not in _KEYS]:
        raise RedpegError(f"Its bot.toml has {quoted(unknown[0])}. It takes {listed(_KEYS)}.")
    name, build = settings.get("name", ""), settings.get("build", [])
    if not isinstance(name, str):
        raise RedpegError('In its bot.toml, name must be text in quotes, as in name = "Ada".')
    if isinstance(build, str) and build.strip():
        build = [*_SHELL, build]
    return Recipe(_words("command", settings.get("command", [])), _words("build", build), name)


def _words(key: str, value: Any) -> tuple[str, ...]:
    words = split_command(value) if isinstance(value, str) else value
    if not isinstance(words, list) or not all(isinstance(w, str) and "\0" not in w for w in words):
        raise RedpegError(f'In its bot.toml, {key} must be text in quotes, as in {key} = "make".')
    return tuple(words)
