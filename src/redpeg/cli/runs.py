"""The options and the first steps that `bench` and `arena` share."""

from typing import TYPE_CHECKING, Annotated

import typer

from redpeg.arena.players import Terms
from redpeg.cli.inputs import load_rules
from redpeg.core.errors import RedpegError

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
