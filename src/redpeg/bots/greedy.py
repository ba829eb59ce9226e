"""The baseline that always fires at the likeliest square."""

from functools import lru_cache

import numpy as np

from redpeg.bots.bot import BuiltInBot
from redpeg.core.reports import Report, Result
from redpeg.core.rules import Rules
from redpeg.core.squares import Square
from redpeg.core.view import View
from redpeg.solver.placements import placements_of
from redpeg.solver.position import Position

_MOST_OPENINGS = 100_000  # of at most 500 bytes each
_OPENING_SHOTS = 50
_OPENING_SINKINGS = 1


class Greedy(BuiltInBot):
    """Of equally likely squares it takes the first, so its seed decides only its fleet."""

    def __init__(self, rules: Rules, seed: int = 0) -> None:
        super().__init__(rules, seed)
        self._placements = placements_of(rules)
        self._openings = _openings(rules)
        self._fired: tuple[Report, ...] = ()
        self._shots, self._sinkings = np.empty(len(rules.squares), np.int64), 0

    def shoot(self, view: View) -> Square:
        self._catch_up(view.fired)
        shots = self._shots[: len(view.fired)]
        key = shots.tobytes()
        if (square := self._openings.get(key)) is None:
            position = Position(self._placements, view.fired, shots=shots)
            square = self.rules.squares[position.untried(position.likelihoods()).argmax()]
            early = self._sinkings <= _OPENING_SINKINGS and len(shots) <= _OPENING_SHOTS
            if early and len(self._openings) < _MOST_OPENINGS:
                self._openings[key] = square
        return square

    def _catch_up(self, fired: tuple[Report, ...]) -> None:
        """Encode the answers that are new since the last shot."""
        known = len(self._fired)
        if fired[:known] != self._fired:
            known = self._sinkings = 0
        for report in fired[known:]:
            (self._shots[known],) = self._placements.encode([report])
            known, self._sinkings = known + 1, self._sinkings + (report.result is Result.SUNK)
        self._fired = fired


@lru_cache(maxsize=2)
def _openings(rules: Rules) -> dict[bytes, Square]:
    """It opens every game alike, so its early shots are worked out once."""
    return {}
