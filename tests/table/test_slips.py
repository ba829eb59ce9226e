"""After a slip of any kind, under any rules, what a refusal offers leads to it."""

from functools import cache
from statistics import median

import pytest

from redpeg import Square
from redpeg.core.rules import grid_of
from tests.table.games import truth
from tests.table.slips import RULES, SLIPS, refused_after


@pytest.fixture(scope="module", params=[1, pytest.param(4, marks=pytest.mark.wide)])
def games(request):
    """How many to play with each kind of slip, under each of the rules."""
    return request.param


@cache
def refusals(name, games):
    played = ((slip, refused_after(RULES[name], slip, n)) for slip in SLIPS for n in range(games))
    return [(slip.__name__, refused) for slip, refused in played if refused]


def test_every_kind_of_slip_gets_through_in_some_game(games):
    assert {slip for name in RULES for slip, _ in refusals(name, games)} == {
        s.__name__ for s in SLIPS
    }


def places(name, games):
    """Where each slip comes among the answers that are ringed. It must be one of them."""
    found = [refused.ringed.index(refused.slip) + 1 for _, refused in refusals(name, games)]
    assert len(found) >= 2 * games
    return found


def test_the_slip_is_always_ringed_and_is_usually_among_the_first(games):
    assert median(place for name in RULES for place in places(name, games)) <= 3


@pytest.mark.wide
@pytest.mark.parametrize("name", RULES)
def test_the_slip_is_usually_among_the_first_under_each_of_the_rules(name):
    assert median(places(name, 4)) <= (6 if name == "none" else 3)


@pytest.mark.parametrize("name", RULES)
def test_a_ship_that_is_named_has_the_slip_on_it_beside_it_or_in_its_name(name, games):
    grid = grid_of(RULES[name])
    for _, refused in refusals(name, games):
        ship, slip = refused.error.ship, Square.parse(refused.slip)
        assert ship or name != "ship"
        if ship:
            near = grid.squares_in(grid.halo(grid.mask(refused.fleet.squares(ship))))
            said = next(report for report in refused.play.table.said if report.square == slip)
            assert slip in near or said.ship == ship


@pytest.mark.parametrize("name", RULES)
def test_picking_the_slip_mends_it_and_spoils_no_true_answer(name, games):
    for kind, (play, fleet, slip, report, error) in refusals(name, games):
        before = play.table
        true = truth(fleet, [*(said.square for said in before.said), report.square])
        play.give(report, recheck=next(way for way in error.doubts if way[0] == slip))
        while play.table.doubted:
            play.give(true[play.table.doubted[0]])  # which is never refused
        said, play.table = play.table.said, before
        untrue = [true[answer.square] for answer in said if answer != true[answer.square]]
        # The sinking that was not seen is a second slip, which may fit for now.
        assert [answer.result for answer in untrue] in ([], ["sunk"] * (kind == "unpegged_hit"))
        assert slip not in [str(answer.square) for answer in untrue]
