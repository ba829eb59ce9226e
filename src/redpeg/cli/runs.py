"""The options and the first steps that `bench` and `arena` share."""

import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from redpeg.arena.entrants import Entrant
    from redpeg.arena.lineup import Lineup
    from redpeg.arena.runs import Run

BOT_HELP = "A built-in name, a folder, a zip, file.py, file.py:Class or cmd:COMMAND."
STOPPED = 130
"""The exit code after Ctrl-C."""
SeedOption = Annotated[
    int | None, typer.Option(help="Repeats a run.  [default: one too long to guess]")
]
SeriesOption = Annotated[
    int | None,
    typer.Option(metavar="N", min=1, help="Let bots learn: their memory lasts for N games."),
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
DebugOption = Annotated[
    bool,
    typer.Option("--debug", help="Run Python bots in this process, so that breakpoint() works."),
]
RecordsOption = Annotated[
    Path | None, typer.Option(metavar="DIR", help="Save each game's record here.")
]
UnconfinedOption = Annotated[
    bool, typer.Option("--unconfined", help="Let bots that you trust reach all that you can.")
]


def announce_build(entrant: "Entrant") -> None:
    if sys.stderr.isatty():
        print(f"Building {entrant.name}", file=sys.stderr)


def warm_solver() -> None:
    from redpeg.cli.warmup import warm_up_with_notice

    warm_up_with_notice()


@contextmanager
def start_run(lineup: "Lineup", json: bool = False) -> "Iterator[Run]":
    """Compile the solver if it is needed, then show progress, and let Ctrl-C end the run early."""
    from redpeg.arena.monitor import Monitor
    from redpeg.arena.seeds import is_guessable
    from redpeg.cli.progress import showing

    run = lineup.run
    entrants = [bot for bot in (*lineup.entrants, lineup.fleets) if not isinstance(bot, str)]
    # Compiled here once, so that the workers do not each compile it.
    if any(entrant.needs_solver for entrant in entrants) and not run.scheduler:
        warm_solver()
    at_risk = any(entrant.outside for entrant in entrants) and not run.options.debug
    if sys.stderr.isatty() and at_risk and is_guessable(run.seed):
        warning = "A bot could guess so short a seed. When the result counts, leave out --seed."
        print(warning, file=sys.stderr)
    if run.options.debug:
        with redirect_stdout(sys.stderr if json else sys.stdout):  # a bot in this process may print
            yield run
        return
    monitor = Monitor(str(lineup.workspace.new_folder()), len(run.rules.squares))
    with _first_interrupt(monitor.stop), showing(monitor, bar=not run.options.echo):
        yield replace(run, monitor=monitor)


@contextmanager
def _first_interrupt(stop: Callable[[], None]) -> Iterator[None]:
    """A second Ctrl-C ends the command, as usual."""
    usual = signal.getsignal(signal.SIGINT)
    if threading.current_thread() is not threading.main_thread() or not callable(usual):
        yield
        return

    def on_interrupt(*_: object) -> None:
        signal.signal(signal.SIGINT, usual)
        stop()

    signal.signal(signal.SIGINT, on_interrupt)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
