"""What the admiral expects of a fleet under house rules, updated by the answers so far."""

from random import Random
from typing import NamedTuple

import numpy as np

from redpeg.bots.edges import edge_weights
from redpeg.core.caches import cached
from redpeg.core.rules import Rules, grid_of
from redpeg.solver.kernels.tables import Array
from redpeg.solver.position import Position

_NOISE = 0.15  # the most that one game's noise adds to a placement's weight, or takes from it


class Expectations(NamedTuple):
    """Three kinds of opponent: how far each leans to the edges, and how common each is."""

    slight_bias: float
    clear_bias: float
    strong_bias: float
    clear_share: float
    strong_share: float
    contact: float
    """How much likelier than chance a ship is thought to touch another's hits."""


# tools/tune.py would lean further to the edges, but that costs shots against other fleets.
EXPECTATIONS = Expectations(
    slight_bias=0.2,
    clear_bias=1.6,
    strong_bias=4.5,
    clear_share=0.17,
    strong_share=0.03,
    contact=1.15,
)


class Priors:
    """One game's expectations. Its noise makes the admiral hunt differently each time."""

    def __init__(self, rules: Rules, rng: Random, expected: Expectations = EXPECTATIONS) -> None:
        slight, clear, strong, *shares, self._contact = expected
        self._weights = _weights_by_kind(rules, (slight, clear, strong))
        self._shares = np.array([1 - sum(shares), *shares])
        self._noise = placement_noise(rules, rng)

    def weigh(self, position: Position, chances: Array) -> Array:
        """From each placement's chance in a uniform layout, to its chance against this opponent."""
        placements = position.placements
        weighed = chances * self._weights
        # How well each kind explains each ship, and then the whole fleet.
        fits = np.add.reduceat(weighed, placements.firsts, axis=1) + 1e-12
        beliefs = self._shares * fits.prod(axis=1)
        blend = (weighed * (beliefs[:, None] / fits)[:, placements.owners]).sum(axis=0)
        return placements.shares(blend * self._for_every_kind(position))

    def weigh_layouts(self, position: Position, layouts: Array) -> Array:
        """In proportion to the chance of each row of placements."""
        weights = self._weights * self._for_every_kind(position)
        blend: Array = (self._shares[:, None] * weights[:, layouts].prod(axis=2)).sum(axis=0)
        return blend

    def _for_every_kind(self, position: Position) -> Array:
        weights: Array = self._noise * np.where(position.in_contact(), self._contact, 1)
        return weights


def placement_noise(rules: Rules, rng: Random) -> Array:
    # Ships of one length share their noise, as the answers may not tell them apart.
    noise = {
        length: [1 + _NOISE * (2 * rng.random() - 1) for _ in grid_of(rules).berths(length)]
        for length in sorted({ship.length for ship in rules.ships})
    }
    return np.concatenate([noise[ship.length] for ship in rules.ships])


@cached(megabytes=2)
def _weights_by_kind(rules: Rules, biases: tuple[float, ...]) -> Array:
    """A row for each kind of opponent, in which each ship's weights average 1."""
    ships = [np.array(edge_weights(grid_of(rules), ship.length, 1.0)) for ship in rules.ships]
    rows = [[weights**bias for weights in ships] for bias in biases]
    return np.array([np.concatenate([weights / weights.mean() for weights in row]) for row in rows])
