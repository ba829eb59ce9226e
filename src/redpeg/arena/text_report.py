"""A tournament's results as text and as CSV. The HTML report shares the wording."""

import csv
import io
import textwrap

from redpeg.arena.forfeits import describe_faults
from redpeg.arena.marks import LEVELS, marking_games
from redpeg.arena.monitor import slow_note
from redpeg.arena.runs import Run
from redpeg.arena.sources import USES
from redpeg.arena.standings import Results, Standing
from redpeg.arena.tallies import format_move_time
from redpeg.arena.text_table import as_table
from redpeg.core.text import counted, listed, printable

HEADINGS = (
    *("#", "Bot", "Won", "95% range", "Won 1st", "Won 2nd", "Rating"),
    *("Shots a win", "Hits", "A move", "Forfeits"),
)
MARK_HEADINGS = ("Bot", "Shots a fleet", *(f"v {level}" for level in LEVELS), "Forfeits")
PARTIAL = "Partial results: the run was stopped before its end."


def cells(standing: Standing) -> tuple[str, ...]:
    tally, (low, high) = standing.tally, standing.interval
    if tally.failure or not standing.games:
        return ("-", standing.name, *"--------", "not loaded" if tally.failure else "0")
    return (
        str(standing.rank),
        standing.name,
        f"{standing.win_rate:.1%}",
        f"{100 * low:.1f}-{100 * high:.1f}",
        _share(*standing.first),
        _share(*standing.second),
        f"{standing.rating:.0f}",
        "-" if standing.mean_shots is None else f"{standing.mean_shots:.1f}",
        "-" if standing.hit_rate is None else f"{standing.hit_rate:.0%}",
        format_move_time(tally.seconds, tally.timed_moves),
        f"{tally.forfeits.games:,}",
    )


def mark_cells(standing: Standing) -> tuple[str, ...]:
    mark = standing.mark
    assert mark and mark.shots  # noqa: PT018
    wins = (_share(mark.wins[level], mark.games[level]) for level in LEVELS)
    return (standing.name, f"{mark.shots:.1f}", *wins, f"{mark.forfeits.games:,}")


def _share(wins: int, games: int) -> str:
    return f"{wins / games:.0%}" if games else "-"


def marks_note(run: Run) -> str:
    games = marking_games(run)
    return (
        f"Each bot alone, whoever else is in the class: its mean shots to sink the same "
        f"{counted(games, 'fleet')}, and its wins in {counted(games, 'game')} against each level. "
        f"A forfeited fleet counts as {len(run.rules.squares)} shots."
    )


def notices(results: Results) -> list[str]:
    """What a teacher should know before trusting the table."""
    notes = [slow_note(name, seconds) for name, seconds in results.slow.items()]
    for use, what in USES.items():
        if names := [standing.name for standing in results.standings if use in standing.uses]:
            notes.append(f"{listed(names)} {'use' if names[1:] else 'uses'} {what}.")
    if won := sum(standing.wins for standing in results.standings):
        started = sum(standing.first[0] for standing in results.standings)
        notes.append(f"Whoever started won {started / won:.0%} of the games.")
    return notes


def confinement_note(results: Results) -> str:
    if results.run.confined:
        return "Each bot was confined to its own files."
    several = sum(standing.entrant.outside for standing in results.standings) > 1
    return "The bots were not confined, so one could read or change another." if several else ""


def heading(results: Results) -> str:
    run = results.run
    series = f", in series of {run.series:,}" if run.series else ""
    return (
        f"{counted(len(results.played), 'bot')}, {run.rules_name} rules, "
        f"{counted(results.games, 'game')} ({run.games:,} for each pair{series})"
    )


def noise_notes(results: Results) -> list[str]:
    """Which gaps could be luck, each listed under the higher bot."""
    if results.run.monitor.stopped:
        return [PARTIAL]
    if not results.games:
        return ["Fewer than two bots loaded, so no game was played."]
    names, notes = [standing.name for standing in results.standings], []
    for place, standing in enumerate(results.standings):
        near = [name for name in names[place + 1 :] if name in standing.within_noise_of]
        if near and standing.wins:
            notes.append(f"{standing.name} is within noise of {listed(near)}.")
    if notes:
        return [*notes, "More games may tell them apart."]
    return ["No gap in this table is within noise."] if results.standings[0].wins else []


def as_text(results: Results) -> str:
    forfeits = [f"{name} is not entered. {why}" for name, why in results.not_entered.items()]
    for standing in results.standings:
        name, tally = standing.name, standing.tally
        if tally.failure:
            forfeits.append(
                f"{name} did not load, and its games are left out.\n{tally.failure.describe()}"
            )
        else:
            forfeits += describe_faults(name, tally.forfeits, tally.warnings)
        if standing.mark and not tally.forfeits.games:
            forfeits.append(standing.mark.forfeits.describe(f"Alone, {name}"))
    # The tables come last, so that they are what stays on the screen.
    notes = [*noise_notes(results), *notices(results), confinement_note(results)]
    parts = [*forfeits, heading(results), _table(results), _filled(notes)]
    if results.marked:
        marks = as_table([MARK_HEADINGS, *map(mark_cells, results.marked)])
        parts += [_filled([f"Marks. {marks_note(results.run)}"]), marks]
    return "\n\n".join(filter(None, parts)) + "\n" * bool(results.marked)


def _table(results: Results) -> str:
    """Cut down to fit 80 columns. Marks say more of shooting than the shots in a win do."""
    left_out = ["Won 2nd", "Hits", *(("Shots a win",) if results.marked else ())]
    rows = [dict(zip(HEADINGS, cells(each), strict=True)) for each in results.standings]
    for row in rows:
        row["Won 1st"] = f"{row['Won 1st']}/{row['Won 2nd']}".replace("%", "")
    rows.insert(0, {title: title for title in HEADINGS} | {"Won 1st": "1st/2nd"})
    for spare in ("Shots a win", "Won 1st", "A move", None):
        table = as_table([[row[key] for key in HEADINGS if key not in left_out] for row in rows])
        if spare is None or len(table.partition("\n")[0]) <= 80:
            break
        left_out.append(spare)
    return table


def _filled(notes: list[str]) -> str:
    return "\n".join(textwrap.fill(note, 80, break_on_hyphens=False) for note in notes if note)


def as_csv(results: Results) -> str:
    """With a byte-order mark, without which Excel misreads names that are not ASCII."""
    rows = [
        standing.summary()
        | {"ms_a_move": standing.ms_a_move, "within_noise_of": "; ".join(standing.within_noise_of)}
        | {"forfeit_causes": _causes(standing)}
        | standing.marks()
        | {"uses": "; ".join(standing.uses), "confined": results.run.confined}
        | {"partial": results.run.monitor.stopped}
        for standing in results.standings
    ]
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerows(row.keys() for row in rows[:1])
    writer.writerows(map(_inert, row.values()) for row in rows)
    return f"\ufeff{text.getvalue()}"


def _causes(standing: Standing) -> str:
    if failure := standing.tally.failure:
        return failure.cause
    return "; ".join(f"{f.cause}: {f.games}" for f in standing.tally.forfeits.causes)


def _inert(cell: object) -> object:
    """Text that can neither steer a terminal nor run as a spreadsheet's formula."""
    if not isinstance(cell, str):
        return cell
    text = printable(cell)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
