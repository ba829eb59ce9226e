"""The exact endgame, against a search that tries everything and lets the engine answer."""

from collections import defaultdict
from random import Random

import numpy as np
import pytest

from redpeg import Announce, Fleet, Result, View
from redpeg.bots.levels import make_bot
from redpeg.bots.priors import EXPECTATIONS, Priors
from redpeg.core.fleet import berths_of
from redpeg.core.ocean import Ocean
from redpeg.solver.placements import placements_of
from redpeg.solver.planner import Effort, Planner
from redpeg.solver.position import Position
from tests.solver.brute import CONTACT, house, layouts

AMPLE = Effort(layouts=62, positions=100_000)


def every_ocean(rules):
    return [(fleet, Ocean(fleet)) for fleet in (Fleet(rules, laid) for laid in layouts(rules))]


def by_answer(oceans, square):
    answered = defaultdict(list)
    for fleet, ocean in oceans:
        report, after = ocean.fire(square)
        answered[report].append((fleet, after))
    return answered


def late_position(oceans, rng, most):
    """Fires anywhere, or at a ship, until so few layouts are left."""
    fleet, fired = rng.choice(oceans)[0], ()
    for square in dict.fromkeys(shuffled(fleet, rng)):
        if len(oceans) <= most:
            break
        report, oceans = next(
            (report, rest)
            for report, rest in by_answer(oceans, square).items()
            if fleet in dict(rest)
        )
        fired += (report,)
    return oceans, fired


def shuffled(fleet, rng):
    squares = [*fleet.rules.squares, *fleet.squares()]
    return rng.sample(squares, len(squares))


def fewest_shots(oceans, hit, weights, known):
    """The least weighted sum of the shots still to fire. Only a sure miss is never tried."""
    if not oceans[0][1].afloat:
        return 0
    key = (frozenset(fleet for fleet, _ in oceans), hit)
    if key not in known:
        known[key] = sum(weights[fleet] for fleet, _ in oceans) + min(
            sum(
                fewest_shots(
                    rest, hit if r.result is Result.MISS else hit | {square}, weights, known
                )
                for r, rest in by_answer(oceans, square).items()
            )
            for square in {s for fleet, _ in oceans for s in fleet.squares()} - hit
        )
    return known[key]


def shots_taken(shoot, oceans, fired, weights):
    if not oceans[0][1].afloat:
        return 0
    return sum(weights[fleet] for fleet, _ in oceans) + sum(
        shots_taken(shoot, rest, (*fired, report), weights)
        for report, rest in by_answer(oceans, shoot(fired)).items()
    )


def regret(shoot, oceans, fired, weights=None):
    """The mean shots that it takes beyond the fewest."""
    weights = weights or defaultdict(lambda: 1)
    hit = frozenset(report.square for report in fired if report.result is not Result.MISS)
    extra = shots_taken(shoot, oceans, fired, weights) - fewest_shots(oceans, hit, weights, {})
    return extra / sum(weights[fleet] for fleet, _ in oceans)


@pytest.mark.parametrize("announce", list(Announce))
@pytest.mark.parametrize(
    ("rows", "columns", "lengths"), [(3, 3, [2]), (2, 3, [2, 2]), (2, 3, [2, 1, 1])]
)
def test_a_whole_small_game_takes_the_fewest_shots(announce, rows, columns, lengths):
    rules = house(rows, columns, lengths, announce=announce)
    oceans, fired = late_position(every_ocean(rules), Random(1), 62)
    assert regret(Planner(rules, effort=AMPLE).shot, oceans, fired) == 0


@pytest.mark.parametrize("announce", list(Announce))
@pytest.mark.parametrize("contact", CONTACT)
def test_the_sharpshooter_ends_in_the_fewest_shots(announce, contact):
    rules = house(
        *((3, 3) if contact == "touching" else (4, 4)),
        [3, 2, 2],
        announce=announce,
        **CONTACT[contact],
    )
    every, rng, bot = every_ocean(rules), Random(2), make_bot("sharpshooter", rules)
    for _ in range(6):
        oceans, fired = late_position(every, rng, 10)
        assert regret(lambda fired: bot.shoot(View(rules, fired)), oceans, fired) == 0


def test_the_planner_alone_would_not():
    rules = house(3, 3, [3, 2], announce="sunk")
    oceans, fired = late_position(every_ocean(rules), Random(1), 48)
    assert regret(Planner(rules, effort=AMPLE).shot, oceans, fired) == 0
    assert regret(Planner(rules, effort=Effort(layouts=0)).shot, oceans, fired) > 0.01


@pytest.mark.parametrize("announce", list(Announce))
def test_the_admiral_ends_in_the_fewest_shots_for_what_it_expects(announce):
    rules, rng = house(3, 4, [2, 2], announce=announce), Random(3)
    # Without contact, whose weight changes from shot to shot, it has one prior for the whole game.
    priors = Priors(
        rules, rng, EXPECTATIONS._replace(contact=1.0, clear_share=0.5, strong_share=0.4)
    )
    every, placements = every_ocean(rules), placements_of(rules)
    rows = [
        [
            placements.entries.index((s, b.placement))
            for s, b in zip(rules.ships, berths_of(fleet), strict=True)
        ]
        for fleet, _ in every
    ]
    weights = dict(
        zip(
            dict(every), priors.weigh_layouts(Position(placements, ()), np.array(rows)), strict=True
        )
    )
    positions = [late_position(every, rng, 24) for _ in range(6)]
    weighing, unweighed = Planner(rules, prior=priors, effort=AMPLE), Planner(rules, effort=AMPLE)
    assert max(regret(weighing.shot, *position, weights) for position in positions) < 1e-6
    assert max(regret(unweighed.shot, *position, weights) for position in positions) > 1e-3
