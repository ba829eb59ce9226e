"""The opponent who learns a player's habits."""

from collections.abc import Sequence
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING

from redpeg.bots.bot import BuiltInBot
from redpeg.bots.hideout import hidden_fleet
from redpeg.bots.past_games import PastGame, past_game, read_past_games, trimmed
from redpeg.core.fleet import Fleet
from redpeg.core.squares import Square
from redpeg.core.view import View

if TYPE_CHECKING:
    from redpeg.solver.planner import Planner


class Nemesis(BuiltInBot):
    """Plans as the admiral does, from the finished games in `memory["games"]`."""

    def place(self) -> Fleet:
        return hidden_fleet(self.rules, self._games, self.rng)

    def shoot(self, view: View) -> Square:
        return self._planner.shot(view.fired)

    def game_over(self, view: View) -> None:
        if game := past_game(view):
            self.memory["games"] = trimmed([*self.memory.get("games", []), game])

    @cached_property
    def _games(self) -> Sequence[PastGame]:
        return read_past_games(self.rules, self.memory.get("games", []))

    @cached_property
    def _planner(self) -> "Planner":
        # Imported here so that placing a fleet does not load the compiler.
        from redpeg.bots.beliefs import Beliefs
        from redpeg.solver.planner import Planner

        rng = Random(f"{self.seed} beliefs")
        return Planner(self.rules, rng.getrandbits(31), Beliefs(self.rules, self._games, rng))
