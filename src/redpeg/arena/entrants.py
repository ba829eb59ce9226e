"""Which bot an argument names: `captain`, `file.py:Class`, a folder or `cmd:COMMAND`."""

import os
import re
import shutil
import unicodedata
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from redpeg.arena.confinement.cell import Cell
from redpeg.arena.confinement.limits import TOO_MUCH, explain_refusal
from redpeg.arena.folders import read_recipe
from redpeg.arena.forfeits import NO_BOT, Fault, Forfeit
from redpeg.arena.process import LimitError, run_to_end, split_command
from redpeg.bots.bot import Bot
from redpeg.bots.levels import LEVELS
from redpeg.core.errors import Code, RedpegError, cause_of
from redpeg.core.text import LONGEST_NAME, clean_name, folded, listed, printable, quoted

AnyBot = str | os.PathLike[str] | type[Bot]

_LABELLED = re.compile(r"([^=:/\\]+)=(.+)", re.DOTALL)
_PYTHON = re.compile(r"(.+\.py)(?::(\w*))?", re.IGNORECASE | re.DOTALL)
_BUILD_SECONDS = 300
_SCRIPTS = (".js", ".mjs", ".cjs")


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
    cell: Cell | None = None
    """Where it is confined, if it is."""
    uses: tuple[str, ...] = ()
    """What its source shows it to take from Redpeg: keys of `sources.USES`."""

    @property
    def outside(self) -> bool:
        return not self.level

    @property
    def is_stray(self) -> bool:
        """Whether it is no bot at all, but came with some, as a README does."""
        return bool(self.failure and self.failure.cause == NO_BOT)

    @property
    def needs_solver(self) -> bool:
        built_in = self.command[-1] if self.command[-2:-1] == ("bot",) else ""  # redpeg bot NAME
        level = LEVELS.get(self.level or built_in)
        return level is not None and level.needs_solver


def read_entrant(spec: AnyBot) -> Entrant:
    """The bot that an argument names, which `NAME=` in front renames. No bot is run here."""
    if isinstance(spec, type) and issubclass(spec, Bot):
        return Entrant(
            spec.__name__, fitted_name(spec.__name__), folder=str(Path.cwd()), bot_class=spec
        )
    if isinstance(spec, os.PathLike):
        return _folder(str(spec)) if _is_folder(str(spec)) else _file(str(spec), str(spec), "")
    if not isinstance(spec, str):
        raise RedpegError(
            f"A bot is a name, a path or a class that extends Bot, not {quoted(spec)}.",
            Code.UNKNOWN_BOT,
        )
    if folded(spec) in LEVELS:
        return Entrant(spec, folded(spec), level=folded(spec))
    if _is_folder(spec):
        return _folder(spec)
    label, unlabelled = split_label(spec)
    if label is not None:
        return renamed(read_entrant(unlabelled), label)
    if spec.startswith("cmd:"):
        return _command(spec)
    if python := _PYTHON.fullmatch(spec):
        return _file(spec, python[1], python[2] or "")
    if spec.lower().endswith(_SCRIPTS):
        return _file(spec, spec, "")
    if spec.lower().endswith(".zip"):  # a run has opened its own entrants' by now
        advice = "Unpack it, and give its folder." if _is_file(spec) else "There is no such file."
        raise RedpegError(f'"{printable(spec)}" cannot play. {advice}', Code.UNKNOWN_BOT)
    raise RedpegError(
        f"There is no bot {quoted(spec)}. Give a folder, a zip, file.py, file.py:Class, "
        f"cmd:COMMAND, or one of {listed(LEVELS, 'and')}.",
        Code.UNKNOWN_BOT,
    )


def split_label(spec: AnyBot) -> tuple[str | None, AnyBot]:
    """The two sides of NAME=BOT, unless the whole is a path."""
    if not isinstance(spec, str) or not (labelled := _LABELLED.fullmatch(spec)):
        return None, spec
    file = python[1] if (python := _PYTHON.fullmatch(spec)) else spec
    return (None, spec) if _is_file(file) or _is_folder(spec) else (labelled[1], labelled[2])


def named_apart(given: Iterable[Entrant]) -> list[Entrant]:
    """The bots, each with a name of its own."""
    entrants = list(given)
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
        code, output = run_to_end(entrant.build, entrant.folder, _BUILD_SECONDS, entrant.cell)
        if code == 0:
            _allow_running(entrant.cell)
            return replace(entrant, build=())
        how = f"took more than {_BUILD_SECONDS} s" if code is None else f"failed with code {code}"
        remedy = explain_refusal(output) if entrant.cell else ""
    except LimitError as error:
        how = f"was stopped for using {TOO_MUCH[str(error)]}"
    except OSError as error:
        how = f"could not run {quoted(entrant.build[0])}: {cause_of(error)}"
        remedy = "Install that program, and put it on the PATH."
    failure = Forfeit(Fault.LOAD, f"Its build {how}.", output, cause="build", remedy=remedy)
    return replace(entrant, build=(), failure=failure)


def _allow_running(cell: Cell | None) -> None:
    """A confined build's own chmod does nothing."""
    for folder, _, names in os.walk(cell.folder) if cell else ():
        for path in (Path(folder, name) for name in names):
            with suppress(OSError):
                if not path.is_symlink():
                    path.chmod(0o700)


def cannot_play(entrant: Entrant, failure: Forfeit) -> RedpegError:
    more = "`redpeg check` shows what it printed." if failure.stderr else ""
    advice = failure.remedy or more
    return RedpegError(f"{entrant.name} cannot play. {failure.reason} {advice}".strip())


def renamed(entrant: Entrant, name: object) -> Entrant:
    return replace(entrant, name=clean_name(name), longer_names=())


def _folder(spec: str) -> Entrant:
    path = Path(os.path.abspath(os.path.expanduser(spec)))  # noqa: PTH100, PTH111 (keeps links)
    names = (fitted_name(path.name), fitted_name(f"{path.parent.name}/{path.name}"))
    return in_folder(Entrant(spec, names[0], longer_names=names, is_folder=True), path)


def in_folder(entrant: Entrant, path: Path, keep_name: bool = False) -> Entrant:
    """The entrant as the bot in a folder. A fault there is no error, so that a class can play."""
    try:
        command, build, name, file, folder = read_recipe(path)
    except RedpegError as error:
        return folder_fault(replace(entrant, folder=str(path)), str(error))
    entrant = replace(entrant, name=fitted_name(name)) if name and not keep_name else entrant
    return replace(
        entrant, file=file, command=command, build=build, folder=str(folder), failure=None
    )


def folder_fault(entrant: Entrant, reason: str) -> Entrant:
    remedy = "`redpeg new FOLDER` makes a folder that works, to compare with."
    failure = Forfeit(Fault.LOAD, reason, cause="folder", remedy=remedy)
    return replace(entrant, build=(), failure=failure)


def _file(spec: str, file: str, class_name: str) -> Entrant:
    if not _is_file(file):
        raise RedpegError(f'There is no file "{printable(file)}".', Code.UNKNOWN_BOT)
    path = Path(os.path.expanduser(file)).absolute()  # noqa: PTH111 (Path raises for ~nobody)
    qualified = f"{path.stem}:{class_name}" if class_name else path.stem
    is_script = path.suffix.lower() in _SCRIPTS
    return Entrant(
        spec,
        fitted_name(class_name or path.stem),
        file="" if is_script else str(path),
        command=("node", str(path)) if is_script else (),
        class_name=class_name,
        folder=str(Path.cwd()),
        longer_names=(fitted_name(qualified), fitted_name(f"{path.parent.name}/{qualified}")),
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
    name = fitted_name(" ".join(Path(word).name for word in words))
    return Entrant(spec, name, command=tuple(words), folder=str(Path.cwd()))


def _is_file(path: str) -> bool:
    # Unlike Path's methods, these never raise, whatever the text.
    return os.path.isfile(os.path.expanduser(path))  # noqa: PTH111, PTH113


def _is_folder(path: str) -> bool:
    return os.path.isdir(os.path.expanduser(path))  # noqa: PTH111, PTH112


def fitted_name(text: str) -> str:
    """A long name loses whole words from its middle, since its end often tells it from others."""
    name = printable(" ".join(unicodedata.normalize("NFC", text).split()))
    words = re.split(r"(?<=[ _/-])", name)
    while len(name) > LONGEST_NAME and len(words) > 2:
        del words[1]
        name = f"{words[0][:-1]}…{''.join(words[1:])}"
    with suppress(RedpegError):  # as for a name that is all invisible
        return clean_name(name[:LONGEST_NAME])
    return "bot"
