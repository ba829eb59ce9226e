"""The top level that people play."""

from functools import cached_property
from random import Random
from typing import TYPE_CHECKING

from redpeg.bots.bot import BuiltInBot
from redpeg.bots.shoreline import shore_fleet
from redpeg.core.fleet import Fleet
from redpeg.core.squares import Square
from redpeg.core.view import View

if TYPE_CHECKING:
    from redpeg.solver.planner import Planner

_HIDING = 2.0  # how strongly its own fleet leans to the edges


class Admiral(BuiltInBot):
    """Plans as the sharpshooter does, but expects the edges to be used, and uses them."""

    def place(self) -> Fleet:
        return shore_fleet(self.rules, _HIDING, self.rng)

    def shoot(self, view: View) -> Square:
        return self._planner.shot(view.fired)

    @cached_property
    def _planner(self) -> "Planner":
        # Imported here so that placing a fleet does not load the compiler.
        from redpeg.bots.hunches import Hunches
        from redpeg.solver.planner import Planner

        whims = Random(f"{self.seed} whims")
        return Planner(self.rules, whims.getrandbits(31), Hunches(self.rules, whims).weigh)
