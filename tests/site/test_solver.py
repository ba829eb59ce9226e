"""The solver in a browser gives what it gives here, and holds up no game."""

import json
import math

import pytest

from redpeg.bots.levels import LEVELS, OPPONENTS
from redpeg.core.presets import PRESETS
from redpeg.solver import query
from redpeg.solver.budget import BROWSER
from tests.site import solver_cases as cases
from tests.site.in_pyodide import in_pyodide, natively
from tests.support import ROOT

RECORD = (ROOT / "tests/fixtures/record-v1-classic.txt").read_text(encoding="utf-8")
LARGEST = {
    "rows": 26,
    "columns": 26,
    "ships": [{"name": f"Ship {n}", "length": 1 + n % 7} for n in range(20)],
    "announce": "sunk",
}
WHOLE_GAME = 26 * 26


@pytest.fixture(scope="module")
def same(browser, site):
    """Runs a case on both sides, checks that they agree, and gives the result."""
    page = browser.new_page()
    in_browser = in_pyodide(page, site, cases)

    def same(case, *arguments):
        result = in_browser(case, *arguments)
        assert result == natively(case, *arguments)
        return result

    yield same
    page.close()


def test_counts_are_those_of_the_confirmed_positions(same):
    positions = json.loads((ROOT / "tests/solver/positions.json").read_bytes())
    assert same(cases.counts, positions) == [[p["layouts"], p["counts"]] for p in positions]


def test_counts_too_large_for_a_float(same):
    boats = [{"name": f"Boat {n}", "length": 1} for n in range(20)]
    rules = {"ships": boats, "touching": False, "corners": True}
    assert same(cases.layouts, rules) == str(126_984_209_905_053_170 * math.factorial(20))


def test_weighted_odds(same):
    assert sum(same(cases.weighted_odds)) == pytest.approx(17)


@pytest.mark.parametrize("rules", ["classic", LARGEST], ids=["counted", "searched"])
def test_impossible_answers_are_refused(same, rules):
    ship = "Carrier" if rules == "classic" else "Ship 4"
    shots = [{"square": "B-2", "result": "miss"}, {"square": "A-1", "result": "sunk", "ship": ship}]
    assert same(cases.first_impossible, rules, shots) == 1


@pytest.mark.parametrize(
    "preset",
    [pytest.param(it, marks=() if it == "classic" else pytest.mark.wide) for it in PRESETS],
)
@pytest.mark.parametrize("level", LEVELS)
def test_a_seeded_game_is_the_same_move_for_move(same, level, preset):
    seed = list(PRESETS).index(preset)
    assert same(cases.game, level, preset, seed, WHOLE_GAME)["shots"][-1]["result"] == "sunk"


@pytest.mark.parametrize("level", OPPONENTS)
@pytest.mark.wide
def test_so_is_one_on_the_largest_grid(same, level):
    assert len(same(cases.game, level, LARGEST, 7, 100)["shots"]) == 100


@pytest.mark.parametrize(
    ("rules", "exact"),
    [
        ("classic", {True}),
        ({"announce": "none"}, {True}),
        ("sea-battle", {False, True}),
        pytest.param(LARGEST, {False}, marks=pytest.mark.wide),
    ],
    ids=["classic", "unannounced", "sea-battle", "largest"],
)
def test_hints_are_the_same(same, rules, exact, monkeypatch):
    monkeypatch.setattr(query, "FULL", BROWSER)
    shots = cases.game("captain", rules, 3, 40)["shots"]
    assert {hint["exact"] for hint in same(cases.hints, rules, shots, 6)} == exact


def test_a_review_is_the_same(same):
    assert len(same(cases.review, RECORD)["players"][0]["shots"]) >= 40
