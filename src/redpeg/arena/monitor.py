"""A run as it goes: how far it is, how long is left, who is slow, and whether to stop."""

import threading
from collections import Counter, defaultdict
from collections.abc import Iterable
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from statistics import median
from time import monotonic
from typing import NamedTuple

from redpeg.arena.tickets import STOP, Pace, Ticket

_SLOW_SECONDS, _FEWEST_MOVES = 0.25, 2


class Status(NamedTuple):
    played: int
    total: int
    seconds_left: float | None
    slow: dict[str, float]
    """Seconds a shot, for each bot that holds up the run, slowest first."""


@dataclass
class _Totals:
    games: int = 0
    seconds: float = 0.0
    games_of: Counter[str] = field(default_factory=Counter)
    moves: Counter[str] = field(default_factory=Counter)
    thinking: defaultdict[str, float] = field(default_factory=lambda: defaultdict(float))

    def add(self, pace: Pace) -> None:
        self.games += pace.games
        self.seconds += pace.seconds
        for name, (moves, seconds) in pace.thinking.items():
            self.games_of[name] += pace.games
            self.moves[name] += moves
            self.thinking[name] += seconds


class Monitor:
    """With no folder for its tickets, it learns nothing of a batch until that has ended."""

    def __init__(self, folder: str = "", squares: int = 100) -> None:
        self.stopped = False
        self._folder, self._squares = folder, squares
        self._numbers, self._lock, self._began = count(), threading.Lock(), monotonic()
        self._total = self._settled = 0
        self._left: Counter[str] = Counter()
        self._finished = _Totals()
        self._open: dict[Ticket, tuple[tuple[str, ...], int]] = {}

    def expect(self, sides: Iterable[Iterable[str]], games: int) -> None:
        """Each bot or pair of bots is to play so many games. Fewer than 0 takes them back."""
        with self._lock:
            for names in sides:
                self._total += games
                self._left.update(dict.fromkeys(names, games))

    def issue(self, names: Iterable[str], games: int) -> Ticket:
        with self._lock:
            ticket = Ticket(self._folder, next(self._numbers))
            self._open[ticket] = tuple(names), games
            return ticket

    def settle(self, ticket: Ticket) -> None:
        """Its games have been played, or never will be."""
        with self._lock:
            names, games = self._open.pop(ticket)
            self._settled += games
            self._left.subtract(dict.fromkeys(names, games))
            if self._folder:
                self._finished.add(ticket.read())
                with suppress(OSError):
                    ticket.path.unlink()

    def stop(self) -> None:
        """Batches end at once, with the games that they have finished."""
        self.stopped = True
        Path(self._folder, STOP).touch()

    def status(self) -> Status:
        with self._lock:
            totals, left, played = deepcopy(self._finished), self._left.copy(), self._settled
            for ticket, (names, _) in self._open.items() if self._folder else ():
                totals.add(pace := ticket.read())
                left.subtract(dict.fromkeys(names, pace.games))
                played += pace.games
        moves = totals.moves
        a_move = {n: totals.thinking[n] / moves[n] for n in moves if moves[n] >= _FEWEST_MOVES}
        slowest = sorted(a_move.items(), key=lambda each: -each[1])
        slow = {name: seconds for name, seconds in slowest if seconds >= _SLOW_SECONDS}
        seconds = self._seconds_left(totals, a_move, left, self._total - played)
        return Status(played, self._total, seconds, slow)

    def _seconds_left(
        self, totals: _Totals, a_move: dict[str, float], left: Counter[str], games: int
    ) -> float | None:
        """Bot by bot, since one slow bot's games can outlast all the rest."""
        if not a_move:
            return None
        usual, guess = median(a_move.values()), self._squares / 2
        thinking = sum(
            left[name] * a_move.get(name, usual) * _moves_a_game(totals, name, guess)
            for name in left
        )
        refereeing = max(0.0, totals.seconds - sum(totals.thinking.values()))
        at_once = max(1.0, totals.seconds / (monotonic() - self._began))
        return (thinking + games * refereeing / max(1, totals.games)) / at_once


def _moves_a_game(totals: _Totals, name: str, guess: float) -> float:
    games, moves = totals.games_of[name], totals.moves[name]
    return moves / games if games else max(guess, moves)


def slow_note(name: str, seconds: float) -> str:
    return f"{name} is slow: {seconds:.2g} s a shot."
