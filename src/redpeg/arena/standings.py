"""A tournament's results, best first. Every report is made from these."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from redpeg.arena import statistics
from redpeg.arena.entrants import Entrant
from redpeg.arena.forfeits import NO_BOT, Forfeits
from redpeg.arena.marks import Mark, mark_columns
from redpeg.arena.runs import Run
from redpeg.arena.tallies import Tally


@dataclass(frozen=True)
class Standing:
    """One bot's row in the standings."""

    rank: int
    entrant: Entrant
    tally: Tally
    rating: float
    wins_against: dict[str, int]
    within_noise_of: list[str]
    games_against: dict[str, int]
    design_effect: float
    mark: Mark | None = None

    @property
    def name(self) -> str:
        return self.entrant.name

    @property
    def games(self) -> int:
        return self.tally.games.total()

    @property
    def first(self) -> tuple[int, int]:
        """Its wins and its games, where it started."""
        return self.tally.wins_started.total(), self.tally.started.total()

    @property
    def second(self) -> tuple[int, int]:
        return self.wins - self.first[0], self.games - self.first[1]

    @property
    def uses(self) -> list[str]:
        return sorted(
            {*self.entrant.uses, *self.tally.uses, *(self.mark.uses if self.mark else ())}
        )

    @property
    def wins(self) -> int:
        return self.tally.wins.total()

    @property
    def win_rate(self) -> float:
        return self.wins / max(1, self.games)

    @property
    def interval(self) -> tuple[float, float]:
        return statistics.interval(self.wins / self.design_effect, self.games / self.design_effect)

    @property
    def mean_shots(self) -> float | None:
        """In the games that it won by sinking the fleet."""
        return self.tally.shots_to_win.mean if self.tally.shots_to_win else None

    @property
    def hit_rate(self) -> float | None:
        shots = self.tally.shots_at.total()
        return self.tally.hits / shots if shots else None

    @property
    def ms_a_move(self) -> float | None:
        moves = self.tally.timed_moves
        return round(1000 * self.tally.seconds / moves, 4) if moves else None

    def summary(self) -> dict[str, str | float | None]:
        """One row of a spreadsheet. It has no timings, so the seed repeats it exactly."""
        return {
            "rank": self.rank,
            "name": self.name,
            "bot": self.entrant.spec,
            "games": self.games,
            "wins": self.wins,
            "win_rate": self.win_rate,
            "win_rate_low": round(self.interval[0], 6),
            "win_rate_high": round(self.interval[1], 6),
            "rating": round(self.rating),
            "mean_shots": self.mean_shots,
            "hit_rate": self.hit_rate,
            "forfeited": self.tally.forfeits.games,
        }

    def marks(self) -> dict[str, str | float | None]:
        """The rest of its row."""
        return {
            "loaded": not self.tally.failure,
            "games_first": self.first[1],
            "wins_first": self.first[0],
            "games_second": self.second[1],
            "wins_second": self.second[0],
        } | mark_columns(self.mark)

    def to_dict(self) -> dict[str, Any]:
        return (
            self.summary()
            | self.marks()
            | {
                "uses": self.uses,
                "wins_against": self.wins_against,
                "within_noise_of": self.within_noise_of,
                "shots_to_win": self.tally.shots_to_win.to_dict(),
                "forfeits": self.tally.forfeits.to_list(),
                "warnings": self.tally.warnings.to_list(),
            }
        )


@dataclass(frozen=True)
class Results:
    run: Run
    standings: list[Standing]
    not_entered: dict[str, str]
    """By name, why something that was given is not a bot at all."""
    slow: dict[str, float] = field(default_factory=dict)
    """Seconds a shot, for each bot that held up the run."""

    @property
    def played(self) -> list[Standing]:
        """Without the bots that never loaded."""
        return [standing for standing in self.standings if not standing.tally.failure]

    @property
    def games(self) -> int:
        return sum(standing.games for standing in self.standings) // 2

    @property
    def marked(self) -> list[Standing]:
        """The best shooter first."""
        marked = [(s.mark.shots, s) for s in self.standings if s.mark and s.mark.shots]
        return [standing for _, standing in sorted(marked, key=lambda each: each[0])]

    def to_dict(self) -> dict[str, Any]:
        return self.run.facts() | {
            "games": self.games,
            "games_a_pair": self.run.games,
            "standings": [standing.to_dict() for standing in self.standings],
            "not_entered": self.not_entered,
            "ms_a_move": {standing.name: standing.ms_a_move for standing in self.standings},
        }


def rank(entrants: Sequence[Entrant], tallies: Sequence[Tally], run: Run) -> Results:
    """By the share of games won. Equal bots share a rank. Any that never loaded come last."""
    not_entered = {
        entrant.name: tally.failure.reason
        for entrant, tally in zip(entrants, tallies, strict=True)
        if tally.failure and tally.failure.cause == NO_BOT and not entrant.is_folder
    }
    entered = [bot for bot, entrant in enumerate(entrants) if entrant.name not in not_entered]
    rates = [tally.wins.total() / max(1, tally.games.total()) for tally in tallies]
    order = sorted(entered, key=lambda bot: (bool(tallies[bot].failure), -rates[bot]))
    loaded = [tallies[bot] for bot in order if not tallies[bot].failure]
    names, places = [entrants[bot].name for bot in order], range(len(loaded))
    wins = [[tally.wins[order[other]] for other in places] for tally in loaded]
    ratings, effects = statistics.ratings(wins), list(map(_design_effect, loaded))

    def is_near(a: int, b: int) -> bool:
        effect = (effects[a] + effects[b]) / 2
        if run.monitor.stopped:  # they have not met the same opponents, so no gap is sure
            return a != b
        return a != b and statistics.within_noise(wins, run.games, a, b, effect)

    standings = []
    for place, bot in enumerate(order):
        entrant, tally = entrants[bot], tallies[bot]
        against = {entrants[other].name: tally.wins[other] for other in order if other != bot}
        if tally.failure:
            forfeits = Forfeits()
            forfeits.add(replace(tally.failure, games=0))
            tally = replace(tally, forfeits=forfeits)
            standings.append(Standing(len(loaded) + 1, entrant, tally, 0, against, [], {}, 1))
            continue
        standings.append(
            Standing(
                rank=1 + sum(rates[other] > rates[bot] for other in order),
                entrant=entrant,
                tally=tally,
                rating=ratings[place],
                wins_against=against,
                within_noise_of=[names[other] for other in places if is_near(place, other)],
                games_against={entrants[other].name: tally.games[other] for other in order},
                design_effect=effects[place],
            )
        )
    return Results(run, standings, not_entered)


def _design_effect(tally: Tally) -> float:
    games = sum(games * count for (_, games, _), count in tally.series.items())
    rate = sum(wins * count for (_, _, wins), count in tally.series.items()) / max(1, games)
    return statistics.design_effect(tally.series, rate * (1 - rate))
