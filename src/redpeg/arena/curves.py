"""The shots-to-win chart. Its lettering is HTML, so that it keeps its size on a phone."""

from collections.abc import Sequence
from html import escape

from redpeg.arena.standings import Standing

_COLOURS = 6  # as many as report.css names; dashes tell further bots apart
_DASHES = ("none", "8 5", "2 4", "12 4 2 4")


def curves_html(standings: Sequence[Standing]) -> str:
    winners = [standing for standing in standings if standing.tally.shots_to_win]
    if not winners:
        return ""
    shots = [count for standing in winners for count in standing.tally.shots_to_win]
    step = next(s for s in (1, 2, 5, 10, 20, 50, 100) if max(shots) - min(shots) < 8 * s)
    ticks = range((min(shots) - 1) // step * step, max(shots) + step + 1, step)
    lines = legend = ""
    for number, standing in enumerate(winners):
        pen = (
            f'style="stroke:var(--c{number % _COLOURS})" '
            f'stroke-dasharray="{_DASHES[number // _COLOURS % len(_DASHES)]}"'
        )
        name, points = escape(standing.name), _points(standing, ticks[0], ticks[-1])
        lines += f'<polyline {pen} points="{points}"><title>{name}</title></polyline>'
        sample = f'<svg width="26" height="8" aria-hidden="true"><path {pen} d="M0 4h26"/></svg>'
        legend += f"<li>{sample}{name}</li>"
    rules = "".join(f"M{ticks[0]} {y}H{ticks[-1]}" for y in range(0, 101, 25))
    return (
        f'<ul class="legend">{legend}</ul><div class="chart">'
        f'<div class="up">{"".join(f"<span>{y}%</span>" for y in range(100, -1, -25))}</div>'
        f'<svg viewBox="{ticks[0]} 0 {ticks[-1] - ticks[0]} 100" preserveAspectRatio="none" '
        f'role="img" aria-label="Games won by each shot"><path d="{rules}"/>{lines}</svg>'
        f'<div class="along">{"".join(f"<span>{x}</span>" for x in ticks)}</div>'
        '<p class="note">Shots fired</p></div>'
    )


def _points(standing: Standing, first: int, last: int) -> str:
    won, points = 0, []
    for shots in range(first, last + 1):
        won += standing.tally.shots_to_win[shots]
        points.append(f"{shots},{100 - 100 * won / standing.tally.fought:.1f}")
    return " ".join(points)
