import json
from random import Random
from statistics import fmean

import pytest
from hypothesis import given, settings

from redpeg import Fleet, Game, Rules
from redpeg.coach import review
from redpeg.coach.judging import Fault
from redpeg.coach.played import Played
from redpeg.coach.reviews import Reviewer, review_data
from redpeg.coach.saved import played_in
from redpeg.messages import Message
from redpeg.records import Record, read_record, write_record
from tests.commands import run_here
from tests.support import CLASSIC, ROOT, SHIPS, house_rules, played, seeds

WATER = [f"{row}-{column}" for row in "BC" for column in range(1, 11)]


def reviewed(*squares, ships=SHIPS):
    """The review of player 0, who fires at these squares while the opponent misses."""
    game = Game.start(CLASSIC, (Fleet.place(CLASSIC, SHIPS), Fleet.place(CLASSIC, ships)))
    for square, miss in zip(squares, WATER, strict=False):
        game = game.fire(square).fire(miss)
    return review_data(Record(game))["players"][0]


@pytest.mark.parametrize("preset", ["classic", "hard-salvo"])
@pytest.mark.parametrize("games", [[0], pytest.param([1, 2, 3], marks=pytest.mark.wide)], ids=str)
def test_the_admiral_reviews_as_excellent_and_random_as_poor(preset, games):
    for seed in games:
        game = played(Rules.preset(preset), seed, ("admiral", "random"))
        admiral, scattershot = review(Record(game))["players"]
        assert (admiral["skill"]["grade"], scattershot["skill"]["grade"]) == ("excellent", "poor")
        assert admiral["lessons"][0]["praise"]
        assert not any(tip["praise"] for tip in scattershot["lessons"][:1])
        assert 2 <= len(admiral["lessons"]) <= len(scattershot["lessons"]) <= 3


def test_easy_shots_do_not_make_up_for_leaving_a_wounded_ship():
    open_water = ["E-5", "F-6", "D-7", "G-4", "D-3", "G-8", "H-6", "F-2", "E-9", "H-2"]
    moved = SHIPS | {"Carrier": "C-5 C-9", "Battleship": "A-1 A-4", "Destroyer": "J-1 J-3"}
    moved |= {"Submarine": "J-6 J-8", "Patrol boat": "A-8 A-9"}
    player = reviewed(*open_water, "C-6", "I-4", "I-9", "H-10", ships=moved)
    assert player["skill"]["sentence"].params == {"sound": 10, "count": 14}
    assert player["skill"]["grade"] == "poor"


def test_each_shot_stands_beside_the_best_with_the_odds_as_they_stood():
    first, second = reviewed("A-1", "J-1")["shots"]
    assert first["chance"] == pytest.approx(2_407_483_864 / 30_093_975_536)
    assert (first["result"], first["verdict"], first["best"]) == ("hit", "weak", "E-5")
    assert first["best_chance"] == pytest.approx(first["odds"]["E-5"], abs=0.001)
    assert "A-1" not in second["odds"]
    assert second["best_chance"] > 0.49
    assert second["comment"] == Message(
        "review-comment-left-ship", ship="Carrier", square=second["best"]
    )


def test_a_shot_that_could_not_hit_is_marked_and_becomes_a_tip():
    player = reviewed("A-9", "B-10", "A-10")
    assert [shot["verdict"] == "impossible" for shot in player["shots"]] == [False, False, True]
    tip = player["lessons"][0]
    assert (tip["title"], tip["shots"]) == (Message("lesson-title-no-room"), [3])
    assert tip["text"] == Message("lesson-fault-no-room", square="A-10", number=3)


def test_a_sure_hit_that_is_left_is_said_to_be_and_earns_no_praise():
    elsewhere = ["E-5", "F-6", "C-7", "G-4", "B-2", "H-8", "F-2", "A-10", "I-5", "C-10"]
    moved = SHIPS | {"Carrier": "A-3 A-7", "Destroyer": "D-1 D-3"}
    player = reviewed("J-10", "J-9", "J-8", *elsewhere, ships=moved)
    left = Message("review-comment-left-sure", square="J-7")
    assert [(s["verdict"], s["comment"]) for s in player["shots"][3:]] == [("weak", left)] * 10
    assert player["lessons"][0]["title"] == Message("lesson-title-left-sure")
    assert Message("lesson-title-following") not in [each["title"] for each in player["lessons"]]


def test_a_shot_beside_a_second_wounded_ship_follows_it_up():
    player = reviewed("F-9", "A-3", "A-4", "F-8", "E-9")
    assert [shot["comment"] for shot in player["shots"][3:]] == [
        Message("review-comment-left-sure", square="A-5"),
        Message("review-comment-sound-ship", ship="Submarine"),
    ]
    following = Message("lesson-praise-following", good=3, count=4)
    assert following in [tip["text"] for tip in player["lessons"]]


def test_a_game_is_reviewed_from_its_answers_alone():
    record = Record(played(CLASSIC, 2, ("sailor", "cadet"), shots=30))
    rules, players, winner, _ = played_in(record)
    one, two = (player._replace(fleet=None) for player in players)
    reviewer = Reviewer(Played(rules, (one, two), winner))
    reviewer.work()
    whole = review_data(record)["players"]
    for blind, known in zip(reviewer.review()["players"], whole, strict=True):
        assert blind == known | {"fleet": None, "hiding": None, "ships": blind["ships"]}
        assert [s["hits"] for s in blind["ships"]] == [s["hits"] for s in known["ships"]]


def test_skill_ignores_how_a_shot_turned_out_and_luck_does_not():
    moved = SHIPS | {"Destroyer": "E-4 E-6"}
    missed, hit = reviewed("E-5"), reviewed("E-5", ships=moved)
    assert missed["skill"] == hit["skill"]
    assert hit["skill"]["sentence"].key == "review-skill-unsure"
    assert (missed["luck"]["word"], hit["luck"]["word"]) == ("even", "lucky")


@pytest.mark.parametrize("fault", Fault)
def test_every_fault_has_a_tip(fault):
    assert str(Message(f"lesson-title-{fault}"))
    assert "A-7" in str(Message(f"lesson-fault-{fault}", square="A-7", number=3))


def test_a_players_ships_are_their_own_under_the_opponents_shots():
    game = Game.start(Rules.preset("hard-salvo"), [Fleet.place(CLASSIC, SHIPS)] * 2)
    shooter, target = review(Record(game.fire("I-1").fire("A-2").fire("H-1")))["players"]
    carrier, *_, boat = target["ships"]
    assert (carrier["hits"], carrier["sunk_by"], carrier["ends"]) == (["A-2"], None, "A-1 A-5")
    assert (boat["hits"], boat["sunk_by"]) == (["I-1", "H-1"], "H-1")
    assert not any(ship["hits"] for ship in shooter["ships"])


def test_luck_evens_out_over_many_games():
    rules = Rules.from_dict({"rows": 4, "columns": 4, "ships": CLASSIC.ships[3:]})
    games = [played(rules, seed, ("captain", "random")) for seed in range(30)]
    lucks = [player["luck"] for game in games for player in review(Record(game))["players"]]
    assert abs(fmean(luck["hits"] - luck["expected"] for luck in lucks)) < 0.5


def test_the_word_on_a_fleet_is_the_captains_mean_beside_the_usual():
    hiding = reviewed()["hiding"]
    assert 44 < hiding["usual"] < 51
    assert hiding["sentence"].params["shots"] == round(hiding["shots"])
    middle = {"Carrier": "C-3 C-7", "Battleship": "E-4 E-7", "Destroyer": "G-3 G-5"}
    middle |= {"Submarine": "F-8 H-8", "Patrol boat": "F-5 F-6"}
    game = Game.start(CLASSIC, (Fleet.place(CLASSIC, middle), Fleet.random(CLASSIC, Random(1))))
    assert review(Record(game))["players"][0]["hiding"]["shots"] < hiding["shots"] - 3


@settings(max_examples=8)
@given(house_rules(side=4), seeds)
def test_any_house_rules_can_be_reviewed_and_no_hit_is_called_impossible(rules, seed):
    for player in review(Record(played(rules, seed)))["players"]:
        assert all(s["result"] == "miss" for s in player["shots"] if s["verdict"] == "impossible")
        assert all(shot["chance"] <= shot["best_chance"] + 1e-6 for shot in player["shots"])


def test_sea_battle_is_reviewed_exactly():
    game = played(Rules.preset("sea-battle"), 2, ("captain", "random"))
    captain, scattershot = review(Record(game))["players"]
    assert captain["exact"]
    assert captain["skill"]["score"] > scattershot["skill"]["score"]
    impossible = [shot for shot in scattershot["shots"] if shot["verdict"] == "impossible"]
    assert {shot["result"] for shot in impossible} == {"miss"}


def test_a_review_tells_of_bonus_shots_and_judges_them_like_any_other():
    path = ROOT / "tests/fixtures/record-v2-bonus.txt"
    record = read_record(path)
    seat = next(seat for seat, every in enumerate(record.game.bonus) if every)
    every, players = record.game.bonus[seat], review(record)["players"]
    fired = len(players[seat]["shots"])
    assert players[seat]["bonus"] == {"every": every, "shots": [*range(every, fired, every + 1)]}
    assert players[1 - seat]["bonus"] == {"every": 0, "shots": []}
    said = Message("bonus-rule", name=record.names[seat], count=every)
    assert str(said) in run_here("review", str(path)).stdout
    many = run_here("review", str(path), "--player", record.names[1 - seat]).stdout
    assert str(Message("summary-with-bonus", count=1)) in many


def test_the_command_gives_a_verdict_on_each_shot():
    record = Record(played(CLASSIC, 3, ("sailor", "cadet"), shots=30), ("Red", "Blue"))
    text = run_here("review", "-", stdin=write_record(record)).stdout
    assert "Shots by Blue" in text
    assert [text.count(f"\n{label}") for label in ("  15  ", "Skill", "Luck", "Fleet")] == [2] * 4
    data = json.loads(run_here("review", "-", "--json", stdin=write_record(record)).stdout)
    assert data == review(record)
