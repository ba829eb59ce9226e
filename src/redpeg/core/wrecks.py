"""The ships that are certainly sunk, and where they lie, whether or not the answers named them."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from redpeg.core.caches import cached
from redpeg.core.grid import Berth
from redpeg.core.laying import GaveUpError, Group, Laid, Search, covered, groups_on, kind_of
from redpeg.core.reports import Report
from redpeg.core.rules import Announce, Rules, claim
from redpeg.core.ships import Placement, Ship
from redpeg.core.squares import Square
from redpeg.core.target_grid import TargetGrid

_WORK = 50_000  # places looked at; every view waits for this, so a doubt is left a doubt


class Wreck(NamedTuple):
    named: bool
    """False if it may be another ship of the same length."""
    placement: Placement | None
    water: tuple[Square, ...]
    """The untried squares beside it, where these rules allow no ship."""


@cached(megabytes=16)
def wrecks(rules: Rules, reports: tuple[Report, ...]) -> dict[str, Wreck]:
    """By ship. Among ships that cannot be told apart, those listed first stand for the sunk."""
    target = TargetGrid(rules, reports)
    if not (target.hits if rules.announce is Announce.NONE else target.sinkings):
        return {}
    kinds = {ship.name: kind_of(ship, target) for ship in rules.ships}
    fleet = Counter(kinds.values())
    places: defaultdict[Ship, list[Berth | None]] = defaultdict(list)
    with suppress(GaveUpError):
        for kind, berth in _certainly_sunk(target):
            places[kind].append(berth)
    found = {}
    for name, kind in kinds.items():
        if places[kind]:
            berth = places[kind].pop(0)
            water = target.grid.squares_in(claim(rules, berth) & target.untried) if berth else []
            found[name] = Wreck(fleet[kind] == 1, berth and berth.placement, tuple(water))
    return found


def _certainly_sunk(target: TargetGrid) -> Iterator[tuple[Ship, Berth | None]]:
    """Each ship that is sunk however the hits are covered, with its place if that is sure."""
    search, groups = Search(target, _WORK, every_ship=False), groups_on(target, over=target.hits)
    sunk = [laid for laid in search.lay(groups) or [] if not laid.berth.mask & target.untried]
    _, twice = covered(berth for group in groups for berth in group.berths)
    lone = target.hits & ~twice  # a ship over one of these is the only way to cover it
    sure: Counter[Ship] = Counter()
    for laid in sorted(sunk, key=lambda laid: not laid.berth.mask & lone):
        if laid.berth.mask & lone or search.lay(_without(groups, laid)) is None:
            sure[laid.kind] += 1
            yield laid
    for kind, count in Counter(laid.kind for laid in sunk).items():
        for most in range(sure[kind], count):
            if search.lay(_sinking_at_most(groups, kind, most, target.untried)) is not None:
                break
            yield kind, None


def _without(groups: list[Group], laid: Laid) -> list[Group]:
    return [
        group._replace(berths=[berth for berth in group.berths if berth is not laid.berth])
        if group.kind == laid.kind
        else group
        for group in groups
    ]


def _sinking_at_most(groups: list[Group], kind: Ship, most: int, untried: int) -> list[Group]:
    """So many ships of this kind may lie anywhere, and the rest only where they are afloat."""
    (own,) = (group for group in groups if group.kind == kind)
    afloat = [berth for berth in own.berths if berth.mask & untried]
    parts = Group(kind, own.ships - most, afloat), Group(kind, most, own.berths)
    return [group for group in (*groups, *parts) if group.ships and group is not own]
