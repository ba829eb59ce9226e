"""A Python bot in this process, where a debugger can reach it. It stands in for a `Process`."""

import json
import random
import sys
from bdb import BdbQuit
from collections import deque
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from pathlib import Path
from types import ModuleType
from typing import Any

from redpeg.arena.entrants import Entrant
from redpeg.arena.process import last_lines
from redpeg.arena.protocol import Message, read_messages
from redpeg.arena.python_bots import PythonBot


class InProcess:
    """It has its own folder, modules and global generators, so it plays the same games."""

    stderr_bytes, flooded, stopped, exceeded = 0, False, False, ""

    def __init__(self, entrant: Entrant) -> None:
        self._folder, self._home = entrant.folder, Path(entrant.file).parent
        self._paths = [str(self._home)] if entrant.file else []
        self._modules: dict[str, ModuleType] = {}
        self._generators = _generator_states()
        self.stderr_tail = ""
        self._bot = PythonBot(self._keep_traceback, uncaught=(KeyboardInterrupt, BdbQuit))
        with self._in_its_own_world():
            source = entrant.bot_class or Path(entrant.file)
            self._answers: deque[Message] = deque(self._bot.load(source, entrant.class_name))

    def send(self, data: bytes) -> None:
        """Nothing is left to say to a bot that is being stopped."""

    def ask(self, data: bytes, seconds: float) -> bytes:
        """There is no time limit."""
        if data:
            self.stderr_tail = ""
            with self._in_its_own_world():
                answers = map(self._bot.handle, read_messages(data.splitlines()))
                self._answers.extend(answer for answer in answers if answer is not None)
        return json.dumps(self._answers.popleft(), default=str).encode()

    def interrupt(self) -> None:
        """It ends its move first."""

    def flush_stderr(self, request: bytes) -> None:
        """What it prints is not caught."""

    def stop(self, grace: float = 0) -> None:
        self.stopped = True

    def _keep_traceback(self, text: str) -> None:
        self.stderr_tail = last_lines(text)

    @contextmanager
    def _in_its_own_world(self) -> Iterator[None]:
        known, generators = set(sys.modules) if self._paths else None, _generator_states()
        sys.path[:0] = self._paths
        sys.modules.update(self._modules)
        _restore(self._generators)
        try:
            with chdir(self._folder):
                yield
        except BdbQuit:
            raise KeyboardInterrupt from None
        finally:
            self._generators = _generator_states()
            _restore(generators)
            for path in self._paths:
                sys.path.remove(path)
            if known:
                own = filter(self._is_own, sys.modules.keys() - known)
                self._modules = {name: sys.modules.pop(name) for name in list(own)}

    def _is_own(self, module: str) -> bool:
        """Whether it came from beside the bot, and not from a library installed further down."""
        file = Path(getattr(sys.modules[module], "__file__", None) or "")
        return file.parent == self._home or file.is_relative_to(self._home / module.split(".")[0])


def _generator_states() -> tuple[Any, Any]:
    numpy = sys.modules.get("numpy.random")
    return random.getstate(), numpy and numpy.get_state()


def _restore(states: tuple[Any, Any]) -> None:
    random.setstate(states[0])
    if states[1]:
        sys.modules["numpy.random"].set_state(states[1])
