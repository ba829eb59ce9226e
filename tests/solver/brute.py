"""A plain counter to check the solver against: try every layout, and let the engine answer."""

import math
from collections import Counter
from random import Random

import pytest
from hypothesis import assume
from hypothesis import strategies as st

from redpeg import Fleet, RedpegError, Report, Result, Rules
from redpeg.core.ocean import Ocean
from redpeg.core.reports import announce_hit
from redpeg.core.rules import claim, grid_of
from redpeg.solver import odds
from redpeg.solver.result import details_of
from tests.support import house_rules, seeds

MOST_LAYOUTS = 4000
CONTACT = {
    "touching": {},
    "apart": {"touching": False},
    "corners": {"touching": False, "corners": True},
}


def house(rows, columns, lengths, **options):
    ships = [{"name": f"Ship {n}", "length": length} for n, length in enumerate(lengths, 1)]
    return Rules.from_dict({"rows": rows, "columns": columns, "ships": ships, **options})


def layouts(rules, ships=None, taken=0):
    ships = rules.ships if ships is None else ships
    if not ships:
        yield ()
        return
    for berth in grid_of(rules).berths(ships[0].length):
        if not berth.mask & taken:
            others = layouts(rules, ships[1:], taken | claim(rules, berth))
            yield from ((berth, *rest) for rest in others)


def answers(fleet, squares):
    ocean = Ocean(fleet)
    for square in squares:
        report, ocean = ocean.fire(square)
        yield report


def agreeing(fleet, reports):
    """How many of the reports, from the first, this fleet would have given."""
    given = answers(fleet, (report.square for report in reports))
    wrong = (n for n, pair in enumerate(zip(given, reports, strict=True)) if pair[0] != pair[1])
    return next(wrong, len(reports))


def random_position(rules, rng, shots):
    """A fleet, and its answers to shots fired anywhere."""
    fleet = Fleet.random(rules, rng)
    return fleet, tuple(answers(fleet, rng.sample(rules.squares, shots)))


@st.composite
def small_positions(draw, lies=0, ships=5):
    """Rules, every fleet that they allow, and some answers, of which a few may be made up."""
    rules = draw(house_rules(side=draw(st.sampled_from([3, 4, 6])), ships=ships))
    every = [
        Fleet(rules, berths) for _, berths in zip(range(MOST_LAYOUTS), layouts(rules), strict=False)
    ]
    assume(len(every) < MOST_LAYOUTS)
    rng = Random(draw(seeds))
    reports = list(random_position(rules, rng, rng.randint(lies, len(rules.squares)))[1])
    for shot in rng.sample(range(len(reports)), lies):
        square, name = reports[shot].square, rng.choice(rules.ships).name
        hits = [announce_hit(rules, square, name, sunk) for sunk in (False, True)]
        reports[shot] = rng.choice([Report(square, Result.MISS), *hits])
    return rules, every, tuple(reports)


def check_against(every, rules, reports):
    fitting = [fleet for fleet in every if agreeing(fleet, reports) == len(reports)]
    counts = dict.fromkeys(rules.squares, 0)
    for fleet in fitting:
        for square in fleet.squares():
            counts[square] += 1
    found = odds(rules, reports)
    assert (found.exact, found.layouts, dict(found.counts)) == (True, len(fitting), counts)
    assert dict(found.odds) == {square: n / len(fitting) for square, n in counts.items()}
    assert dict(details_of(found).possible) == {square: n > 0 for square, n in counts.items()}
    assert list(found.ships) == [ship.name for ship in rules.ships]
    for name, own in found.ships.items():
        held = Counter(square for fleet in fitting for square in fleet.squares(name))
        assert [round(own[s] * len(fitting), 6) for s in counts] == [held[s] for s in counts]
    for square in {report.square for report in reports}:
        del counts[square]
    assert counts.get(found.best, 0) == max(counts.values(), default=0)
    assert (found.best is None) == (not any(counts.values()))


def check_weights_against(every, rules, reports, weigh):
    weighed = {
        fleet: math.prod(weigh(ship.name, fleet.squares(ship.name)) for ship in rules.ships)
        for fleet in every
        if agreeing(fleet, reports) == len(reports)
    }
    if not (whole := sum(weighed.values())):
        with pytest.raises(RedpegError, match="No layout"):
            odds(rules, reports, weights=weigh)
        return
    found = odds(rules, reports, weights=weigh)
    assert found.layouts == sum(weight > 0 for weight in weighed.values())
    for square in rules.squares:
        chance = sum(weight for fleet, weight in weighed.items() if fleet.ship_at(square)) / whole
        assert found.odds[square] == pytest.approx(chance, abs=1e-9 if chance else 0)
    for name, own in found.ships.items():
        held = Counter()
        for fleet, weight in weighed.items():
            held.update(dict.fromkeys(fleet.squares(name), weight / whole))
        assert list(own.values()) == pytest.approx([held[s] for s in rules.squares], abs=1e-9)
