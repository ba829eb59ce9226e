"""One step of tuning: python -m tools.tune {touching,apart,racing,admiral} [--games N] [--seed N]

Each game is played with every constant drawn at random around its value in the source. A parabola
is fitted to each one's effect on the cost, and a better value is printed, to paste back.
"""

import argparse
from collections.abc import Callable, Mapping
from random import Random
from types import SimpleNamespace
from typing import Any, NamedTuple

import numpy as np

from benchmarks.strength_luck import fit, luck_of
from redpeg import Announce, Rules
from redpeg.bots.priors import EXPECTATIONS, Priors
from redpeg.bots.styles import styled_fleet
from redpeg.core.solo import shots_to_sink
from redpeg.solver.kernels.tables import Array
from redpeg.solver.planner import APART, RACING, TOUCHING, Effort, Planner
from redpeg.solver.race import cost_of

# How far each constant is varied either way: enough to matter.
SPANS = {
    "delay": 0.15,
    "delay_per_square": 0.05,
    "patience": 0.02,
    "finishing": 0.5,
    "edges": 0.15,
    "saving": 0.4,
    "likely_anyway": 0.05,
    "doubt": 0.15,
    "cheapest_miss": 0.2,
    "slight_bias": 0.2,
    "clear_bias": 0.7,
    "strong_bias": 1.5,
    "clear_share": 0.12,
    "strong_share": 0.025,
    "contact": 0.15,
}
# A short search has much the same best constants as a full one, and plays more games.
EFFORT = Effort(squares=30_000, layouts=0)
_SURE_ERRORS = 2  # a slope within so many standard errors of 0 moves nothing


class Case(NamedTuple):
    rules: Rules
    style: str
    share: float
    """Of the games, and so of the score."""


class Target(NamedTuple):
    constants: Any
    planner: Callable[[Rules, Any, Random], Planner]
    cases: list[Case]


def _sharpshooter(rules: Rules, tuning: Any, rng: Random) -> Planner:
    return Planner(rules, tuning=tuning, effort=EFFORT)


def _admiral(rules: Rules, expected: Any, rng: Random) -> Planner:
    return Planner(rules, rng.getrandbits(31), Priors(rules, rng, expected), effort=EFFORT)


_STYLES = {"uniform": 0.55, "edges": 0.15, "apart": 0.15, "bunched": 0.15}
TARGETS = {
    "touching": Target(
        TOUCHING,
        _sharpshooter,
        [Case(Rules(announce=told), "uniform", 0.5) for told in (Announce.SHIP, Announce.SUNK)],
    ),
    "apart": Target(
        APART, _sharpshooter, [Case(Rules(touching=False, announce=Announce.UNNAMED), "uniform", 1)]
    ),
    "racing": Target(RACING, _sharpshooter, [Case(Rules(salvo=True), "uniform", 1)]),
    "admiral": Target(EXPECTATIONS, _admiral, [Case(Rules(), *style) for style in _STYLES.items()]),
}


def _tunable(constants: Any) -> dict[str, float]:
    return {name: value for name, value in constants._asdict().items() if name in SPANS}


def effects_in(target: Target, case: Case, games: int, seed: int) -> tuple[Array, Array]:
    """The mean shots, then each constant's slope, then its curvature, in spans; and errors."""
    rng, usual = Random(f"tune {seed} {case.rules.announce} {case.style}"), target.constants
    values = _tunable(usual)
    steps = np.array([[rng.uniform(-1, 1) for _ in values] for _ in range(games)])
    shots, luck = [], []
    for step in steps.tolist():
        moves = zip(values.items(), step, strict=True)
        varied = {name: value + SPANS[name] * move for (name, value), move in moves}
        planner = target.planner(case.rules, usual._replace(**varied), rng)
        fleet = styled_fleet(case.style, case.rules, rng)
        shooter = SimpleNamespace(shoot=lambda view, planner=planner: planner.shot(view.fired))
        fired = shots_to_sink(shooter, fleet)
        shots.append(cost_of(case.rules, fired))
        luck.append(luck_of(fleet, case.style, fired))
    return fit(np.array(shots), np.array(luck), np.hstack([steps, steps**2]))


def best_step(slope: float, slope_error: float, curvature: float, curvature_error: float) -> float:
    """In spans. It stops short of the parabola's lowest point, as far as the fit is in doubt."""
    if abs(slope) < _SURE_ERRORS * slope_error:
        return 0.0
    return float(np.clip(-slope / (2 * (max(curvature, 0) + curvature_error)), -1, 1))


def tune(target: Target, games: int, seed: int) -> Mapping[str, float]:
    tuned = _tunable(target.constants)
    effects = variances = np.zeros(1 + 2 * len(tuned))
    for case in target.cases:
        found, errors = effects_in(target, case, round(games * case.share), seed)
        print(f"{case.rules.announce}, {case.style}: {found[0]:.2f} ± {errors[0]:.2f} shots")
        effects, variances = effects + case.share * found, variances + (case.share * errors) ** 2
    slopes, curvatures = np.stack([effects, np.sqrt(variances)], axis=1)[1:].reshape(2, -1, 2)
    for name, slope, curvature in zip(tuned, slopes, curvatures, strict=True):
        print(f"{name:14} slope {slope[0]:+.3f} ± {slope[1]:.3f}", end=", ")
        print(f"curvature {curvature[0]:+.3f} ± {curvature[1]:.3f}")
        tuned[name] = round(tuned[name] + SPANS[name] * best_step(*slope, *curvature), 3)
    return tuned


def main() -> None:
    parser = argparse.ArgumentParser(description="Tunes one set of constants by a step.")
    parser.add_argument("constants", choices=TARGETS)
    parser.add_argument("--games", type=int, default=10_000, help="at least 1,000")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if options.games < 1000:
        parser.error("It takes at least 1,000 games to fit so many effects.")
    target = TARGETS[options.constants]
    print(target.constants._replace(**tune(target, options.games, options.seed)))


if __name__ == "__main__":
    main()
