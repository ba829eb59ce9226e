"""A Python bot's side of the protocol: loading its file, and reporting its exceptions.

It adds what only `PythonPlayer` reads: a line when the file is loaded, another when the solver is
ready, an answer to "end", and `{"error": ...}` in place of any of these or of an answer.
"""

import inspect
import random
import sys
import traceback
from bdb import BdbQuit
from collections.abc import Callable, Iterator
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType

import redpeg
from redpeg.arena.forfeits import NO_BOT
from redpeg.arena.protocol import Message, Responder
from redpeg.bots.bot import Bot
from redpeg.core.errors import RedpegError
from redpeg.core.text import listed

_PACKAGE = Path(redpeg.__file__).parent
_OURS = (str(_PACKAGE / "arena"), str(_PACKAGE / "bots" / "bot.py"), "<frozen importlib")
_DEBUG = (
    "In a tournament a bot has no keyboard, so take out breakpoint() and input(). "
    "Add --debug to bench or arena to use them."
)
_REMEDIES: dict[type, str] = {
    BdbQuit: _DEBUG,
    EOFError: _DEBUG,
    FileNotFoundError: "A folder's bot runs in its folder, and a file's bot where redpeg was "
    'started. Path(__file__).with_name("data.txt") finds a file beside it from anywhere.',
    ModuleNotFoundError: "Put that module beside the bot, or install it in the Python that Redpeg "
    "is installed in.",
}


class PythonBot:
    def __init__(
        self,
        on_traceback: Callable[[str], object],
        uncaught: tuple[type[BaseException], ...] = (),
    ) -> None:
        self._on_traceback, self._uncaught = on_traceback, uncaught
        self._folder = ""

    def load(self, source: Path | type[Bot], class_name: str = "") -> Iterator[Message]:
        try:
            if isinstance(source, Path):
                self._folder = str(source.parent)
                source = _find_class(_load(source), source.name, class_name)
        except _NoBotError as error:
            yield {"error": str(error), "cause": error.cause, "remedy": error.remedy}
            return
        except BaseException as error:
            yield self._report(error, "Its file would not load:")
            return
        self._responder = Responder(source)
        yield {}
        if "redpeg.solver" in sys.modules:
            from redpeg.solver.warmup import warm_up

            warm_up()
        yield {}

    def handle(self, message: Message) -> Message | None:
        if message["type"] == "new":
            self._seed = message["seed"]
        if message["type"] in ("new", "place"):
            _seed_globals(message["seed"])
        try:
            return self._responder.handle(message) or ({} if message["type"] == "end" else None)
        except BaseException as error:  # exit() and quit() too
            return self._report(error, "It raised")
        finally:
            if message["type"] == "place":  # so that its shots do not follow on from its fleet
                _seed_globals(self._seed)

    def _report(self, error: BaseException, lead: str) -> Message:
        """Give out the bot's own part of the traceback, and return a summary for the referee."""
        if _is_debuggers_exit(error):
            error = BdbQuit().with_traceback(error.__traceback__)
        if isinstance(error, self._uncaught):
            raise error
        trace = traceback.TracebackException.from_exception(error)
        trace.stack[:] = [frame for frame in trace.stack if not frame.filename.startswith(_OURS)]
        self._on_traceback("".join(trace.format()))
        kind = type(error).__name__
        what = f"{kind}: {error}" if str(error) else kind
        own = [frame for frame in trace.stack if frame.filename.startswith(self._folder)]
        where = f" at {Path(own[-1].filename).name}:{own[-1].lineno}" if own else ""
        summary = f"{lead} {what.rstrip('.')}."
        return {"error": summary, "cause": kind + where, "remedy": _remedy(error)}


def _is_debuggers_exit(error: BaseException) -> bool:
    """From Python 3.14, quitting pdb exits, where it used to raise BdbQuit."""
    modules = [
        frame.f_globals.get("__name__") for frame, _ in traceback.walk_tb(error.__traceback__)
    ]
    return isinstance(error, SystemExit) and modules[-1:] == ["pdb"]


def _remedy(error: BaseException) -> str:
    if isinstance(error, TypeError) and "game_over()" in str(error):
        return "Write game_over(self, view), or give that method another name."
    unset = isinstance(error, AttributeError) and error.name in ("rng", "rules", "seed")
    if unset or (isinstance(error, TypeError) and "__init__()" in str(error)):
        return "Write __init__(self, rules, seed), and begin it with super().__init__(rules, seed)."
    return _REMEDIES.get(type(error), "")


class _NoBotError(RedpegError):
    """The file runs, but has no class to play."""

    def __init__(self, reason: str, cause: str = "", remedy: str = "") -> None:
        super().__init__(reason)
        self.cause, self.remedy = cause, remedy


def _load(path: Path) -> ModuleType:
    name = f"{path.stem}_bot" if path.stem in sys.modules else path.stem  # such as random.py
    spec = spec_from_file_location(name, path, loader=SourceFileLoader(name, str(path)))
    assert spec and spec.loader  # noqa: PT018
    module = sys.modules[name] = module_from_spec(spec)
    _seed_globals(0)
    spec.loader.exec_module(module)
    return module


def _find_class(module: ModuleType, file: str, name: str) -> type[Bot]:
    bots = {
        title: value
        for title, value in vars(module).items()
        if isinstance(value, type) and issubclass(value, Bot)
    }
    own = [title for title, bot in bots.items() if bot.__module__ == module.__name__]
    if not name:
        concrete = [title for title in own if not inspect.isabstract(bots[title])] or own
        if len(concrete) > 1:
            raise _NoBotError(
                f"{file} has {listed(concrete)}. Name one, as in {file}:{concrete[-1]}.",
                remedy="A folder's bot.py must define one bot. It can import others.",
            )
        if not concrete:
            remedy = "A bot begins with: from redpeg import Bot, and then: class Mine(Bot):"
            raise _NoBotError(f"{file} has no class that extends redpeg.Bot.", NO_BOT, remedy)
        name = concrete[0]
    if name not in vars(module):
        others = f" It has {listed(own)}." if own else ""
        raise _NoBotError(f"{file} has no class {name}.{others}")
    if name not in bots:
        raise _NoBotError(f"{name} must be a class that extends redpeg.Bot: class {name}(Bot).")
    if inspect.isabstract(bots[name]):
        raise _NoBotError(f"{name} needs a method shoot(self, view).")
    return bots[name]


def _seed_globals(seed: int) -> None:
    """Make games repeatable even if the bot ignores `self.rng`."""
    random.seed(seed)
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(seed % 2**32)
    if torch := sys.modules.get("torch"):
        torch.manual_seed(seed)
