"""`redpeg bench`: bots against many fleets."""

from typing import TYPE_CHECKING, Annotated

import typer

from redpeg.arena.players import BotOptions
from redpeg.cli.inputs import JsonOption, RulesOption, print_json
from redpeg.cli.record_folders import record_saver
from redpeg.cli.runs import (
    BOT_HELP,
    STOPPED,
    DebugOption,
    EchoOption,
    RecordsOption,
    SchedulerOption,
    SeedOption,
    SeriesOption,
    StartTimeoutOption,
    TimeoutOption,
    UnconfinedOption,
    WorkersOption,
    announce_build,
    start_run,
    warm_solver,
)
from redpeg.core.text import counted
from redpeg.records.files import load_rules
from redpeg.terminal.language import system_language

if TYPE_CHECKING:
    from redpeg.arena.bench import Score
    from redpeg.arena.entrants import Entrant
    from redpeg.arena.runs import Run


def bench(
    bots: Annotated[
        list[str],
        typer.Argument(metavar="BOT", help=f"{BOT_HELP} Several are compared with the first."),
    ],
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
    unconfined: UnconfinedOption = False,
    json: JsonOption = False,
) -> None:
    """Count the shots that a bot needs to sink a fleet."""
    from redpeg.arena.bench import read_fleets, results_as_dict, run_bench, run_benches, source_name
    from redpeg.arena.comparison import comparison_as_dict
    from redpeg.arena.lineup import open_lineup
    from redpeg.arena.runs import make_run
    from redpeg.arena.text_report import PARTIAL

    options = BotOptions(timeout, start_timeout, echo, debug)
    in_force = load_rules(rules, language=system_language())
    run = make_run(in_force, games, series, seed, workers, options, scheduler)
    with open_lineup(
        bots,
        run,
        unconfined=unconfined,
        fleets=read_fleets(fleets),
        outputs=[records],
        on_build=announce_build,
        warm_solver=warm_solver,
    ) as lineup:
        shooters, source = lineup.bots, lineup.fleets
        save_record = record_saver(records) if records else None
        with start_run(lineup, json) as run:
            run.monitor.expect([[shooter.name] for shooter in shooters], games)
            if several := len(shooters) > 1:
                scores = run_benches(shooters, source, run, save_record)
            else:
                scores = [run_bench(shooters[0], source, run, save_record)]
    if json and several:
        print_json(comparison_as_dict(shooters, scores, source, run))
    elif json:
        print_json(results_as_dict(scores[0], shooters[0], source, run) | {"fleets": fleets})
    else:
        if several:
            _print_several(shooters, scores, source_name(source), run)
        else:
            _print_one(shooters[0].name, scores[0], source_name(source), run)
        if any(score.forfeits.games for score in scores):
            print(f"A forfeit counts as {len(run.rules.squares)} shots.")
        if lineup.is_class:
            print(f"The bots were {'' if run.confined else 'not '}confined.")
        print(PARTIAL if run.monitor.stopped else f"Repeat this run with --seed {run.seed}")
    if run.monitor.stopped:
        raise typer.Exit(STOPPED)


def _print_one(name: str, score: "Score", fleets: str, run: "Run") -> None:
    from redpeg.arena.forfeits import describe_faults
    from redpeg.arena.tallies import format_move_time

    shots = score.shots
    if score.forfeits.games < shots.total():
        print(f"{name}: {counted(shots.total(), 'game')}, {run.rules_name} rules, {fleets} fleets")
        print(f"  mean    {shots.mean:.2f} shots, standard error {score.stderr:.2f}")
        print(f"  median  {shots.median:g}, from {min(shots)} to {max(shots)}")
        if len(means := score.means_by_game) > 1:
            print(f"  series  {means[0]:.2f} in game 1, {means[-1]:.2f} in game {len(means):,}")
        print(f"  time    {format_move_time(score.seconds, score.timed_moves)} a move")
    for faults in describe_faults(name, score.forfeits, score.warnings):
        print(faults)


def _print_several(
    shooters: "list[Entrant]", scores: "list[Score]", fleets: str, run: "Run"
) -> None:
    from redpeg.arena.comparison import comparison_as_text
    from redpeg.arena.forfeits import describe_faults

    for shooter, score in zip(shooters, scores, strict=True):
        if score.failure:
            print(f"{shooter.name} did not load.\n{score.failure.describe()}\n")
            continue
        for faults in describe_faults(shooter.name, score.forfeits, score.warnings):
            print(f"{faults}\n")
    print(comparison_as_text(shooters, scores, fleets, run))
