"""A bench or a tournament, run from Python. Each imports its heavy parts when it runs."""

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import TYPE_CHECKING, Any

from redpeg.core.errors import RedpegError
from redpeg.core.rules import Rules

if TYPE_CHECKING:
    from redpeg.arena.entrants import AnyBot


def bench_results(
    bot: "AnyBot",
    *,
    rules: Rules | str | PathLike[str] = "classic",
    fleets: "AnyBot" = "uniform",
    games: int = 1000,
    series: int | None = None,
    seed: int | None = None,
    workers: int | None = None,
    timeout: float = 2.0,
) -> dict[str, Any]:
    """What `redpeg bench --json` prints. A `Bot` class plays in this process."""
    from redpeg.arena.bench import read_fleets, results_as_dict, run_bench
    from redpeg.arena.entrants import built, read_entrant
    from redpeg.arena.players import BotOptions
    from redpeg.arena.runs import make_run

    run = make_run(rules, games, series, seed, workers, BotOptions(timeout))
    shooter, source = built(read_entrant(bot)), read_fleets(fleets)
    return results_as_dict(run_bench(shooter, source, run), shooter, source, run)


def arena_results(
    bots: "Sequence[AnyBot] | Mapping[str, AnyBot]",
    *,
    rules: Rules | str | PathLike[str] = "classic",
    games: int = 100,
    series: int | None = None,
    seed: int | None = None,
    workers: int | None = None,
    timeout: float = 2.0,
) -> dict[str, Any]:
    """What `redpeg arena --json` prints. A mapping gives the bots their names."""
    from redpeg.arena.entrants import built, read_entrants
    from redpeg.arena.players import BotOptions
    from redpeg.arena.runs import make_run
    from redpeg.arena.standings import rank
    from redpeg.arena.tournament import run_tournament

    run = make_run(rules, games, series, seed, workers, BotOptions(timeout))
    entrants = [] if isinstance(bots, str) else read_entrants(bots)
    if len(entrants) < 2:
        raise RedpegError("Give a list of at least two bots. bench_results measures one alone.")
    entrants = [built(entrant) for entrant in entrants]
    return rank(entrants, run_tournament(entrants, run), run).to_dict()
