"""The rules of one game: a preset, or house rules."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from enum import StrEnum
from functools import cache, cached_property
from typing import Any, Literal

from redpeg.core.errors import Code, IllegalShotError, NotationError, RulesError, blame
from redpeg.core.grid import Berth, Gap, Grid, grid_sized
from redpeg.core.packing import find_layout
from redpeg.core.presets import CLASSIC_SHIPS, PRESETS, preset_called
from redpeg.core.shapes import RulesData
from redpeg.core.ships import Ship, name_key
from redpeg.core.squares import Square
from redpeg.core.text import clean_name, folded, quoted
from redpeg.messages import Message

SHORTEST_SIDE, LONGEST_SIDE, MOST_SHIPS = 2, 26, 20
SALVO_SIZES = range(2, 11)


class Announce(StrEnum):
    """What the answer to a hit gives away."""

    SHIP = "ship"  # the name, on every hit
    SUNK = "sunk"  # the name, only when it sinks
    UNNAMED = "unnamed"  # sinkings, but never a name
    NONE = "none"  # hit or miss only


@dataclass(frozen=True)
class Rules:
    """Playable rules: anything else raises `RulesError`. The defaults are Classic."""

    rows: int = 10
    columns: int = 10
    ships: tuple[Ship, ...] = CLASSIC_SHIPS
    salvo: bool = False
    announce: Announce = Announce.SHIP
    touching: bool = True
    extra_shot_on_hit: bool = False
    corners: bool = False
    salvo_shots: int | Literal["afloat"] = "afloat"

    def __post_init__(self) -> None:
        for key in ("rows", "columns"):
            with blame(key):
                _check_side(key, getattr(self, key))
        for key in ("salvo", "touching", "extra_shot_on_hit", "corners"):
            with blame(key):
                _check_switch(key, getattr(self, key))
        if self.corners and self.touching:
            with blame("corners"):
                raise RulesError(Message("error-corners-touching"))
        with blame("salvo_shots"):
            object.__setattr__(self, "salvo_shots", _read_salvo_shots(self.salvo_shots, self.salvo))
        with blame("announce"):
            object.__setattr__(self, "announce", _read_announce(self.announce, self.salvo))
        with blame("ships"):
            ships = _read_ships(self.ships, max(self.rows, self.columns))
            object.__setattr__(self, "ships", ships)
            self._check_fit()

    def _check_fit(self) -> None:
        lengths = tuple(ship.length for ship in self.ships)
        if find_layout(self.rows, self.columns, lengths, self._gap) is None:
            if self.touching:
                raise RulesError(Message("error-no-fit", rows=self.rows, columns=self.columns))
            raise RulesError(Message("error-no-fit-apart", rows=self.rows, columns=self.columns))

    @classmethod
    def preset(cls, name: str) -> "Rules":
        """A named game: `classic`, `quick`, `salvo`, `hard-salvo`, `classic-1990`, `sea-battle` or
        `schiffe-versenken`.
        """
        key = preset_called(name) if isinstance(name, str) else None
        if key is None:
            raise RulesError(
                Message("error-unknown-preset", text=quoted(name), presets=list(PRESETS))
            )
        return _preset(key)

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> "Rules":
        """Rules from plain data. A missing key is Classic's; an unknown key is an error."""
        if not isinstance(data, Mapping):
            raise RulesError(Message("error-not-rules", text=quoted(data)))
        for key in data:
            if key not in RULE_KEYS:
                with blame(str(key)):
                    message = Message("error-unknown-rule", text=quoted(key), rules=RULE_KEYS)
                    raise RulesError(message)
        return cls(**data)

    def to_dict(self) -> RulesData:
        """Plain data that `from_dict` reads."""
        return {
            "rows": self.rows,
            "columns": self.columns,
            "ships": [{"name": name, "length": length} for name, length in self.ships],
            "salvo": self.salvo,
            "announce": self.announce.value,
            "touching": self.touching,
            "extra_shot_on_hit": self.extra_shot_on_hit,
            "corners": self.corners,
            "salvo_shots": self.salvo_shots,
        }

    @cached_property
    def name(self) -> str | None:
        """The preset that these rules equal, if any."""
        return next((name for name in PRESETS if _preset(name) == self), None)

    @property
    def squares(self) -> tuple[Square, ...]:
        """Every square, row by row from A-1."""
        return self._grid.squares

    def square(self, square: Square | str) -> Square:
        """Read a square, and check that it is on the grid."""
        return self._grid.squares[self.index(square)]

    def index(self, square: Square | str) -> int:
        """A square's place in `squares`: `row * columns + column`."""
        indexes = self._grid.indexes
        try:
            return indexes[square]
        except (KeyError, TypeError):
            if type(square) is tuple and [type(number) for number in square] == [int, int]:
                raise IllegalShotError(
                    f"({', '.join(map(quoted, square))}) is off the grid. Rows run from 0 to "
                    f"{self.rows - 1}, and columns from 0 to {self.columns - 1}.",
                    Code.OFF_GRID,
                ) from None
            parsed = square if isinstance(square, Square) else Square.parse(square)
        if parsed not in indexes:
            message = Message("error-off-grid", square=parsed, last_square=self.squares[-1])
            raise IllegalShotError(message, Code.OFF_GRID)
        return indexes[parsed]

    def ship(self, name: str) -> Ship:
        """The ship of this name, in any letter case."""
        ship = self._ships_by_key.get(name_key(name)) if isinstance(name, str) else None
        if ship is None:
            names = [ship.name for ship in self.ships]
            raise NotationError(Message("error-unknown-ship", text=quoted(name), ships=names))
        return ship

    @cached_property
    def _grid(self) -> Grid:
        return grid_sized(self.rows, self.columns)

    @cached_property
    def _gap(self) -> Gap:
        return Gap.NONE if self.touching else Gap.SIDES if self.corners else Gap.ALL_ROUND

    @cached_property
    def _ships_by_key(self) -> dict[str, Ship]:
        return {name_key(ship.name): ship for ship in self.ships}

    def __reduce__(self) -> tuple[Any, ...]:
        # Leaves the cached tables out of what is sent to a worker.
        return Rules.from_dict, (self.to_dict(),)


RULE_KEYS = [field.name for field in fields(Rules)]


def grid_of(rules: Rules) -> Grid:
    return rules._grid


def gap_of(rules: Rules) -> Gap:
    return rules._gap


def claim(rules: Rules, berth: Berth) -> int:
    """The squares that a ship here denies to the others."""
    return (berth.mask, berth.cross, berth.halo)[rules._gap]


def holes(rules: Rules) -> int:
    """How many squares a fleet covers."""
    return sum(ship.length for ship in rules.ships)


def rules_from(value: Rules | str | Mapping[str, Any]) -> Rules:
    """Rules in any of the forms that the interfaces accept."""
    if isinstance(value, Rules):
        return value
    return Rules.preset(value) if isinstance(value, str) else Rules.from_dict(value)


@cache
def _preset(name: str) -> Rules:
    return Rules.from_dict(PRESETS[name])


def _check_switch(key: str, value: object) -> None:
    if not isinstance(value, bool):
        raise RulesError(Message("error-rule-switch", rule=key, text=quoted(value)))


def _check_side(key: str, value: object) -> None:
    least, most = SHORTEST_SIDE, LONGEST_SIDE
    if not _is_within(value, least, most):
        raise RulesError(
            Message("error-rule-number", rule=key, least=least, most=most, text=quoted(value))
        )


def _is_within(value: object, least: int, most: int) -> bool:
    return isinstance(value, int) and not isinstance(value, bool) and least <= value <= most


def _read_announce(value: object, salvo: bool) -> Announce:
    word = folded(value) if isinstance(value, str) else None
    announce = next((announce for announce in Announce if announce == word), None)
    if announce is None:
        raise RulesError(Message("error-rule-announce", choices=list(Announce), text=quoted(value)))
    if salvo and announce is Announce.NONE:
        raise RulesError(Message("error-salvo-unannounced"))
    return announce


def _read_salvo_shots(value: object, salvo: bool) -> object:
    if isinstance(value, str) and folded(value) == "afloat":
        return "afloat"
    least, most = SALVO_SIZES[0], SALVO_SIZES[-1]
    if not _is_within(value, least, most):
        raise RulesError(Message("error-salvo-shots", least=least, most=most, text=quoted(value)))
    if not salvo:
        raise RulesError(Message("error-salvo-shots-alone"))
    return value


def _read_ships(entries: object, longest: int) -> tuple[Ship, ...]:
    if not isinstance(entries, list | tuple) or not 1 <= len(entries) <= MOST_SHIPS:
        raise RulesError(Message("error-rule-ships", most=MOST_SHIPS))
    ships: dict[str, Ship] = {}
    for number, entry in enumerate(entries, 1):
        with blame("ships", number):
            ship = _read_ship(number, entry, longest)
            if ships.setdefault(name_key(ship.name), ship) is not ship:
                raise RulesError(Message("error-ship-name-twice", text=quoted(ship.name)))
    return tuple(ships.values())


def _read_ship(number: int, entry: object, longest: int) -> Ship:
    data = entry._asdict() if isinstance(entry, Ship) else entry
    if not isinstance(data, Mapping):
        raise RulesError(Message("error-ship-entry", number=number, text=quoted(data)))
    for key in (*data, *Ship._fields):
        if key not in Ship._fields:
            raise RulesError(Message("error-ship-unknown-key", number=number, text=quoted(key)))
        if key not in data:
            raise RulesError(Message("error-ship-missing-key", number=number, key=key))
    name = clean_name(data["name"], RulesError)
    if not name_key(name):
        raise RulesError(Message("error-ship-name-empty", number=number, text=quoted(name)))
    length = data["length"]
    if not _is_within(length, 1, longest):
        raise RulesError(Message("error-ship-length", ship=name, most=longest, text=quoted(length)))
    return Ship(name, length)
