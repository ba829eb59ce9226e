"""Sampled odds, against exact ones where both apply, and on rules too big to count."""

from itertools import product
from random import Random
from unittest.mock import patch

import pytest

from redpeg import Announce, Fleet, Result, Rules
from redpeg.solver import estimating, odds
from redpeg.solver.budget import BROWSER, NATIVE
from redpeg.solver.placements import placements_of
from redpeg.solver.query import odds_within
from redpeg.solver.result import details_of
from tests.solver.brute import CONTACT, agreeing, house, layouts, random_position
from tests.support import CLASSIC

SEA_BATTLE = Rules.preset("sea-battle")
TOUCHING = house(10, 10, [ship.length for ship in SEA_BATTLE.ships], announce="unnamed")
SAMPLING = NATIVE._replace(counting=0)
FIFTEEN = [5, 4, 4, 3, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1, 1]
# Each kind of answer, and each kind of contact.
NARROW = [("ship", "touching"), ("sunk", "corners"), ("unnamed", "apart"), ("none", "touching")]


@pytest.fixture(autouse=True)
def _counted_clock(monkeypatch):
    """Each step takes a twentieth of a second, so that no result depends on the machine."""
    ticks = iter(range(10**9))
    monkeypatch.setattr(estimating, "perf_counter", lambda: next(ticks) / 20)


def worst_gap(rules, reports, seconds=0.15, **options):
    exact = odds(rules, reports, **options)
    with patch.multiple(placements_of(rules), countable=False, scannable=False):
        sampled = odds(rules, reports, seconds=seconds, **options)
    assert (sampled.exact, sampled.layouts, sampled.counts) == (False, None, None)
    assert gap(sampled, exact) <= sampled.error
    return gap(sampled, exact)


def gap(one, other):
    return max(abs(chance - other.odds[square]) for square, chance in one.odds.items())


@pytest.mark.parametrize(
    ("announce", "contact"),
    [
        pair if pair in NARROW else pytest.param(*pair, marks=pytest.mark.wide)
        for pair in product(Announce, CONTACT)
    ],
)
def test_estimates_agree_with_exact_odds(announce, contact):
    rules, rng = Rules(announce=announce, **CONTACT[contact]), Random(3)
    for shots in (0, 15, 40, 70):
        assert worst_gap(rules, random_position(rules, rng, shots)[1], seconds=0.6) < 0.025


def test_estimates_follow_weights():
    reports = random_position(CLASSIC, Random(4), 12)[1]
    assert worst_gap(CLASSIC, reports, weights=lambda _, squares: squares[0].row ** 2 + 1) < 0.02


def test_six_ships_agree_with_brute_force():
    rules = house(3, 4, [3, 2, 2, 2, 1, 1], announce="unnamed")
    reports = random_position(rules, Random(2), 3)[1]
    every = (Fleet(rules, berths) for berths in layouts(rules))
    fitting = [fleet for fleet in every if agreeing(fleet, reports) == len(reports)]
    found = odds(rules, reports, seconds=0.1)
    for square in rules.squares:
        share = sum(fleet.ship_at(square) is not None for fleet in fitting) / len(fitting)
        assert found.odds[square] == pytest.approx(share, abs=0.03)


@pytest.mark.parametrize(
    "rules",
    [TOUCHING, *(house(26, 26, [2, 3, 4, 5] * 5, announce=told) for told in Announce)],
    ids=["ten ships", *Announce],
)
def test_big_rules_from_first_shot_to_last(rules):
    fleet, reports = random_position(rules, Random(5), len(rules.squares))
    for share in (0, 0.2, 0.5, 0.8, 0.95):
        so_far = reports[: int(share * len(reports))]
        found = odds_within(rules, so_far, NATIVE._replace(sampling=4_000_000))
        assert not found.exact
        assert sum(found.odds.values()) == pytest.approx(len(fleet.squares()), rel=0.03)
        assert all(found.odds[r.square] == (r.result is not Result.MISS) for r in so_far)
        assert all(details_of(found).possible[square] for square in fleet.squares())
        assert found.best not in {report.square for report in so_far}
    assert odds(rules, reports).best is None


def test_without_a_time_budget_an_estimate_repeats():
    reports = random_position(TOUCHING, Random(6), 20)[1]
    assert odds(TOUCHING, reports) == odds(TOUCHING, reports)


def test_more_time_gives_a_closer_estimate():
    assert odds(TOUCHING, (), seconds=1).error < odds(TOUCHING, (), seconds=0.01).error / 2


@pytest.mark.parametrize("preset", ["sea-battle", "schiffe-versenken"])
def test_in_a_browser_a_preset_is_exact_or_within_three_points(preset):
    rules, errors = Rules.preset(preset), []
    reports = random_position(rules, Random(7), 30)[1]
    for shots in (0, 2, 4, 8, 16, 30):
        found = odds_within(rules, reports[:shots], BROWSER)
        assert gap(found, odds(rules, reports[:shots])) <= found.error <= 0.03
        errors.append(found.error)
    assert errors[0] > errors[-1] == 0


@pytest.mark.parametrize("work", [500_000, pytest.param(8_000_000, marks=pytest.mark.wide)])
@pytest.mark.parametrize("announce", ["unnamed", "none"])
def test_the_error_covers_the_truth_for_fifteen_ships(announce, work):
    rules, rng = house(10, 10, FIFTEEN, touching=False, announce=announce), Random(8)
    for shots in (20, 25, 30, 40, 50, 70):
        reports = random_position(rules, rng, shots)[1]
        exact, found = (
            odds(rules, reports),
            odds_within(rules, reports, SAMPLING._replace(sampling=work)),
        )
        assert exact.exact
        assert gap(found, exact) <= found.error


def test_mirror_squares_of_an_empty_grid_agree():
    found = odds(house(9, 12, [4, 3, 3, 2, 2, 2, 1]), ())
    corner = [found.odds[square] for square in ("B-3", "B-10", "H-3", "H-10")]
    assert corner == pytest.approx([corner[0]] * 4, abs=1e-12)


def test_taking_each_ship_alone_claims_nothing(monkeypatch):
    monkeypatch.setattr(estimating, "SEARCH_WORK", 0)
    found = odds(TOUCHING, ())
    assert (found.exact, found.error, found.best is None) == (False, 1, False)


def test_a_grid_packed_solid_still_gets_odds():
    found = odds(house(10, 10, [5] * 20), ())
    assert found.odds[found.best] == pytest.approx(1)
