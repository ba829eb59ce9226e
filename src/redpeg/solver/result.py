"""The odds that the solver gives."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from redpeg.core.errors import RedpegError
from redpeg.core.picture import grid_svg, grids_html
from redpeg.core.reports import Report
from redpeg.core.rules import Rules
from redpeg.core.ships import Placement, Ship
from redpeg.core.squares import Square
from redpeg.core.text import percent
from redpeg.messages import Message

if TYPE_CHECKING:
    from numpy.typing import NDArray

Value = TypeVar("Value")
Weights = Callable[[str, tuple[Square, ...]], float]

_MOST_SHOWN_ERROR = 0.05


class BySquare(Mapping[Square, Value]):
    """A value for every square. "D-4" serves as a key as well as a Square."""

    def __init__(self, rules: Rules, values: Iterable[Value]) -> None:
        self._rules, self._values = rules, list(values)

    def __getitem__(self, square: Square | str) -> Value:
        try:
            return self._values[self._rules.index(square)]
        except RedpegError:
            raise KeyError(square) from None

    def __iter__(self) -> Iterator[Square]:
        return iter(self._rules.squares)

    def __len__(self) -> int:
        return len(self._values)

    def __repr__(self) -> str:
        return repr(_spelt(self))


class Details(NamedTuple):
    """What the coach and the heat map need of some odds, beyond their public fields."""

    rules: Rules
    reports: tuple[Report, ...]
    possible: Mapping[Square, bool]
    """False where a ship is proved not to be. An estimate of 0 proves nothing."""
    through: Callable[[Square], list[tuple[Ship, Placement, float]]]
    """Each placement on a square that is not proved impossible, with its chance."""


@dataclass(frozen=True)
class Odds:
    """The odds in one position. Get them from `odds`."""

    exact: bool
    """False for an estimate."""
    layouts: int | None
    """How many layouts fit the answers; None for an estimate."""
    best: Square | None
    """The likeliest square not yet fired at; None once there is nothing left to hit."""
    odds: Mapping[Square, float] = field(repr=False)
    """Each square's chance of a ship: 1 for a hit, and 0 for a miss."""
    counts: Mapping[Square, int] | None = field(repr=False)
    """How many of the layouts cover each square; None for an estimate."""
    ships: Mapping[str, Mapping[Square, float]] = field(repr=False)
    """For each ship's name, its own chance on each square. Together they make `odds`."""

    _details: Details = field(repr=False, compare=False)

    error: float = 0.0
    """How far any square's chance may be out: 0 when exact, and 1 when nothing can be said."""

    def to_dict(self) -> dict[str, Any]:
        """The odds as plain data, fit for JSON."""
        return {
            "exact": self.exact,
            "error": self.error,
            "layouts": self.layouts,
            "best": None if self.best is None else str(self.best),
            "odds": _spelt(self.odds),
            "counts": None if self.counts is None else _spelt(self.counts),
            "ships": {name: _spelt(own) for name, own in self.ships.items()},
            # JavaScript rounds a number above 2^53, so each is given in digits too.
            "layouts_text": None if self.layouts is None else str(self.layouts),
            "counts_text": self.counts and {str(s): str(n) for s, n in self.counts.items()},
        }

    def to_array(self) -> "NDArray[Any]":
        """The chances as a NumPy array, rows by columns."""
        import numpy as np

        return np.array(list(self.odds.values())).reshape(self._details.rules.rows, -1)

    def _repr_html_(self) -> str:
        details = self._details
        shown = is_reliable(self)
        picture = grid_svg(
            details.rules, reports=details.reports, heat=self.odds if shown else None, title="Odds"
        )
        return grids_html({"Chance of a ship, in percent": picture}, str(summary(self)))


def is_reliable(found: Odds) -> bool:
    """Whether the odds are close enough to be shown as percentages."""
    return found.error <= _MOST_SHOWN_ERROR


def details_of(found: Odds) -> Details:
    return found._details


def summary(found: Odds) -> Message:
    if found.best is not None and not is_reliable(found):
        return Message("odds-rough", square=found.best)
    if found.layouts is None:
        basis = Message("odds-estimate", points=max(1, math.ceil(100 * found.error)))
    else:
        basis = Message("odds-exact", layouts=found.layouts)
    if found.best is None:
        return Message("odds-nothing-left", basis=basis)
    # Only a count can prove that a square is certain.
    chance = percent(found.odds[found.best] if found.exact else min(found.odds[found.best], 0.999))
    return Message("odds-likeliest", basis=basis, square=found.best, chance=chance)


def _spelt(values: Mapping[Square, Value]) -> dict[str, Value]:
    return {str(square): value for square, value in values.items()}
