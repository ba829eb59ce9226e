"""From checked reports to `Odds`."""

import math
from bisect import bisect_left
from functools import partial
from numbers import Real

import numpy as np

from redpeg.core.errors import Code, RedpegError
from redpeg.core.reports import Report, Result
from redpeg.core.rules import Rules, holes
from redpeg.core.ships import Placement, Ship
from redpeg.core.squares import Square
from redpeg.core.text import quoted
from redpeg.solver import exact
from redpeg.solver.budget import Budget
from redpeg.solver.errors import ImpossibleError
from redpeg.solver.estimating import estimate
from redpeg.solver.exact import Counted
from redpeg.solver.kernels.fitting import per_square
from redpeg.solver.kernels.tables import BOTTOM, LEFT, RIGHT, RULED_OUT, TOP, Array
from redpeg.solver.placements import Placements, placements_of
from redpeg.solver.position import Position
from redpeg.solver.result import BySquare, Details, Odds, Weights

# The closed form subtracts, so it would lose the lightest placements in the rounding.
WIDEST_RATIO = 1e6


def solve(
    rules: Rules,
    reports: tuple[Report, ...],
    weigh: Weights | None,
    seconds: float | None,
    budget: Budget,
) -> Odds:
    placements = placements_of(rules)
    weights = None if weigh is None else _read_weights(placements, weigh)
    allowed = None if weights is None else weights > 0
    position = Position(placements, reports, allowed)
    counted = _count(position, weights) if placements.countable else position.scan(budget, weights)
    if counted is None:
        weights = np.ones(len(position.under)) if weights is None else weights
        if found := estimate(position, weights, budget.sampling, seconds):
            possible = position.under != RULED_OUT
            return _gather(placements, reports, found.chances, possible, None, found.error)
    elif counted.layouts:
        return _gather(placements, reports, counted.weighed, counted.ways > 0, counted, 0.0)
    raise _first_impossible(placements, reports, allowed)


def _count(position: Position, weights: Array | None) -> Counted:
    """With the five-ship counter."""
    placements = position.placements
    ways = weighed = position.ways()
    if weights is not None:
        # The plain count says which zeros are real, so rounding can neither make nor hide one.
        weighed = exact.count(placements, position.shots, position.under, weights)
        weighed = np.where(ways > 0, np.maximum(weighed, np.finfo(float).tiny), 0)
    counts = per_square(placements.tables, ways).sum(axis=0).astype(np.int64).tolist()
    return Counted(ways, weighed, int(ways[placements.ships[0]].sum()), counts)


def refuse_if_impossible(rules: Rules, reports: tuple[Report, ...]) -> None:
    placements = placements_of(rules)
    if Position(placements, reports).is_impossible():
        raise _first_impossible(placements, reports, None)


def _first_impossible(
    placements: Placements, reports: tuple[Report, ...], allowed: Array | None
) -> RedpegError:
    shots = bisect_left(
        range(len(reports)),
        True,
        key=lambda n: Position(placements, reports[:n], allowed).is_impossible(),
    )
    if not shots:
        return RedpegError("No layout of the fleet has a weight above 0.", Code.BAD_WEIGHTS)
    return ImpossibleError(shots - 1, reports[shots - 1])


def _read_weights(placements: Placements, weigh: Weights) -> Array:
    """Each placement's weight, with each ship's heaviest made 1."""
    if not callable(weigh):
        raise RedpegError(
            "weights must be a function of a ship's name and squares.", Code.BAD_WEIGHTS
        )
    weights = np.empty(len(placements.entries))
    for number, (ship, placement) in enumerate(placements.entries):
        weight: object = weigh(ship.name, placement.squares)
        if not isinstance(weight, Real | np.bool_) or not 0 <= float(weight) < math.inf:
            raise RedpegError(
                f"The weight of the {ship.name} at {placement} must be a number from 0 up, "
                f"not {quoted(weight)}.",
                Code.BAD_WEIGHTS,
            )
        weights[number] = float(weight)
    for ship, run in zip(placements.rules.ships, placements.ships, strict=True):
        weights[run] /= weights[run].max() or 1
        if ((weights[run] > 0) & (weights[run] < 0.999 / WIDEST_RATIO)).any():
            raise RedpegError(
                f"The {ship.name}'s weights differ by more than {WIDEST_RATIO:,.0f} times. "
                "Use 0 to rule a placement out.",
                Code.BAD_WEIGHTS,
            )
    return weights


def _gather(
    placements: Placements,
    reports: tuple[Report, ...],
    amounts: Array,
    possible: Array,
    counted: Counted | None,
    error: float,
) -> Odds:
    """`amounts` are in proportion to each placement's chance."""
    rules = placements.rules
    by_ship, whole = (
        per_square(placements.tables, amounts),
        amounts[placements.ships[0]].sum() or 1.0,
    )
    if counted is not None and counted.weighed is counted.ways:
        # From whole numbers, so that equal counts give equal odds, and a sure square gives 1.
        chances = [count / counted.layouts for count in counted.counts]
    else:
        chances = np.minimum(by_ship.sum(axis=0) / whole, 1).tolist()
    room = (per_square(placements.tables, possible.astype(float)).sum(axis=0) > 0).tolist()
    tried = {rules.index(report.square): report.result is not Result.MISS for report in reports}
    for index, hit in tried.items():
        chances[index] = float(hit)
    targets = [index for index, fits in enumerate(room) if fits and index not in tried]
    if sum(tried.values()) == holes(rules):
        targets = []
    rows = zip(rules.ships, np.minimum(by_ship / whole, 1).tolist(), strict=True)
    shares = {ship.name: BySquare(rules, row) for ship, row in rows}
    through = partial(_through, rules, possible, amounts / whole)
    return Odds(
        exact=counted is not None,
        layouts=None if counted is None else counted.layouts,
        best=rules.squares[max(targets, key=chances.__getitem__)] if targets else None,
        odds=BySquare(rules, chances),
        counts=None if counted is None else BySquare(rules, counted.counts),
        ships=shares,
        error=error,
        _details=Details(rules, reports, BySquare(rules, room), through),
    )


def _through(
    rules: Rules, possible: Array, chances: Array, square: Square
) -> list[tuple[Ship, Placement, float]]:
    placements = placements_of(rules)
    places, (row, column) = placements.tables.places, square
    in_row = (places[:, TOP] <= row) & (row <= places[:, BOTTOM])
    in_column = (places[:, LEFT] <= column) & (column <= places[:, RIGHT])
    found = np.flatnonzero(possible & in_row & in_column).tolist()
    return [(*placements.entries[place], float(chances[place])) for place in found]
