"""The bots that need no solver."""

from itertools import combinations
from random import Random
from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from redpeg import Fleet, Game, RedpegError, Report, Result, Rules, View
from redpeg.bots.levels import LEVELS, make_bot
from redpeg.core.reports import announce_hit
from redpeg.messages import Message
from redpeg.records import read_shots
from tests.core.refusals import refused
from tests.support import CLASSIC, PRESETS, house_rules, played, seeds, shots_to_sink

BOTS = ("random", "cadet", "sailor", "captain", "density")


def mean_shots(name, games):
    fleets = [Fleet.random(CLASSIC, Random(seed)) for seed in range(games)]
    return mean(len(shots_to_sink(make_bot(name, CLASSIC, -i), f)) for i, f in enumerate(fleets))


@pytest.mark.parametrize(
    ("name", "low", "high"), [("cadet", 67, 73), ("sailor", 55, 61), ("captain", 45, 51)]
)
def test_each_level_has_its_own_strength(name, low, high):
    assert low <= mean_shots(name, 150) <= high


@pytest.mark.parametrize("name", BOTS)
@settings(max_examples=40)
@given(house_rules(), seeds)
def test_any_house_rules_are_played_to_the_end(name, rules, seed):
    assert played(rules, seed, (name, name)).winner in (0, 1)


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("name", BOTS)
def test_a_new_instance_at_every_shot_plays_the_same_game(name, preset):
    rules = Rules.preset(preset)
    fired = shots_to_sink(make_bot(name, rules, 5), Fleet.random(rules, Random(1)))
    for turn, report in enumerate(fired):
        assert make_bot(name, rules, 5).shoot(View(rules, fired[:turn])) == report.square


@pytest.mark.parametrize("games", [60, pytest.param(1000, marks=pytest.mark.wide)])
def test_salvo_games_never_repeat_a_square_or_stall(games):
    # The engine refuses a repeat, so a game that ends had none.
    for seed in range(games):
        rules, rng = Rules.preset(("salvo", "hard-salvo")[seed % 2]), Random(seed)
        bots = [make_bot(name, rules, seed) for name in rng.sample(BOTS[1:4], 2)]
        game = Game.start(rules, [bot.place() for bot in bots])
        for _ in range(200):
            if game.winner is None:
                game = game.fire(bots[game.turn].shoot(game.view(game.turn)))
        assert game.winner is not None


@pytest.mark.parametrize("name", ["captain", "density"])
def test_two_hits_on_the_carrier_keep_it_to_that_line(name):
    view = View(CLASSIC, read_shots("D-9 Hit. Carrier.\nE-9 Hit. Carrier.", CLASSIC))
    assert {str(make_bot(name, CLASSIC, seed).shoot(view)) for seed in range(30)} <= {"C-9", "F-9"}


@pytest.mark.parametrize("name", BOTS)
@given(house_rules(), st.data())
def test_answers_that_cannot_be_true_still_get_a_legal_shot(name, rules, data):
    squares = data.draw(st.lists(st.sampled_from(rules.squares[1:]), unique=True))
    answers = st.tuples(st.sampled_from([ship.name for ship in rules.ships]), st.booleans())
    fired = [
        announce_hit(rules, square, *data.draw(answers))
        if data.draw(st.booleans())
        else Report(square, Result.MISS)
        for square in squares
    ]
    view = View(rules, tuple(fired))
    assert make_bot(name, rules).shoot(view) in view.untried


def test_the_captain_searches_on_one_colour():
    fired = shots_to_sink(make_bot("captain", CLASSIC, 2), Fleet.random(CLASSIC, Random(11)))
    searching, hurt = [], set()
    for report in fired:
        if not hurt:
            searching.append(report.square)
        hurt = hurt | {report.ship} if report.result == "hit" else hurt - {report.ship}
    assert len(searching) > 10
    assert len({sum(square) % 2 for square in searching}) == 1


@pytest.mark.parametrize("name", ["cadet", "sailor", "captain"])
def test_fleets_vary_and_in_some_the_ships_touch(name):
    fleets = [make_bot(name, CLASSIC, seed).place() for seed in range(1000)]

    def touches(fleet):
        return any(
            abs(a.row - b.row) + abs(a.column - b.column) == 1
            and fleet.ship_at(a) != fleet.ship_at(b)
            for a, b in combinations(fleet.squares(), 2)
        )

    assert len(set(fleets)) == 1000
    assert 100 < sum(map(touches, fleets)) < 900


def test_an_unknown_bot_is_refused_with_the_choices():
    with refused(RedpegError, Message("error-unknown-bot", text='"pirate"', bots=list(LEVELS))):
        make_bot("pirate", CLASSIC)
