"""All that `redpeg arena` plays: the round robin, and then each bot's own marks."""

from contextlib import nullcontext
from dataclasses import replace
from itertools import combinations

from redpeg.arena.lineup import Lineup
from redpeg.arena.marks import marking_games, marking_sides, run_marks
from redpeg.arena.runs import Run, SaveRecord
from redpeg.arena.standings import Results, rank
from redpeg.arena.tournament import run_tournament
from redpeg.core.errors import RedpegError


def check_enough(lineup: Lineup) -> None:
    if len(lineup.entrants) < 2:
        raise RedpegError(
            "Give at least two bots, or a class: its zip, or class/* for a folder. "
            "`redpeg bench` measures one alone."
        )


def run_contest(
    lineup: Lineup,
    run: Run,
    marked: bool = False,
    save_record: SaveRecord | None = None,
    keep_games: bool = False,
) -> Results:
    """A class is always marked."""
    entrants, monitor = lineup.entrants, run.monitor
    marked = marked or lineup.is_class
    ready = [entrant for entrant in entrants if not entrant.failure]
    students = [entrant for entrant in ready if entrant.outside and marked]
    monitor.expect(combinations([entrant.name for entrant in ready], 2), run.games)
    monitor.expect(marking_sides(students), marking_games(run))
    # What a bot has saved while playing its classmates must not reach its marks.
    with lineup.forgetting() if students else nullcontext():
        tallies = run_tournament(entrants, run, save_record, keep_games)
    failed = [e for e, tally in zip(entrants, tallies, strict=True) if tally.failure]
    monitor.expect(marking_sides([e for e in students if e in failed]), -marking_games(run))
    students = [entrant for entrant in students if entrant not in failed]
    results = rank(entrants, tallies, run)
    marks = run_marks(students, run) if students and not monitor.stopped else {}
    standings = [replace(each, mark=marks.get(each.name)) for each in results.standings]
    return replace(results, standings=standings, slow=monitor.status().slow)
