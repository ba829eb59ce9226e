"""What the state of every game that is called aloud has."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from redpeg.core.fleet import Fleet
from redpeg.core.reports import Report
from redpeg.core.rules import Rules
from redpeg.core.squares import Square
from redpeg.core.turns import NO_BONUS, Bonus
from redpeg.games.aloud.answers import Answer, Heard
from redpeg.games.aloud.turns import Progress


@dataclass(frozen=True, kw_only=True)
class AloudGame(ABC):
    id: str
    rules: Rules
    answers: tuple[Answer, ...] = ()
    """Those that a person gave, and that may be corrected."""
    bonus: Bonus = NO_BONUS
    """The player's, and then the opponent's."""
    resigned: int | None = None
    """Who gave up."""
    version: int = 0
    """How many moves the player has made."""

    @property
    @abstractmethod
    def fired(self) -> tuple[Report, ...]: ...

    @property
    @abstractmethod
    def received(self) -> tuple[Report, ...]: ...

    @property
    @abstractmethod
    def held_fleets(self) -> tuple[Fleet | None, Fleet | None]:
        """The player's and the opponent's, where Redpeg holds them."""

    @abstractmethod
    def heard_by(self, side: int) -> Sequence[Heard]:
        """For each of one side's shots. It may stop short where nothing was changed."""

    @property
    def names(self) -> tuple[str, str]:
        """For a record. Nobody gives a name in these games."""
        return "Player 1", "Player 2"

    @abstractmethod
    def _after_shots(self) -> Progress: ...

    @property
    def said(self) -> tuple[Report, ...]:
        return tuple(answer.report for answer in self.answers)

    @property
    def doubted(self) -> tuple[Square, ...]:
        return tuple(answer.square for answer in self.answers if answer.doubted)

    @cached_property
    def progress(self) -> Progress:
        """Whose turn it is, or who has won. Neither, while an answer is in doubt."""
        progress = self._after_shots()
        if self.resigned is None and not self.doubted:
            return progress
        winner = None if self.resigned is None else 1 - self.resigned
        return progress._replace(turn=None, shots_left=0, winner=winner)

    def has_answer(self, square: Square) -> bool:
        return any(answer.square == square for answer in self.answers)
