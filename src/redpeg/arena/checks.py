"""Trying a bot as a tournament would, to tell its writer what is wrong."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal, NamedTuple

from redpeg.arena.entrants import Entrant, read_entrant
from redpeg.arena.forfeits import describe_faults
from redpeg.arena.runs import Run
from redpeg.arena.sources import USES
from redpeg.arena.tallies import Tally, format_move_time
from redpeg.arena.tournament import run_tournament

GAMES, SEED = 10, 1
OPPONENT = "sailor"


class Finding(NamedTuple):
    verdict: Literal["ok", "warning", "PROBLEM"]
    text: str
    brief: str = ""
    """For a class's table."""


def check_bot(entrant: Entrant, run: Run, command: str) -> Iterator[Finding]:
    """It stops at the first problem. `command`, if any, plays it against `OPPONENT`."""
    tally, records = _play(entrant, run)
    if tally.failure:
        yield Finding("PROBLEM", f"It does not load.\n{tally.failure.describe()}", "does not load")
        return
    if tally.has_answered:
        yield Finding("ok", "It loads.")
    if problem := _problem("It", tally, run, command):
        yield problem
        return
    won = f"It played {run.games} games by the rules, and won {tally.wins.total()}"
    uses = [f"uses {USES[use]}" for use in sorted({*entrant.uses, *tally.uses})]
    yield Finding("ok", f"{won} against {OPPONENT}.", "; ".join(uses))
    series = replace(run, series=run.games)
    if problem := _problem("In a series, it", _play(entrant, series)[0], series, command):
        yield problem
        return
    yield Finding("ok", "It plays a series.")
    yield _speed(tally, run.options.timeout)
    if _play(entrant, run)[1] == records:
        yield Finding("ok", "The same seed gives the same games.")
    else:
        source = 'the "seed" in each "new" message' if entrant.command else "self.rng"
        remedy = f"Remedy: Take all random numbers from {source}."
        yield Finding(
            "warning", f"The same seed gave different games.\n    {remedy}", "ignores its seed"
        )


def _play(entrant: Entrant, run: Run) -> tuple[Tally, dict[str, str]]:
    records: dict[str, str] = {}
    entrants = [entrant, read_entrant(OPPONENT)]
    return run_tournament(entrants, run, save_record=records.__setitem__)[0], records


def _problem(subject: str, tally: Tally, run: Run, command: str) -> Finding | None:
    if not (faults := describe_faults(subject, tally.forfeits, tally.warnings)):
        return None
    series = f" --series {run.series}" if run.series else ""
    again = (
        "  To see these games again, with what it prints:\n"
        f"    {command} --games {run.games}{series} --seed {run.seed} --echo"
    )
    causes = [forfeit.cause for forfeit in (*tally.forfeits.causes, *tally.warnings.causes)]
    return Finding("PROBLEM", "\n".join([*faults, again] if command else faults), causes[0])


def _speed(tally: Tally, limit: float) -> Finding:
    if tally.slowest > limit / 2:
        return Finding(
            "warning",
            f"Its slowest shot took {tally.slowest:.2g} s, and the limit is {limit:g} s.\n"
            "    Remedy: Do less for each shot, or it may forfeit on a slower machine.",
            f"slow: up to {tally.slowest:.2g} s a shot",
        )
    usual = format_move_time(tally.seconds, tally.timed_moves)
    return Finding("ok", f"A shot takes {usual}, and the limit is {limit:g} s.")
