"""Fleets in a style."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from redpeg import Fleet, RedpegError, Rules
from redpeg.bots import styles
from redpeg.bots.styles import STYLES, styled_fleet
from tests.solver.brute import house, layouts
from tests.support import CLASSIC


def contacts(fleet):
    ships = [fleet.squares(ship.name) for ship in fleet.rules.ships]
    return sum(
        any(abs(a.row - b.row) <= 1 and abs(a.column - b.column) <= 1 for a in one for b in other)
        for one, other in combinations(ships, 2)
    )


def qualifies(style, fleet):
    last_row, last_column = fleet.rules.squares[-1]
    if style == "edges":
        return all(s.row in (0, last_row) or s.column in (0, last_column) for s in fleet.squares())
    return {"uniform": True, "apart": contacts(fleet) == 0, "bunched": contacts(fleet) >= 4}[style]


def unevenness(style, rules, draws_each):
    """Chi-squared over its degrees of freedom: about 1 if every such layout is equally likely."""
    every = [f for b in layouts(rules) if qualifies(style, f := Fleet(rules, b))]
    rng = Random(1)
    drawn = Counter(styled_fleet(style, rules, rng) for _ in range(draws_each * len(every)))
    assert set(drawn) <= set(every)
    return sum((drawn[f] - draws_each) ** 2 / draws_each for f in every) / (len(every) - 1)


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("rules", [CLASSIC, house(26, 26, [5, 4, 3, 3, 2])], ids=["10", "26"])
def test_fleets_are_legal_in_style_and_repeatable(style, rules):
    fleets = [styled_fleet(style, rules, Random(seed)) for seed in (1, 2, 1)]
    assert fleets[0] == fleets[2] != fleets[1]
    for fleet in fleets:
        assert qualifies(style, fleet)
        assert Fleet.place(rules, fleet.to_dict()) == fleet


def test_a_sea_battle_fleet_along_the_edges():
    rules = Rules.preset("sea-battle")
    fleet = Fleet.place(rules, styled_fleet("edges", rules, Random(1)).to_dict())
    assert qualifies("edges", fleet)


@pytest.mark.parametrize(
    ("style", "rules"),
    [
        ("edges", house(3, 4, [3, 2, 1])),
        ("apart", house(4, 4, [3, 2])),
        ("bunched", house(2, 5, [3, 2, 2, 1])),
    ],
)
def test_every_layout_in_a_style_is_equally_likely(style, rules):
    assert unevenness(style, rules, 6) < 1.35


def test_the_walk_for_rare_styles_is_fair_too(monkeypatch):
    monkeypatch.setattr(styles, "_REDRAWS", 0)
    assert unevenness("edges", house(3, 3, [3, 2]), 20) < 1.9


@pytest.mark.parametrize(
    ("style", "rules", "message"),
    [
        ("spiral", CLASSIC, "Choose uniform, edges, apart or bunched"),
        ("bunched", Rules(touching=False), "four ships that may touch"),
        ("bunched", house(5, 5, [3, 2, 2]), "four ships that may touch"),
        ("apart", Rules(rows=5, columns=5), "do not fit without touching"),
        ("edges", Rules(rows=5, columns=5), "do not fit along the border"),
    ],
)
def test_a_style_that_cannot_be_met(style, rules, message):
    with pytest.raises(RedpegError, match=message):
        styled_fleet(style, rules, Random(1))
