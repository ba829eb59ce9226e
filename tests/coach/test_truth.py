"""Every sentence of the coach's is true of its position.

For a run five times as large, on other seeds: `python -m tests.coach.test_truth 5`
"""

import re
import sys
from dataclasses import replace
from functools import cache
from itertools import product
from random import Random

import pytest

from redpeg import Announce, Fleet, Rules, View
from redpeg.coach import reviews
from redpeg.coach.hints import hint_data
from redpeg.coach.played import Played, Shooter
from redpeg.core.ocean import Ocean
from redpeg.core.presets import PRESETS
from redpeg.messages import Message, Wording, languages
from redpeg.messages.catalogue import catalogue, source_text
from redpeg.records import read_shots
from redpeg.solver import odds
from redpeg.solver.budget import FULL
from redpeg.solver.query import odds_within
from tests.coach.claims import check_hint, check_player
from tests.coach.truth import Counted, Listed, in_line, steps, touches
from tests.messages.reading import parameters_of
from tests.support import CLASSIC

CONTACTS = {"any": {}, "corners": {"touching": False, "corners": True}, "none": {"touching": False}}


def house(rows, columns, lengths, **more):
    ships = [{"name": f"Ship {n}", "length": length} for n, length in enumerate(lengths, 1)]
    return Rules.from_dict({"rows": rows, "columns": columns, "ships": ships, **more})


# Each with its kind of truth and its number of games. Eleven columns can only be estimated.
CASES = {name: (Rules.preset(name), Counted, 1) for name in PRESETS}
for announce, (contact, more) in product(Announce, CONTACTS.items()):
    name, more = f"{announce}-{contact}", {"announce": announce, **more}
    CASES[f"small-{name}"] = house(5, 6, (4, 3, 2), **more), Listed, 6
    CASES[f"tiny-{name}"] = house(4, 5, (3, 2, 1, 1), **more), Listed, 3
    CASES[f"estimated-{name}"] = house(3, 11, (4, 3, 2), **more), Listed, 1
CASES["shortest"] = house(3, 4, (2,)), Listed, 30
for announce in (Announce.UNNAMED, Announce.NONE):
    CASES[f"classic-{announce}"] = replace(CLASSIC, announce=announce), Counted, 1


def shots_at(fleet, choose):
    """The answers to a whole game of `choose(fired, untried)`."""
    ocean, fired = Ocean(fleet), ()
    while ocean.afloat:
        report, ocean = ocean.fire(choose(fired, View(fleet.rules, fired).untried))
        fired += (report,)
    return fired


def review_of(rules, fired, fleet=None):
    reviewer = reviews.Reviewer(Played(rules, (Shooter("A", fired, fleet), Shooter("B", ())), 0))
    reviewer.work()
    return reviewer.review()["players"]


def check_game(rules, kind, seed):
    """A player who takes some hints, and otherwise fires near a hit or anywhere."""
    rng, hints = Random(seed), []
    obedience = rng.choice([0.2, 0.6, 0.9, 1] if kind is Listed else [0.6, 0.9])

    def choose(fired, untried):
        hints.append(hint_data(View(rules, fired)))
        if rng.random() < obedience:
            return hints[-1]["square"]
        hits = [report.square for report in fired if report.result != "miss"][-2:]
        near = [square for square in untried if any(touches(square, hit) for hit in hits)]
        return rng.choice(rng.choice([near or untried, untried]))

    fleet = Fleet.random(rules, rng)
    fired = shots_at(fleet, choose)
    truths = list(kind.before_each(rules, fired))
    player, idle = review_of(rules, fired, fleet if seed % 6 == 5 else None)
    keys = check_player(truths, player) | check_player([], idle)
    return keys.union(*map(check_hint, truths, hints)), len(truths)


@cache
def check_case(name):
    rules, kind, games = CASES[name]
    return set().union(*(check_game(rules, kind, n)[0] for n in seeds_for(name, 0, games)))


def seeds_for(name, first, games):
    start = 600 * list(CASES).index(name) + first
    return range(start, start + games)


@cache
def check_rough_game():
    """With next to no sampling, the error is too large for figures."""
    rules = CASES["estimated-ship-any"][0]
    scant = FULL._replace(sampling=1)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(reviews, "FULL", scant)
        patch.setattr("redpeg.coach.hints.odds", lambda *given: odds_within(*given, scant))
        return check_game(rules, Listed, 1)[0]


@pytest.mark.parametrize(
    "name",
    [
        name if name.endswith(("classic", "-any")) else pytest.param(name, marks=pytest.mark.wide)
        for name in CASES
    ],
)
def test_each_claim_holds(name):
    assert check_case(name)


def test_a_rough_estimate_is_called_rough():
    assert "hint-rough" in check_rough_game()


def coach_keys():
    keys = {entry.id.name for entry in catalogue().body if hasattr(entry, "id")}
    pattern = r"hint-(?!card-)|lesson-|review-(?!form-|page-|text-)"
    return {key for key in keys if re.match(pattern, key)}


@pytest.mark.wide
def test_every_message_of_the_coachs_came_up_and_was_checked():
    elsewhere = {"review-hiding-shots", "review-comment-misled"}  # in another; in tests/table
    assert check_rough_game().union(elsewhere, *map(check_case, CASES)) == coach_keys()


def test_a_review_may_be_of_the_other_player_so_it_never_says_you():
    text = source_text()
    for key in coach_keys():
        if not key.startswith("hint-"):
            words = re.search(rf"^{key} =.*(\n .*)*", text, re.MULTILINE)[0]
            assert not re.search(r"\byour?\b", words, re.IGNORECASE), key


def leaves_wounded_ships(wounded, misses, untried):
    hits = [hit for own in wounded for hit in own]
    return hits and [s for s in untried if not any(in_line(s, h) or touches(s, h) for h in hits)]


def fires_beside_misses(wounded, misses, untried):
    return [] if wounded else [s for s in untried if any(steps(s, miss) == 1 for miss in misses)]


def ignores_the_line(wounded, misses, untried):
    lines = [hits for hits in wounded if len(hits) > 1]
    return [
        s for s in untried for hits in lines if steps(s, hits[-1]) == 1 and not in_line(s, *hits)
    ]


@pytest.mark.parametrize("preset", ["classic", "hard-salvo"])
@pytest.mark.parametrize(
    ("habit", "tips"),
    [
        (leaves_wounded_ships, {"left-wounded", "left-sure"}),
        (fires_beside_misses, {"crowded"}),
        (ignores_the_line, {"off-line"}),
    ],
)
def test_a_player_with_one_fault_is_told_of_it_first(preset, habit, tips):
    rules = Rules.preset(preset)
    for seed in range(5):
        rng = Random(seed)
        fleet = Fleet.random(rules, rng)

        def choose(fired, untried, fleet=fleet, rng=rng):
            hits = {ship.name: [] for ship in rules.ships}
            for report in fired:
                hits.setdefault(fleet.ship_at(report.square), []).append(report.square)
            wounded = [own for ship in rules.ships if 0 < len(own := hits[ship.name]) < ship.length]
            faulty = habit(wounded, hits.get(None, []), untried)
            return rng.choice(faulty) if faulty else odds(rules, fired).best

        first = review_of(rules, shots_at(fleet, choose))[0]["lessons"][0]
        assert first["title"].key.removeprefix("lesson-title-") in tips, seed


def test_the_checker_catches_a_false_reason():
    fired = shots_at(Fleet.random(CLASSIC, Random(1)), lambda fired, _: odds(CLASSIC, fired).best)
    hints = ((n, hint_data(View(CLASSIC, fired[:n]))) for n in range(len(fired)))
    number, hint = next(pair for pair in hints if pair[1]["reason"].key == "hint-beside-ship")
    for key in ("hint-most-room", "hint-sure", "hint-card-ask"):
        hint["reason"] = Message(key)
        hint["sentence"] = Message("hint-try", square=hint["square"], reason=hint["reason"])
        with pytest.raises((AssertionError, pytest.fail.Exception)):
            check_hint(Counted(CLASSIC, fired[:number]), hint)


def test_a_shot_beside_a_hit_is_never_said_to_have_gone_elsewhere():
    misses = [f"{square} miss" for square in ("F4", "B2", "E6", "C9", "F6", "I8")]
    fired = read_shots("\n".join(["E5 hit battleship", "F5 hit battleship", *misses]), CLASSIC)
    player, truths = review_of(CLASSIC, fired)[0], list(Counted.before_each(CLASSIC, fired))
    tips = {tip["title"].key: tip for tip in player["lessons"]}
    assert set(tips["lesson-title-off-line"]["shots"]) == {3, 5, 7}
    assert set(tips["lesson-title-left-wounded"]["shots"]) == {4, 6, 8}
    check_player(truths, player)
    tips["lesson-title-left-wounded"]["shots"][1] = 3
    with pytest.raises(AssertionError):
        check_player(truths, player)


@pytest.mark.parametrize("language", languages())
def test_a_hint_or_a_comment_is_in_sentences_short_enough_for_a_child(language):
    wording = Wording(language, language)
    given = {"ship": "Carrier", "squares": ["D-4", "D-5"], "line": "row", "odds": "exact"}
    for key in coach_keys():
        params = {name: given.get(name, "D-4") for name in parameters_of(key, language)}
        for sentence in re.split("[.!?:]", wording.words(Message(key, **params))):
            assert len(sentence.split()) <= 18, (key, sentence)


if __name__ == "__main__":
    positions = 0
    for name, (rules, kind, games) in CASES.items():
        for seed in seeds_for(name, games, games * int(sys.argv[1])):
            try:
                positions += check_game(rules, kind, seed)[1]
            except AssertionError as error:
                error.add_note(f"In {name}, with seed {seed}.")
                raise
    print(f"{positions:,} positions, each with a true hint and a true review.")
