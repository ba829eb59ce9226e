"""The compiled batch, held to the rules engine."""

from collections import Counter
from itertools import product

import gymnasium
import numpy as np
import pytest
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers.vector import RecordEpisodeStatistics
from hypothesis import example, given, settings

from redpeg import Fleet, RedpegError, Rules, View
from redpeg.core.ocean import Ocean
from redpeg.core.rules import grid_of
from redpeg.envs import observe
from redpeg.solver import odds
from tests.support import CLASSIC, house_rules, seeds


def batch(count, rules=CLASSIC, **options):
    return gymnasium.make_vec("redpeg.envs:Redpeg-v0", num_envs=count, rules=rules, **options)


def ships(*lengths):
    return [{"name": f"Ship {i}", "length": n} for i, n in enumerate(lengths)]


@settings(max_examples=40)
@given(house_rules(), seeds)
@example(CLASSIC, 1)
@example(Rules.preset("hard-salvo"), 1)
@example(Rules.preset("sea-battle"), 1)
@example(Rules.preset("schiffe-versenken"), 1)
@example(Rules(touching=False, corners=True), 1)
@example(Rules(rows=5, columns=26), 1)
def test_it_agrees_with_the_rules_engine(rules, seed):
    envs, rng, squares = batch(4, rules), np.random.default_rng(seed), len(rules.squares)
    _, info = envs.reset(seed=seed)
    games = [(Ocean(envs.fleet(i)), (), 0) for i in range(4)]
    for _ in range(2 * squares + 3):
        actions = (rng.random((4, squares)) + info["action_mask"]).argmax(axis=1)
        actions[0] = rng.integers(squares)  # this one repeats itself
        seen, rewards, won, out_of_time, info = envs.step(actions)
        assert seen in envs.observation_space
        for i, (ocean, fired, steps) in enumerate(games):
            if not ocean.afloat or steps == squares:
                ocean, fired, steps = Ocean(Fleet.place(rules, envs.fleet(i).to_dict())), (), 0
            else:
                steps += 1
                if not ocean.shot >> int(actions[i]) & 1:
                    report, ocean = ocean.fire(rules.squares[actions[i]])
                    fired += (report,)
            games[i] = ocean, fired, steps
            assert np.array_equal(seen[i], observe(View(rules, fired)))
            assert np.array_equal(info["action_mask"][i], seen[i, 0].ravel() == 0)
            assert rewards[i] == (-1 if steps else 0)
            assert (won[i], out_of_time[i]) == (not ocean.afloat, steps == squares and not won[i])


@pytest.mark.parametrize("touching", [True, False])
def test_every_layout_is_equally_likely(touching):
    rules = Rules(rows=3, columns=4, ships=ships(3, 2), touching=touching)
    layouts = [
        Fleet(rules, (a, b))
        for a, b in product(grid_of(rules).berths(3), grid_of(rules).berths(2))
        if not (a.mask if touching else a.halo) & b.mask
    ]
    envs = batch(200 * len(layouts), rules)
    envs.reset(seed=1)
    counts = Counter(map(envs.fleet, range(envs.num_envs)))
    assert set(counts) == set(layouts)
    chi_squared = sum((count - 200) ** 2 / 200 for count in counts.values())
    assert chi_squared < len(layouts) + 4 * (2 * len(layouts)) ** 0.5


def test_a_grid_too_crowded_for_redrawing():
    rules = Rules(rows=6, columns=6, ships=ships(*[2] * 18))
    envs = batch(2, rules)
    envs.reset(seed=1)
    assert envs.fleet(0) != envs.fleet(1)
    assert len(Fleet.place(rules, envs.fleet(1).to_dict()).squares()) == 36
    assert (envs.step([0, 35])[0][:, 0].sum(axis=(1, 2)) == 2).all()


def test_fleets_too_crowded_to_redraw_are_uniform_and_unlike_their_neighbours():
    rules = Rules(rows=6, columns=6, ships=ships(3, 3, 2, 2, 2), touching=False)
    envs = batch(20_000, rules)
    envs.reset(seed=1)
    covered = np.zeros((envs.num_envs, 36))
    for game in range(envs.num_envs):
        covered[game, [rules.index(square) for square in envs.fleet(game).squares()]] = 1
    assert covered.mean(axis=0) == pytest.approx(list(odds(rules).odds.values()), abs=0.015)
    spread = covered - covered.mean(axis=0)
    assert abs((spread[1:] * spread[:-1]).sum() / (spread**2).sum()) < 0.01


def test_it_can_reset_in_the_step_that_ends_a_game():
    rules = Rules(rows=2, columns=2, ships=ships(1))
    envs = batch(50, rules, autoreset_mode=AutoresetMode.SAME_STEP)
    envs.reset(seed=1)
    seen, rewards, won, truncated, info = envs.step(np.zeros(50, int))
    assert (rewards == -1).all()
    assert 0 < won.sum() < 50
    assert not truncated.any()
    assert np.array_equal(info["_final_obs"], won)
    assert np.array_equal(seen[:, 0, 0, 0], ~won)
    assert {last[0, 0, 0] for last in info["final_obs"][won]} == {3}
    final = info["final_info"]
    assert np.array_equal(info["_final_info"], won)
    assert np.array_equal(final["_action_mask"], won)
    assert np.array_equal(final["action_mask"], np.outer(won, [0, 1, 1, 1]))


def test_a_seed_repeats_its_games_and_observations_are_not_shared():
    envs = batch(64)

    def play(seed):
        envs.reset(seed=seed)
        return np.array([envs.step(np.full(64, step % 100))[0] for step in range(150)])

    first = play(1)
    assert np.array_equal(first, play(1))
    assert not np.array_equal(first, play(2))
    assert np.count_nonzero(first[0, :, 0]) == 64


def test_gymnasiums_wrappers_count_its_episodes():
    envs = RecordEpisodeStatistics(batch(8, render_mode="ansi"))
    envs.reset(seed=1)
    for step in range(100):
        envs.step(np.full(8, step))
    assert [-value for value in envs.return_queue] == list(envs.length_queue)
    assert len(envs.length_queue) == len(envs.render()) == 8


@pytest.mark.parametrize("actions", [[0, 100], [-1, 0], [0], [0.0, 1.0], [[0, 1]], None])
def test_bad_actions_never_reach_the_kernel(actions):
    envs = batch(2)
    envs.reset(seed=1)
    with pytest.raises(RedpegError, match="whole number"):
        envs.step(actions)
    assert envs.action_masks().all()
