"""Changing an earlier answer, and what that does to later ones, to turns and to the ending."""

from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from redpeg import RedpegError
from redpeg.games.aloud.checks import UntrueError
from redpeg.games.aloud.finished import finished
from redpeg.messages import Message
from tests.support import CLASSIC, house_rules, refused, seeds
from tests.table.games import TableGame

RAFTS = {
    "rows": 4,
    "columns": 4,
    "ships": [{"name": "Raft", "length": 1}, {"name": "Skiff", "length": 2}],
}


def said(play):
    return [f"{report.square} {report}" for report in play.table.said]


def turn(play):
    return play.view["turn"], play.view["shots_left"]


def test_later_answers_that_can_still_be_true_are_kept_in_their_order():
    play = TableGame().say("D4 miss", "D5 hit carrier", "J1 miss", "D4 hit carrier")
    assert said(play) == ["D-4 Hit. Carrier.", "D-5 Hit. Carrier.", "J-1 Miss."]
    assert play.view["recheck"] == []


def test_a_later_answer_that_cannot_stand_is_named_first_and_then_asked_again():
    play = TableGame().say("D4 miss", "E5 hit patrol boat", "J1 miss")
    with pytest.raises(UntrueError) as caught:
        play.say("D4 hit patrol boat")
    assert caught.value.message == Message(
        "untrue-earlier",
        square="E-5",
        answer=Message("answer-with-ship", result="hit", ship="Patrol boat"),
        reason=Message("untrue-out-of-line", ship="Patrol boat", squares=["D-4"]),
    )
    assert said(play)[0] == "D-4 Miss."

    play.say("D4 hit patrol boat", recheck=caught.value.doubts[0])
    assert (play.view["recheck"], play.view["turn"]) == (["E-5"], None)
    with refused("error-recheck-first", squares=["E-5"]):
        play.say("A1 miss")

    play.say("E5 hit carrier")
    assert said(play) == ["D-4 Hit. Patrol boat.", "E-5 Hit. Carrier.", "J-1 Miss."]


@pytest.mark.parametrize("mended", ["E5 hit destroyer", "E5 sunk destroyer"])
@pytest.mark.parametrize("searched", [True, False])
def test_a_hit_that_was_called_a_miss_has_the_hit_that_sank_its_ship_asked_again(mended, searched):
    play = TableGame({"ships": CLASSIC.ships[2:]}).say("A1 hit patrol boat", "A2 sunk patrol boat")
    play.say("J1 hit submarine", "J2 hit submarine", "J3 sunk submarine")
    play.say("E5 miss", "E7 hit destroyer", "E6 hit destroyer")
    if searched:
        with pytest.raises(UntrueError) as caught:
            play.say("E8 miss")
        play.say("E8 miss", recheck=next(way for way in caught.value.doubts if way[0] == "E-5"))
    play.say(mended)
    assert (said(play)[5], play.view["recheck"]) == ("E-5 Hit. Destroyer.", ["E-6"])
    play.say("E6 sunk destroyer")
    assert (play.view["winner"], play.view["ahead"]["you"]) == ("you", searched)
    assert len(finished(play.table).players[0].fired) == 8


def test_a_miss_that_was_called_a_hit_has_the_sinking_asked_again():
    play = TableGame().say("D4 hit patrol boat", "D5 sunk patrol boat", "D4 miss")
    assert play.view["recheck"] == ["D-5"]


def test_a_correction_that_shrinks_a_past_salvo_makes_the_player_wait_and_drops_no_shot():
    play = TableGame(RAFTS | {"salvo": True}, "cadet")
    play.hear("A-1 miss", "A-2 miss")
    play.miss(2)
    play.hear("A-3 miss")
    play.say("A-1 sunk raft")
    assert len(play.view["fired"]) == 2
    assert (turn(play), play.view["ahead"]) == (("opponent", 1), {"you": 1, "opponent": 0})
    play.hear("A-4 miss")
    assert (turn(play), play.view["ahead"]) == (("opponent", 2), {"you": 0, "opponent": 0})


def test_a_correction_that_grows_a_past_salvo_gives_the_player_the_shot_that_was_owed():
    play = TableGame(RAFTS | {"salvo": True}, "cadet")
    play.hear("A-1 sunk raft", "A-2 miss")
    play.miss()
    play.hear("A-3 miss")
    call = play.call()
    play.say("A-1 miss")
    assert (turn(play), play.view["calling"]) == (("you", 1), None)
    assert play.view["ahead"] == {"you": 0, "opponent": 1}
    play.miss()
    assert (turn(play), play.view["calling"]) == (("opponent", 1), str(call))


def test_a_miss_corrected_to_a_hit_gives_the_computer_its_extra_shot():
    play = TableGame(RAFTS | {"extra_shot_on_hit": True}, "cadet")
    play.hear("A-1 miss")
    assert turn(play) == ("you", 1)
    play.say("A-1 hit skiff")
    assert turn(play) == ("opponent", 1)


def test_a_finished_game_goes_on_if_its_last_answer_was_wrong():
    play = TableGame(RAFTS | {"extra_shot_on_hit": True}, "cadet")
    play.hear("A-1 hit skiff", "A-2 sunk skiff", "D-4 sunk raft")
    assert play.view["winner"] == "opponent"
    play.say("D-4 miss")
    view = play.view
    assert (view["winner"], view["turn"], view["enemy_fleet"]) == (None, "you", None)


def test_a_correction_can_show_that_the_game_was_already_lost():
    play = TableGame(RAFTS, "cadet")
    for answer in ("A-1 hit skiff", "A-2 sunk skiff", "D-4 miss", "C-1 miss"):
        play.hear(answer)
        play.miss()
    play.say("D-4 sunk raft")
    view = play.view
    assert (view["winner"], len(view["fired"]), len(view["received"])) == ("opponent", 4, 4)
    assert len(view["order"]) == 8


def test_a_peg_on_the_wrong_square_moves_and_keeps_its_place_in_time():
    play = TableGame("hard-salvo").say("D4 hit", "D5 sunk patrol boat", "J1 miss")
    play.say("D6 hit", replaces="D-4")
    assert said(play) == ["D-6 Hit.", "D-5 Hit and sunk. Patrol boat.", "J-1 Miss."]
    with refused("error-has-peg", square="J-1"):
        play.say("J1 hit", replaces="D-6")


def test_a_peg_comes_out_unless_a_later_answer_rests_on_it():
    play = TableGame().say("J1 miss", "D4 hit patrol boat", "D5 sunk patrol boat")
    play.move("remove", square="J-1")
    with refused("untrue-earlier", square="D-5"):
        play.move("remove", square="D-4")
    play.move("remove", square="D-4", recheck=["D-5"])
    assert (said(play), play.view["recheck"]) == (["D-5 Hit and sunk. Patrol boat."], ["D-5"])


def test_the_computers_shots_cannot_be_taken_back():
    play = TableGame("classic", "cadet")
    play.hear("A-1 hit carrier")
    with refused("error-computer-shot-stays"):
        play.move("remove", square="A-1")


def any_move(play, rng):
    squares = [str(square) for square in play.rules.squares]
    kind = rng.choice(play.view["answers"])
    said = {
        "square": rng.choice([str(play.call() or squares[0]), rng.choice(squares)]),
        "result": kind["result"],
        "ship": rng.choice(play.rules.ships).name if kind["names_ship"] else None,
    }
    other = rng.choice(squares)
    move, fields = rng.choice(
        [
            ("answer", said),
            ("answer", said | {"recheck": [other]}),
            ("answer", said | {"replaces": other}),
            ("remove", {"square": other}),
            ("fire", {"square": other}),
        ]
    )
    play.move(move, **fields)


@settings(max_examples=40)
@given(house_rules(side=3, ships=3), st.sampled_from([None, "captain"]), seeds)
def test_any_moves_leave_a_game_that_can_go_on(rules, bot, seed):
    rng, play = Random(seed), TableGame(rules, bot)
    for _ in range(100):
        with suppress(RedpegError):
            any_move(play, rng)
        play.call()
        view = play.view
        assert len(view["order"]) == len(view["fired"]) + len(view["received"])
        assert len({answer.square for answer in play.table.answers}) == len(play.table.said)
        can_fire = view["turn"] == "you" and play.untried()
        assert view["winner"] or view["recheck"] or view["calling"] or can_fire


def test_no_wreck_is_drawn_while_an_answer_is_in_doubt():
    play = TableGame("sea-battle").say("J1 sunk", "A1 hit", "A2 sunk")
    assert [s["wreck"]["ends"] for s in play.view["enemy_ships"] if "wreck" in s] == [
        "A-1 A-2",
        "J-1 J-1",
    ]
    play.say("E5 miss", recheck=["A-1"])
    assert not any("wreck" in ship for ship in play.view["enemy_ships"])


def test_a_fixed_salvo_keeps_its_size_whatever_is_sunk_or_corrected():
    play = TableGame(RAFTS | {"salvo": True, "salvo_shots": 3}, "cadet")
    play.hear("A-1 sunk raft", "A-2 miss", "A-3 miss")
    assert turn(play) == ("you", 3)
    play.say("A-1 miss")
    assert (turn(play), play.view["ahead"]) == (("you", 3), {"you": 0, "opponent": 0})
