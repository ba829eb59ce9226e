"""`Redpeg-v0`: one shooter against a hidden fleet."""

from copy import deepcopy
from random import Random
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces

from redpeg.core.fleet import Fleet
from redpeg.core.ocean import Ocean
from redpeg.envs import encoding, rendering
from redpeg.envs.encoding import GivenRules, Mask, Planes
from redpeg.envs.fleets import GivenBot, dealer


class ShooterEnv(gymnasium.Env[Planes, Any]):
    """Every step costs 1, even a repeat. An episode has at most as many steps as squares."""

    metadata = rendering.METADATA

    def __init__(
        self,
        rules: GivenRules = "classic",
        render_mode: str | None = None,
        observation: str = "codes",
        fleets: GivenBot = "uniform",
    ) -> None:
        self.rules = encoding.given_rules(rules)
        self._squares = self.rules.squares
        self.render_mode = rendering.checked_mode(render_mode)
        self._format = encoding.shooter_format(self.rules, observation)
        self._deal = dealer(self.rules, fleets)
        self.observation_space = deepcopy(self._format.space)  # each is seeded apart
        self.action_space = spaces.Discrete(len(self.rules.squares))

    @property
    def fleet(self) -> Fleet:
        """The hidden fleet, for tests and analysis."""
        return self._ocean.fleet

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Planes, dict[str, Any]]:
        chosen = encoding.checked_options(options, "fleet").get("fleet")
        super().reset(seed=seed)
        rng = Random(int(self.np_random.integers(2**63)))
        given = encoding.given_fleet(self.rules, chosen)
        self._ocean = Ocean(given or self._deal(rng))
        self._planes = encoding.report_planes(self.rules)
        self._untried = np.ones(len(self.rules.squares), np.int8)
        self._steps = self._shots = 0
        return self._observe()

    def step(self, action: Any) -> tuple[Planes, float, bool, bool, dict[str, Any]]:
        index = encoding.index_of(self._squares, action)
        self._steps += 1
        if self._untried.item(index):
            report, self._ocean = self._ocean.fire(self._squares[index])
            self._shots += 1
            self._untried[index] = 0
            encoding.add_report(self._planes, self.rules, report, self._shots)
        observation, info = self._observe()
        won = not self._ocean.afloat
        truncated = not won and self._steps >= len(self._untried)
        return observation, encoding.SHOT_REWARD, won, truncated, info

    def action_masks(self) -> Mask:
        """1 for each square not yet fired at, under the name that masking libraries look for."""
        return self._untried.copy()

    def render(self) -> Any:
        return rendering.draw(self.render_mode, [self._planes[0]])

    def _observe(self) -> tuple[Planes, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        return self._format.show(self._planes), {"action_mask": self._untried.copy()}
