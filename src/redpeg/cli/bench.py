"""`redpeg bench`: one bot against many fleets."""

from typing import Annotated

import typer

from redpeg.arena.players import BotOptions
from redpeg.cli.inputs import JsonOption, RulesOption, print_json
from redpeg.cli.outputs import saver
from redpeg.cli.runs import (
    BOT_HELP,
    DebugOption,
    EchoOption,
    RecordsOption,
    SchedulerOption,
    SeedOption,
    SeriesOption,
    StartTimeoutOption,
    TimeoutOption,
    WorkersOption,
    build_all,
    start_run,
)
from redpeg.core.text import counted
from redpeg.records.files import load_rules
from redpeg.terminal.language import system_language


def bench(
    bot: Annotated[str, typer.Argument(metavar="BOT", help=BOT_HELP)],
    rules: RulesOption = "classic",
    fleets: Annotated[
        str, typer.Option(metavar="STYLE", help="uniform, edges, apart, bunched, or a BOT's own.")
    ] = "uniform",
    games: Annotated[int, typer.Option(min=1, help="Fleets to sink.")] = 1000,
    series: SeriesOption = None,
    seed: SeedOption = None,
    records: RecordsOption = None,
    workers: WorkersOption = None,
    scheduler: SchedulerOption = None,
    timeout: TimeoutOption = BotOptions.timeout,
    start_timeout: StartTimeoutOption = BotOptions.start_timeout,
    echo: EchoOption = False,
    debug: DebugOption = False,
    json: JsonOption = False,
) -> None:
    """Count the shots that a bot needs to sink a fleet."""
    from redpeg.arena.bench import bots_in, read_fleets, results_as_dict, run_bench, source_name
    from redpeg.arena.entrants import read_entrant
    from redpeg.arena.forfeits import describe_faults
    from redpeg.arena.runs import make_run
    from redpeg.arena.tallies import format_move_time

    options = BotOptions(timeout, start_timeout, echo, debug)
    in_force = load_rules(rules, language=system_language())
    run = make_run(in_force, games, series, seed, workers, options, scheduler)
    (shooter,), source = build_all([read_entrant(bot)]), read_fleets(fleets)
    save_record = saver(records, "--records", ".txt") if records else None
    with start_run(run, bots_in(shooter, source), games, json) as progress:
        score = run_bench(shooter, source, run, progress, save_record)
    shots, forfeits = score.shots, score.forfeits
    if json:
        print_json(results_as_dict(score, shooter, source, run) | {"bot": bot, "fleets": fleets})
        return
    if forfeits.games < games:
        kind = source_name(source)
        print(f"{shooter.name}: {counted(games, 'game')}, {run.rules_name} rules, {kind} fleets")
        print(f"  mean    {shots.mean:.2f} shots, standard error {score.stderr:.2f}")
        print(f"  median  {shots.median:g}, from {min(shots)} to {max(shots)}")
        if len(means := score.means_by_game) > 1:
            print(f"  series  {means[0]:.2f} in game 1, {means[-1]:.2f} in game {len(means):,}")
        print(f"  time    {format_move_time(score.seconds, score.timed_moves)} a move")
    for faults in describe_faults(shooter.name, forfeits, score.warnings):
        print(faults)
    if forfeits.games:
        print(f"A forfeit counts as {len(run.rules.squares)} shots.")
    print(f"Repeat this run with --seed {run.seed}")
