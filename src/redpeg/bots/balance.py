"""What the admiral expects under a preset: weights with which no hiding place is much better.

A placement's weight is the exponential of its traits, each times a pull that self-play found.
"""

from collections.abc import Callable, Mapping
from functools import lru_cache
from random import Random

import numpy as np

from redpeg.bots.trained.searching import PULLS
from redpeg.core.grid import Gap, bits
from redpeg.core.rules import Rules, gap_of, grid_of
from redpeg.solver.kernels.tables import Array
from redpeg.solver.placements import placements_of
from redpeg.solver.planner import Effort
from redpeg.solver.position import Position

Pulls = Mapping[int, Array]
"""For each length of ship, the pull of each trait."""
Traits = Callable[[Rules, int, Array], Array]
"""From a length, and 1 on each square known to hold a ship: a row for each placement."""

EFFORT = Effort(squares=30_000)
"""As in training. A longer search gains about 0.05 shots."""
SURROUNDINGS = 6
"""How many of the traits, at the end, depend on the other ships."""

# One game's whims, as spreads of the logarithm of a weight. A whim for a whole region changes the
# order of a sweep and spares its lattice, so it buys the most variety for the fewest shots.
_REGION_WHIM, _PLACEMENT_WHIM = 0.13, 0.04
_REGION_REACH, _MARGIN = 4.0, 6  # in squares

# People who use the border use it for several ships, so each hit there makes it a little likelier.
_HABIT, _USUALLY_OUTERMOST = 0.015, 0.3


class Balance:
    """A `Prior` for one game."""

    def __init__(
        self,
        rules: Rules,
        pulls: Pulls,
        rng: Random,
        traits: Traits | None = None,
        habit: float = _HABIT,
    ) -> None:
        self._rules, self._pulls, self._traits = rules, pulls, traits or traits_of
        self._habit = habit
        down, across = _blur(rules.rows), _blur(rules.columns)
        regions = (down @ _noise(rng, down.shape[1], across.shape[1]) @ across.T).ravel()
        # Ships of one length share their whims, as the answers may not tell them apart.
        self._whims = {}
        for length in sorted(pulls):
            covers = _geometry(rules, length).covers
            self._whims[length] = _REGION_WHIM * covers @ regions / length
            self._whims[length] += _PLACEMENT_WHIM * _noise(rng, len(covers), 1).ravel()

    def weights(self, position: Position) -> Array:
        hits = np.zeros(len(self._rules.squares))
        hits[position.hits] = 1
        by_length = {}
        for length, pulls in self._pulls.items():
            shape = _geometry(self._rules, length)
            habit = self._habit * (shape.outermost - _USUALLY_OUTERMOST) @ hits * shape.on_border
            traits = self._traits(self._rules, length, hits)
            by_length[length] = np.exp(traits @ pulls + self._whims[length] + habit)
        return np.concatenate([by_length[ship.length] for ship in self._rules.ships])

    def weigh(self, position: Position, chances: Array) -> Array:
        return position.placements.shares(chances * self.weights(position))

    def weigh_layouts(self, position: Position, layouts: Array) -> Array:
        weights: Array = self.weights(position)[layouts].prod(axis=1)
        return weights


def stored_pulls(preset: str) -> Pulls:
    return {
        length: np.array([int(pull) for pull in text.split()]) / 1000
        for length, text in PULLS[preset].items()
    }


def traits_of(rules: Rules, length: int, ships: Array) -> Array:
    """Where a placement is, up to turns and mirror images; and then its surroundings.

    Few placements cross one that is hemmed in, so a plain search would come to it last. The last
    trait is having a square in a nook: beside a ship, and with at most two ways out.
    """
    shape = _geometry(rules, length)
    beside, clear = shape.beside @ ships, shape.claims @ ships == 0
    hemmed_in = clear * np.log(shape.crossed / np.maximum(shape.crossings @ clear, 1))
    near = [beside > 0, beside, shape.corners @ ships, shape.two_steps @ ships]
    nooks = (shape.neighbours @ ships > 0) & (shape.neighbours @ (1 - ships) <= 2)
    return np.column_stack([shape.places, hemmed_in, *near, clear & (shape.covers @ nooks > 0)])


class _Geometry:
    """Tables with a row for each placement of one length."""

    def __init__(self, rules: Rules, length: int) -> None:
        self.covers, self.claims, sides, halos = (
            _squares(rules, length, gap)
            for gap in (Gap.NONE, gap_of(rules), Gap.SIDES, Gap.ALL_ROUND)
        )
        self.beside, self.corners = sides - self.covers, halos - sides
        squares = np.array(rules.squares)
        steps = abs(squares[:, None] - squares).sum(axis=2)
        self.neighbours, self.two_steps = 1.0 * (steps == 1), self.covers @ (steps == 2)
        self.outermost = 1.0 * (self.neighbours.sum(axis=1) < 4)
        self.on_border = self.covers @ self.outermost == length
        self.crossings = self.covers @ self.covers.T
        self.crossed = self.crossings.sum(axis=1)
        placements = placements_of(rules)
        run = placements.ships[[ship.length for ship in rules.ships].index(length)]
        first_images = np.min([moved[run] for _, moved in placements.symmetries], axis=0)
        self.places = first_images[:, None] == sorted(set(first_images.tolist()))


_geometry = lru_cache(maxsize=24)(_Geometry)  # only presets have one, of under 1 MB


def _squares(rules: Rules, length: int, gap: Gap) -> Array:
    grid = grid_of(rules)
    table = np.zeros((len(grid.berths(length)), len(rules.squares)))
    for row, berth in zip(table, grid.berths(length), strict=True):
        row[list(bits(grid.claim(berth.mask, gap)))] = 1
    return table


def _blur(side: int) -> Array:
    """Smooths noise along one side of the grid, and keeps its spread."""
    distances = np.arange(side)[:, None] - np.arange(-_MARGIN, side + _MARGIN)
    nearness = np.exp(-(distances**2) / (2 * _REGION_REACH**2))
    blur: Array = nearness / np.sqrt((nearness**2).sum(axis=1, keepdims=True))
    return blur


def _noise(rng: Random, rows: int, columns: int) -> Array:
    """With a mean of 0 and a spread of 1."""
    draws = np.array([rng.random() for _ in range(rows * columns)])
    noise: Array = (draws.reshape(rows, columns) - 0.5) * 12**0.5
    return noise
