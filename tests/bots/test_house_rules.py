"""Every bot and every style of fleet, where ships may not touch and where a salvo is fixed."""

from random import Random

import pytest

from redpeg import Fleet, RedpegError, Result, Rules, View
from redpeg.bots.levels import make_bot
from redpeg.bots.styles import STYLES, styled_fleet
from redpeg.records import read_shots
from tests.bots.test_styles import qualifies, unevenness
from tests.solver.brute import house
from tests.support import played, shots_to_sink

CORNERS = Rules(touching=False, corners=True)
GERMAN = Rules.preset("schiffe-versenken")
CAREFUL = ("sailor", "captain", "density", "greedy", "sharpshooter", "admiral")


@pytest.mark.parametrize("name", ["random", "cadet", *CAREFUL])
def test_places_a_legal_fleet_and_plays_a_fixed_salvo_to_the_end(name):
    salvo = Rules(salvo=True, salvo_shots=3)
    for rules in (CORNERS, GERMAN, salvo):
        fleet = make_bot(name, rules, 1).place()
        assert Fleet.place(rules, fleet.to_dict()) == fleet
    assert played(salvo, 1, (name, "captain")).winner is not None


@pytest.mark.parametrize("name", CAREFUL)
@pytest.mark.parametrize("rules", [CORNERS, GERMAN], ids=["corners", "german"])
def test_never_fires_at_the_water_round_a_wreck(name, rules):
    fleet, wrecks = Fleet.random(rules, Random(2)), []
    for report in shots_to_sink(make_bot(name, rules, 2), fleet):
        row, column = report.square
        nearest = 1 if rules.corners else 2
        assert all((row - s.row) ** 2 + (column - s.column) ** 2 > nearest for s in wrecks)
        if report.result is Result.SUNK:
            wrecks += fleet.squares(fleet.ship_at(report.square))


@pytest.mark.parametrize("name", CAREFUL)
def test_finishes_a_ship_at_the_corner_of_a_wreck(name):
    rules = house(3, 4, [2, 2], touching=False, corners=True, announce="unnamed")
    # The other ship is at B-3 and C-3, and meets the wreck at a corner.
    fired = read_shots("a1 hit\na2 sunk\nc2 miss\nc4 miss\nc3 hit", rules)
    assert {str(make_bot(name, rules, s).shoot(View(rules, fired))) for s in range(5)} == {"B-3"}


@pytest.mark.parametrize("style", STYLES)
def test_styles_where_ships_may_meet_at_corners(style):
    fleet = styled_fleet(style, CORNERS, Random(1))
    assert qualifies(style, Fleet.place(CORNERS, fleet.to_dict()))


@pytest.mark.parametrize("style", ["uniform", "edges", "apart"])
def test_those_styles_are_even(style):
    assert unevenness(style, house(4, 4, [3, 2], touching=False, corners=True), 6) < 1.35


@pytest.mark.parametrize("style", ["uniform", "apart"])
def test_styles_of_the_german_fleet(style):
    fleet = styled_fleet(style, GERMAN, Random(1))
    assert qualifies(style, Fleet.place(GERMAN, fleet.to_dict()))


@pytest.mark.parametrize(
    ("style", "why"), [("edges", "along the border"), ("bunched", "may touch")]
)
def test_styles_that_the_german_fleet_cannot_take(style, why):
    with pytest.raises(RedpegError, match=why):
        styled_fleet(style, GERMAN, Random(1))
