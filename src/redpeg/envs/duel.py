"""The two-player game as a PettingZoo environment: one shot a step."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv  # type: ignore[import-untyped]
from pettingzoo.utils.wrappers import OrderEnforcingWrapper  # type: ignore[import-untyped]

from redpeg.core.errors import IllegalShotError, RedpegError
from redpeg.core.fleet import Fleet
from redpeg.core.game import Game
from redpeg.core.rules import Rules
from redpeg.core.text import quoted
from redpeg.envs import encoding, rendering
from redpeg.envs.encoding import GivenRules, Planes

AGENTS = ("player_0", "player_1")
_RECEIVED, _FLEET, _SHOTS_LEFT = 3, 6, 7  # planes


def duel_env(
    rules: GivenRules = "classic", render_mode: str | None = None, observation: str = "codes"
) -> AECEnv:
    """A game between `player_0` and `player_1`. The winner gets 1, and the loser -1."""
    return OrderEnforcingWrapper(DuelEnv(rules, render_mode, observation))


class DuelEnv(AECEnv):  # type: ignore[misc]
    metadata = rendering.METADATA | {"name": "redpeg_duel_v0", "is_parallelizable": False}

    def __init__(self, rules: GivenRules, render_mode: str | None, observation: str) -> None:
        super().__init__()
        self.rules = rules = encoding.given_rules(rules)
        self.render_mode = rendering.checked_mode(render_mode)
        self._format = encoding.duel_format(rules, observation)
        self.possible_agents = list(AGENTS)
        self.observation_spaces = {
            agent: _observation_space(rules, observation) for agent in AGENTS
        }
        self.action_spaces = {agent: spaces.Discrete(len(rules.squares)) for agent in AGENTS}
        self._rng = Random()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._rng = Random(int(seed))
        # PettingZoo's own test of an environment passes one called "options".
        chosen = {name: it for name, it in (options or {}).items() if name != "options"}
        given, first = read_options(self.rules, chosen)
        fleets = [fleet or Fleet.random(self.rules, self._rng) for fleet in given]
        self.game = Game.start(self.rules, fleets, first or 0)
        self.agents = list(AGENTS)
        self.rewards = dict.fromkeys(AGENTS, 0.0)
        self._cumulative_rewards = dict.fromkeys(AGENTS, 0.0)
        self.terminations = dict.fromkeys(AGENTS, False)
        self.truncations = dict.fromkeys(AGENTS, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in AGENTS}
        self.agent_selection = AGENTS[self.game.turn]

    def step(self, action: Any) -> None:
        if self.game.winner is not None:
            self._was_dead_step(action)
            return
        square = self.rules.squares[encoding.index_of(self.rules.squares, action)]
        try:
            self.game = self.game.fire(square)
        except IllegalShotError:  # a repeat: refusing it would let an agent stall forever
            self.game = self.game.resign(self.game.turn)
        self.agent_selection = AGENTS[self.game.turn]
        if (winner := self.game.winner) is not None:
            self.rewards = dict.fromkeys(AGENTS, -1.0) | {AGENTS[winner]: 1.0}
            self.terminations = dict.fromkeys(AGENTS, True)
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> dict[str, Planes]:
        codes = self._codes(agent)
        untried = (codes[0].ravel() == 0) & (codes[_SHOTS_LEFT].ravel() > 0)
        return {"observation": self._format.show(codes), "action_mask": untried.astype(np.int8)}

    def _codes(self, agent: str) -> Planes:
        return encoding.duel_planes(self.game.view(AGENTS.index(agent)))

    def render(self) -> Any:
        """Both ocean grids, with their fleets."""
        oceans = []
        for agent in AGENTS:
            planes = self._codes(agent)
            unhit = (planes[_FLEET] > 0) & (planes[_RECEIVED] == 0)
            oceans.append(np.where(unhit, rendering.SHIP, planes[_RECEIVED]))
        return rendering.draw(self.render_mode, oceans)

    def close(self) -> None:
        """There is nothing to release, but PettingZoo expects this beside `render`."""


def read_options(
    rules: Rules, options: Mapping[str, Any] | None
) -> tuple[list[Fleet | None], int | None]:
    """Each player's fleet, and who starts. What was not chosen is None."""
    options = encoding.checked_options(options, "fleets", "first")
    fleets, first = options.get("fleets", (None, None)), options.get("first")
    if not isinstance(fleets, Sequence) or len(fleets) != len(AGENTS):
        raise RedpegError('"fleets" must be a pair, with a fleet or None for each player.')
    if first not in (None, 0, 1):
        raise RedpegError(f'"first" must be 0 or 1, not {quoted(first)}.')
    return [encoding.given_fleet(rules, fleet) for fleet in fleets], first


def _observation_space(rules: Rules, observation: str) -> spaces.Dict:
    return spaces.Dict(
        observation=deepcopy(encoding.duel_format(rules, observation).space),  # seeded apart
        action_mask=spaces.Box(0, 1, (len(rules.squares),), np.int8),
    )
