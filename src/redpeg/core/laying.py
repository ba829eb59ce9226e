"""A bounded search for places where ships can lie, given the answers on a target grid."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from redpeg.core.grid import Berth
from redpeg.core.rules import claim
from redpeg.core.ships import Ship
from redpeg.core.target_grid import TargetGrid


class Group(NamedTuple):
    """Ships that the answers cannot tell apart, and the places that are open to them."""

    kind: Ship
    ships: int
    berths: list[Berth]


class Laid(NamedTuple):
    kind: Ship
    berth: Berth


class GaveUpError(Exception):
    """The search has used up its work."""


def kind_of(ship: Ship, target: TargetGrid) -> Ship:
    """The ship itself if an answer has named it, or else any ship of its length."""
    return ship if target.named[ship.name] else Ship("", ship.length)


def groups_on(target: TargetGrid, over: int = -1) -> list[Group]:
    """The whole fleet. With `over`, only the places that cover one of its squares are open."""
    kinds = Counter(kind_of(ship, target) for ship in target.rules.ships)
    return [Group(kind, ships, target.berths(kind, over)) for kind, ships in kinds.items()]


def covered(berths: Iterable[Berth]) -> tuple[int, int]:
    """The squares that at least one of these covers, and those that at least two do."""
    once = twice = 0
    for berth in berths:
        twice |= once & berth.mask
        once |= berth.mask
    return once, twice


class Search:
    """Lays ships over the hits. With `every_ship`, it lays the rest of them too.

    Without, the rest need only some room each, which is quicker but allows more than the rules do.
    `work` counts the places that it may yet look at, so that every machine gives up alike.
    """

    def __init__(self, target: TargetGrid, work: int, *, every_ship: bool) -> None:
        self._target, self.work, self._every_ship = target, work, every_ship
        # With only the places over hits to look at, a step's own cost is no longer negligible.
        self._step = 0 if every_ship else 50

    def lay(self, groups: list[Group]) -> list[Laid] | None:
        """One way to lay them, or None if there is none. Raises `GaveUpError`."""
        return self._lay(groups, self._target.hits | self._target.untried)

    def _lay(self, groups: list[Group], free: int) -> list[Laid] | None:
        target = self._target
        hits = target.hits & free
        if not hits and not (groups and self._every_ship):
            roomy = all(target.grid.room_for(group.kind.length, free) for group in groups)
            return [] if roomy else None
        if hits.bit_count() > sum(group.ships * group.kind.length for group in groups):
            return None
        groups = groups.copy()
        for number, berth in self._fewest_choices(groups, hits):
            self.work -= sum(len(group.berths) for group in groups) + self._step
            if self.work < 0:
                raise GaveUpError
            claimed = claim(target.rules, berth)
            rest = [
                Group(group.kind, left, [b for b in group.berths if not b.mask & claimed])
                for n, group in enumerate(groups)
                if (left := group.ships - (n == number))
            ]
            kind, ships, berths = groups[number]
            if (laid := self._lay(rest, free & ~claimed)) is not None:
                return [Laid(kind, berth), *laid]
            # It leads nowhere for this ship's twins either.
            groups[number] = Group(kind, ships, [other for other in berths if other is not berth])
        return None

    def _fewest_choices(self, groups: list[Group], hits: int) -> list[tuple[int, Berth]]:
        """Places of which one must be used: all those over one hit, or all those of one group."""
        if not self._every_ship:
            return _over_scarcest(groups, hits)
        number = min(range(len(groups)), key=lambda n: len(groups[n].berths))
        for_ship = [(number, berth) for berth in groups[number].berths]
        return min(_over_scarcest(groups, hits), for_ship, key=len) if hits else for_ship


def _over_scarcest(groups: list[Group], hits: int) -> list[tuple[int, Berth]]:
    """The places over a hit that has few, each with its group's number. The fullest lead."""
    over_hits = [(n, b) for n, group in enumerate(groups) for b in group.berths if b.mask & hits]
    once, twice = covered(berth for _, berth in over_hits)
    scarce = hits & ~once or hits & ~twice or hits
    choices = [(n, berth) for n, berth in over_hits if berth.mask & scarce & -scarce]
    return sorted(choices, key=lambda choice: -(choice[1].mask & hits).bit_count())
