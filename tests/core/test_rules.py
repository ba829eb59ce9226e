import pickle
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from redpeg import Fleet, Rules, RulesError
from redpeg.messages import Message
from tests.core.refusals import refused
from tests.support import CLASSIC, PRESETS, house_rules

CORNERS = {"touching": False, "corners": True}


def ships(*lengths):
    return [{"name": f"Ship {i}", "length": length} for i, length in enumerate(lengths)]


def test_classic_is_the_game_in_the_box():
    assert CLASSIC.to_dict() == {
        "rows": 10,
        "columns": 10,
        "ships": [
            {"name": "Carrier", "length": 5},
            {"name": "Battleship", "length": 4},
            {"name": "Destroyer", "length": 3},
            {"name": "Submarine", "length": 3},
            {"name": "Patrol boat", "length": 2},
        ],
        "salvo": False,
        "announce": "ship",
        "touching": True,
        "extra_shot_on_hit": False,
        "corners": False,
        "salvo_shots": "afloat",
    }
    assert Rules.from_dict({}) == CLASSIC


def test_the_presets_differ_from_classic_as_documented():
    assert Rules.preset("salvo") == Rules.from_dict({"salvo": True})
    assert Rules.preset("Hard Salvo") == Rules.from_dict({"salvo": True, "announce": "sunk"})
    assert Rules.preset("Harder Salvo") == Rules.preset("hard-salvo")
    assert Rules.preset("classic-1990").ships[2:] == (
        ("Cruiser", 3),
        ("Submarine", 3),
        ("Destroyer", 2),
    )
    sea = Rules.preset("sea-battle")
    assert [ship.length for ship in sea.ships] == [4, 3, 3, 2, 2, 2, 1, 1, 1, 1]
    assert (sea.touching, sea.extra_shot_on_hit, sea.announce) == (False, True, "unnamed")
    german = Rules.preset("Schiffe versenken")
    assert [ship.length for ship in german.ships] == [5, 4, 4, 3, 3, 3, 2, 2, 2, 2]
    assert replace(german, ships=sea.ships) == sea
    assert [Rules.preset(name).name for name in PRESETS] == list(PRESETS)
    assert Rules(rows=9).name is None


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ({"colour": 1}, Message("error-unknown-rule", text='"colour"')),
        ({"rows": 1}, Message("error-rule-number", rule="rows", least=2, most=26, text="1")),
        ({"columns": 27}, Message("error-rule-number", rule="columns")),
        ({"rows": True}, Message("error-rule-number", rule="rows")),
        ({"rows": 10.0}, Message("error-rule-number", rule="rows")),
        ({"rows": 10**5000}, Message("error-rule-number", rule="rows")),
        ({"salvo": "yes"}, Message("error-rule-switch", rule="salvo")),
        (
            {"announce": "loud"},
            Message("error-rule-announce", choices=["ship", "sunk", "unnamed", "none"]),
        ),
        ({"salvo": True, "announce": "none"}, Message("error-salvo-unannounced")),
        ({"corners": True}, Message("error-corners-touching")),
        ({"corners": 1, "touching": False}, Message("error-rule-switch", rule="corners")),
        ({"salvo_shots": 3}, Message("error-salvo-shots-alone")),
        *[
            ({"salvo": True, "salvo_shots": size}, Message("error-salvo-shots", least=2, most=10))
            for size in (1, 11, True, 3.0, "3", None)
        ],
        ({"ships": []}, Message("error-rule-ships", most=20)),
        ({"ships": ships(*[1] * 21)}, Message("error-rule-ships", most=20)),
        ({"ships": ships(0)}, Message("error-ship-length", ship="Ship 0", text="0")),
        ({"ships": ships(11)}, Message("error-ship-length", most=10, text="11")),
        ({"ships": [5]}, Message("error-ship-entry", number=1)),
        ({"ships": [{"name": "A"}]}, Message("error-ship-missing-key", key="length")),
        (
            {"ships": [{"name": "A", "length": 1, "hull": 2}]},
            Message("error-ship-unknown-key", text='"hull"'),
        ),
        ({"ships": [{"name": "A\x1b", "length": 1}]}, Message("error-name-unprintable")),
        (
            {"ships": [{"name": n, "length": 1} for n in ("Tug", "TUG")]},
            Message("error-ship-name-twice"),
        ),
        ({"rows": 3, "columns": 5}, Message("error-no-fit", rows=3, columns=5)),
        (
            {"rows": 3, "columns": 3, "ships": ships(3, 3, 1), "touching": False},
            Message("error-no-fit-apart"),
        ),
        ({"rows": 6, "columns": 6, "ships": ships(*[4] * 9)}, Message("error-no-fit")),
        (
            {"rows": 26, "columns": 26, "ships": ships(*[25] * 14), "touching": False},
            Message("error-no-fit-apart"),
        ),
    ],
)
def test_bad_rules_are_refused_with_the_cause(data, cause):
    with refused(RulesError, cause):
        Rules.from_dict(data)


@pytest.mark.parametrize(
    "data",
    [
        {"rows": 2, "columns": 2, "ships": ships(2, 1, 1)},
        {"rows": 5, "columns": 5, "ships": ships(*[3] * 8, 1)},  # only as a pinwheel
        {"rows": 10, "columns": 10, "ships": ships(*[5] * 20)},
        {"rows": 7, "columns": 7, "ships": ships(4, 3, 3, 2, 2, 2, 1, 1, 1, 1), "touching": False},
        {"rows": 26, "columns": 26, "ships": ships(*range(7, 27))},
        {"rows": 5, "columns": 8, "ships": ships(*[1] * 20), **CORNERS},
        {"rows": 6, "columns": 7, "ships": ships(4, 3, 3, 2, 2, 2, 1, 1, 1, 1), **CORNERS},
    ],
)
def test_a_tight_fleet_is_accepted_and_can_be_shuffled(data):
    rules = Rules.from_dict(data)
    fleet = Fleet.random(rules, Random(1))
    assert Fleet.place(rules, fleet.to_dict()) == fleet


@given(
    st.integers(2, 4),
    st.integers(2, 4),
    st.lists(st.integers(1, 4), min_size=1, max_size=5),
    st.sampled_from([(0, {}), (1, CORNERS), (2, {"touching": False})]),
)
def test_a_fleet_is_refused_exactly_when_no_layout_exists(rows, columns, lengths, contact):
    reach, rule = contact
    near = [(i, j) for i in (-1, 0, 1) for j in (-1, 0, 1) if abs(i) + abs(j) <= reach]

    def fits(left, blocked):
        if not left:
            return True
        return any(
            fits(left[1:], blocked | {(r + i, c + j) for r, c in run for i, j in near})
            for row in range(rows)
            for column in range(columns)
            for down in (0, 1)
            for run in [{(row + k * down, column + k * (1 - down)) for k in range(left[0])}]
            if not run & blocked and all(r < rows and c < columns for r, c in run)
        )

    try:
        Rules.from_dict({"rows": rows, "columns": columns, "ships": ships(*lengths), **rule})
        accepted = True
    except RulesError:
        accepted = False
    assert accepted == (sum(lengths) <= rows * columns and fits(sorted(lengths)[::-1], set()))


@given(house_rules())
def test_rules_survive_plain_data_and_pickling(rules):
    assert Rules.from_dict(rules.to_dict()) == rules == pickle.loads(pickle.dumps(rules))
