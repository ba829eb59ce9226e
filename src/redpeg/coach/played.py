"""What a review needs of a game. At a table, the shots may be known and the fleets not."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from redpeg.core.fleet import Fleet
from redpeg.core.reports import Report
from redpeg.core.rules import Rules

Misled = Mapping[int, tuple[Report, ...]]
"""By index, for each shot after an answer that was changed later: all that was said by then."""
NOT_MISLED: Misled = MappingProxyType({})


class Shooter(NamedTuple):
    name: str
    fired: tuple[Report, ...]
    fleet: Fleet | None = None
    """Their own fleet, if it is known."""
    misled: Misled = NOT_MISLED
    bonus: int = 0
    """The shots that earned them a bonus shot, or 0 for none."""


class Played(NamedTuple):
    rules: Rules
    players: tuple[Shooter, Shooter]
    winner: int | None
    order: tuple[int, ...] = ()
    """Who fired each shot, if that is known."""
