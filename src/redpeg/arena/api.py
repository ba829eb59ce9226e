"""A bench or a tournament, run from Python. Each imports its heavy parts when it runs."""

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import TYPE_CHECKING, Any

from redpeg.core.rules import Rules

if TYPE_CHECKING:
    from redpeg.arena.entrants import AnyBot


def bench_results(
    bot: "AnyBot | Sequence[AnyBot] | Mapping[str, AnyBot]",
    *,
    rules: Rules | str | PathLike[str] = "classic",
    fleets: "AnyBot" = "uniform",
    games: int = 1000,
    series: int | None = None,
    seed: int | None = None,
    workers: int | None = None,
    timeout: float = 2.0,
    unconfined: bool = False,
) -> dict[str, Any]:
    """What `redpeg bench --json` prints. A `Bot` class plays in this process."""
    from redpeg.arena.bench import read_fleets, results_as_dict, run_bench, run_benches
    from redpeg.arena.comparison import comparison_as_dict
    from redpeg.arena.lineup import open_lineup
    from redpeg.arena.players import BotOptions
    from redpeg.arena.runs import make_run

    run = make_run(rules, games, series, seed, workers, BotOptions(timeout))
    source = read_fleets(fleets)
    with open_lineup(_listed(bot), run, unconfined=unconfined, fleets=source) as lineup:
        shooters, source, run = lineup.bots, lineup.fleets, lineup.run
        if len(shooters) > 1:
            return comparison_as_dict(shooters, run_benches(shooters, source, run), source, run)
        return results_as_dict(run_bench(shooters[0], source, run), shooters[0], source, run)


def arena_results(
    bots: "AnyBot | Sequence[AnyBot] | Mapping[str, AnyBot]",
    *,
    rules: Rules | str | PathLike[str] = "classic",
    games: int = 100,
    series: int | None = None,
    seed: int | None = None,
    workers: int | None = None,
    timeout: float = 2.0,
    unconfined: bool = False,
) -> dict[str, Any]:
    """What `redpeg arena --json` prints. A mapping gives the bots their names."""
    from redpeg.arena.contest import check_enough, run_contest
    from redpeg.arena.lineup import open_lineup
    from redpeg.arena.players import BotOptions
    from redpeg.arena.runs import make_run

    run = make_run(rules, games, series, seed, workers, BotOptions(timeout))
    with open_lineup(_listed(bots), run, unconfined=unconfined) as lineup:
        check_enough(lineup)
        return run_contest(lineup, lineup.run).to_dict()


def _listed(bots: Any) -> "Sequence[AnyBot] | Mapping[str, AnyBot]":
    return bots if isinstance(bots, Sequence | Mapping) and not isinstance(bots, str) else [bots]
