"""A tournament as one HTML page, which needs no other file."""

from collections.abc import Sequence
from typing import NamedTuple

from redpeg.arena.rendering import render
from redpeg.arena.standings import Results, Standing
from redpeg.arena.watching import playback
from redpeg.core.text import listed


class _Chart(NamedTuple):
    ticks: range
    curves: dict[str, str]
    """The points of each bot's line, by its name."""


def as_html(results: Results) -> str:
    return render(
        "report.html",
        results=results,
        headline=_headline(results),
        playback=playback(results),
        chart=_shots_to_win_chart(results.standings),
    )


def _headline(results: Results) -> str:
    if results.run.monitor.stopped:
        return "Partial results"
    if not any(standing.wins for standing in results.standings):
        return "No bot won a game"
    best = results.standings[0]
    leaders = [standing.name for standing in results.standings if standing.rank == 1]
    if len(leaders) > 2:
        return f"{len(leaders)} bots share first place"
    if len(leaders) > 1:
        return f"{listed(leaders)} share first place"
    return f"{best.name} leads, within noise" if best.within_noise_of else f"{best.name} wins"


def _shots_to_win_chart(standings: Sequence[Standing]) -> _Chart | None:
    winners = [standing for standing in standings if standing.tally.shots_to_win]
    if not winners:
        return None
    shots = [count for standing in winners for count in standing.tally.shots_to_win]
    step = next(s for s in (1, 2, 5, 10, 20, 50, 100) if max(shots) - min(shots) < 8 * s)
    ticks = range((min(shots) - 1) // step * step, max(shots) + step + 1, step)
    return _Chart(ticks, {s.name: _curve_points(s, ticks[0], ticks[-1]) for s in winners})


def _curve_points(standing: Standing, first: int, last: int) -> str:
    won, points = 0, []
    for shots in range(first, last + 1):
        won += standing.tally.shots_to_win[shots]
        points.append(f"{shots},{100 - 100 * won / standing.tally.completed:.1f}")
    return " ".join(points)
