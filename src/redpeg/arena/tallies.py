"""Running totals of a bot's games. Their size does not grow with the number of games."""

import math
from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from redpeg.arena.forfeits import Forfeit, Forfeits
from redpeg.core.reports import count_hits
from redpeg.core.squares import Square
from redpeg.core.view import View
from redpeg.records import Record

_SAMPLED_GAMES = 8


class Histogram(Counter[int]):
    """Games by number of shots. Sums are in integers, so the order of adding changes nothing."""

    @property
    def mean(self) -> float:
        return self._moment(1) / self.total()

    @property
    def stderr(self) -> float:
        """The standard error of the mean; 0 for one game."""
        games = self.total()
        spread = games * self._moment(2) - self._moment(1) ** 2
        return math.sqrt(spread / (games * games * (games - 1))) if games > 1 else 0.0

    @property
    def median(self) -> float:
        games = self.total()
        return (self._nth((games - 1) // 2) + self._nth(games // 2)) / 2

    def to_dict(self) -> dict[str, int]:
        return {str(shots): games for shots, games in sorted(self.items())}

    def _moment(self, power: int) -> int:
        return sum(int(shots**power) * games for shots, games in self.items())

    def _nth(self, rank: int) -> int:
        for shots, games in sorted(self.items()):
            rank -= games
            if rank < 0:
                return shots
        raise IndexError(rank)


class SeriesTotals(Counter[tuple[int, int, int]]):
    """How many series there were of each (opponent, games, total of wins or of shots)."""


class KeptGame(NamedTuple):
    number: int
    record: Record


@dataclass
class Tally:
    games: Counter[int] = field(default_factory=Counter)
    """By opponent, as are the next three. Forfeits count in all four."""
    started: Counter[int] = field(default_factory=Counter)
    wins_started: Counter[int] = field(default_factory=Counter)
    wins: Counter[int] = field(default_factory=Counter)
    shots_to_win: Histogram = field(default_factory=Histogram)
    """In games won by sinking the fleet."""
    completed: int = 0
    """Games that ended with a fleet sunk. The next three fields count only these."""
    hits: int = 0
    ships_at: Counter[Square] = field(default_factory=Counter)
    shots_at: Counter[Square] = field(default_factory=Counter)
    timed_moves: int = 0
    seconds: float = 0.0
    forfeits: Forfeits = field(default_factory=Forfeits)
    warnings: Forfeits = field(default_factory=Forfeits)
    series: SeriesTotals = field(default_factory=SeriesTotals)
    slowest: float = 0.0
    has_answered: bool = False
    uses: set[str] = field(default_factory=set)
    failure: Forfeit | None = None
    """Why it never loaded, if it did not. Games against it then count for nobody."""
    kept: dict[tuple[int, bool], KeptGame] = field(default_factory=dict)
    """To watch, by (opponent, forfeited): its last win by sinking, and its first by forfeit."""
    samples: dict[tuple[int, int], KeptGame] = field(default_factory=dict)
    """For the coach, by (game, opponent): the earliest in which it fired."""

    def count(self, opponent: int, started: bool, won: bool) -> None:
        self.games[opponent] += 1
        self.started[opponent] += started
        self.wins[opponent] += won
        self.wins_started[opponent] += won and started

    def leave_out(self, opponent: int) -> None:
        for counts in (self.games, self.started, self.wins, self.wins_started):
            del counts[opponent]
        self.series = SeriesTotals({k: n for k, n in self.series.items() if k[0] != opponent})

    def keep(self, opponent: int, game: KeptGame) -> None:
        key = opponent, bool(game.record.forfeit)
        if not (game.record.forfeit and key in self.kept):
            self.kept[key] = game

    def sample(self, games: dict[tuple[int, int], KeptGame]) -> None:
        self.samples = dict(sorted((self.samples | games).items())[:_SAMPLED_GAMES])

    def add_completed(self, view: View) -> None:
        assert view.fleet
        self.completed += 1
        self.hits += count_hits(view.fired)
        self.ships_at.update(view.fleet.squares())
        self.shots_at.update([report.square for report in view.fired])
        if view.winner == "you":
            self.shots_to_win[len(view.fired)] += 1

    def add(self, other: "Tally") -> None:
        self.games.update(other.games)
        self.started.update(other.started)
        self.wins_started.update(other.wins_started)
        self.wins.update(other.wins)
        self.uses |= other.uses
        self.shots_to_win.update(other.shots_to_win)
        self.completed += other.completed
        self.hits += other.hits
        self.ships_at.update(other.ships_at)
        self.shots_at.update(other.shots_at)
        self.timed_moves += other.timed_moves
        self.seconds += other.seconds
        self.forfeits.add(*other.forfeits.causes)
        self.warnings.add(*other.warnings.causes)
        self.series.update(other.series)
        self.slowest = max(self.slowest, other.slowest)
        self.has_answered |= other.has_answered
        for (opponent, _), game in other.kept.items():
            self.keep(opponent, game)
        self.sample(other.samples)


def format_move_time(seconds: float, moves: int) -> str:
    if not moves:
        return "-"
    milliseconds = 1000 * seconds / moves
    return f"{milliseconds:,.{2 if milliseconds < 10 else 0}f} ms"
