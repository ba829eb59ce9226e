"""Several bots on the same fleets: how each differs from the first, and whether that is noise."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from redpeg.arena import statistics
from redpeg.arena.bench import Score, results_as_dict
from redpeg.arena.entrants import Entrant
from redpeg.arena.runs import Run
from redpeg.arena.tallies import format_move_time
from redpeg.arena.text_table import as_table
from redpeg.core.text import counted


class Difference(NamedTuple):
    bot: str
    baseline: str
    games: int
    shots: float
    """How many more it needs for a fleet."""
    margin: float | None
    """Of the 95% range. None if there are too few games, or series, to tell."""

    @property
    def within_noise(self) -> bool:
        return self.margin is None or abs(self.shots) <= self.margin

    def __str__(self) -> str:
        if not self.shots and not self.margin:
            return f"{self.bot} needs as many shots as {self.baseline}."
        way = "more" if self.shots > 0 else "fewer"
        gap = f"{self.bot} needs {abs(self.shots):.2f} {way} shots than {self.baseline}"
        if self.margin is None:
            return f"{gap}, but these are too few games to tell that from noise."
        verdict = "within noise. More games may tell" if self.within_noise else "more than noise"
        return f"{gap}, give or take {self.margin:.2f}.\nThat is {verdict}."


def differences(
    shooters: Sequence[Entrant], scores: Sequence[Score], run: Run
) -> Iterator[Difference]:
    """Fleet by fleet, which takes out the luck that the two share."""
    first = scores[0].by_game
    for shooter, score in zip(shooters[1:], scores[1:], strict=True):
        series: dict[int, list[int]] = {}
        for game in sorted(first.keys() & score.by_game.keys()):
            series.setdefault(game // (run.series or 1), []).append(
                score.by_game[game] - first[game]
            )
        if games := sum(map(len, series.values())):
            mean, margin = statistics.mean_and_margin(list(series.values()))
            yield Difference(shooter.name, shooters[0].name, games, mean, margin)


def comparison_as_dict(
    shooters: Sequence[Entrant], scores: Sequence[Score], fleets: Entrant | str, run: Run
) -> dict[str, Any]:
    bots = [
        results_as_dict(score, shooter, fleets, run) | {"name": shooter.name}
        for shooter, score in zip(shooters, scores, strict=True)
    ]
    gaps = [
        d._asdict() | {"within_noise": d.within_noise} for d in differences(shooters, scores, run)
    ]
    return {"bots": bots, "differences": gaps} | run.facts()


def comparison_as_text(
    shooters: Sequence[Entrant], scores: Sequence[Score], fleets: str, run: Run
) -> str:
    rows = [("Bot", "Games", "Mean shots", "Standard error", "Median", "A move", "Forfeits")]
    for shooter, score in zip(shooters, scores, strict=True):
        shots, time = score.shots, format_move_time(score.seconds, score.timed_moves)
        figures = ("-", "-", "-")
        if shots:
            figures = (f"{shots.mean:.2f}", f"{score.stderr:.2f}", f"{shots.median:g}")
        forfeits = "not loaded" if score.failure else f"{score.forfeits.games:,}"
        rows.append((shooter.name, f"{shots.total():,}", *figures, time, forfeits))
    heading = f"{counted(len(shooters), 'bot')}, {run.rules_name} rules, the same {fleets} fleets"
    gaps = "\n".join(map(str, differences(shooters, scores, run)))
    return "\n\n".join(filter(None, [heading, as_table(rows), gaps]))
