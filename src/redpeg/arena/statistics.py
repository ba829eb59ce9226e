"""Intervals, ratings and significance. `wins[a][b]` is the games that a won against b."""

import math
from collections.abc import Mapping, Sequence

import numpy as np

Wins = Sequence[Sequence[int]]
_Z = 1.959964  # 95%, two-sided
_DOUBT = 6  # enough to keep intervals at 95% with few series, as the tests check
_FEWEST_GROUPS = 5
_AVERAGE_RATING, _ELO = 1500, 400 / math.log(10)


def design_effect(series: Mapping[tuple[int, int, int], int], variance: float) -> float:
    """How many games are worth one independent game, given the variance of one game's result.

    `series` counts each (opponent, games, total). Their totals' spread against each opponent gives
    the estimate. A few series can agree by chance, so it is drawn towards the worst case, in which
    a whole series is worth one game.
    """
    if not series:
        return 1.0
    opponents, games, totals = np.array(list(series), dtype=float).T
    counts = np.array(list(series.values()))
    worst = float(counts @ games**2 / (counts @ games))
    spread, freedom = 0.0, 0
    for opponent in np.unique(opponents):
        weights = counts * (opponents == opponent)
        if (count := int(weights.sum())) > 1:
            gaps = totals - games * (weights @ totals) / (weights @ games)
            spread += weights @ gaps**2 * count / (count - 1)
            freedom += count - 1
    if not (variance and freedom):
        return worst
    spread *= (1 + 1.25 / freedom) ** 2  # about Student's t over z
    seen = min(worst, max(1.0, float(spread / (variance * (counts @ games)))))
    return seen + (worst - seen) * _DOUBT / (_DOUBT + freedom**2)


def mean_and_margin(groups: Sequence[Sequence[int]]) -> tuple[float, float | None]:
    """The mean of all the values, and half its 95% range, if only the groups are independent."""
    size, freedom = sum(map(len, groups)), len(groups) - 1
    mean = sum(map(sum, groups)) / size
    if freedom < _FEWEST_GROUPS - 1:
        return mean, None
    spread = sum((sum(group) - mean * len(group)) ** 2 for group in groups)
    student = _Z + 2.372 / freedom + 2.823 / freedom**2 + 2.556 / freedom**3  # Fisher's expansion
    return mean, student * math.sqrt(spread * len(groups) / freedom) / size


def interval(wins: float, games: float) -> tuple[float, float]:
    """Wilson's 95% interval for a win rate, which stays sound near 0 and 1."""
    if not games:
        return 0.0, 1.0
    centre = wins + _Z**2 / 2
    margin = _Z * math.sqrt(wins * (games - wins) / games + _Z**2 / 4)
    total = games + _Z**2
    return max(0.0, (centre - margin) / total), min(1.0, (centre + margin) / total)


def ratings(wins: Wins) -> list[float]:
    """Bradley-Terry strengths on the Elo scale, by Newton's method.

    Each bot also gets one drawn game with an average bot, to keep an unbeaten one finite.
    """
    if not wins:
        return []
    won = np.array(wins, dtype=float)
    games, strength = won + won.T, np.zeros(len(won))
    for _ in range(200):
        chance = _logistic(strength[:, None] - strength[None, :])
        anchored = _logistic(strength)
        gradient = (won - games * chance).sum(axis=1) + 0.5 - anchored
        weight = games * chance * (1 - chance)
        hessian = np.diag(weight.sum(axis=1) + anchored * (1 - anchored)) - weight
        step = np.linalg.solve(hessian, gradient)
        longest = float(np.abs(step).max())
        strength += step / max(1.0, longest)
        if longest < 1e-9:
            break
    # Bots that never won are left out of the average, or broken ones would raise every rating.
    average = strength[won.any(axis=1)].mean() if won.any() else 0
    return [_AVERAGE_RATING + _ELO * float(s) for s in strength - average]


def within_noise(wins: Wins, games: int, a: int, b: int, effect: float = 1) -> bool:
    """Whether two equal bots would differ by this much in total wins more than 1 time in 20."""
    variance = float(wins[a][b] + wins[b][a])  # each of their own games moves the gap by one
    for other in set(range(len(wins))) - {a, b}:
        chance = (wins[a][other] + wins[b][other]) / (2 * games)
        variance += 2 * games * chance * (1 - chance)
    return abs(sum(wins[a]) - sum(wins[b])) <= _Z * math.sqrt(variance * effect)


def _logistic(x: np.ndarray) -> np.ndarray:
    chance: np.ndarray = 1 / (1 + np.exp(-x))
    return chance
