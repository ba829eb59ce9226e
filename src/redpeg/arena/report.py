"""A tournament as one HTML page, which needs no script and no other file."""

from collections import Counter
from collections.abc import Iterable
from html import escape
from importlib.resources import files

from redpeg.arena import tables
from redpeg.arena.curves import curves_html
from redpeg.arena.standings import Results, Standing
from redpeg.core.picture import grid_svg
from redpeg.core.rules import Rules
from redpeg.core.squares import Square
from redpeg.core.text import counted, listed


def as_html(results: Results) -> str:
    style = files(__package__).joinpath("report.css").read_text(encoding="utf-8")
    sections = [
        _standings(results),
        _cross_table(results),
        _section(
            "Shots to win",
            "Of a bot's games that ended in a sinking, the share that it had won by each shot.",
            curves_html(results.standings),
        ),
        _forfeits(results),
        _section(
            "Where each bot hides and shoots",
            "The percent of its games with a ship, or a shot, on each square. "
            "Brighter is more often.",
            "".join(_habits(s, results.run.rules) for s in results.standings if s.tally.fought),
        ),
    ]
    return f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Redpeg arena: {escape(tables.heading(results))}</title>
<style>{style}</style>
<header>
<p class="brand">Redpeg arena</p>
<h1>{escape(_headline(results))}</h1>
<p>{escape(tables.heading(results))}</p>
</header>
<main>{"".join(sections)}</main>
<footer>Repeat this run with <code>--seed {results.run.seed}</code></footer>
</html>
"""


def _headline(results: Results) -> str:
    best = results.standings[0]
    leaders = [standing.name for standing in results.standings if standing.rank == 1]
    if not best.wins:
        return "No bot won a game"
    if len(leaders) > 1:
        return f"{listed(leaders)} share first place"
    return f"{best.name} leads, within noise" if best.within_noise_of else f"{best.name} wins"


def _section(title: str, note: str, body: str) -> str:
    return f'<section><h2>{title}</h2><p class="note">{note}</p>{body}</section>' if body else ""


def _table(kind: str, label: str, headings: Iterable[str], rows: Iterable[str]) -> str:
    head = "".join(f'<th scope="col">{heading}</th>' for heading in headings)
    body = "".join(f"<tr>{row}</tr>" for row in rows)
    return (
        f'<div class="scroll" tabindex="0" role="region" aria-label="{label}">'
        f'<table class="{kind}"><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table></div>'
    )


def _standings(results: Results) -> str:
    def row(standing: Standing) -> str:
        rank, name, won, *rest = map(escape, tables.cells(standing))
        low, high = standing.interval
        bar = (
            f'<span class="bar"><i style="width:{standing.win_rate:.1%}"></i>'
            f'<b style="left:{low:.1%};width:{high - low:.1%}"></b></span>'
        )
        figures = zip(tables.HEADINGS[3:], rest, strict=True)
        return (
            f'<td>{rank}</td><th scope="row">{name}</th><td class="won">{bar}{won}</td>'
            + "".join(f'<td data-label="{label}">{figure}</td>' for label, figure in figures)
        )

    table = _table("standings", "Standings", tables.HEADINGS, map(row, results.standings))
    notes = " ".join(map(escape, tables.noise_notes(results)))
    return _section("Standings", notes, table)


def _cross_table(results: Results) -> str:
    games, standings = results.run.games, results.standings

    def cell(standing: Standing, other: Standing) -> str:
        if other is standing:
            return '<td class="self"></td>'
        wins = standing.wins_against[other.name]
        lean = f"var(--{'won' if 2 * wins > games else 'lost'}) {abs(wins / games - 0.5):.0%}"
        return (
            f'<td style="background:color-mix(in srgb,{lean},transparent)" '
            f'title="{wins:,} of {games:,} against {escape(other.name)}">'
            f"{100 * wins / games:.0f}</td>"
        )

    rows = (
        f'<th scope="row">{escape(s.name)}</th>' + "".join(cell(s, other) for other in standings)
        for s in standings
    )
    headings = ["Bot", *(f"<span>{escape(standing.name)}</span>" for standing in standings)]
    note = "The percent of games that the bot in each row won against the bot in each column."
    return _section("Head to head", note, _table("cross", "Head to head", headings, rows))


def _forfeits(results: Results) -> str:
    parts = []
    for standing in results.standings:
        if standing.tally.forfeits.games:
            parts.append(f"<h3>{escape(standing.name)}</h3>")
        for forfeit in standing.tally.forfeits.kinds:
            parts.append(
                f"<p><b>{counted(forfeit.games, 'game')}.</b> {escape(forfeit.reason)}</p>"
            )
            if forfeit.stderr:
                parts.append(f"<pre>{escape(forfeit.stderr)}</pre>")
    note = "The first case of each kind, with the end of what the bot printed."
    return _section("Forfeits", note, "".join(parts))


def _habits(standing: Standing, rules: Rules) -> str:
    def picture(verb: str, counts: Counter[Square]) -> str:
        heat = {square: games / standing.tally.fought for square, games in counts.items()}
        svg = grid_svg(rules, heat=heat, title=f"Where {standing.name} {verb}")
        return f"<figure><figcaption>{verb.capitalize()}</figcaption>{svg}</figure>"

    maps = picture("hides", standing.tally.hid_at) + picture("shoots", standing.tally.fired_at)
    return f'<h3>{escape(standing.name)}</h3><div class="maps">{maps}</div>'
