"""`redpeg bench`, and the options that it shares with `redpeg arena`."""

from typing import TYPE_CHECKING, Annotated

import typer

from redpeg.arena.players import Terms
from redpeg.cli.inputs import JsonOption, RulesOption, load_rules, print_json
from redpeg.core.errors import RedpegError
from redpeg.core.text import counted

if TYPE_CHECKING:
    from redpeg.arena.entrants import Entrant
    from redpeg.arena.runs import Run

BOT_HELP = "A built-in name, file.py, file.py:Class or cmd:COMMAND."
SeedOption = Annotated[
    int | None, typer.Option(help="Repeats a run.  [default: one too long to guess]")
]
WorkersOption = Annotated[
    int | None,
    typer.Option(min=1, max=512, help="Processes to play in.  [default: one for each core]"),
]
SchedulerOption = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")
]
TimeoutOption = Annotated[float, typer.Option(help="Seconds for each answer of an outside bot.")]
StartTimeoutOption = Annotated[float, typer.Option(help="Seconds more for it to start up.")]
EchoOption = Annotated[bool, typer.Option("--echo", help="Show what outside bots print.")]


def bench(
    bot: Annotated[str, typer.Argument(metavar="BOT", help=BOT_HELP)],
    rules: RulesOption = "classic",
    fleets: Annotated[
        str, typer.Option(metavar="STYLE", help="uniform, edges, apart, bunched, or a BOT's own.")
    ] = "uniform",
    games: Annotated[int, typer.Option(min=1, help="Fleets to sink.")] = 1000,
    seed: SeedOption = None,
    workers: WorkersOption = None,
    scheduler: SchedulerOption = None,
    timeout: TimeoutOption = Terms.timeout,
    start_timeout: StartTimeoutOption = Terms.start_timeout,
    echo: EchoOption = False,
    json: JsonOption = False,
) -> None:
    """Count the shots that a bot needs to sink a fleet."""
    from redpeg.arena.bench import bots_in, read_fleets, run_bench
    from redpeg.arena.console import forfeits_in_words, move_time, showing_progress
    from redpeg.arena.entrants import read_entrant

    run = plan_run(rules, games, seed, workers, scheduler, timeout, start_timeout, echo)
    shooter, source = read_entrant(bot), read_fleets(fleets)
    bots = bots_in(shooter, source)
    compile_first(run, bots)
    with showing_progress(run, bots, games) as progress:
        score = run_bench(shooter, source, run, progress)
    shots, forfeits = score.shots, score.forfeits
    if json:
        setting = {"bot": bot, "fleets": fleets, "seed": run.seed, "rules": run.rules.to_dict()}
        print_json(score.to_dict() | setting)
        return
    if forfeits.games < games:
        kind = source if isinstance(source, str) else source.name
        print(f"{shooter.name}: {counted(games, 'game')}, {run.rules_name} rules, {kind} fleets")
        print(f"  mean    {shots.mean:.2f} shots, standard error {shots.stderr:.2f}")
        print(f"  median  {shots.median:g}, from {min(shots)} to {max(shots)}")
        print(f"  time    {move_time(score.seconds, score.timed_moves)} a move")
    if forfeits.games:
        print(forfeits_in_words(shooter.name, forfeits))
        print(f"A forfeit counts as {len(run.rules.squares)} shots.")
    print(f"Repeat this run with --seed {run.seed}")


def compile_first(run: "Run", entrants: "list[Entrant]") -> None:
    """Once, here, so that the workers do not each compile the solver."""
    if any(entrant.needs_solver for entrant in entrants) and not run.scheduler:
        from redpeg.cli.warming import warm_up_aloud

        warm_up_aloud()


def plan_run(
    rules: str,
    games: int,
    seed: int | None,
    workers: int | None,
    scheduler: str | None,
    timeout: float,
    start_timeout: float,
    echo: bool,
) -> "Run":
    from redpeg.arena.runs import Run
    from redpeg.arena.seeds import fresh_seed

    for flag, seconds in [("--timeout", timeout), ("--start-timeout", start_timeout)]:
        if not 0 < seconds <= 86_400:
            raise RedpegError(f"{flag} must be more than 0 seconds, and at most a day.")
    seed = fresh_seed() if seed is None else seed
    terms = Terms(timeout, start_timeout, echo)
    return Run(load_rules(rules), games, seed, terms, workers, scheduler)
