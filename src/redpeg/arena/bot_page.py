"""A page for each bot's writer: its results, its forfeits, the coach's tips and its games."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from redpeg.arena.rendering import render
from redpeg.arena.standings import Results, Standing
from redpeg.arena.watching import playback
from redpeg.core.reports import Report
from redpeg.core.rules import Rules
from redpeg.core.text import folded
from redpeg.messages import Message

if TYPE_CHECKING:
    from redpeg.coach.shapes import Summary


class _Job(NamedTuple):
    name: str
    rules: Rules
    games: dict[str, tuple[Report, ...]]


def bot_pages(results: Results) -> Iterator[tuple[str, str]]:
    """Each page's file name and text. The coach works where the games were played."""
    jobs = [_Job(s.name, results.run.rules, dict(_samples(s))) for s in results.standings]
    file_names = _file_names(sorted(job.name for job in jobs))
    with results.run.open_queue([]) as queue:
        summaries = queue.results(_summarise, jobs, lambda job: not job.games)
        for standing, (_, summary) in zip(results.standings, summaries, strict=True):
            yield file_names[standing.name], _page(results, standing, summary)


def _samples(standing: Standing) -> Iterator[tuple[str, tuple[Report, ...]]]:
    for number, record in standing.tally.samples.values():
        seat = record.names.index(standing.name)
        yield f"game {number + 1} against {record.names[1 - seat]}", record.game.view(seat).fired


def _summarise(job: _Job) -> "Summary":
    from redpeg.coach.summary import Sample, summarise

    return summarise(Sample(label, job.rules, fired) for label, fired in job.games.items())


def _file_names(names: list[str]) -> dict[str, str]:
    stems: dict[str, str] = {}
    for name in names:
        stem = plain = re.sub(r"\W+", "-", name).strip("-") or "bot"
        copy = 1
        while folded(stem) in map(folded, stems.values()):
            copy += 1
            stem = f"{plain}-{copy}"
        stems[name] = stem
    return {name: f"{stem}.html" for name, stem in stems.items()}


def _page(results: Results, standing: Standing, summary: "Summary | None") -> str:
    return render(
        "bot.html",
        results=results,
        standing=standing,
        headline=standing.name,
        playback=None if standing.tally.failure else playback(results, standing),
        summary=summary,
        no_tips=Message("summary-no-lessons"),
    )
