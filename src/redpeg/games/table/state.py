"""The state of a game at the table. It is immutable."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from redpeg.core.fleet import Fleet
from redpeg.core.ocean import Ocean
from redpeg.core.reports import Report, all_sunk
from redpeg.core.squares import Square
from redpeg.games.aloud.answers import Heard
from redpeg.games.aloud.state import AloudGame
from redpeg.games.aloud.turns import OPPONENT, YOU, Progress, progress_after


class ComputerSide(NamedTuple):
    """The computer's side of the table. Its ocean and its seed are secret."""

    bot: str
    seed: int
    first: int
    ocean: Ocean
    replies: tuple[Report, ...] = ()
    """Its answers to the player's shots."""
    call: Square | None = None
    """The shot that it has chosen, and not yet heard the answer to."""
    heard: Heard = None
    """What it chose that shot on."""


@dataclass(frozen=True, kw_only=True)
class Table(AloudGame):
    """A game against the computer, or with no computer, a target grid kept against a person.

    Its `answers` are the player's to the computer's shots; or on a kept grid, the opponent's to
    the player's.
    """

    computer: ComputerSide | None

    @property
    def fired(self) -> tuple[Report, ...]:
        return self.computer.replies if self.computer else self.said

    @property
    def received(self) -> tuple[Report, ...]:
        return self.said if self.computer else ()

    @property
    def held_fleets(self) -> tuple[Fleet | None, Fleet | None]:
        return None, self.computer.ocean.fleet if self.computer else None

    @property
    def names(self) -> tuple[str, str]:
        you, person = super().names
        return you, self.computer.bot.capitalize() if self.computer else person

    def heard_by(self, side: int) -> Sequence[Heard]:
        answered = OPPONENT if self.computer else YOU
        return [answer.heard for answer in self.answers] if side == answered else ()

    def _after_shots(self) -> Progress:
        if self.computer:
            return progress_after(self.rules, self.computer.first, self.fired, self.received)
        fired = self.fired
        if not all_sunk(self.rules, fired):
            return Progress((YOU,) * len(fired), YOU, 1, None)
        # A correction may show that the last ship sank before the last shot.
        count = bisect_left(range(len(fired)), True, key=lambda n: all_sunk(self.rules, fired[:n]))
        return Progress((YOU,) * count, None, 0, YOU)

    @property
    def calling(self) -> Square | None:
        """The computer's shot that waits for an answer now."""
        return self.computer.call if self.computer and self.progress.turn == OPPONENT else None

    @property
    def must_call(self) -> bool:
        return self.progress.turn == OPPONENT and self.calling is None
