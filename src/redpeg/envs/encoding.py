"""Observations and actions. Reports make three planes: result, ship and shot number."""

import operator
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from os import PathLike
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from redpeg.core.errors import Code, IllegalShotError, RedpegError
from redpeg.core.fleet import Fleet
from redpeg.core.reports import Report, Result
from redpeg.core.rules import Rules, rules_from
from redpeg.core.squares import Square
from redpeg.core.text import listed, quoted
from redpeg.core.turns import shots_this_turn
from redpeg.core.view import View
from redpeg.records.files import load_rules

GivenRules = Rules | str | PathLike[str] | Mapping[str, Any]
Planes = NDArray[Any]
Mask = NDArray[np.int8]
RESULT_CODES = {Result.MISS: 1, Result.HIT: 2, Result.SUNK: 3}
SHOT_REWARD = -1.0


def observe(view: View, observation: str = "codes", *, duel: bool = False) -> Planes:
    """A bot's view as `Redpeg-v0` or a duel shows it, so that an agent can enter the arena."""
    if duel:
        return duel_format(view.rules, observation).show(duel_planes(view))
    return shooter_format(view.rules, observation).show(report_planes(view.rules, view.fired))


def given_rules(given: GivenRules) -> Rules:
    return load_rules(given) if isinstance(given, str | PathLike) else rules_from(given)


class Format:
    """How planes of codes are shown: as they are, or one-hot, with a plane for each value."""

    def __init__(
        self, rules: Rules, observation: str, highest: list[int], values: Sequence[Iterable[int]]
    ) -> None:
        """For each plane of codes: its highest, and those that have a one-hot plane."""
        if observation not in ("codes", "one-hot"):
            raise RedpegError(
                f'observation must be "codes" or "one-hot", not {quoted(observation)}.'
            )
        self._one_hot, grid = observation == "one-hot", (rules.rows, rules.columns)
        pairs = [(plane, value) for plane, each in enumerate(values) for value in each]
        self._planes = [plane for plane, _ in pairs]
        self._values = np.array([value for _, value in pairs], _dtype(rules))[:, None, None]
        high = np.multiply.outer(highest, np.ones(grid, int)).astype(_dtype(rules))
        self.space = (
            spaces.Box(0, 1, (len(pairs), *grid), np.float32)
            if self._one_hot
            else spaces.Box(0, high, dtype=_dtype(rules))
        )

    def show(self, codes: Planes) -> Planes:
        """A new array, for one game or for many."""
        if not self._one_hot:
            return codes.copy()
        hot: Planes = codes.take(self._planes, axis=-3) == self._values
        return hot.astype(np.float32)


@lru_cache(maxsize=16)
def shooter_format(rules: Rules, observation: str) -> Format:
    return Format(rules, observation, plane_maximums(rules), plane_values(rules))


@lru_cache(maxsize=16)
def duel_format(rules: Rules, observation: str) -> Format:
    ships = len(rules.ships)
    highest = [ships, shots_this_turn(rules, ships)]
    values = [*plane_values(rules) * 2, *(range(1, most + 1) for most in highest)]
    return Format(rules, observation, plane_maximums(rules) * 2 + highest, values)


def duel_planes(view: View) -> Planes:
    """Each side's shots, the player's own fleet, and the shots that it has left in this turn."""
    rules = view.rules
    fired, received = report_planes(rules, view.fired), report_planes(rules, view.received)
    own = np.zeros_like(fired[:2])
    for number, ship in enumerate(rules.ships, 1):
        for square in view.fleet.squares(ship.name) if view.fleet else ():
            own[0][square] = number
    if view.your_turn:  # bonus shots can make a turn longer than any that an agent has seen
        own[1] = min(view.shots_left, shots_this_turn(rules, len(rules.ships)))
    return np.concatenate([fired, received, own])


def report_planes(rules: Rules, reports: Iterable[Report] = ()) -> Planes:
    planes = np.zeros((3, rules.rows, rules.columns), _dtype(rules))
    for number, report in enumerate(reports, 1):
        add_report(planes, rules, report, number)
    return planes


def add_report(planes: Planes, rules: Rules, report: Report, number: int) -> None:
    row, column = report.square
    planes[0, row, column] = RESULT_CODES[report.result]
    if report.ship:
        planes[1, row, column] = ship_code(rules, report.ship)
    planes[2, row, column] = number


def ship_code(rules: Rules, name: str | None) -> int:
    for code, ship in enumerate(rules.ships, 1):
        if ship.name == name:
            return code
    return 0


def plane_maximums(rules: Rules) -> list[int]:
    return [max(RESULT_CODES.values()), len(rules.ships), len(rules.squares)]


def plane_values(rules: Rules) -> list[range]:
    """The codes that have a one-hot plane. The order of the shots has none."""
    return [range(len(RESULT_CODES) + 1), range(1, len(rules.ships) + 1), range(0)]


def checked_options(options: Mapping[str, Any] | None, *known: str) -> Mapping[str, Any]:
    """The options of a `reset`."""
    for name in options or {}:
        if name not in known:
            takes = listed([quoted(each) for each in known], "and")
            raise RedpegError(f"reset has no option {quoted(name)} here. It takes {takes}.")
    return options or {}


def given_fleet(rules: Rules, given: Fleet | Mapping[str, str] | None) -> Fleet | None:
    """The fleet that `reset` was given, if any."""
    if given is None:
        return None
    return Fleet.place(rules, given.to_dict() if isinstance(given, Fleet) else given)


def index_of(squares: tuple[Square, ...], action: Any) -> int:
    """The square that an action fires at, as a plain integer."""
    try:
        index = operator.index(action)
    except TypeError:
        index = -1
    if 0 <= index < len(squares):
        return int(index)
    raise IllegalShotError(
        f"An action is a whole number from 0 to {len(squares) - 1}, not {quoted(action)}.",
        Code.OFF_GRID,
    )


def _dtype(rules: Rules) -> type[np.signedinteger[Any]]:
    # Copying observations is most of a batch's work, so they are as narrow as they can be.
    return np.int8 if len(rules.squares) <= np.iinfo(np.int8).max else np.int16
