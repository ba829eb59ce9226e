"""Intervals, ratings and noise."""

import math

import numpy as np
import pytest

from redpeg.arena.statistics import interval, ratings, within_noise


@pytest.mark.parametrize(("wins", "games"), [(0, 10), (1, 1), (81, 263), (100, 100)])
def test_an_interval_ends_where_the_result_is_just_surprising(wins, games):
    low, high = interval(wins, games)
    assert 0 <= low < high <= 1
    for rate in (low, high):
        surprise = 1.96**2 * games * rate * (1 - rate)
        assert (wins - games * rate) ** 2 == pytest.approx(surprise, rel=1e-4, abs=1e-9)


def test_ratings_recover_the_elo_that_made_the_results():
    true = [1700, 1500, 1300]
    wins = [[(a != b) * round(1e5 / (1 + 10 ** ((b - a) / 400))) for b in true] for a in true]
    assert ratings(wins) == pytest.approx(true, abs=1)


def test_clean_sweeps_get_finite_ratings_in_order():
    found = ratings([[100_000 * (a < b) for b in range(30)] for a in range(30)])
    assert all(map(math.isfinite, found))
    assert found == sorted(found, reverse=True)
    assert ratings([[0, 0], [0, 0]]) == [1500, 1500]


@pytest.mark.parametrize(("edge", "low", "high"), [(0, 0.03, 0.07), (0.15, 0.9, 1)])
def test_equal_bots_are_told_apart_once_in_twenty_and_unequal_ones_mostly(edge, low, high):
    rng, apart = np.random.default_rng(1), 0
    for ab, ac, bc in rng.binomial(100, [0.5 + edge, 0.7 + edge, 0.7], (2000, 3)):
        wins = [[0, ab, ac], [100 - ab, 0, bc], [100 - ac, 100 - bc, 0]]
        apart += not within_noise(wins, 100, 0, 1)
    assert low <= apart / 2000 <= high
