import pickle
from itertools import groupby
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from redpeg import Fleet, Game, RedpegError, Rules
from redpeg.core.turns import bonus_data
from redpeg.records import Record, read_record, write_record
from tests.support import CLASSIC, ROOT, SHIPS, house_rules, seeds

FLEET = Fleet.place(CLASSIC, SHIPS)
WATER = [square for square in CLASSIC.squares if square not in FLEET.squares()]


def turns(game, shots=60):
    """The size of each of player 1's first turns, as it was announced and as it was played."""
    announced = []
    for _ in range(shots):
        if game.turn == 1 and (not game.history or game.history[-1][0] == 0):
            announced.append(game.shots_left)
        game = game.fire(WATER[len(game.view(game.turn).fired)])
    played = [len([*run]) for player, run in groupby(who for who, _ in game.history) if player]
    assert announced[:4] == played[:4]
    return played[:4]


@pytest.mark.parametrize(
    ("preset", "every", "sizes"),
    [
        ("classic", 0, [1, 1, 1, 1]),
        ("classic", 1, [2, 2, 2, 2]),
        ("classic", 2, [1, 2, 1, 2]),
        ("classic", 4, [1, 1, 1, 2]),
        ("salvo", 2, [7, 8, 7, 8]),
    ],
)
def test_a_bonus_shot_is_fired_in_the_turn_that_earns_it(preset, every, sizes):
    assert turns(Game.start(Rules.preset(preset), [FLEET] * 2, bonus=(0, every))) == sizes


def test_only_a_shot_that_is_used_up_counts_towards_a_bonus():
    game = Game.start(Rules(extra_shot_on_hit=True), [FLEET] * 2, bonus=(2, 0))
    for square in ("A-1", "A-2", "B-1", "B-1", "B-2", "A-3", "B-3"):
        game = game.fire(square)
    assert [who for who, _ in game.history] == [0, 0, 0, 1, 0, 0, 0]
    assert game.turn == 1
    assert bonus_data(game.view(1)) == {
        "you": {"every": 0, "shots": []},
        "opponent": {"every": 2, "shots": [4, 5]},
    }


@pytest.mark.parametrize("bonus", [(), (2,), (0, -1), (0, 100), (0, 1.5), (True, 0), "02", None])
def test_a_bad_bonus_is_refused(bonus):
    with pytest.raises(RedpegError, match="whole number from 0 to 99 for each"):
        Game.start(CLASSIC, [FLEET] * 2, bonus=bonus)


@given(house_rules(), seeds, st.tuples(st.integers(0, 4), st.integers(0, 4)))
def test_a_record_and_a_pickle_keep_the_bonus(rules, seed, bonus):
    rng = Random(seed)
    game = Game.start(rules, [Fleet.random(rules, rng) for _ in "ab"], seed % 2, bonus)
    while game.winner is None:
        game = game.fire(rng.choice(game.view(game.turn).untried))
    text = write_record(Record(game))
    assert text.startswith(f"Redpeg record {2 if any(bonus) else 1}")
    assert read_record(text).game == game == pickle.loads(pickle.dumps(game))


def test_the_record_of_version_2_opens():
    text = (ROOT / "tests/fixtures/record-v2-bonus.txt").read_text(encoding="utf-8")
    game = read_record(text).game
    assert (game.rules.name, game.bonus, game.resigned) == ("quick", (0, 2), False)
    assert game.winner is not None
    with pytest.raises(RedpegError, match=r"6.*Bonus 2: every 4"):
        read_record(text.replace("every 2", "often"))
