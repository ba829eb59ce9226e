"""Each bot's own score, which is the same whoever else is in the class."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from redpeg.arena.bench import Score, run_benches
from redpeg.arena.entrants import Entrant, read_entrant
from redpeg.arena.forfeits import Forfeits
from redpeg.arena.runs import Run
from redpeg.arena.tournament import run_tournament

LEVELS = ("cadet", "sailor", "captain")
_MOST_GAMES, _BATCH = 200, 25


@dataclass(frozen=True)
class Mark:
    shooting: Score
    wins: dict[str, int]
    games: dict[str, int]
    """Both are by level."""
    forfeits: Forfeits
    uses: set[str]

    @property
    def shots(self) -> float | None:
        return self.shooting.shots.mean if self.shooting.shots else None

    def win_rate(self, level: str) -> float | None:
        return self.wins[level] / self.games[level] if self.games[level] else None


def mark_columns(mark: Mark | None) -> dict[str, Any]:
    """For a spreadsheet: empty cells for a bot that has no mark."""
    return {
        "solo_fleets": mark and mark.shooting.shots.total(),
        "solo_shots": mark and mark.shots,
        "solo_stderr": round(mark.shooting.stderr, 4) if mark and mark.shots else None,
        **{f"win_rate_{level}": mark and mark.win_rate(level) for level in LEVELS},
        "solo_forfeited": mark and mark.forfeits.games,
    }


def marking_games(run: Run) -> int:
    return min(run.games, _MOST_GAMES)


def marking_sides(entrants: Sequence[Entrant]) -> list[tuple[str, ...]]:
    return [(e.name, *level) for e in entrants for level in [(), *zip(LEVELS)]]


def run_marks(entrants: Sequence[Entrant], run: Run) -> dict[str, Mark]:
    """By name. Everyone meets the same fleets, and the same play from each level."""
    run = replace(run, games=marking_games(run), batch_size=_BATCH)
    scores = run_benches(entrants, "uniform", run)
    seats = {level: len(entrants) + place for place, level in enumerate(LEVELS)}
    pairs = {(bot, seats[level]): (level,) for bot in range(len(entrants)) for level in LEVELS}
    tallies = run_tournament([*entrants, *map(read_entrant, LEVELS)], run, pairs=pairs)
    marks = {}
    for entrant, score, tally in zip(entrants, scores, tallies, strict=False):
        forfeits = Forfeits()
        forfeits.add(*score.forfeits.causes, *tally.forfeits.causes)
        wins = {level: tally.wins[seat] for level, seat in seats.items()}
        games = {level: tally.games[seat] for level, seat in seats.items()}
        marks[entrant.name] = Mark(score, wins, games, forfeits, tally.uses)
    return marks
