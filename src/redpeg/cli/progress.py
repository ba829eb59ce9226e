"""Showing how far a long command has got."""

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from redpeg.arena.monitor import Monitor, Status

_BAR = 20  # characters


@contextmanager
def progress_bar(total: int, things: str) -> Iterator[Callable[[int], None]]:
    """Shown only if stderr is a terminal. Call it with the number that have just finished."""
    if not sys.stderr.isatty():
        yield lambda _: None
        return
    from rich import console, progress

    with progress.Progress(
        progress.BarColumn(),
        progress.TextColumn("{task.completed:,} of {task.total:,} " + things),
        progress.TimeRemainingColumn(),
        console=console.Console(stderr=True),
        transient=True,
        refresh_per_second=4,
    ) as bar:
        task = bar.add_task("", total=total)
        yield lambda played: bar.advance(task, played)


@contextmanager
def showing(monitor: "Monitor", bar: bool) -> Iterator[None]:
    """A slow bot is named even where there is no terminal, as in a log."""
    from rich.console import Console
    from rich.live import Live
    from rich.text import Text

    from redpeg.arena.monitor import slow_note

    ended, named = threading.Event(), set[str]()
    live = None
    if bar and sys.stderr.isatty():
        live = Live(console=Console(stderr=True), transient=True, auto_refresh=False)

    def follow() -> None:
        while not ended.wait(0.5):
            status = monitor.status()
            for name in status.slow.keys() - named:
                named.add(name)
                note = f"{slow_note(name, status.slow[name])} {_time_left(status)}"
                print(f"{note} Ctrl-C keeps what was played.", file=sys.stderr)
            if live:
                live.update(Text("Stopping" if monitor.stopped else _line(status)), refresh=True)

    thread = threading.Thread(target=follow, daemon=True)
    with live or nullcontext():
        thread.start()
        try:
            yield
        finally:
            ended.set()
            thread.join()


def _line(status: "Status") -> str:
    bar = ("#" * (_BAR * status.played // max(1, status.total))).ljust(_BAR, "-")
    return f"[{bar}] {status.played:,} of {status.total:,} games. {_time_left(status)}"


def _time_left(status: "Status") -> str:
    if status.seconds_left is None:
        return ""
    minutes, seconds = divmod(max(1, round(status.seconds_left)), 60)
    if minutes >= 60:
        return f"About {minutes // 60:,} h {minutes % 60} min left."
    return f"About {minutes} min {seconds} s left." if minutes else f"About {seconds} s left."
