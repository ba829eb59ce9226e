"""`Redpeg-v0` for thousands of games at once, on a compiled kernel."""

from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from redpeg.core.errors import RedpegError
from redpeg.core.fleet import Fleet
from redpeg.core.reports import Report, Result, announce_hit
from redpeg.core.rules import Rules, claim, grid_of
from redpeg.core.text import quoted
from redpeg.envs import encoding, rendering
from redpeg.envs.batch_fleets import BatchFleets
from redpeg.envs.encoding import GivenRules, Mask, Planes
from redpeg.envs.fleets import GivenBot
from redpeg.envs.kernel.stepping import Array, GameArrays, RuleArrays, reset_games, step_games
from redpeg.envs.shooter import ShooterEnv


class BatchEnv(VectorEnv[Planes, Any, Array]):
    """Each game is played as in `ShooterEnv`. `autoreset_mode` says which step resets it."""

    metadata = rendering.METADATA | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int = 1,
        rules: GivenRules = "classic",
        render_mode: str | None = None,
        observation: str = "codes",
        fleets: GivenBot = "uniform",
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
    ) -> None:
        if not isinstance(num_envs, int | np.integer) or num_envs < 1:
            raise RedpegError(f"num_envs must be 1 or more, not {quoted(num_envs)}.")
        mode = AutoresetMode(autoreset_mode)
        if mode is AutoresetMode.DISABLED:
            raise RedpegError("autoreset_mode must be NEXT_STEP or SAME_STEP.")
        self.metadata = self.metadata | {"autoreset_mode": mode}
        single = ShooterEnv(rules, render_mode, observation, fleets)
        self._format, self._style = encoding.shooter_format(single.rules, observation), fleets
        self.num_envs, self.rules, self.render_mode = int(num_envs), single.rules, render_mode
        self.single_observation_space = single.observation_space
        self.single_action_space = single.action_space
        self.observation_space = batch_space(single.observation_space, self.num_envs)
        self.action_space = batch_space(single.action_space, self.num_envs)
        self._berths = [grid_of(self.rules).berths(ship.length) for ship in self.rules.ships]
        self._rule_arrays, self._games = (
            _rule_arrays(self.rules),
            _empty_games(self.rules, self.num_envs),
        )
        self._planes = self._games.planes.reshape(
            self.num_envs, -1, self.rules.rows, self.rules.columns
        )
        self._fleets: BatchFleets | None = None

    def fleet(self, game: int) -> Fleet:
        """The hidden fleet of one game, for tests and analysis."""
        chosen = zip(self._berths, self._games.berths[game], strict=True)
        return Fleet(self.rules, (berths[number] for berths, number in chosen))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Planes, dict[str, Any]]:
        if options:
            raise RedpegError("The batched environment takes no options: it resets every game.")
        super().reset(seed=seed)
        self._fleets = BatchFleets(self.rules, self._style, self._rule_arrays, self.np_random)
        self._restart(np.arange(self.num_envs))
        return self._observe()

    def step(self, actions: Any) -> tuple[Planes, Array, Array, Array, dict[str, Any]]:
        if self._fleets is None:
            raise ResetNeeded("Call reset before step.")
        games, squares = self._games, self._checked(actions)
        rewards = np.where(games.over, 0.0, encoding.SHOT_REWARD)
        won, truncated = np.zeros(self.num_envs, np.bool_), np.zeros(self.num_envs, np.bool_)
        (ended,) = games.over.nonzero()
        step_games(self._rule_arrays, games, squares, won, truncated)
        final = {}
        if self.metadata["autoreset_mode"] is AutoresetMode.SAME_STEP:
            (ended,) = games.over.nonzero()
            final = self._final(ended) if len(ended) else {}
        self._restart(ended)
        observations, info = self._observe()
        return observations, rewards, won, truncated, info | final

    def action_masks(self) -> Mask:
        return self._games.untried.copy()

    def render(self) -> Any:
        frames = tuple(rendering.draw(self.render_mode, [planes[0]]) for planes in self._planes)
        return None if frames[0] is None else frames

    def _checked(self, actions: Any) -> Array:
        """The actions as an array, checked here because the kernel has no bounds checks."""
        given = np.asarray(actions)
        if given.shape != (self.num_envs,) or given.dtype.kind not in "iu":
            raise RedpegError(
                f"Actions must be {self.num_envs} whole numbers, "
                f"not {given.dtype} of shape {given.shape}."
            )
        squares = np.ascontiguousarray(given, np.int64)
        # Unsigned, a negative number is the largest, so one pass finds either fault.
        encoding.index_of(self.rules.squares, given[squares.view(np.uint64).argmax()])
        return squares

    def _final(self, ended: Array) -> dict[str, Any]:
        """The last observations and masks of games that are about to be reset."""
        observations = np.empty(self.num_envs, object)
        for game, last in zip(ended, self._format.show(self._planes[ended]), strict=True):
            observations[game] = last
        over, masks = self._games.over, np.zeros_like(self._games.untried)
        masks[ended] = self._games.untried[ended]
        return {
            "final_obs": observations,
            "_final_obs": over.copy(),
            "final_info": {"action_mask": masks, "_action_mask": over.copy()},
            "_final_info": over.copy(),
        }

    def _restart(self, games: Array) -> None:
        if self._fleets and len(games):
            self._games.berths[games] = self._fleets.draw(len(games))
            reset_games(self._rule_arrays, self._games, games)

    def _observe(self) -> tuple[Planes, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        everywhere = np.ones(self.num_envs, np.bool_)
        info = {"action_mask": self.action_masks(), "_action_mask": everywhere}
        return self._format.show(self._planes), info


def _rule_arrays(rules: Rules) -> RuleArrays:
    options = [grid_of(rules).berths(ship.length) for ship in rules.ships]
    shape, words = (len(options), max(map(len, options))), -(-len(rules.squares) // 64)
    strides = np.zeros((*shape, 2), np.int64)
    masks, claims = np.zeros((2, *shape, words), np.uint64)
    for ship, berths in enumerate(options):
        for number, berth in enumerate(berths):
            strides[ship, number] = (
                rules.index(berth.placement.start),
                rules.columns if berth.placement.down else 1,
            )
            masks[ship, number] = _words(berth.mask, words)
            claims[ship, number] = _words(claim(rules, berth), words)
    anywhere = rules.squares[0]
    answers = [[Report(anywhere, Result.MISS)] * 2] + [
        [announce_hit(rules, anywhere, ship.name, sunk) for sunk in (False, True)]
        for ship in rules.ships
    ]
    return RuleArrays(
        lengths=np.array([ship.length for ship in rules.ships], np.int64),
        berth_counts=np.array([len(berths) for berths in options], np.int64),
        strides=strides,
        masks=masks,
        claims=claims,
        report_codes=np.array(
            [[_codes(rules, report) for report in row] for row in answers], np.int8
        ),
    )


def _codes(rules: Rules, report: Report) -> tuple[int, int]:
    return encoding.RESULT_CODES[report.result], encoding.ship_code(rules, report.ship)


def _words(mask: int, count: int) -> Array:
    return np.frombuffer(mask.to_bytes(8 * count), np.uint64)


def _empty_games(rules: Rules, count: int) -> GameArrays:
    ships, squares = len(rules.ships), len(rules.squares)
    planes = encoding.report_planes(rules)
    return GameArrays(
        berths=np.zeros((count, ships), np.int16),
        oceans=np.zeros((count, squares), np.int8),
        unhit=np.zeros((count, ships + 1), np.int16),
        shots=np.zeros(count, np.int16),
        steps=np.zeros(count, np.int16),
        over=np.ones(count, np.bool_),
        planes=np.zeros((count, len(planes), squares), planes.dtype),
        untried=np.ones((count, squares), np.int8),
    )
