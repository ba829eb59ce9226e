"""What a bench and a tournament share: their settings, and how games are split into batches."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from os import PathLike
from typing import Any

from redpeg.arena.entrants import Entrant
from redpeg.arena.monitor import Monitor
from redpeg.arena.players import BotOptions, Player
from redpeg.arena.seeds import random_seed
from redpeg.arena.workers import JobQueue, open_queue
from redpeg.core.errors import RedpegError
from redpeg.core.rules import Rules
from redpeg.core.text import quoted
from redpeg.records.files import load_rules

SaveRecord = Callable[[str, str], None]
"""Called with a game's file name and its record."""


@dataclass(frozen=True)
class Run:
    rules: Rules
    games: int
    """In a tournament, for each pair of bots."""
    seed: int = field(default_factory=random_seed)
    options: BotOptions = field(default_factory=BotOptions)
    workers: int | None = None
    scheduler: str | None = None
    series: int | None = None
    """How many games in a row a bot's memory lasts for."""
    confined: bool = False
    batch_size: int | None = None
    monitor: Monitor = field(default_factory=Monitor)

    @property
    def rules_name(self) -> str:
        return self.rules.name or "house"

    def facts(self) -> dict[str, Any]:
        """What every result says of its run."""
        return {
            "rules": self.rules.to_dict(),
            "seed": self.seed,
            "series": self.series,
            "confined": self.confined,
            "partial": self.monitor.stopped,
        }

    def batches(self, entrants: Iterable[Entrant], pairs: int = 1) -> Iterator[range]:
        """The game numbers in each batch.

        An outside bot's process lasts for one batch and may remember its earlier games, so the
        split must not depend on the number of workers. A batch holds whole series.
        """
        wanted = 32 if any(e.outside for e in entrants) else 256  # a process is slow to start
        size = self.batch_size or max(10, min(100, self.games * pairs // wanted))
        return _split(range(self.games), size + -size % (self.series or 1))

    def open_queue(self, entrants: Sequence[Entrant]) -> AbstractContextManager[JobQueue]:
        if self.options.debug or any(entrant.bot_class for entrant in entrants):
            return open_queue(1, None, outside=False)
        return open_queue(self.workers, self.scheduler, any(e.outside for e in entrants))


def make_run(
    rules: Rules | str | PathLike[str],
    games: int,
    series: int | None,
    seed: int | None,
    workers: int | None,
    options: BotOptions,
    scheduler: str | None = None,
) -> Run:
    """A run from a user's settings, which are checked."""
    for name, count in {"games": games, "series": series, "workers": workers}.items():
        if (count is not None or name == "games") and not (isinstance(count, int) and count > 0):
            raise RedpegError(f"{name} must be a whole number from 1 up, not {quoted(count)}.")
    for flag, seconds in [
        ("--timeout", options.timeout),
        ("--start-timeout", options.start_timeout),
    ]:
        if not 0 < seconds <= 86_400:
            raise RedpegError(f"{flag} must be more than 0 seconds, and at most a day.")
    if options.debug and scheduler:
        raise RedpegError("--debug plays in this process, so it cannot use --scheduler.")
    rules = rules if isinstance(rules, Rules) else load_rules(rules)
    return Run(
        rules, games, random_seed() if seed is None else seed, options, workers, scheduler, series
    )


def record_name(names: Iterable[str], number: int, games: int) -> str:
    sides = (re.sub(r"[^0-9A-Za-z]+", "-", name).strip("-") or "bot" for name in names)
    return f"{'_v_'.join(sides)}_{number + 1:0{len(str(games))}}.txt"


def each_series(games: range, series: int | None, *players: Player) -> Iterator[range]:
    """A batch's series, after each of which the players forget. With no `series`, it is one."""
    for part in _split(games, series or len(games)):
        yield part
        for player in players:
            player.close()


def _split(games: range, size: int) -> Iterator[range]:
    return (games[at : at + size] for at in range(0, len(games), size))


def warm_solver_for(entrants: Iterable[Entrant]) -> None:
    """Compile the solver, or load it, before any move is timed."""
    if any(entrant.needs_solver for entrant in entrants):
        from redpeg.solver.warmup import warm_up

        warm_up()
