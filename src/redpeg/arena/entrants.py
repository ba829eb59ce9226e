"""Which bot an argument names: `captain`, `file.py:Class`, a folder or `cmd:COMMAND`."""

import os
import re
import shutil
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from redpeg.arena.folders import read_recipe
from redpeg.arena.forfeits import NO_BOT, Fault, Forfeit
from redpeg.arena.process import run_to_end, split_command
from redpeg.bots.bot import Bot
from redpeg.bots.levels import LEVELS
from redpeg.core.errors import Code, RedpegError, cause_of
from redpeg.core.text import LONGEST_NAME, clean_name, folded, listed, printable, quoted

AnyBot = str | os.PathLike[str] | type[Bot]

_LABELLED = re.compile(r"([^=:/\\]+)=(.+)", re.DOTALL)
_PYTHON = re.compile(r"(.+\.py)(?::(\w*))?", re.IGNORECASE | re.DOTALL)
_BUILD_SECONDS = 300
_LITTER = ("__pycache__", "__MACOSX")  # folders that nobody handed in


@dataclass(frozen=True)
class Entrant:
    """A bot's name, and where to find it. One with a `level` is built in.

    The terminal saves these fields in its bookmarks, so their names must stay.
    """

    spec: str
    name: str
    level: str = ""
    file: str = ""
    class_name: str = ""
    command: tuple[str, ...] = ()
    folder: str = ""
    """Where an outside bot runs: its own folder, or else where the run was started."""
    longer_names: tuple[str, ...] = ()
    """Names to fall back on if another bot has the same name."""
    is_folder: bool = False
    build: tuple[str, ...] = ()
    """A command that has yet to be run."""
    failure: Forfeit | None = None
    """Why it cannot play, if that is known before it is started."""
    bot_class: type[Bot] | None = None

    @property
    def outside(self) -> bool:
        return not self.level

    @property
    def needs_solver(self) -> bool:
        built_in = self.command[-1] if self.command[-2:-1] == ("bot",) else ""  # redpeg bot NAME
        level = LEVELS.get(self.level or built_in)
        return level is not None and level.needs_solver


def read_entrant(spec: AnyBot) -> Entrant:
    """The bot that an argument names, which `NAME=` in front renames. No bot is run here."""
    if isinstance(spec, type) and issubclass(spec, Bot):
        return Entrant(spec.__name__, _name(spec.__name__), folder=str(Path.cwd()), bot_class=spec)
    if isinstance(spec, os.PathLike):
        return _folder(str(spec)) if _is_folder(str(spec)) else _python(str(spec), str(spec), "")
    if not isinstance(spec, str):
        raise RedpegError(
            f"A bot is a name, a path or a class that extends Bot, not {quoted(spec)}.",
            Code.UNKNOWN_BOT,
        )
    if folded(spec) in LEVELS:
        return Entrant(spec, folded(spec), level=folded(spec))
    if _is_folder(spec):
        return _folder(spec)
    python, labelled = _PYTHON.fullmatch(spec), _LABELLED.fullmatch(spec)
    if labelled and not (python and _is_file(python[1])):
        return _renamed(read_entrant(labelled[2]), labelled[1])
    if spec.startswith("cmd:"):
        return _command(spec)
    if python:
        return _python(spec, python[1], python[2] or "")
    raise RedpegError(
        f"There is no bot {quoted(spec)}. Give a folder, file.py, file.py:Class, cmd:COMMAND, "
        f"or one of {listed(LEVELS, 'and')}.",
        Code.UNKNOWN_BOT,
    )


def read_entrants(specs: Sequence[AnyBot] | Mapping[str, AnyBot]) -> list[Entrant]:
    """The bots, each with a name of its own."""
    if isinstance(specs, Mapping):
        entrants = [_renamed(read_entrant(spec), name) for name, spec in specs.items()]
    else:
        entrants = [read_entrant(spec) for spec in specs]
    for attempt in range(2):
        uses = Counter(folded(name) for name, _ in {(e.name, e.spec) for e in entrants})
        entrants = [
            replace(e, name=e.longer_names[attempt])
            if e.longer_names and uses[folded(e.name)] > 1
            else e
            for e in entrants
        ]
    taken: set[str] = set()
    for place, entrant in enumerate(entrants):
        name, copy = entrant.name, 1
        while folded(name) in taken:
            copy += 1
            name = f"{entrant.name[: LONGEST_NAME - 4].rstrip()} {copy}"
        taken.add(folded(name))
        entrants[place] = replace(entrant, name=name)
    return entrants


def built(entrant: Entrant) -> Entrant:
    """The bot after its build, if it has one: ready to run, or with its `failure`."""
    if not entrant.build:
        return entrant
    output = remedy = ""
    try:
        code, output = run_to_end(entrant.build, entrant.folder, _BUILD_SECONDS)
        if code == 0:
            return replace(entrant, build=())
        how = f"took more than {_BUILD_SECONDS} s" if code is None else f"failed with code {code}"
    except OSError as error:
        how = f"could not run {quoted(entrant.build[0])}: {cause_of(error)}"
        remedy = "Install that program, and put it on the PATH."
    failure = Forfeit(Fault.LOAD, f"Its build {how}.", output, cause="build", remedy=remedy)
    return replace(entrant, build=(), failure=failure)


def cannot_play(entrant: Entrant, failure: Forfeit) -> RedpegError:
    more = "`redpeg check` shows what it printed." if failure.stderr else ""
    advice = failure.remedy or more
    return RedpegError(f"{entrant.name} cannot play. {failure.reason} {advice}".strip())


def _renamed(entrant: Entrant, name: str) -> Entrant:
    return replace(entrant, name=clean_name(name), longer_names=())


def _folder(spec: str) -> Entrant:
    """A fault in the folder is not an error, so that the rest of a class can play."""
    path = Path(os.path.abspath(os.path.expanduser(spec)))  # noqa: PTH100, PTH111 (keeps links)
    names = (_name(path.name), _name(f"{path.parent.name}/{path.name}"))
    entrant = Entrant(spec, names[0], folder=str(path), longer_names=names, is_folder=True)
    if path.name in _LITTER:
        failure = Forfeit(Fault.LOAD, "It is not a bot's folder.", cause=NO_BOT)
        return replace(entrant, is_folder=False, failure=failure)
    try:
        command, build, name = read_recipe(path)
    except RedpegError as error:
        remedy = "`redpeg new FOLDER` makes a folder that works, to compare with."
        failure = Forfeit(Fault.LOAD, str(error), cause="folder", remedy=remedy)
        return replace(entrant, failure=failure)
    file = "" if command else str(path / "bot.py")
    return replace(entrant, name=_name(name or path.name), file=file, command=command, build=build)


def _python(spec: str, file: str, class_name: str) -> Entrant:
    if not _is_file(file):
        raise RedpegError(f'There is no file "{printable(file)}".', Code.UNKNOWN_BOT)
    path = Path(os.path.expanduser(file)).absolute()  # noqa: PTH111 (Path raises for ~nobody)
    qualified = f"{path.stem}:{class_name}" if class_name else path.stem
    return Entrant(
        spec,
        _name(class_name or path.stem),
        file=str(path),
        class_name=class_name,
        folder=str(Path.cwd()),
        longer_names=(_name(qualified), _name(f"{path.parent.name}/{qualified}")),
    )


def _command(spec: str) -> Entrant:
    text = spec.removeprefix("cmd:").strip()
    words = [text] if _is_file(text) else split_command(text)
    if not words:
        raise RedpegError('cmd: needs a command after it, like "cmd:node bot.js".')
    if shutil.which(words[0]) is None:
        hint = f' If it is a script, name what runs it: "cmd:node {Path(words[0]).name}".'
        raise RedpegError(
            f'There is no program "{printable(words[0])}" to run.'
            + (hint if _is_file(words[0]) else ""),
            Code.UNKNOWN_BOT,
        )
    name = _name(" ".join(Path(word).name for word in words))
    return Entrant(spec, name, command=tuple(words), folder=str(Path.cwd()))


def _is_file(path: str) -> bool:
    # Unlike Path's methods, these never raise, whatever the text.
    return os.path.isfile(os.path.expanduser(path))  # noqa: PTH111, PTH113


def _is_folder(path: str) -> bool:
    return os.path.isdir(os.path.expanduser(path))  # noqa: PTH111, PTH112


def _name(text: str) -> str:
    with suppress(RedpegError):  # as for a name that is all invisible
        return clean_name(printable(" ".join(text.split()))[:LONGEST_NAME])
    return "bot"
