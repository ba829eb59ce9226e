import re
from random import Random

import pytest
from hypothesis import given, settings

from redpeg import Fleet, RedpegError, Rules, View
from redpeg.bots.levels import make_bot
from redpeg.coach import hint
from redpeg.core.solo import shots_to_sink
from redpeg.records import read_shots
from redpeg.solver import odds
from tests.support import CLASSIC, PRESETS, house_rules, played, seeds

HARDER = Rules.preset("hard-salvo")


def hint_after(shots, rules=CLASSIC):
    return hint(View(rules, read_shots(shots.replace("; ", "\n"), rules)))


@pytest.mark.parametrize(
    ("rules", "shots", "words"),
    [
        (CLASSIC, "", "You have the whole sea to search"),
        (CLASSIC, "E5 miss", "at least 2 squares long, so leave gaps like a checkerboard"),
        (CLASSIC, "D4 hit carrier", "You hit the Carrier at D-4, so it has 4 more squares"),
        (CLASSIC, "D4 hit carrier; C4 miss; G4 miss", "it only has room along row D, so try D-5."),
        (
            CLASSIC,
            "D4 hit carrier; D5 hit carrier",
            "You hit the Carrier at D-4 and D-5, so it lies along row D",
        ),
        (CLASSIC, "B7 hit carrier; D7 hit carrier", "so C-7, in between, must be part of it too."),
        (HARDER, "D4 hit", "after your hit at D-4, try"),
        (HARDER, "D4 hit; E4 hit", "Your hits at D-4 and E-4 line up along column 4, so try F-4"),
    ],
)
def test_the_sentence_teaches_what_the_position_calls_for(rules, shots, words):
    assert words in hint_after(shots, rules).sentence


def check_against_the_real_fleet(view, fleet):
    given = hint(view)
    sentence = given.sentence
    assert given.square in view.untried
    assert given.odds[given.square] == pytest.approx(max(given.odds[s] for s in view.untried))
    assert str(given.square) in sentence
    assert sentence.count(".") == 1
    hits = {str(report.square) for report in view.fired if report.result != "miss"}
    assert set(re.findall(r"[A-Z]-\d+", sentence)) - {str(given.square)} <= hits
    if told := re.match(r"You hit the (.+?) at (.+), (?:so|and) ", sentence):
        squares = [str(square) for square in fleet.squares(told[1])]
        assert re.findall(r"[A-Z]-\d+", told[2])[0] in squares
        if line := re.search(r"along (?:row ([A-Z])|column (\d+))", sentence):
            assert all((line[1] or line[2]) in square.split("-") for square in squares)
        if "must be part" in sentence:
            assert str(given.square) in squares
    afloat = [s for s in view.rules.ships if not {*map(str, fleet.squares(s.name))} <= hits]
    if told := re.match(r"Only the (.+) is left", sentence):
        assert [ship.name for ship in afloat] == [told[1]]
    if told := re.search(r"at least (\d+) squares", sentence):
        assert min(ship.length for ship in afloat) >= int(told[1])


@pytest.mark.parametrize("preset", PRESETS)
def test_every_hint_of_a_game_is_true(preset):
    rules = Rules.preset(preset)
    fleet = Fleet.random(rules, Random(5))
    fired = shots_to_sink(make_bot("sailor", rules, 5), fleet)
    for turn in range(0, len(fired), 9 if preset == "sea-battle" else 1):
        check_against_the_real_fleet(View(rules, fired[:turn]), fleet)


@settings(max_examples=50)
@given(house_rules(), seeds)
def test_hints_are_true_under_any_house_rules(rules, seed):
    fleet = Fleet.random(rules, Random(seed))
    fired = shots_to_sink(make_bot("random", rules, seed), fleet)
    for turn in range(len(fired)):
        check_against_the_real_fleet(View(rules, fired[:turn]), fleet)


def test_the_heat_map_is_the_solvers():
    view = played(CLASSIC, 1, shots=20).view(0)
    assert hint(view).to_dict()["odds"] == odds(CLASSIC, view.fired).to_dict()["odds"]


def test_a_finished_game_has_no_hint():
    with pytest.raises(RedpegError, match="over"):
        hint(played(CLASSIC, 1).view(0))
