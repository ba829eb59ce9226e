"""Exact counts for large fleets that may not touch, and for ships that may meet at corners."""

import json
import math
from functools import cache
from pathlib import Path
from random import Random

import pytest

from redpeg import Announce, Fleet, Result, Rules
from redpeg.records import read_shots
from redpeg.solver import odds, scanning
from redpeg.solver.budget import NATIVE, QUICK
from redpeg.solver.placements import placements_of
from redpeg.solver.position import Position
from redpeg.solver.query import odds_within
from tests.solver.brute import (
    answers,
    check_against,
    check_weights_against,
    house,
    layouts,
    random_position,
)

REFERENCE = json.loads(Path(__file__).with_name("no-touching.json").read_text(encoding="utf-8"))
PRESETS = ["sea-battle", "schiffe-versenken"]
SMALL = {
    "six ships": (5, 5, [3, 3, 2, 2, 1, 1], False),
    "wide": (3, 7, [5, 3, 2, 1], False),
    "tall": (10, 2, [7, 2, 1], True),
    "corners": (4, 4, [3, 2, 2, 1], True),
    "six at corners": (3, 5, [2, 2, 1, 1, 1, 1], True),
}


@pytest.mark.parametrize("entry", REFERENCE, ids=lambda entry: str(entry["layouts"]))
def test_reference_positions(entry):
    rules = Rules.from_dict(entry["rules"])
    found = odds(rules, read_shots("\n".join(f"{s} miss" for s in entry["misses"]), rules))
    assert (found.exact, found.error, found.layouts) == (True, 0, entry["layouts"])
    # The reference was rounded to five places, and then to four.
    assert list(found.odds.values()) == pytest.approx(entry["odds"], abs=0.000055)
    assert sum(found.counts.values()) == found.layouts * sum(ship.length for ship in rules.ships)


@pytest.mark.parametrize(
    ("preset", "unnamed"),
    [("sea-battle", 1_855_545_978_831_780), ("schiffe-versenken", 26_509_655_816_984)],
)
def test_published_totals_and_mirror_squares(preset, unnamed):
    found = odds(Rules.preset(preset))
    assert found.layouts == unnamed * 288
    assert len({found.odds[s] for s in ("A-3", "A-8", "C-1", "H-10", "J-3")}) == 1


@pytest.mark.parametrize("announce", list(Announce))
@pytest.mark.parametrize("shape", SMALL.values(), ids=list(SMALL))
def test_small_grids_match_brute_force(shape, announce, monkeypatch):
    rules = house(*shape[:3], touching=False, corners=shape[3], announce=announce)
    monkeypatch.setattr(placements_of(rules), "countable", False)
    every, rng = [Fleet(rules, berths) for berths in layouts(rules)], Random(1)
    for shots in (0, 2, 5, 9, 14):
        reports = tuple(answers(rng.choice(every), rng.sample(rules.squares, shots)))
        check_against(every, rules, reports)


@pytest.mark.parametrize("announce", list(Announce))
@pytest.mark.parametrize("corners", [False, True])
def test_a_count_that_follows_from_the_one_before_is_the_same(corners, announce):
    rules = house(6, 7, [3, 3, 2, 2, 1, 1], touching=False, corners=corners, announce=announce)
    reports = random_position(rules, Random(6), 42)[1]
    in_order = [odds(rules, reports[:shots]) for shots in range(len(reports))]
    for shots, found in enumerate(in_order):
        scanning.remembered.clear()
        assert odds(rules, reports[:shots]) == found


@pytest.mark.parametrize("by_ship", [True, False], ids=["by ship", "by squares alone"])
def test_weights_match_brute_force(by_ship):
    rules = house(4, 4, [3, 2, 2, 1], touching=False, corners=True, announce="unnamed")
    every = [Fleet(rules, berths) for berths in layouts(rules)]

    def weigh(ship, squares):
        return Random(f"{by_ship and ship} {squares}").choice([0, 0.1, 0.7, 1, 3, 12.5])

    for shots in (0, 3):
        check_weights_against(every, rules, random_position(rules, Random(2), shots)[1], weigh)


@pytest.mark.parametrize("announce", list(Announce))
def test_both_counters_agree_on_five_ships(announce):
    rules, rng = Rules(touching=False, announce=announce), Random(3)
    for shots in (10, 30, 60):
        position = Position(placements_of(rules), random_position(rules, rng, shots)[1])
        assert position.scan(NATIVE).ways.tolist() == position.ways().tolist()


def test_counts_too_large_for_a_float():
    """Boats that may meet at corners, counted again a row at a time in Python's integers."""
    ships, rows = 20, [row for row in range(1 << 10) if not row & row << 1]

    @cache
    def ways(rows_left, last, boats):
        if not rows_left or boats < 0:
            return int(boats == 0)
        return sum(ways(rows_left - 1, r, boats - r.bit_count()) for r in rows if not r & last)

    found = odds(house(10, 10, [1] * ships, touching=False, corners=True))
    assert ways(10, 0, ships) > 2**53
    assert found.layouts == ways(10, 0, ships) * math.factorial(ships)
    corner = sum(ways(9, row, ships - row.bit_count()) for row in rows if row & 1)
    assert found.counts["J-10"] == corner * math.factorial(ships)


def test_counts_too_large_for_a_word_add_up_to_the_last_digit():
    rules = house(10, 10, [2] * 6 + [1] * 14, touching=False, corners=True, announce="none")
    found, missed, hit = (
        odds(rules, read_shots(text, rules)) for text in ("", "c4 miss", "c4 hit")
    )
    assert hit.layouts > 2**64 * math.factorial(6) * math.factorial(14)
    assert (found.layouts, found.counts["C-4"]) == (missed.layouts + hit.layouts, hit.layouts)
    assert sum(found.counts.values()) == found.layouts * 26


def test_json_keeps_large_counts_for_a_reader_that_has_only_floats():
    found = odds(Rules.preset("sea-battle"))
    text = json.dumps(found.to_dict())
    assert json.loads(text)["layouts"] == found.layouts > 2**53
    rounded = json.loads(text, parse_int=float)
    assert int(rounded["layouts_text"]) == found.layouts
    assert list(map(int, rounded["counts_text"].values())) == list(found.counts.values())


@pytest.mark.parametrize("preset", PRESETS)
def test_a_whole_game_is_exact_and_each_answer_splits_the_layouts(preset):
    rules = Rules.preset(preset)
    reports, before = random_position(rules, Random(4), 100)[1], odds(rules)
    for shots, report in enumerate(reports, 1):
        found, covering = odds(rules, reports[:shots]), before.counts[report.square]
        if report.result is Result.MISS:
            assert found.layouts == before.layouts - covering
        else:
            assert 0 < found.layouts <= covering
        before = found
    assert before.layouts == 288


def test_a_count_that_is_over_the_budget_gives_way_to_an_estimate():
    rules = Rules.preset("sea-battle")
    reports = random_position(rules, Random(5), 50)[1]
    assert Position(placements_of(rules), ()).count(QUICK) is None
    assert not odds_within(rules, (), QUICK).exact
    assert odds_within(rules, reports, QUICK) == odds(rules, reports)
