"""The state of a game of Call your shots. It is immutable."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from redpeg.core.fleet import Fleet
from redpeg.core.ocean import Ocean
from redpeg.core.reports import Report
from redpeg.core.squares import Square
from redpeg.games.aloud.answers import Heard
from redpeg.games.aloud.state import AloudGame
from redpeg.games.aloud.turns import YOU, Progress, progress_after


@dataclass(frozen=True, kw_only=True)
class Calls(AloudGame):
    """Its `answers` are the opponent's, to the player's shots."""

    first: int
    fleet: Fleet | None = None
    called: tuple[Square, ...] = ()
    """The opponent's shots, oldest first."""
    told: tuple[Heard, ...] = ()
    """What they had been told before each of those."""

    @property
    def fired(self) -> tuple[Report, ...]:
        return self.said

    @cached_property
    def received(self) -> tuple[Report, ...]:
        """Worked out afresh, since moving one call can change which other one sank a ship."""
        if self.fleet is None:
            return ()
        ocean, reports = Ocean(self.fleet), []
        for square in self.called:
            report, ocean = ocean.fire(square)
            reports.append(report)
        return tuple(reports)

    @property
    def held_fleets(self) -> tuple[Fleet | None, Fleet | None]:
        return self.fleet, None

    def heard_by(self, side: int) -> Sequence[Heard]:
        return [answer.heard for answer in self.answers] if side == YOU else self.told

    def _after_shots(self) -> Progress:
        if self.fleet is None:
            return Progress((), None, 0, None)
        return progress_after(self.rules, self.first, self.fired, self.received, bonus=self.bonus)
