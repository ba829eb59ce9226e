"""The interface between the referee and a bot of any kind."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from time import perf_counter
from typing import Self

from redpeg.arena.forfeits import Forfeit, Forfeits
from redpeg.bots.bot import Memories
from redpeg.bots.levels import level_class
from redpeg.core.fleet import Fleet
from redpeg.core.rules import Rules
from redpeg.core.squares import Square
from redpeg.core.view import View


@dataclass(frozen=True)
class BotOptions:
    """How outside bots are run."""

    timeout: float = 2.0
    """Seconds for each answer."""
    start_timeout: float = 10.0
    """Extra seconds for the first answer of a new process."""
    echo: bool = False
    """Whether to show what they print."""
    debug: bool = False
    """Whether Python bots play in this process."""


class StoppedError(Exception):
    """The run was stopped in the middle of a game, which counts for nothing."""


class Player(ABC):
    """Plays one game after another. `place` and `shoot` are legal, or raise `ForfeitError`."""

    def __init__(self) -> None:
        self.timed_moves, self.seconds, self.slowest = 0, 0.0, 0.0
        self.has_answered = True
        """False until an outside bot has answered a question."""
        self.withdrawn: Forfeit | None = None
        """Why the bot can play no more games, if it cannot."""
        self.warnings = Forfeits()
        """Faults in `game_over`, which come too late to lose the game."""
        self.uses: set[str] = set()
        """What it has been seen to take from Redpeg: keys of `sources.USES`."""
        self._interrupted = False

    def interrupt(self) -> None:
        """From any thread: it raises `StoppedError` in place of its next answer."""
        self._interrupted = True

    @abstractmethod
    def start(self, rules: Rules, seed: int, opponent: str | None = None) -> None:
        """Begin a game. One in a series names the opponent."""

    @abstractmethod
    def place(self, seed: int | None = None) -> Fleet:
        """`seed` is for the fleet alone, so that nobody can work it out from the shots."""

    @abstractmethod
    def shoot(self, view: View) -> Square:
        """After `start`, the view may be from the middle of a game that is being resumed."""

    def end(self, view: View) -> None:  # noqa: B027
        """Tell it how the game ended."""

    @abstractmethod
    def close(self) -> None:
        """Forget every game, and stop its process if it has one. It can `start` again."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class BuiltInPlayer(Player):
    def __init__(self, level: str) -> None:
        super().__init__()
        self._kind, self._memories = level_class(level), Memories()

    def start(self, rules: Rules, seed: int, opponent: str | None = None) -> None:
        self._bot = self._memories.new_bot(self._kind, rules, seed, opponent)

    def place(self, seed: int | None = None) -> Fleet:
        return self._bot.place()

    def shoot(self, view: View) -> Square:
        if self._interrupted:
            raise StoppedError
        began = perf_counter()
        square = self._bot.shoot(view)
        self.seconds += perf_counter() - began
        self.timed_moves += 1
        return square

    def end(self, view: View) -> None:
        self._bot.game_over(view)

    def close(self) -> None:
        self._memories = Memories()
