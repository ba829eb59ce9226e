"""What a run shows in the terminal while it lasts, and wording that both commands use."""

import sys
import textwrap
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from rich import progress
from rich.console import Console

from redpeg.arena.entrants import Entrant
from redpeg.arena.forfeits import Forfeits
from redpeg.arena.runs import Progress, Run, warm_solver_for
from redpeg.arena.seeds import guessable
from redpeg.core.text import counted


@contextmanager
def showing_progress(run: Run, entrants: Sequence[Entrant], games: int) -> Iterator[Progress]:
    """Get ready for a run, then draw its bar on stderr, if that is a terminal."""
    console = Console(stderr=True)
    if console.is_terminal and guessable(run.seed) and any(e.outside for e in entrants):
        _note("A bot could guess so short a seed. When the result counts, leave out --seed.")
    if any(entrant.needs_solver for entrant in entrants) and not run.scheduler:
        _note("Warming up the solver, which is slow only the first time.")
        warm_solver_for(entrants)
    with progress.Progress(
        progress.BarColumn(),
        progress.TextColumn("{task.completed:,} of {task.total:,} games"),
        progress.TimeRemainingColumn(),
        console=console,
        transient=True,
        disable=not console.is_terminal or run.terms.echo,
        refresh_per_second=4,
    ) as bar:
        task = bar.add_task("", total=games)
        yield lambda played: bar.advance(task, played)


def forfeits_in_words(name: str, forfeits: Forfeits) -> str:
    lines = [f"{name} forfeited {counted(forfeits.games, 'game')}."]
    for forfeit in forfeits.kinds:
        lines.append(f"  {counted(forfeit.games, 'game')}: {forfeit.reason}")
        if forfeit.stderr:
            lines.append(textwrap.indent(forfeit.stderr, "    | ", lambda _: True))
    return "\n".join(lines)


def move_time(seconds: float, moves: int) -> str:
    if not moves:
        return "-"
    milliseconds = 1000 * seconds / moves
    return f"{milliseconds:,.{2 if milliseconds < 10 else 0}f} ms"


def _note(text: str) -> None:
    print(text, file=sys.stderr)
