"""The opponent who learns a player's habits."""

from collections.abc import Hashable, Sequence
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING

from redpeg.bots.admiral import admirals_planner
from redpeg.bots.bot import BuiltInBot
from redpeg.bots.hideout import hidden_fleet
from redpeg.bots.past_games import PastGame, of_kind, past_game, read_past_games, trimmed
from redpeg.core.caches import Cache
from redpeg.core.fleet import Fleet
from redpeg.core.squares import Square
from redpeg.core.view import View

if TYPE_CHECKING:
    from redpeg.bots.beliefs import Learnt
    from redpeg.solver.planner import Planner

# A service makes a new bot for each shot. A round takes 0.2 MB in Classic, and 6 MB at most.
learnt_rounds = Cache["Learnt"](megabytes=28)


class Nemesis(BuiltInBot):
    """Starts as the admiral, and learns from the finished games in `memory["games"]`."""

    def place(self) -> Fleet:
        return hidden_fleet(self.rules, self._games, self.rng)

    @property
    def prepared(self) -> bool:
        return learnt_rounds.get(self._round) is not None

    def prepare(self) -> None:
        self._learnt()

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
        if not (games := len(of_kind(self.rules, self.memory.get("games", [])))):
            return admirals_planner(self.rules, self.seed)
        # Imported here so that placing a fleet does not load the compiler.
        from redpeg.bots.beliefs import Beliefs
        from redpeg.solver.planner import Planner

        rng = Random(f"{self.seed} beliefs")
        seed, beliefs = rng.getrandbits(31), Beliefs(self.rules, self._learnt(), games, rng)
        return Planner(self.rules, seed, beliefs)

    def _learnt(self) -> "Learnt":
        from redpeg.bots.beliefs import learn

        return learnt_rounds.get(self._round) or learnt_rounds.put(
            self._round, learn(self.rules, self._games)
        )

    @cached_property
    def _round(self) -> Hashable:
        """All that its learning depends on."""
        games = of_kind(self.rules, self.memory.get("games", []))
        return self.rules, *((",".join(it["ships"]), ",".join(it["fired"])) for it in games)
