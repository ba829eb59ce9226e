"""Train a small network with NumPy alone, then enter it in the arena.

Run: python examples/learner.py [STEPS]

The network looks at the 7 by 7 squares around a square and learns the chance that a shot there
hits, from nothing but its own shots. Its weights go to learner.npz in the current folder.
"""

import subprocess
import sys
from functools import cache

import gymnasium
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from redpeg import Bot
from redpeg.envs import observe

WEIGHTS, GAMES, REACH, HIDDEN = "learner.npz", 128, 3, 32
WINDOW = (2 * REACH + 1,) * 2


def features(observations):
    """For each square of each game: which squares near it are wounded, and which are ruled out."""
    result, ship = observations[:, 0], observations[:, 1].astype(int)
    sunk = np.bitwise_or.reduce((result == 3) << ship, axis=(1, 2), keepdims=True)  # a bit a ship
    wounded = (result == 2) & (sunk >> ship & 1 == 0)
    margin = [(0, 0), (REACH, REACH), (REACH, REACH)]
    ruled_out = np.pad((result > 0) & ~wounded, margin, constant_values=True)
    planes = np.stack([np.pad(wounded, margin), ruled_out], axis=-1)
    windows = sliding_window_view(planes, WINDOW, axis=(1, 2))
    return windows.reshape(len(result), result[0].size, -1).astype(np.float32)


def forward(net, x):
    hidden = np.maximum(x @ net["inner"] + net["bias"], 0)
    return hidden, hidden @ net["outer"]


def train(steps):
    rng, games = np.random.default_rng(1), np.arange(GAMES)
    envs = gymnasium.make_vec("redpeg.envs:Redpeg-v0", num_envs=GAMES)
    observations, info = envs.reset(seed=1)
    shapes = {"inner": (features(observations).shape[-1], HIDDEN), "bias": HIDDEN, "outer": HIDDEN}
    net = {name: rng.normal(0, 0.1, shape).astype(np.float32) for name, shape in shapes.items()}
    shots = wins = 0
    for step in range(1, steps + 1):
        x = features(observations)
        hidden, scores = forward(net, x)
        exploring = scores + 0.2 * rng.gumbel(size=scores.shape)
        actions = np.where(info["action_mask"], exploring, -np.inf).argmax(axis=1)
        observations, rewards, won, _, info = envs.step(actions)

        # One step down the logistic loss. A game that was only being reset has a reward of 0.
        hit = observations[:, 0].reshape(GAMES, -1)[games, actions] >= 2
        x, hidden, scores = x[games, actions], hidden[games, actions], scores[games, actions]
        error = (1 / (1 + np.exp(-scores)) - hit) * -rewards * (1 - step / steps) / GAMES
        back = np.outer(error, net["outer"]) * (hidden > 0)
        net["outer"] -= 0.5 * error @ hidden
        net["inner"] -= 0.5 * x.T @ back
        net["bias"] -= 0.5 * back.sum(axis=0)

        shots, wins = shots - rewards.sum(), wins + won.sum()
        if step % 500 == 0:
            print(f"step {step}: {shots / wins:.1f} shots a game", flush=True)
            shots = wins = 0
    return net


@cache
def trained():
    return dict(np.load(WEIGHTS))


class Learner(Bot):
    def shoot(self, view):
        _, scores = forward(trained(), features(observe(view)[None])[0])
        return max(view.untried, key=lambda square: scores[self.rules.index(square)])


if __name__ == "__main__":
    np.savez(WEIGHTS, **train(int(sys.argv[1]) if sys.argv[1:] else 5000))
    arena = [sys.executable, "-m", "redpeg", "arena", f"{__file__}:Learner", "random", "sailor"]
    sys.exit(subprocess.call([*arena, "--games", "20"]))
