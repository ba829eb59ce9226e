"""Changing an earlier answer, and what that does to later ones, to turns and to the ending."""

from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from redpeg import RedpegError
from redpeg.table import moves
from redpeg.table.doubts import UntrueError
from tests.support import house_rules, seeds
from tests.table.games import Sitting

RAFTS = {
    "rows": 4,
    "columns": 4,
    "ships": [{"name": "Raft", "length": 1}, {"name": "Skiff", "length": 2}],
}


def said(sitting):
    return [f"{report.square} {report}" for report in sitting.table.said]


def turn(sitting):
    return sitting.view["turn"], sitting.view["shots_left"]


def test_later_answers_that_can_still_be_true_are_kept_in_their_order():
    sitting = Sitting().say("D4 miss", "D5 hit carrier", "J1 miss", "D4 hit carrier")
    assert said(sitting) == ["D-4 Hit. Carrier.", "D-5 Hit. Carrier.", "J-1 Miss."]
    assert sitting.view["recheck"] == []


def test_a_later_answer_that_cannot_stand_is_named_first_and_then_asked_again():
    sitting = Sitting().say("D4 miss", "D5 hit patrol boat", "J1 miss")
    with pytest.raises(UntrueError) as caught:
        sitting.say("D4 hit patrol boat")
    assert str(caught.value) == (
        "Then D-5 could not have been “Hit. Patrol boat.” "
        "The Patrol boat is only 2 long, so it would be sunk now."
    )
    assert said(sitting)[0] == "D-4 Miss."

    sitting.say("D4 hit patrol boat", recheck=[str(s) for s in caught.value.doubts[0]])
    assert (sitting.view["recheck"], sitting.view["turn"]) == (["D-5"], None)
    with pytest.raises(RedpegError, match="First check D-5 again"):
        sitting.say("A1 miss")

    sitting.say("D5 sunk patrol boat")
    assert said(sitting) == ["D-4 Hit. Patrol boat.", "D-5 Hit and sunk. Patrol boat.", "J-1 Miss."]
    assert "Patrol boat" not in sitting.view["enemy_afloat"]


def test_a_correction_that_shrinks_a_past_salvo_makes_the_player_wait_and_drops_no_shot():
    sitting = Sitting(RAFTS | {"salvo": True}, "cadet")
    sitting.hear("A-1 miss", "A-2 miss")
    sitting.miss(2)
    sitting.hear("A-3 miss")
    sitting.say("A-1 sunk raft")
    assert len(sitting.view["fired"]) == 2
    assert (turn(sitting), sitting.view["ahead"]) == (("opponent", 1), {"you": 1, "opponent": 0})
    sitting.hear("A-4 miss")
    assert (turn(sitting), sitting.view["ahead"]) == (("opponent", 2), {"you": 0, "opponent": 0})


def test_a_correction_that_grows_a_past_salvo_gives_the_player_the_shot_that_was_owed():
    sitting = Sitting(RAFTS | {"salvo": True}, "cadet")
    sitting.hear("A-1 sunk raft", "A-2 miss")
    sitting.miss()
    sitting.hear("A-3 miss")
    call = sitting.call()
    sitting.say("A-1 miss")
    assert (turn(sitting), sitting.view["calling"]) == (("you", 1), None)
    assert sitting.view["ahead"] == {"you": 0, "opponent": 1}
    sitting.miss()
    assert (turn(sitting), sitting.view["calling"]) == (("opponent", 1), str(call))


def test_a_miss_corrected_to_a_hit_gives_the_computer_its_extra_shot():
    sitting = Sitting(RAFTS | {"extra_shot_on_hit": True}, "cadet")
    sitting.hear("A-1 miss")
    assert turn(sitting) == ("you", 1)
    sitting.say("A-1 hit skiff")
    assert turn(sitting) == ("opponent", 1)


def test_a_finished_game_goes_on_if_its_last_answer_was_wrong():
    sitting = Sitting(RAFTS | {"extra_shot_on_hit": True}, "cadet")
    sitting.hear("A-1 hit skiff", "A-2 sunk skiff", "D-4 sunk raft")
    assert sitting.view["winner"] == "opponent"
    sitting.say("D-4 miss")
    view = sitting.view
    assert (view["winner"], view["turn"], view["enemy_fleet"]) == (None, "you", None)


def test_a_correction_can_show_that_the_game_was_already_lost():
    sitting = Sitting(RAFTS, "cadet")
    for answer in ("A-1 hit skiff", "A-2 sunk skiff", "D-4 miss", "C-1 miss"):
        sitting.hear(answer)
        sitting.miss()
    sitting.say("D-4 sunk raft")
    view = sitting.view
    assert (view["winner"], len(view["fired"]), len(view["received"])) == ("opponent", 4, 4)
    assert len(view["order"]) == 8


def test_a_peg_on_the_wrong_square_moves_and_keeps_its_place_in_time():
    sitting = Sitting("hard-salvo").say("D4 hit", "D5 sunk patrol boat", "J1 miss")
    sitting.say("D6 hit", replaces="D-4")
    assert said(sitting) == ["D-6 Hit.", "D-5 Hit and sunk. Patrol boat.", "J-1 Miss."]
    with pytest.raises(RedpegError, match="J-1 has a peg already"):
        sitting.say("J1 hit", replaces="D-6")


def test_a_peg_comes_out_unless_a_later_answer_rests_on_it():
    sitting = Sitting().say("J1 miss", "D4 hit patrol boat", "D5 sunk patrol boat")
    sitting.store(moves.remove(sitting.table, "J-1"))
    with pytest.raises(UntrueError, match="Then D-5 could not"):
        moves.remove(sitting.table, "D-4")
    sitting.store(moves.remove(sitting.table, "D-4", recheck=["D-5"]))
    assert (said(sitting), sitting.view["recheck"]) == (["D-5 Hit and sunk. Patrol boat."], ["D-5"])


def test_the_computers_shots_cannot_be_taken_back():
    sitting = Sitting("classic", "cadet")
    sitting.hear("A-1 hit carrier")
    with pytest.raises(RedpegError, match="cannot be moved or taken back"):
        moves.remove(sitting.table, "A-1")


def any_move(sitting, rng):
    squares = [str(square) for square in sitting.rules.squares]
    kind = rng.choice(sitting.view["answers"])
    said = {
        "square": rng.choice([str(sitting.call() or squares[0]), rng.choice(squares)]),
        "result": kind["result"],
        "ship": rng.choice(sitting.rules.ships).name if kind["names_ship"] else None,
    }
    table, other = sitting.table, rng.choice(squares)
    return rng.choice(
        [
            lambda: moves.answer(table, said),
            lambda: moves.answer(table, said, recheck=[other]),
            lambda: moves.answer(table, said, replaces=other),
            lambda: moves.remove(table, other),
            lambda: moves.fire(table, other),
        ]
    )()


@settings(max_examples=40)
@given(house_rules(side=3, ships=3), st.sampled_from([None, "captain"]), seeds)
def test_any_moves_leave_a_game_that_can_go_on(rules, bot, seed):
    rng, sitting = Random(seed), Sitting(rules, bot)
    for _ in range(100):
        with suppress(RedpegError):
            sitting.store(any_move(sitting, rng))
        sitting.call()
        view = sitting.view
        assert len(view["order"]) == len(view["fired"]) + len(view["received"])
        assert len({answer.square for answer in sitting.table.answers}) == len(sitting.table.said)
        can_fire = view["turn"] == "you" and sitting.untried()
        assert view["winner"] or view["recheck"] or view["calling"] or can_fire
