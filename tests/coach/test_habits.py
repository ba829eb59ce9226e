from random import Random

import pytest

from redpeg import Fleet, Rules
from redpeg.bots.levels import make_bot
from redpeg.coach.habits import Game, _searching, habits
from redpeg.core.rules import grid_of
from redpeg.core.solo import shots_to_sink
from redpeg.core.squares import Square
from redpeg.messages import Message

CLASSIC = Rules()
AREAS = {
    "edge": lambda s: bool({s.row, s.column} & {0, 9}),
    "middle": lambda s: 2 <= s.row <= 7 and 2 <= s.column <= 7,
    "top": lambda s: s.row < 5,
    "bottom": lambda s: s.row >= 5,
    "left": lambda s: s.column < 5,
    "right": lambda s: s.column >= 5,
}


def touches(ship, fleet):
    others = set(fleet.squares()) - set(ship)
    return any(max(abs(a.row - b.row), abs(a.column - b.column)) < 2 for a in ship for b in others)


TRAITS = {
    **{name: lambda ship, _, has=has: all(map(has, ship)) for name, has in AREAS.items()},
    "edge": lambda ship, _: any(map(AREAS["edge"], ship)),
    "inland": lambda ship, _: not any(map(AREAS["edge"], ship)),
    "across": lambda ship, _: ship[0].row == ship[1].row,
    "down": lambda ship, _: ship[0].column == ship[1].column,
    "apart": lambda ship, fleet: not touches(ship, fleet),
    "bunched": touches,
}


def ships_with(trait, fleet):
    return sum(TRAITS[trait](fleet.squares(ship.name), fleet) for ship in CLASSIC.ships)


def uniform(rng, rules=CLASSIC):
    return Game(Fleet.random(rules, rng), rng.sample(rules.squares, 12))


@pytest.mark.parametrize(("preset", "players"), [("classic", 40), ("sea-battle", 6)])
def test_a_player_with_no_habit_is_rarely_told_of_one(preset, players):
    rules, rng = Rules.preset(preset), Random(1)
    games = [uniform(rng, rules) for _ in range(10 * players)]
    # Half of them follow up their hits.
    for n, (fleet, _) in enumerate(games[: 3 * players]):
        shots = shots_to_sink(make_bot("sailor", rules, n), Fleet.random(rules, rng))
        games[n] = Game(fleet, [shot.square for shot in shots])
    found = [habits(rules, games[n : n + 10]) for n in range(0, len(games), 10)]
    assert sum(bool(one["hiding"] or one["searching"]) for one in found) <= 1 + players // 30


@pytest.mark.parametrize("trait", TRAITS)
def test_a_habit_of_hiding_is_found_and_counted_truly(trait):
    rng, fleets, least = Random(2), [], 4 if trait in (*AREAS, "bunched") else 5
    while len(fleets) < 12:
        if ships_with(trait, fleet := Fleet.random(CLASSIC, rng)) >= least:
            fleets.append(fleet)
    count = sum(ships_with(trait, fleet) for fleet in fleets)
    found = habits(CLASSIC, [Game(fleet, []) for fleet in fleets])
    assert found["hiding"] == Message("habit-ships", trait=trait, count=count, ships=60, games=12)
    assert found["searching"] is None


def test_the_same_fleet_or_ship_again_is_found():
    rng = Random(3)
    one, other = uniform(rng), uniform(rng)
    found = habits(CLASSIC, [one, other, one, one])
    assert found["hiding"] == Message("habit-same-fleet", count=3, games=4)
    assert found["searching"] == Message(
        "habit-first-square", square=one.shots[0], count=3, games=4
    )
    games = [other]
    while len(games) < 6:
        if (game := uniform(rng)).fleet.to_dict()["Patrol boat"] == "J-9 J-10":
            games.append(game)
    same = Message("habit-same-place", ship="Patrol boat", count=5, games=6)
    assert habits(CLASSIC, games)["hiding"] == same


@pytest.mark.parametrize("area", AREAS)
def test_where_a_search_starts_and_what_it_leaves_are_found(area):
    rng = Random(4)
    inside = [square for square in CLASSIC.squares if AREAS[area](square)]
    outside = [square for square in CLASSIC.squares if square not in inside]
    games = [uniform(rng) for _ in range(12)]
    starts = [Game(fleet, [rng.choice(inside), *shots]) for fleet, shots in games]
    first = Message("habit-first-shot", area=area, count=12, games=12)
    assert habits(CLASSIC, starts)["searching"] == first
    leaves = [Game(fleet, rng.sample(outside, 10)) for fleet, _ in games]
    leaves[0] = Game(games[0].fleet, outside[:9])  # resigned too soon to count
    alone = Message("habit-left-alone", area=area, shots=10, count=11, games=12)
    assert habits(CLASSIC, leaves)["searching"] == alone


def opening_at(first, rules, rng):
    rest = rng.sample([square for square in rules.squares if square != first], 11)
    return [first, *rest]


def searching(rules, searches):
    return _searching(grid_of(rules), searches)


@pytest.mark.parametrize(("rows", "columns", "aim"), [(10, 10, "E-5"), (7, 9, "D-5")])
@pytest.mark.parametrize("games", [3, 12, 20])
@pytest.mark.parametrize("left", [0, 0.5, 1])
def test_a_first_shot_left_where_the_game_aims_it_is_no_habit(rows, columns, aim, games, left):
    rules, rng = Rules.from_dict({"rows": rows, "columns": columns}), Random(7)

    def search():
        first = Square.parse(aim) if rng.random() < left else rng.choice(rules.squares)
        return opening_at(first, rules, rng)

    told = [searching(rules, [search() for _ in range(games)]) for _ in range(100)]
    assert sum(map(bool, told)) <= 2


def test_a_chosen_first_shot_is_still_found_and_counted_over_all_the_games():
    rng = Random(8)

    def told(*firsts):
        return searching(CLASSIC, [opening_at(Square.parse(it), CLASSIC, rng) for it in firsts])

    square = Message("habit-first-square", square=Square(1, 1), count=4, games=10)
    assert told(*["E-5"] * 6, *["B-2"] * 4) == square
    middle = ["C-3", "C-8", "H-3", "H-8", "D-4", "D-7", "G-4", "G-7", "F-6"]
    area = Message("habit-first-shot", area="middle", count=12, games=12)
    assert told(*["E-5"] * 3, *middle) == area


def test_two_games_are_too_few():
    game = uniform(Random(5))
    assert habits(CLASSIC, [game, game]) == {"hiding": None, "searching": None, "too_few": True}


def test_what_the_rules_force_is_no_habit():
    ships = [{"name": f"Ship {letter}", "length": 5} for letter in "ABC"]
    rules, rng = (
        Rules.from_dict({"rows": 5, "columns": 5, "ships": ships, "touching": False}),
        Random(6),
    )
    games = [Game(Fleet.random(rules, rng), [Square(n % 5, n // 5)]) for n in range(10)]
    assert habits(rules, games)["hiding"] is None
