"""A target grid with its odds, and the facts that the coach can state about it.

Every fact comes from the solver's chance for each placement. What is called certain is counted,
or follows from the placements that are not ruled out, and never from a sample.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from itertools import count, takewhile
from math import fsum
from typing import NamedTuple

from redpeg.core.reports import Report, Result
from redpeg.core.rules import Announce, Rules
from redpeg.core.ships import Ship
from redpeg.core.squares import Square
from redpeg.solver.result import Odds, details_of

ROUNDING = 1e-9
"""Chances that differ by less than this are equal."""
_LEAST_DOUBT = 0.01  # a sample may have a ship on a square every time, and yet prove nothing
_MOST_UNPROVED = 1 - _LEAST_DOUBT


class Place(NamedTuple):
    """Somewhere that a ship may lie."""

    ship: Ship
    squares: tuple[Square, ...]
    hits: tuple[Square, ...]
    chance: float


class Wound(NamedTuple):
    """Hits in one line that are probably one ship afloat. `ship` is None unless it was named."""

    ship: str | None
    hits: tuple[Square, ...]

    def nearest(self, square: Square) -> Square:
        return min(self.hits, key=lambda hit: distance(hit, square))

    def side_of(self, square: Square) -> Square:
        """The square next to these hits on the way to this one."""
        return min(beside(self.nearest(square)), key=lambda near: distance(near, square))

    def in_line(self, square: Square) -> bool:
        return any(all(hit[axis] == square[axis] for hit in self.hits) for axis in (0, 1))


class Situation:
    def __init__(self, rules: Rules, fired: Sequence[Report], found: Odds) -> None:
        self.rules, self.fired, self.found = rules, fired, found
        self.error = 0.0 if found.exact else max(found.error, _LEAST_DOUBT)
        self.hits = {r.square: r for r in fired if r.result is not Result.MISS}
        self.misses = {r.square for r in fired if r.result is Result.MISS}
        self._places: dict[Square, list[Place]] = {}
        self.chances = {
            square: chance if found.exact or chance < _MOST_UNPROVED else self._capped(square)
            for square, chance in zip(rules.squares, found.odds.values(), strict=True)
            if square not in self.hits and square not in self.misses
        }
        """Of the untried squares."""

    @cached_property
    def best(self) -> Square:
        """The likeliest square. A tie goes to one beside a hit, then to one on the checkerboard."""
        top = max(self.chances.values())
        tied = [square for square, chance in self.chances.items() if chance >= top - ROUNDING]
        return max(
            tied,
            key=lambda square: (
                self.is_possible(square) if not top else True,
                any(near in self.hits for near in beside(square)),
                self.is_on_checkerboard(square),
            ),
        )

    def is_on_checkerboard(self, square: Square) -> bool:
        """Whether the square has the colour of the first shot, which fixes it for the game."""
        return not self.fired or distance(square, self.fired[0].square) % 2 == 0

    def is_possible(self, square: Square) -> bool:
        """False only where it is proved that no ship lies there."""
        return details_of(self.found).possible[square]

    def is_sure(self, square: Square) -> bool:
        if self.found.counts is not None:
            return self.found.counts[square] == self.found.layouts
        return self.chances[square] == 1

    @cached_property
    def afloat(self) -> list[Ship]:
        """Every ship that was not named as sunk."""
        sunk = {report.ship for report in self.hits.values() if report.result is Result.SUNK}
        return [ship for ship in self.rules.ships if ship.name not in sunk]

    def room(self, square: Square) -> int:
        """The ways to lay one such ship over this square and no peg, as a player could count."""

        def untried(down: int, across: int) -> int:
            steps = (Square(square.row + n * down, square.column + n * across) for n in count(1))
            return len(list(takewhile(self.chances.__contains__, steps)))

        lines = (untried(-1, 0), untried(1, 0)), (untried(0, -1), untried(0, 1))
        return sum(
            max(0, min(before, length - 1) + min(after, length - 1) + 2 - length)
            for before, after in lines
            for _, length in self.afloat
        )

    def is_beside_miss(self, square: Square) -> bool:
        return not self.misses.isdisjoint(beside(square))

    def places(self, square: Square) -> list[Place]:
        """Each placement over this square that is not ruled out."""
        if square not in self._places:
            self._places[square] = [
                Place(ship, squares, tuple(s for s in squares if s in self.hits), chance)
                for ship, placement, chance in details_of(self.found).through(square)
                for squares in [placement.squares]
            ]
        return self._places[square]

    def forcing_hit(self, square: Square) -> Square | None:
        """The nearest hit whose ship covers this square, however it lies."""
        hits = {hit for place in self.places(square) for hit in place.hits}
        for hit in sorted(hits, key=lambda hit: (distance(hit, square), hit)):
            if all(square in place.squares for place in self.places(hit)):
                return hit
        return None

    def wound_behind(self, square: Square) -> Wound | None:
        """The hits that make this square likely, if ships already hit give most of its chance."""
        places = self.places(square)
        wounded = [place for place in places if place.hits]
        if not _is_most(_chance(wounded), _chance(places)):
            return None
        shares = _by_hit(wounded)
        top = max(shares.values())
        leading = (hit for hit, share in shares.items() if share >= top - ROUNDING)
        hit = min(leading, key=lambda hit: (distance(hit, square), hit))
        return self._wound(hit, [place for place in wounded if hit in place.hits])

    def wound_at(self, hit: Square) -> Wound | None:
        """The wound that this hit is part of, if its ship is more likely afloat than sunk."""
        places = self.places(hit)
        afloat = [place for place in places if place.hits != place.squares]
        return self._wound(hit, afloat) if _is_most(_chance(afloat), _chance(places)) else None

    def hits_around(self, square: Square) -> list[Square]:
        """Those beside it first, then those at its corners."""
        corners = (Square(square.row + r, square.column + c) for r in (-1, 1) for c in (-1, 1))
        return [near for near in (*beside(square), *corners) if near in self.hits]

    def _wound(self, hit: Square, places: list[Place]) -> Wound:
        whole = _chance(places)
        hits = sorted(other for other, share in _by_hit(places).items() if _is_most(share, whole))
        named = self.rules.announce is Announce.SHIP
        return Wound(self.hits[hit].ship if named else None, tuple(hits))

    def _capped(self, square: Square) -> float:
        return 1.0 if self.forcing_hit(square) else _MOST_UNPROVED


def distance(one: Square, other: Square) -> int:
    return abs(one.row - other.row) + abs(one.column - other.column)


def beside(square: Square) -> list[Square]:
    """The four squares that share a side with it, on the grid or not."""
    row, column = square
    return [Square(row + r, column + c) for r, c in ((-1, 0), (0, -1), (0, 1), (1, 0))]


def _chance(places: list[Place]) -> float:
    return fsum(place.chance for place in places)


def _is_most(part: float, whole: float) -> bool:
    return part > whole * (0.5 + ROUNDING)


def _by_hit(places: list[Place]) -> dict[Square, float]:
    shares: dict[Square, float] = defaultdict(float)
    for place in places:
        for hit in place.hits:
            shares[hit] += place.chance
    return shares
