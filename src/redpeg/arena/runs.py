"""What a bench and a tournament share: their settings, and how games are cut into batches."""

import math
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass, field

from redpeg.arena.entrants import Entrant
from redpeg.arena.players import Terms
from redpeg.arena.seeds import fresh_seed
from redpeg.arena.workers import Workers, open_workers
from redpeg.core.rules import Rules

Progress = Callable[[int], None]
"""Told the number of games that have just been finished."""


@dataclass(frozen=True)
class Run:
    rules: Rules
    games: int
    """In a tournament, for each pair of bots."""
    seed: int = field(default_factory=fresh_seed)
    terms: Terms = field(default_factory=Terms)
    workers: int | None = None
    scheduler: str | None = None

    @property
    def rules_name(self) -> str:
        return self.rules.name or "house"

    def games_among(self, bots: int) -> int:
        return self.games * math.comb(bots, 2)

    def batches(self, entrants: Iterable[Entrant], pairs: int = 1) -> Iterator[range]:
        """An outside bot's process lasts for one batch, and it may remember its earlier games.

        So the cut must never depend on the number of workers.
        """
        wanted = 32 if any(e.outside for e in entrants) else 256  # a process is dear to start
        size = max(10, min(100, self.games * pairs // wanted))
        return (range(at, min(at + size, self.games)) for at in range(0, self.games, size))

    def open_workers(self, entrants: Iterable[Entrant]) -> AbstractContextManager[Workers]:
        return open_workers(self.workers, self.scheduler, any(e.outside for e in entrants))


def warm_solver_for(entrants: Iterable[Entrant]) -> None:
    """Compile the solver, or load it, before any move is timed."""
    if any(entrant.needs_solver for entrant in entrants):
        from redpeg.solver.warmup import warm_up

        warm_up()
