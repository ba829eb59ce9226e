"""What a run shows in the terminal while it lasts, and wording that both commands use."""

import sys
import textwrap
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from redpeg.arena.entrants import Entrant
from redpeg.arena.forfeits import Forfeits
from redpeg.arena.runs import Progress, Run
from redpeg.arena.seeds import guessable
from redpeg.core.text import counted


@contextmanager
def showing_progress(run: Run, entrants: Sequence[Entrant], games: int) -> Iterator[Progress]:
    """Draw a run's bar on stderr, if that is a terminal."""
    watched = sys.stderr.isatty()
    if watched and guessable(run.seed) and any(e.outside for e in entrants):
        warning = "A bot could guess so short a seed. When the result counts, leave out --seed."
        print(warning, file=sys.stderr)
    if not watched or run.terms.echo:
        yield lambda _: None
        return
    from rich import console, progress

    with progress.Progress(
        progress.BarColumn(),
        progress.TextColumn("{task.completed:,} of {task.total:,} games"),
        progress.TimeRemainingColumn(),
        console=console.Console(stderr=True),
        transient=True,
        refresh_per_second=4,
    ) as bar:
        task = bar.add_task("", total=games)
        yield lambda played: bar.advance(task, played)


def forfeits_in_words(name: str, forfeits: Forfeits) -> str:
    lines = [f"{name} forfeited {counted(forfeits.games, 'game')}."]
    for forfeit in forfeits.kinds:
        told = f"  {counted(forfeit.games, 'game')}: {forfeit.reason}"
        lines += textwrap.wrap(told, 80, subsequent_indent="  ", break_on_hyphens=False)
        if forfeit.stderr:
            lines.append(textwrap.indent(forfeit.stderr, "    | ", lambda _: True))
    return "\n".join(lines)


def move_time(seconds: float, moves: int) -> str:
    if not moves:
        return "-"
    milliseconds = 1000 * seconds / moves
    return f"{milliseconds:,.{2 if milliseconds < 10 else 0}f} ms"
