"""The top level that people play."""

from collections.abc import Sequence
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING

from redpeg.bots.bot import BuiltInBot
from redpeg.bots.edges import edge_weights, weighted_fleet
from redpeg.bots.trained import preset_like
from redpeg.bots.trained.hiding import EDGE_BIASES
from redpeg.core.fleet import Fleet
from redpeg.core.rules import Rules, grid_of
from redpeg.core.squares import Square
from redpeg.core.view import View

if TYPE_CHECKING:
    from redpeg.solver.planner import Planner

_EDGE_BIAS = (
    2.0  # how strongly its fleet leans to the edges, under rules that it was not trained on
)


class Admiral(BuiltInBot):
    """Plans as the sharpshooter does, but searches and hides so that its habits are little help."""

    def place(self) -> Fleet:
        return weighted_fleet(self.rules, hiding_weights(self.rules), self.rng)

    def shoot(self, view: View) -> Square:
        return self._planner.shot(view.fired)

    @cached_property
    def _planner(self) -> "Planner":
        return admirals_planner(self.rules, self.seed)


def hiding_weights(rules: Rules) -> list[Sequence[float]]:
    """For each ship, a weight for each placement."""
    biases = EDGE_BIASES[preset] if (preset := preset_like(rules)) else {}
    return [
        edge_weights(grid_of(rules), ship.length, biases.get(ship.length, _EDGE_BIAS))
        for ship in rules.ships
    ]


def admirals_planner(rules: Rules, seed: int) -> "Planner":
    # Imported here so that placing a fleet does not load the compiler.
    from redpeg.bots.balance import EFFORT, Balance, stored_pulls
    from redpeg.bots.priors import Priors
    from redpeg.solver.planner import Planner

    rng = Random(f"{seed} whims")  # other text here would change every seeded game
    if preset := preset_like(rules):
        prior = Balance(rules, stored_pulls(preset), rng)
        return Planner(rules, rng.getrandbits(31), prior, effort=EFFORT)
    return Planner(rules, rng.getrandbits(31), Priors(rules, rng))
