"""Fleets for the batch, each as its ships' berths, by number."""

from random import Random

import numpy as np

from redpeg.core.fleet import berths_of
from redpeg.core.rules import Rules, grid_of
from redpeg.envs.fleets import GivenBot, dealer
from redpeg.envs.kernel.drawing import draw_fleets, stir
from redpeg.envs.kernel.stepping import Array, RuleArrays

_TRIALS, _MOST_SWEEPS = 30, 2_000


class BatchFleets:
    """The kernel draws uniform fleets. Python draws other styles, and on a grid that is jammed."""

    def __init__(
        self, rules: Rules, fleets: GivenBot, rule_arrays: RuleArrays, rng: np.random.Generator
    ) -> None:
        self._arrays, self._deal = rule_arrays, dealer(rules, fleets)
        self._uniform = fleets == "uniform"
        self._numbers = [
            {berth.mask: number for number, berth in enumerate(grid_of(rules).berths(ship.length))}
            for ship in rules.ships
        ]
        self._rng_state = rng.integers(2**64, size=1, dtype=np.uint64)
        self._rng = Random(int(rng.integers(2**63)))
        self._latest = self._dealt()
        self._sweeps = self._sweeps_to_forget() if self._uniform else 0

    def draw(self, count: int) -> Array:
        berths = np.full((count, len(self._numbers)), -1, np.int16)
        if self._uniform:
            draw_fleets(self._arrays, berths, self._latest, self._sweeps, self._rng_state)
        for row in np.flatnonzero(berths[:, 0] < 0):
            berths[row] = self._dealt()
        return berths

    def _dealt(self) -> Array:
        chosen = zip(self._numbers, berths_of(self._deal(self._rng)), strict=True)
        return np.array([numbers[berth.mask] for numbers, berth in chosen], np.int16)

    def _sweeps_to_forget(self) -> int:
        """Four times what it takes every ship to leave its squares, or 0 if that is too long."""
        ships, masks, sweeps = np.arange(len(self._numbers)), self._arrays.masks, 0
        # A generator of its own, so that the measure takes nothing from a seed's games.
        rng_state = ~self._rng_state
        for _ in range(_TRIALS):
            start, left = masks[ships, self._latest], np.zeros(len(ships), np.bool_)
            while not left.all():
                if (sweeps := sweeps + 1) > _TRIALS * _MOST_SWEEPS // 4:
                    return 0
                stir(self._arrays, self._latest, 1, rng_state)
                left |= ~(masks[ships, self._latest] & start).any(axis=1)
        return 4 * sweeps // _TRIALS
