"""Planning shots: the Python side of the compiled code in `planning`."""

from functools import lru_cache
from typing import NamedTuple, Protocol

import numpy as np

from redpeg.core.reports import Report, Result
from redpeg.core.rules import Announce, Rules, gap_of
from redpeg.core.squares import Square
from redpeg.solver.kernels.tables import Array
from redpeg.solver.placements import placements_of
from redpeg.solver.planning import endgame
from redpeg.solver.planning.choice import plan_shots
from redpeg.solver.planning.layouts import NONE, list_layouts
from redpeg.solver.planning.tuning import Tuning
from redpeg.solver.position import Position
from redpeg.solver.race import is_race

# For ships that may touch, and for those that may not. tools/tune.py tunes them.
TOUCHING = Tuning(
    delay=0.0,
    delay_per_square=0.02,
    patience=0.018,
    finishing=0.3,
    edges=0.93,
    saving=0.77,
    likely_anyway=0.055,
    doubt=0.2,
    cheapest_miss=0.28,
    is_race=False,
)
APART = Tuning(
    delay=0.27,
    delay_per_square=0.11,
    patience=0.03,
    finishing=0.65,
    edges=0.92,
    saving=0.8,
    likely_anyway=0.02,
    doubt=0.2,
    cheapest_miss=0.3,
    is_race=False,
)
# For Salvo, where ships may touch. `_tuning_at` scales it by the ships that are left.
RACING = Tuning(
    delay=1.0,
    delay_per_square=0.0,
    patience=-0.005,
    finishing=0.3,
    edges=0.97,
    saving=0.7,
    likely_anyway=0.06,
    doubt=0.2,
    cheapest_miss=0.3,
    is_race=True,
)

_NAMING = {Announce.SHIP: endgame.ALWAYS, Announce.SUNK: endgame.WHEN_SUNK}


class Effort(NamedTuple):
    """Work is counted and never timed, so that every machine plays the same game."""

    squares: int = 200_000
    """Looked at in the search for one sweep."""
    layouts: int = 24
    """The most that are searched to the end, up to `endgame.MOST`."""
    positions: int = 1000
    """Looked at in that search."""


class Prior(Protocol):
    """What is expected of one opponent's fleet."""

    def weigh(self, position: Position, chances: Array) -> Array:
        """From each placement's chance in a uniform layout, to its chance against them."""

    def weigh_layouts(self, position: Position, layouts: Array) -> Array:
        """In proportion to the chance of each row of placements."""


class Planner:
    """Plans shots under one set of rules. Its choice depends on its arguments and nothing else."""

    def __init__(
        self,
        rules: Rules,
        seed: int = 0,
        prior: Prior | None = None,
        tuning: Tuning | None = None,
        effort: Effort | None = None,
    ) -> None:
        self._placements, self._seed, self._prior = placements_of(rules), seed, prior
        self._tuning, self._effort = tuning or tuning_for(rules), effort or Effort()
        self._twins = _twins(rules)
        self._latest: tuple[tuple[Report, ...] | None, list[Square]] = None, []

    def shot(self, fired: tuple[Report, ...]) -> Square:
        """Play the endgame; or keep to the plan made after the last hit; or make another."""
        position = Position(self._placements, fired)
        if (index := self._endgame_shot(position)) != NONE:
            return self._placements.rules.squares[index]
        since = len(fired)
        while since and fired[since - 1].result is Result.MISS:
            since -= 1
        if self._latest[0] != fired[:since]:
            start = position if since == len(fired) else Position(self._placements, fired[:since])
            self._latest = fired[:since], self._plan(start)
        plan, missed = self._latest[1], [report.square for report in fired[since:]]
        if len(missed) < len(plan) and plan[: len(missed)] == missed:
            return plan[len(missed)]
        return self._plan(position)[0]

    def _endgame_shot(self, position: Position) -> int:
        rules, tables, shots = self._placements.rules, self._placements.tables, position.shots
        if self._tuning.is_race and _afloat(position) > 1:
            return NONE  # the search knows only of the last sinking
        layouts = list_layouts(
            tables, shots, position.under, int(gap_of(rules)), self._twins, self._effort.layouts
        )
        if not len(layouts):
            return NONE
        prior, naming = self._prior, _NAMING.get(rules.announce, endgame.NEVER)
        weights = prior.weigh_layouts(position, layouts) if prior else np.ones(len(layouts))
        costs = np.ones(len(rules.squares))
        return endgame.best_shot(
            tables, shots, layouts, weights, costs, naming, self._effort.positions
        )

    def _plan(self, position: Position) -> list[Square]:
        placements, seed, work = self._placements, self._seed, self._effort.squares
        chances = placements.shares(position.likelihoods(seed))
        if self._prior:
            chances = self._prior.weigh(position, chances)
        tuning = _tuning_at(position, self._tuning)
        plan = plan_shots(
            placements.tables, position.shots, position.under, chances, tuning, work, seed
        )
        indexes = plan.tolist() or [position.untried(chances).argmax()]
        return [placements.rules.squares[index] for index in indexes]


def tuning_for(rules: Rules) -> Tuning:
    if not rules.touching:
        return APART
    return RACING if is_race(rules) else TOUCHING


def _tuning_at(position: Position, tuning: Tuning) -> Tuning:
    """In a race, a miss delays the sinking of every ship afloat."""
    if not tuning.is_race:
        return tuning
    ships = max(_afloat(position), 1)
    return tuning._replace(
        finishing=tuning.finishing * ships,
        saving=tuning.saving / ships,
        likely_anyway=tuning.likely_anyway / ships,
    )


def _afloat(position: Position) -> int:
    sunk = sum(report.result is Result.SUNK for report in position.reports)
    return len(position.placements.ships) - sunk


def warm_up() -> None:
    """Run every planning kernel."""
    Planner(Rules()).shot(())
    Planner(Rules(rows=2, columns=2, ships=Rules().ships[-1:])).shot(())


@lru_cache(maxsize=8)
def _twins(rules: Rules) -> Array:
    """For each ship, the last before it that no answer can tell from it."""
    latest: dict[int, int] = {}
    twins = np.full(len(rules.ships), NONE, np.int64)
    if rules.announce not in _NAMING:
        for number, ship in enumerate(rules.ships):
            twins[number], latest[ship.length] = latest.get(ship.length, NONE), number
    return twins
