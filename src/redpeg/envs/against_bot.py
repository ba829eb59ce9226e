"""`RedpegDuel-v0`: a whole game against a bot, for one learner."""

from random import Random
from typing import Any

import gymnasium
from gymnasium import spaces

from redpeg.core.errors import RedpegError
from redpeg.core.fleet import Fleet
from redpeg.envs import rendering
from redpeg.envs.duel import AGENTS, DuelEnv, read_options
from redpeg.envs.encoding import GivenRules, Mask, Planes
from redpeg.envs.fleets import GivenBot, bot_class, fleet_from

_LEARNER, _BOT = 0, 1
_MOST_STARTS = 1000


class AgainstBotEnv(gymnasium.Env[Planes, Any]):
    """A step is the learner's shot, and any that the bot then fires. A win is 1, and a loss -1."""

    metadata = rendering.METADATA

    def __init__(
        self,
        rules: GivenRules = "classic",
        render_mode: str | None = None,
        opponent: GivenBot = "captain",
        observation: str = "codes",
    ) -> None:
        self._duel, self._opponent = DuelEnv(rules, render_mode, observation), bot_class(opponent)
        self.rules, self.render_mode = self._duel.rules, self._duel.render_mode
        self.observation_space = self._duel.observation_spaces[AGENTS[_LEARNER]]["observation"]
        self.action_space = spaces.Discrete(len(self.rules.squares))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Planes, dict[str, Any]]:
        (own, bots), first = read_options(self.rules, options)
        super().reset(seed=seed)
        rng = Random(int(self.np_random.integers(2**63)))
        # With extra shots the bot may win before the learner's first step, which is no episode.
        for _ in range(_MOST_STARTS):
            self._bot = self._opponent(self.rules, rng.getrandbits(31))
            fleets = (
                own or Fleet.random(self.rules, rng),
                bots or fleet_from(self._bot, self.rules, rng),
            )
            starter = rng.randrange(2) if first is None else first
            self._duel.reset(options={"fleets": fleets, "first": starter})
            if self._let_bot_fire() is None:
                return self._observe()
        raise RedpegError("With these options, every game ends before the learner's first shot.")

    def step(self, action: Any) -> tuple[Planes, float, bool, bool, dict[str, Any]]:
        if (winner := self._duel.game.winner) is None:
            self._duel.step(action)
            winner = self._let_bot_fire()
        reward = 0.0 if winner is None else 1.0 if winner == _LEARNER else -1.0
        observation, info = self._observe()
        return observation, reward, winner is not None, False, info

    def action_masks(self) -> Mask:
        return self._mask.copy()

    def render(self) -> Any:
        return self._duel.render()

    def _let_bot_fire(self) -> int | None:
        """Returns the winner, if there is one."""
        while (game := self._duel.game).winner is None and game.turn == _BOT:
            self._duel.step(self.rules.index(self._bot.shoot(game.view(_BOT))))
        if game.winner is not None:
            self._bot.game_over(game.view(_BOT))
        return game.winner

    def _observe(self) -> tuple[Planes, dict[str, Any]]:
        seen = self._duel.observe(AGENTS[_LEARNER])
        self._mask = seen["action_mask"]
        return seen["observation"], {"action_mask": self._mask.copy()}
