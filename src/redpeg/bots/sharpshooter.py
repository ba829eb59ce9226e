"""The bot that sinks a random fleet in the fewest shots."""

from functools import cached_property

from redpeg.bots.bot import BuiltInBot
from redpeg.core.squares import Square
from redpeg.core.view import View
from redpeg.solver.planner import Planner


class Sharpshooter(BuiltInBot):
    """Expects uniform layouts, and so has no need to vary: its seed decides only its fleet."""

    def shoot(self, view: View) -> Square:
        return self._planner.shot(view.fired)

    @cached_property
    def _planner(self) -> Planner:
        return Planner(self.rules)
