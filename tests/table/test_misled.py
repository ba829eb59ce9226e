"""After a correction, a review judges each shot on what had been said when it was fired."""

from random import Random

import pytest

from redpeg import Fleet, Report, Rules, View
from redpeg.coach import hint
from redpeg.coach.reviews import Reviewer
from redpeg.coach.saved import read_saved
from redpeg.games.aloud.finished import finished, record
from tests.commands import run_here
from tests.table.games import TableGame, truth
from tests.table.phones import Phone

QUICK = Rules.preset("quick")


def reviewed(played, seat=0):
    reviewer = Reviewer(played)
    reviewer.work()
    return reviewer.review()["players"][seat]


def with_a_late_correction(bot):
    """The first hit is called a miss, and corrected six shots later. Gives that shot's number."""
    play, fleet = TableGame(QUICK, bot), Fleet.random(QUICK, Random(1))
    slip = wrong = None
    while not play.view["winner"]:
        if bot and play.view["turn"] == "you":
            play.miss()
        said = play.table.said
        square = play.call() if bot else hint(View(QUICK, said)).square
        true = truth(fleet, [*(report.square for report in said), square])
        if slip is None and true[square].ship:
            slip, wrong = len(said), Report(square, "miss")
            play.give(wrong)
            continue
        if wrong and (len(said) == slip + 6 or true[square].ship == true[wrong.square].ship):
            play.give(true[wrong.square])
            wrong = None
            if not bot:
                continue  # a person looks at the odds again, but the computer has called
        play.give(true[square])
        if len(play.table.said) == 16:
            play.move("resign")
    return play, slip + 1


@pytest.mark.parametrize("bot", [None, "admiral"])
def test_whoever_followed_the_odds_is_not_blamed_for_a_wrong_answer(bot):
    play, slip = with_a_late_correction(bot)
    known, seat = finished(play.table), int(bool(bot))
    player = reviewed(known, seat)
    assert not player["practice"]
    misled = [shot for shot in player["shots"] if "before" in shot]
    assert misled[0]["number"] == slip + 1
    assert all(shot["before"][slip - 1]["result"] == "miss" for shot in misled)
    assert {shot["comment"].key for shot in misled} == {"review-comment-misled"}

    hindsight = tuple(it._replace(misled={}) for it in known.players)
    blamed = reviewed(known._replace(players=hindsight), seat)
    assert blamed["practice"]
    assert blamed["luck"] == player["luck"]


def test_the_saved_shots_are_reviewed_as_the_game_was(tmp_path):
    play = TableGame(QUICK).say("A1 miss", "C3 miss", "B5 miss", "F6 miss", "E2 miss")
    play.say("C3 hit submarine", "C4 hit submarine")
    play.move("remove", square="B-5")
    play.say("C2 miss").say("E3 miss", replaces="E-2").move("resign")
    known, text = finished(play.table), record(play.table)
    assert len(known.players[0].misled) == 4
    assert read_saved(text).played.players[0] == known.players[0]
    (tmp_path / "saved.txt").write_text(text)
    assert "changed later" in " ".join(
        run_here("review", str(tmp_path / "saved.txt")).stdout.split()
    )
    assert "Games: 1." in run_here("review", str(tmp_path)).stdout


def test_their_calls_are_judged_on_what_they_were_told():
    phone = Phone("salvo", "opponent")
    phone.hear("B-1", "E-5")
    phone.hear("A-1", replaces="B-1")
    phone.hear("A-2")
    phone.move("resign")
    assert finished(phone.game).players[1].misled == {1: (Report("B-1", "miss"),)}
