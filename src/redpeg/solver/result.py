"""What the solver found."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from redpeg.core.errors import RedpegError
from redpeg.core.picture import grid_svg, grids_html
from redpeg.core.reports import Report
from redpeg.core.rules import Rules
from redpeg.core.squares import Square
from redpeg.core.text import counted, percent

Value = TypeVar("Value")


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

    _rules: Rules = field(repr=False)
    _reports: tuple[Report, ...] = field(repr=False)
    _ships: Sequence[Sequence[float]] = field(repr=False)
    _possible: Mapping[Square, bool] = field(repr=False)
    """False where a ship is proved not to be. An estimate of 0 proves nothing."""

    def to_dict(self) -> dict[str, Any]:
        """The odds as plain data, fit for JSON."""
        return {
            "exact": self.exact,
            "layouts": self.layouts,
            "best": None if self.best is None else str(self.best),
            "odds": _spelt(self.odds),
            "counts": None if self.counts is None else _spelt(self.counts),
        }

    def _ship_chance(self, ship: str, square: Square) -> float:
        rules = self._rules
        return self._ships[rules.ships.index(rules.ship(ship))][rules.index(square)]

    def _summary(self) -> str:
        if self.layouts is None:
            basis = "An estimate: these rules allow too many layouts to count."
        else:
            basis = f"Exactly {counted(self.layouts, 'layout')} of the fleet."
        if self.best is None:
            return f"{basis} Nothing is left to hit."
        return f"{basis} The likeliest square is {self.best}, at {percent(self.odds[self.best])}."

    def _repr_html_(self) -> str:
        picture = grid_svg(self._rules, reports=self._reports, heat=self.odds, title="Odds")
        return grids_html({"Chance of a ship, in percent": picture}, self._summary())


def _spelt(values: Mapping[Square, Value]) -> dict[str, Value]:
    return {str(square): value for square, value in values.items()}
