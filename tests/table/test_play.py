"""Whole games against the computer, held to the rules engine."""

import json
from random import Random

import pytest
from hypothesis import given, settings

from redpeg import Fleet, Game, RedpegError, Rules
from redpeg.bots.levels import make_bot
from redpeg.table import calls, fitting, log, moves
from redpeg.table.views import hint_view
from tests.support import PRESETS, house_rules, seeds
from tests.table.games import Sitting


def play_beside_the_engine(rules, seed, bot):
    rng = Random(seed)
    sitting, me = Sitting(rules, bot, "random", seed), make_bot("sailor", rules, seed)
    computer = sitting.table.computer
    game = Game.start(rules, (Fleet.random(rules, rng), computer.ocean.fleet), computer.first)
    while game.winner is None:
        view = sitting.view
        assert (view["turn"], view["shots_left"]) == (
            ("you", "opponent")[game.turn],
            game.shots_left,
        )
        assert view["enemy_fleet"] is None
        if game.turn == 0:
            game = game.fire(square := me.shoot(game.view(0)))
            sitting.fire(square)
        else:
            game = game.fire(sitting.call())
            sitting.give(game.last_report)
    view, expected = sitting.view, game.view(0).to_dict()
    for field in ("fired", "received", "winner", "enemy_fleet"):
        assert view[field] == expected[field]
    assert view["order"] == [("you", "opponent")[shooter] for shooter, _ in game.history]
    assert log.replay(json.loads(json.dumps(sitting.events))).answers == sitting.table.answers


@pytest.mark.parametrize("preset", PRESETS)
def test_each_preset_is_played_as_the_engine_plays_it(preset):
    play_beside_the_engine(Rules.preset(preset), 7, "captain")


@settings(max_examples=60)
@given(house_rules(), seeds)
def test_house_rules_are_played_as_the_engine_plays_them(rules, seed):
    play_beside_the_engine(rules, seed, "cadet")


def test_the_view_tells_nothing_of_where_the_computers_ships_are():
    one, other = (Sitting("hard-salvo", "sailor", "me", seed) for seed in (1, 2))
    fleets = [sitting.table.computer.ocean.fleet for sitting in (one, other)]
    for sitting, fleet in zip((one, other), fleets, strict=True):
        sitting.fire(next(s for s in fleet.rules.squares if all(f.ship_at(s) for f in fleets)))
    assert fleets[0] != fleets[1]
    assert one.view == other.view
    assert hint_view(one.table) == hint_view(other.table)


@pytest.mark.parametrize(
    ("announce", "allowed"),
    [
        ("ship", {"miss": False, "hit": True, "sunk": True}),
        ("sunk", {"miss": False, "hit": False, "sunk": True}),
        ("unnamed", {"miss": False, "hit": False, "sunk": False}),
        ("none", {"miss": False, "hit": False}),
    ],
)
def test_a_ship_is_asked_for_only_where_the_rules_name_it(announce, allowed):
    answers = Sitting({"announce": announce}).view["answers"]
    assert {answer["result"]: answer["names_ship"] for answer in answers} == allowed


def test_a_square_fired_at_twice_is_refused_and_the_shot_is_kept():
    sitting = Sitting("salvo", "cadet", "me")
    sitting.fire("B-4")
    with pytest.raises(RedpegError, match="already fired at B-4"):
        sitting.fire("B-4")
    assert sitting.view["shots_left"] == 4


def test_only_the_square_that_was_called_can_be_answered():
    sitting = Sitting("classic", "cadet")
    other = next(square for square in sitting.rules.squares if square != sitting.call())
    with pytest.raises(RedpegError, match=f"has not called {other}"):
        sitting.say(f"{other} miss")
    with pytest.raises(RedpegError, match="not your turn"):
        sitting.fire("A-1")


def test_resigning_shows_the_fleet_and_ends_everything():
    sitting = Sitting("classic", "cadet")
    sitting.hear("A-1 miss")
    sitting.store(moves.resign(sitting.table))
    view = sitting.view
    assert (view["winner"], view["ended"], view["turn"]) == ("opponent", "resigned", None)
    assert view["enemy_fleet"] == sitting.table.computer.ocean.fleet.to_dict()
    for move in (lambda: sitting.fire("A-1"), lambda: sitting.say("A-1 hit carrier")):
        with pytest.raises(RedpegError, match="game is over"):
            move()


@pytest.mark.parametrize("bot", ["cadet", "captain", "density"])
@pytest.mark.parametrize("preset", ["classic", "hard-salvo", "sea-battle"])
def test_unchecked_nonsense_never_leaves_the_computer_without_a_shot(monkeypatch, preset, bot):
    monkeypatch.setattr(fitting.Fitting, "surely_fits", lambda *_: True)
    rng, sitting = Random(preset), Sitting(preset, bot)
    while not sitting.view["winner"]:
        if square := sitting.call():
            kind = rng.choices(sitting.view["answers"], (12, 3, 1))[0]
            name = rng.choice(sitting.rules.ships).name if kind["names_ship"] else ""
            sitting.say(f"{square} {kind['result']} {name}")
        else:
            sitting.fire(rng.choice(sitting.untried()))
    assert len({report.square for report in sitting.table.received}) > 10


def test_a_bot_that_refuses_the_view_has_a_stand_in(monkeypatch):
    sitting = Sitting("classic", "sailor")

    def refusing(name, rules, seed):
        if name != "random":
            raise RedpegError("No layout fits.")
        return make_bot(name, rules, seed)

    monkeypatch.setattr(calls, "make_bot", refusing)
    assert sitting.call() in sitting.rules.squares
