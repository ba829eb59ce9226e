"""One player's ocean grid: a fleet, and the shots that it has taken."""

from functools import lru_cache

from redpeg.core.errors import IllegalShotError
from redpeg.core.fleet import Fleet
from redpeg.core.grid import Grid
from redpeg.core.reports import Report, Result, announce_hit
from redpeg.core.squares import Square


class Ocean:
    """Answers shots. It never changes: `fire` gives the answer and the next ocean."""

    __slots__ = ("_misses", "afloat", "fleet", "shot")

    def __init__(self, fleet: Fleet) -> None:
        self.fleet = fleet
        self.shot = 0  # a mask of the squares fired at
        self.afloat = len(fleet._berths)
        self._misses = _misses(fleet._rules._grid)

    def fire(self, square: Square | str) -> tuple[Report, "Ocean"]:
        fleet = self.fleet
        index = fleet._rules.index(square)
        bit = 1 << index
        if self.shot & bit:
            raise already_fired(fleet._rules.squares[index], hit=bool(fleet._mask & bit))
        after = Ocean.__new__(Ocean)
        after.fleet, after._misses = fleet, self._misses
        after.shot, after.afloat = self.shot | bit, self.afloat
        if not fleet._mask & bit:
            return self._misses[index], after
        rules, number = fleet._rules, 0
        while not fleet._berths[number].mask & bit:
            number += 1
        sunk = not fleet._berths[number].mask & ~after.shot
        after.afloat -= sunk
        return announce_hit(rules, rules.squares[index], rules.ships[number].name, sunk), after


def already_fired(square: Square, hit: bool) -> IllegalShotError:
    was = "a hit" if hit else "a miss"
    return IllegalShotError(f"You have already fired at {square}. It was {was}.", "already_fired")


@lru_cache(maxsize=16)
def _misses(grid: Grid) -> tuple[Report, ...]:
    # Most shots miss, so their reports are made once.
    return tuple(Report(square, Result.MISS) for square in grid.squares)
