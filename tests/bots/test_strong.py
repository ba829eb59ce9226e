"""The bots that use the solver."""

from collections import Counter, defaultdict
from dataclasses import replace
from random import Random
from statistics import mean

import pytest
from hypothesis import given, settings

from redpeg import Announce, Fleet, Result, Rules, View
from redpeg.bots.levels import make_bot
from redpeg.bots.styles import styled_fleet
from redpeg.bots.trained import preset_like
from redpeg.core.ocean import Ocean
from redpeg.records import read_shots
from redpeg.solver import odds
from redpeg.solver.result import details_of
from tests.bots.test_styles import contacts
from tests.solver.brute import house, layouts, random_position
from tests.support import CLASSIC, PRESETS, SHIPS, house_rules, played, seeds, shots_to_sink

STRONG = ("greedy", "sharpshooter", "admiral")
each_bot = pytest.mark.parametrize("name", STRONG)


def game(name, rules, seed, style="uniform"):
    """The engine refuses a square fired at twice, so a game that ends had no repeat."""
    return shots_to_sink(make_bot(name, rules, seed), styled_fleet(style, rules, Random(seed)))


def mean_shots(name, games, style="uniform", rules=CLASSIC):
    return mean(len(game(name, rules, seed, style)) for seed in range(games))


@each_bot
@pytest.mark.parametrize("preset", PRESETS)
def test_plays_every_preset_to_the_end(name, preset):
    assert played(Rules.preset(preset), 1, (name, name)).winner is not None


@settings(max_examples=50)
@given(house_rules(side=8, ships=8), seeds)
def test_plays_any_house_rules_without_a_shot_that_cannot_hit(rules, seed):
    fleet = Fleet.random(rules, Random(seed))
    for name in STRONG:
        fired = shots_to_sink(make_bot(name, rules, seed), fleet)
        shot = Random(seed).randrange(len(fired))
        assert details_of(odds(rules, fired[:shot])).possible[fired[shot].square]


@each_bot
@pytest.mark.parametrize(
    "rules",
    [
        house(26, 26, [2, 3, 4, 5] * 5, announce="none"),
        house(26, 26, [26, 20, 1], announce="unnamed", touching=False),
        house(10, 10, [5] * 20, announce="sunk"),
        house(2, 2, [1]),
    ],
    ids=["huge", "long", "solid", "tiny"],
)
def test_plays_the_extremes(name, rules):
    fleet = Fleet.place(rules, make_bot(name, rules, 1).place().to_dict())
    fired = shots_to_sink(make_bot(name, rules, 2), fleet)
    assert sum(report.result is not Result.MISS for report in fired) == len(fleet.squares())


@each_bot
@pytest.mark.parametrize("preset", ["classic", "hard-salvo", "sea-battle"])
def test_a_new_instance_carries_on_the_same_game(name, preset):
    rules = Rules.preset(preset)
    fired = game(name, rules, 2**62 + 5)
    for shot in range(0, len(fired), 2):
        assert (
            make_bot(name, rules, 2**62 + 5).shoot(View(rules, fired[:shot])) == fired[shot].square
        )


@each_bot
@pytest.mark.parametrize("announce", list(Announce))
def test_takes_over_a_game_that_someone_else_began(name, announce):
    rules, rng = Rules(announce=announce), Random(8)
    for shots in (3, 20, 60):
        view = View(rules, random_position(rules, rng, shots)[1])
        assert odds(rules, view.fired).counts[square := make_bot(name, rules).shoot(view)] > 0
        assert square in view.untried


@each_bot
def test_still_shoots_when_the_answers_cannot_be_true(name):
    for rules, text in [
        (CLASSIC, "a1 hit carrier\nj10 hit carrier"),
        (Rules.preset("sea-battle"), "a1 hit\nb2 hit"),
    ]:
        view = View(rules, read_shots(text, rules))
        assert make_bot(name, rules).shoot(view) in view.untried


@each_bot
def test_keeps_to_the_line_of_two_hits_on_the_carrier(name):
    view = View(CLASSIC, read_shots("D-9 hit carrier\nE-9 hit carrier", CLASSIC))
    for seed in range(20):
        square = make_bot(name, CLASSIC, seed).shoot(view)
        assert str(square) in {"A-9", "B-9", "C-9", "F-9", "G-9", "H-9"}


def test_greedy_fires_at_the_likeliest_square():
    fired = game("greedy", CLASSIC, 3)
    assert all(odds(CLASSIC, fired[:n]).best == report.square for n, report in enumerate(fired))


def total_shots(bot, oceans, fired=()):
    """Plays all the oceans at once, parting them only as their answers differ."""
    if not oceans[0].afloat:
        return len(oceans) * len(fired)
    square, answered = bot.shoot(View(bot.rules, fired)), defaultdict(list)
    for report, after in (ocean.fire(square) for ocean in oceans):
        answered[report].append(after)
    return sum(total_shots(bot, rest, (*fired, report)) for report, rest in answered.items())


def test_planning_saves_shots_over_all_layouts_of_a_small_game():
    rules = house(6, 6, [4, 2])
    oceans = [Ocean(Fleet(rules, berths)) for berths in layouts(rules)]
    greedy, sharpshooter = (total_shots(make_bot(name, rules), oceans) for name in STRONG[:2])
    assert (greedy - sharpshooter) / len(oceans) > 0.1


def test_admiral_is_not_fooled_by_the_edges():
    assert mean_shots("admiral", 60, "edges") < 47 < 48 < mean_shots("greedy", 60, "edges")


def test_admiral_has_no_blind_spot_in_the_corner():
    """This fleet costs 55 shots to a planner that expects nearly uniform layouts."""
    ends = "C-6 C-10", "F-7 I-7", "D-5 D-7", "E-2 E-4", "A-10 B-10"
    fleet = Fleet.place(CLASSIC, dict(zip(SHIPS, ends, strict=True)))
    games = [shots_to_sink(make_bot("admiral", CLASSIC, seed), fleet) for seed in range(60)]
    assert mean(map(len, games)) < 49


@pytest.mark.parametrize("preset", [name for name in PRESETS if name != "schiffe-versenken"])
def test_a_preset_is_trained_and_so_are_rules_that_a_shooter_cannot_tell_from_it(preset):
    rules = Rules.preset(preset)
    assert preset_like(rules) == preset.removesuffix("-1990")
    assert preset_like(replace(rules, columns=rules.columns + 1)) is None
    if not rules.salvo:
        assert preset_like(replace(rules, salvo=True, salvo_shots=3)) == preset_like(rules)


@pytest.mark.parametrize("name", ["sharpshooter", "admiral"])
def test_in_salvo_it_first_sinks_the_ship_that_needs_the_fewest_shots(name):
    text = "e4 hit carrier\ne5 hit carrier\ne3 miss\na2 miss\na1 hit patrol boat"
    for seed in range(5):
        salvo = Rules.preset("salvo")
        assert str(make_bot(name, salvo, seed).shoot(View(salvo, read_shots(text, salvo)))) == "B-1"
    # The Carrier's three sure hits wait even for a toss-up.
    fired = read_shots(text.replace("a2 miss", "j1 miss"), salvo)
    assert str(make_bot(name, salvo).shoot(View(salvo, fired))) in {"A-2", "B-1"}
    assert str(make_bot(name, CLASSIC).shoot(View(CLASSIC, fired))) in {"E-6", "E-7", "E-8"}


def test_sharpshooter_hides_only_in_a_race():
    for preset, hider in {"classic": "greedy", "salvo": "admiral"}.items():
        rules = Rules.preset(preset)
        assert make_bot("sharpshooter", rules, 1).place() == make_bot(hider, rules, 1).place()


def test_admiral_hunts_differently_from_game_to_game():
    fleet = Fleet.random(CLASSIC, Random(1))
    games = [shots_to_sink(make_bot("admiral", CLASSIC, seed), fleet) for seed in range(30)]
    assert len({fired[:10] for fired in games}) > 25
    assert max(map(len, games)) - min(map(len, games)) > 10


def test_admirals_fleets_vary_sometimes_touch_and_use_the_corners():
    fleets = [make_bot("admiral", CLASSIC, seed).place() for seed in range(1000)]
    assert len(set(fleets)) == 1000
    assert 200 < sum(contacts(fleet) > 0 for fleet in fleets) < 950
    used = Counter(str(square) for fleet in fleets for square in fleet.squares())
    assert len(used) == 100
    assert used["A-1"] > 0.6 * used["E-5"]
