"""The adapter, with the real stable-baselines3, which `make sb3` installs."""

import os
from importlib.util import find_spec

import numpy as np
import pytest

pytestmark = [
    pytest.mark.wide,
    pytest.mark.skipif(not (find_spec("sb3_contrib") or os.environ.get("CI")), reason="make sb3"),
]

RAFT = {"rows": 2, "columns": 2, "ships": [{"name": "Raft", "length": 1}]}


@pytest.fixture
def vec_env():
    import torch  # here, since every worker would spend seconds on it as it collects the tests

    from redpeg.envs.sb3 import vec_env

    torch.set_num_threads(1)
    return vec_env


def test_maskable_ppo_learns_to_aim_and_is_saved_and_loaded(vec_env, tmp_path):
    from sb3_contrib import MaskablePPO
    from sb3_contrib.common.maskable.evaluation import evaluate_policy

    from redpeg.envs.sb3 import GridFeatures

    rules = {"rows": 4, "columns": 4, "ships": [{"name": "Tug", "length": 3}]}
    envs = vec_env(64, rules=rules, observation="one-hot")
    options = {"n_steps": 8, "batch_size": 256, "n_epochs": 3, "gae_lambda": 0.5, "seed": 1}
    features = {"features_extractor_class": GridFeatures}
    model = MaskablePPO("CnnPolicy", envs, 3e-3, policy_kwargs=features, **options)
    before, _ = evaluate_policy(model, envs, 500, deterministic=False)
    model.learn(20_000).save(tmp_path / "model")
    after, _ = evaluate_policy(MaskablePPO.load(tmp_path / "model"), envs, 500)
    assert -before == pytest.approx(12.75, abs=0.5)  # the last of 3 squares among 16, by chance
    assert -after < 10


def test_maskable_ppo_trains_on_duels_and_counts_their_results(vec_env):
    from sb3_contrib import MaskablePPO

    envs = vec_env(4, rules="quick", opponent="random")
    model = MaskablePPO("MlpPolicy", envs, n_steps=64, n_epochs=1, seed=1).learn(256)
    assert {game["r"] for game in model.ep_info_buffer} <= {1, -1}
    assert min(game["l"] for game in model.ep_info_buffer) >= 8  # a repeated shot loses at once


@pytest.mark.parametrize("options", [{}, {"opponent": "random"}])
def test_a_finished_game_starts_again_at_once_and_leaves_its_last_observation(vec_env, options):
    envs = vec_env(40, rules=RAFT, **options)
    envs.seed(1)
    assert envs.reset()[0] in envs.observation_space
    seen, _, over, infos = envs.step(np.zeros(40, int))
    assert 0 < over.sum() < 40
    masks = np.stack(envs.env_method("action_masks"))
    for game, info in enumerate(infos):
        assert masks[game, 0] == (seen[game, 0, 0, 0] == 0) == over[game] == bool(info)
        if info:
            assert info["terminal_observation"][0, 0, 0] > 0
            assert info["TimeLimit.truncated"] is False


def test_a_game_of_repeats_is_truncated(vec_env):
    envs = vec_env(40, rules=RAFT | {"ships": [{"name": "Tug", "length": 2}]})
    envs.reset()
    *_, infos = [envs.step(np.zeros(40, int)) for _ in range(4)][-1]
    assert all(info["TimeLimit.truncated"] for info in infos)
