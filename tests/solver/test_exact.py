"""Exact counts, against published figures and against brute force."""

import json
import math
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings

from redpeg import Announce, Fleet, Report, Result, Rules, Square
from redpeg.records import read_shots
from redpeg.solver import odds
from tests.solver.brute import (
    answers,
    check_against,
    check_weights_against,
    house,
    layouts,
    random_position,
    small_positions,
)
from tests.support import CLASSIC, SHIPS, seeds

POSITIONS = json.loads(Path(__file__).with_name("positions.json").read_text(encoding="utf-8"))


def test_reference_figures():
    found = odds(CLASSIC, ())
    assert found.layouts == 30_093_975_536
    assert {found.counts[corner] for corner in ("A-1", "A-10", "J-1", "J-10")} == {2_407_483_864}
    assert odds(Rules(touching=False), ()).layouts == 3_851_502_784


@pytest.mark.parametrize("entry", POSITIONS, ids=lambda e: f"{e['announce']}-{len(e['shots'])}")
def test_confirmed_positions(entry):
    rules = Rules(announce=entry["announce"])
    found = odds(rules, [Report.from_dict(rules, shot) for shot in entry["shots"]])
    assert (found.layouts, list(found.counts.values())) == (entry["layouts"], entry["counts"])


@settings(max_examples=250)
@given(small_positions())
def test_matches_brute_force(position):
    rules, every, reports = position
    check_against(every, rules, reports)


@pytest.mark.parametrize("announce", list(Announce))
@pytest.mark.parametrize(
    "shape",
    [
        (3, 4, [3, 3, 2, 2, 1], True),
        (4, 5, [3, 2, 1, 1, 1], False),
        (2, 10, [9, 4, 2, 1], True),
        (10, 3, [10, 2, 2], False),
    ],
)
def test_crowded_and_narrow_grids_match_brute_force(shape, announce):
    rules = house(*shape[:3], touching=shape[3], announce=announce)
    every, rng = [Fleet(rules, berths) for berths in layouts(rules)], Random(1)
    for shots in (0, 3, 6, 10):
        check_against(every, rules, random_position(rules, rng, shots)[1])


def test_the_largest_counts_do_not_wrap():
    assert odds(house(10, 10, [1] * 5), ()).layouts == math.perm(100, 5)
    # Weights of 1 are counted in floating point, and plain counts in 16 bits.
    dominoes = house(10, 10, [2] * 5)
    assert dict(odds(dominoes, (), weights=lambda *_: 1).odds) == dict(odds(dominoes, ()).odds)


def test_the_order_of_unnamed_shots_matters():
    rules = house(2, 5, [3, 2], announce="unnamed")
    middle_last = odds(rules, read_shots("a1 hit\na3 hit\na2 sunk", rules))
    end_last = odds(rules, read_shots("a1 hit\na2 sunk\na3 hit", rules))
    # Either the long ship sank, leaving seven places for the other, or the short one did.
    assert (middle_last.layouts, end_last.layouts) == (7 + 1, 1)


def test_mirror_images_have_mirrored_odds():
    one = odds(CLASSIC, read_shots("b3 miss\nd4 hit carrier", CLASSIC))
    other = odds(CLASSIC, read_shots("c9 miss\nd7 hit carrier", CLASSIC))
    assert one.counts["B-3"] == other.counts["C-9"] == 0
    for square in CLASSIC.squares:
        assert one.counts[square] == other.counts[Square(square.column, 9 - square.row)]


def test_each_ships_chance():
    found = odds(CLASSIC, read_shots("a1 hit patrol boat\na2 miss", CLASSIC))
    below = CLASSIC.square("B-1")
    assert [own[below] for own in found.ships.values()] == [0, 0, 0, 0, 1]


def test_a_finished_game_has_no_best_square():
    fleet = Fleet.place(CLASSIC, SHIPS)
    found = odds(CLASSIC, answers(fleet, fleet.squares()))
    assert (found.layouts, found.to_dict()["best"]) == (1, None)


@settings(max_examples=80)
@given(small_positions(), seeds)
def test_weights_match_brute_force(position, seed):
    rules, every, reports = position

    def weigh(ship, squares):
        return Random(f"{seed} {ship} {squares}").choice([0, 0.1, 0.7, 1, 3, 12.5])

    check_weights_against(every, rules, reports, weigh)


def test_weights_can_keep_the_fleet_to_the_border():
    def on_border(_, squares):
        return all(square.row in (0, 9) or square.column in (0, 9) for square in squares)

    found = odds(CLASSIC, [Report(Square(4, 4), Result.MISS)], weights=on_border)
    assert found.odds["B-2"] == 0
    assert sum(found.odds.values()) == pytest.approx(17)
