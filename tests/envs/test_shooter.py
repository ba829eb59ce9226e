"""`Redpeg-v0`, one game at a time."""

import copy
import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from redpeg import RedpegError
from tests.support import CLASSIC, PRESETS, SHIPS

ENV = "redpeg.envs:Redpeg-v0"


def after(squares, fleet=SHIPS, **options):
    env = gymnasium.make(ENV, **options)
    env.reset(options={"fleet": fleet})
    return env, [env.step(CLASSIC.index(square)) for square in squares][-1]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("rules", [*PRESETS, {"rows": 26, "columns": 7, "announce": "none"}])
def test_it_passes_check_env(rules):
    check_env(gymnasium.make(ENV, rules=rules).unwrapped)


@pytest.mark.parametrize(
    ("announce", "results", "ships"),
    [
        ("ship", [1, 2, 2, 3], [0, 3, 5, 5]),
        ("sunk", [1, 2, 2, 3], [0, 0, 0, 5]),
        ("unnamed", [1, 2, 2, 3], [0, 0, 0, 0]),
        ("none", [1, 2, 2, 2], [0, 0, 0, 0]),
    ],
)
def test_an_observation_is_what_was_told(announce, results, ships):
    _, (seen, *_, info) = after(["B-7", "D-4", "H-1", "I-1"], rules={"announce": announce})
    expected = np.zeros((3, 10, 10))
    expected[:, [1, 3, 7, 8], [6, 3, 0, 0]] = [results, ships, [1, 2, 3, 4]]
    assert np.array_equal(seen, expected)
    assert list(np.flatnonzero(info["action_mask"] == 0)) == [16, 33, 70, 80]


def test_a_repeat_costs_a_step_changes_nothing_and_time_runs_out():
    env, (first, *_) = after(["H-1"])
    for step in range(2, 101):
        seen, reward, won, out_of_time, _ = env.step(70)
        assert (reward, won, out_of_time) == (-1, False, step == 100)
        assert np.array_equal(seen, first)


def test_the_last_sinking_ends_it_even_on_the_last_square():
    _, (_, *outcome, _) = after(CLASSIC.squares)
    assert outcome == [-1, True, False]


@pytest.mark.parametrize("action", [-1, 100, 1.5, "D-4", None])
def test_an_action_off_the_grid_is_refused(action):
    with pytest.raises(RedpegError, match="from 0 to 99"):
        after(["A-1"])[0].step(action)


@pytest.mark.parametrize("action", [1, True, np.uint8(1), np.array(1)])
def test_every_member_of_the_action_space_fires_one_shot(action):
    env = gymnasium.make("redpeg.envs:Redpeg-v0")
    env.reset(seed=1)
    assert action in env.action_space
    assert list(np.flatnonzero(env.step(action)[4]["action_mask"] == 0)) == [1]


def test_a_copy_plays_on_by_itself():
    env = after(["A-1"])[0].unwrapped
    copy.deepcopy(env).step(5)
    assert env.action_masks().sum() == 99


def test_rendering():
    text = after(["B-7", "H-1", "I-1"], render_mode="ansi")[0].render().splitlines()
    assert (text[2].split()[7], text[8].split()[1], text[9].split()[1]) == ("o", "X", "#")
    pixels = after(["A-2"], render_mode="rgb_array")[0].render()
    red_rows, red_columns = np.nonzero(pixels[..., 0] > 200)
    assert (red_rows.mean(), red_columns.mean()) == (16, 40)


def test_a_missing_extra_says_what_to_install():
    script = "import sys; sys.modules['gymnasium'] = None; import redpeg.envs"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert 'pip install ".[envs]"' in done.stderr.splitlines()[-1]
