"""The class that every computer player extends."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import cached_property
from random import Random
from typing import Any, TypeVar

from redpeg.core.fleet import Fleet
from redpeg.core.rules import Rules
from redpeg.core.squares import Square
from redpeg.core.view import View


class Bot(ABC):
    """A player of one game. Write `shoot`; write `place` too, if a random fleet will not do."""

    opponent: str | None = None
    """In a series, who it plays. Games with the same text are against the same opponent."""

    def __init__(self, rules: Rules, seed: int = 0) -> None:
        self.rules = rules
        self.seed = seed
        self.rng = Random(seed)

    @cached_property
    def memory(self) -> dict[Any, Any]:
        """Lasts through a series against one opponent. Outside a series, it starts empty."""
        return {}

    def place(self) -> Fleet | Mapping[str, str]:
        """Where to hide the ships."""
        return Fleet.random(self.rules, self.rng)

    @abstractmethod
    def shoot(self, view: View) -> Square | str:
        """A square that has not been fired at."""

    def game_over(self, view: View) -> None:  # noqa: B027
        """Called after each game, with `view.enemy_fleet` set."""


AnyBot = TypeVar("AnyBot", bound=Bot)


class Memories:
    """What one bot remembers of each opponent, from game to game."""

    def __init__(self) -> None:
        self._by_opponent: dict[str, dict[Any, Any]] = {}

    def new_bot(self, kind: type[AnyBot], rules: Rules, seed: int, opponent: str | None) -> AnyBot:
        """A bot for one game, which has its `opponent` and `memory` before `__init__` runs."""
        if opponent is None:
            return kind(rules, seed)
        bot = kind.__new__(kind, rules, seed)  # type: ignore[call-arg]
        given = {"opponent": opponent, "memory": self._by_opponent.setdefault(opponent, {})}
        for name, value in given.items():
            if getattr(kind, name) is getattr(Bot, name):  # or it has its own use for the name
                vars(bot)[name] = value
        kind.__init__(bot, rules, seed)
        return bot


class BuiltInBot(Bot):
    """A bot whose shot depends on its seed, its memory and the view alone.

    So a new instance can take over in mid-game, after a restart, and play the same game.
    """

    def place(self) -> Fleet:
        return Fleet.random(self.rules, self.rng)

    @abstractmethod
    def shoot(self, view: View) -> Square: ...

    @property
    def prepared(self) -> bool:
        """False while its next shot would have to do the work of `prepare`."""
        return True

    def prepare(self) -> None:
        """Do the slow work that all of this game's shots share."""

    def shot_rng(self, view: View) -> Random:
        """Randomness for this shot, unrelated to the randomness that placed the fleet."""
        return Random(f"{self.seed} shot {len(view.fired)}")


def place_in_secret(bot: Bot, seed: int) -> Fleet | Mapping[str, str]:
    """Its fleet, placed while `rng` runs from another seed, of which its shots can say nothing."""
    rng = getattr(bot, "rng", None)
    if isinstance(bot, BuiltInBot) or type(rng) is not Random:
        return bot.place()
    state = rng.getstate()
    rng.seed(f"{seed} fleet")
    try:
        return bot.place()
    finally:
        rng.setstate(state)
