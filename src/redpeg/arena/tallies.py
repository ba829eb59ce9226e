"""All that is kept of one bot's games. It does not grow with their number."""

from collections import Counter
from dataclasses import dataclass, field

from redpeg.arena.forfeits import Forfeits
from redpeg.arena.histograms import Histogram
from redpeg.core.reports import count_hits
from redpeg.core.squares import Square
from redpeg.core.view import View


@dataclass
class Tally:
    wins: Counter[int] = field(default_factory=Counter)
    """By opponent, forfeits included."""
    shots_to_win: Histogram = field(default_factory=Histogram)
    """In games won by sinking the fleet."""
    fought: int = 0
    """Games that ended with a sinking, which are all that the next three count."""
    hits: int = 0
    hid_at: Counter[Square] = field(default_factory=Counter)
    fired_at: Counter[Square] = field(default_factory=Counter)
    timed_moves: int = 0
    seconds: float = 0.0
    forfeits: Forfeits = field(default_factory=Forfeits)

    def add_fought(self, view: View) -> None:
        assert view.fleet
        self.fought += 1
        self.hits += count_hits(view.fired)
        self.hid_at.update(view.fleet.squares())
        self.fired_at.update([report.square for report in view.fired])
        if view.winner == "you":
            self.shots_to_win[len(view.fired)] += 1

    def add(self, other: "Tally") -> None:
        self.wins.update(other.wins)
        self.shots_to_win.update(other.shots_to_win)
        self.fought += other.fought
        self.hits += other.hits
        self.hid_at.update(other.hid_at)
        self.fired_at.update(other.fired_at)
        self.timed_moves += other.timed_moves
        self.seconds += other.seconds
        self.forfeits.add(*other.forfeits.kinds)
