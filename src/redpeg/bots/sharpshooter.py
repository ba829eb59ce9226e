"""The bot that sinks a random fleet in the fewest shots."""

from functools import cached_property

from redpeg.bots.admiral import hiding_weights
from redpeg.bots.bot import BuiltInBot
from redpeg.bots.edges import weighted_fleet
from redpeg.core.fleet import Fleet
from redpeg.core.squares import Square
from redpeg.core.view import View
from redpeg.solver.planner import Planner
from redpeg.solver.race import is_race


class Sharpshooter(BuiltInBot):
    """Expects uniform layouts, and so has no need to vary: its seed decides only its fleet."""

    def place(self) -> Fleet:
        """In a race it plays to win, so it hides as the admiral does."""
        if is_race(self.rules):
            return weighted_fleet(self.rules, hiding_weights(self.rules), self.rng)
        return super().place()

    def shoot(self, view: View) -> Square:
        return self._planner.shot(view.fired)

    @cached_property
    def _planner(self) -> Planner:
        return Planner(self.rules)
