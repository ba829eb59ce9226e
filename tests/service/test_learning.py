"""Lessons and practice. Each sentence of a lesson is checked against the position that it is of."""

import subprocess
import sys
from random import Random

import pytest

from redpeg import Fleet, RedpegError, Rules, Square
from redpeg.coach.played import Played, Shooter
from redpeg.core.ocean import Ocean
from redpeg.games.lessons.views import LESSONS, lesson_view
from redpeg.service import InlineWorkers, MemoryStore, Service
from tests.service.asking import ask, new_service


@pytest.fixture
def anyio_backend():
    return "asyncio"


class Seen:
    """A view, read with none of the lessons' code. `tap` is the last square that was tapped."""

    def __init__(self, view, tap, before):
        self.view, self.tap, self.before = view, tap and Square.parse(tap), before
        self.rules = Rules.from_dict(view["rules"])
        self.pegs = {Square.parse(shot["square"]): shot for shot in view["fired"]}
        self.gold = set(map(Square.parse, view["gold"]))
        self.shown = {}
        for ship, ends in view["fleet"].items():
            (top, left), (bottom, right) = map(Square.parse, ends.split())
            rows, columns = range(top, bottom + 1), range(left, right + 1)
            self.shown[ship] = {Square(r, c) for r in rows for c in columns}
        self.hidden = len(self.rules.ships) - len(self.shown)
        self.hits = [s for s, p in self.pegs.items() if p["ship"] and p["ship"] not in self.shown]
        self.answer = self.pegs.get(self.tap, {}).get("result")

    def places(self, ship):
        """Where it could lie by the pegs alone."""
        steps = range(self.rules.ship(ship).length)
        own = {square for square, peg in self.pegs.items() if peg["ship"] == ship}
        runs = [
            {Square(r + i * down, c + i * (1 - down)) for i in steps}
            for r, c in self.rules.squares
            for down in (0, 1)
        ]
        free = set(self.rules.squares) - set(self.pegs) | own
        return [run for run in runs if own <= run <= free]

    def is_clear(self, ship, run):
        others = [s for name, squares in self.shown.items() if name != ship for s in squares]
        return all(max(abs(r - y), abs(c - x)) > 1 for r, c in run for y, x in others)

    def is_hunting(self, ship, length):
        named = {self.pegs[hit]["ship"] for hit in self.hits}
        return named == {ship} and self.rules.ship(ship).length == length


def steps(one, other):
    return abs(one.row - other.row) + abs(one.column - other.column)


def is_straight(squares):
    return any(len({square[axis] for square in squares}) == 1 for axis in (0, 1))


def all_apart(s):
    return all(s.is_clear(ship, run) for ship, run in s.shown.items())


CLAIMS = {
    "tap-gold": lambda s: s.gold,
    "tried": lambda s: s.tap in s.before.pegs,
    "miss": lambda s: s.answer == "miss",
    "hit": lambda s: s.answer == "hit",
    "next-ship": lambda s, square: s.answer == "sunk" and s.hits == [Square.parse(square)],
    "all-sunk": lambda s: all(ship["sunk_by"] for ship in s.view["ships"]),
    "checkerboard-start": lambda s, count: (
        count == s.hidden and all(run & s.gold for n, _ in s.rules.ships for run in s.places(n))
    ),
    "checkerboard-found": lambda s, count: s.answer == "hit" and count == s.hidden,
    "checkerboard-found-already": lambda s: any(s.tap in run for run in s.shown.values()),
    "checkerboard-skip": lambda s: all(sum(s.tap) % 2 != sum(gold) % 2 for gold in s.gold),
    "checkerboard-done": lambda s: not s.hidden and 2 * len(s.pegs) <= len(s.rules.squares),
    "follow-start": lambda s: len(s.hits) == 1,
    "follow-beside": lambda s, square: s.hits == [Square.parse(square)],
    "follow-row": lambda s: s.hits[1:] and len({hit.row for hit in s.hits}) == 1,
    "follow-column": lambda s: s.hits[1:] and len({hit.column for hit in s.hits}) == 1,
    "follow-other-end": lambda s: len(s.places(s.pegs[s.hits[0]]["ship"])) == 1,
    "follow-straight": lambda s: not is_straight([s.tap, *s.hits]),
    "follow-off-line": lambda s: not is_straight([s.tap, *s.hits]),
    "follow-too-far": lambda s: all(steps(s.tap, hit) > 1 for hit in s.hits),
    "follow-done": lambda s: not s.hidden,
    "name-start": lambda s: s.hits,
    "name-fit": lambda s, ship, length: s.is_hunting(ship, length),
    "name-more": lambda s, ship, length, count: (
        s.is_hunting(ship, length) and count == length - len(s.hits)
    ),
    "name-too-long": lambda s, ship: (
        is_straight([s.tap, *s.hits]) and not any(is_straight([s.tap, *r]) for r in s.places(ship))
    ),
    "name-not-there": lambda s, ship: not any(s.tap in run for run in s.places(ship)),
    "name-done": lambda s: not s.hidden,
    "spread-start": lambda s: [peg["result"] for peg in s.pegs.values()] == ["hit"],
    "spread-fire": lambda s: s.gold and all(steps(g, *s.pegs) == 1 for g in s.gold),
    "spread-found": lambda s, ship: (
        s.tap in s.shown[ship] and len({peg["ship"] for peg in s.pegs.values()}) == 2
    ),
    "spread-move": lambda s, ship: not s.is_clear(ship, s.shown[ship]),
    "spread-moved": lambda s: (
        s.tap in (run := s.shown[ship := s.before.view["moving"]]) and s.is_clear(ship, run)
    ),
    "spread-too-close": lambda s, ship: (
        not any(
            s.tap in run and s.is_clear(ship, run)
            for run in Seen(s.view | NO_PEGS, None, s).places(ship)
        )
    ),
    "spread-apart": all_apart,
    "spread-done": all_apart,
}
NO_PEGS = {"fired": []}


def test_random_taps_always_have_a_way_on_and_every_sentence_is_true():
    said, rng = set(), Random(1)
    for name in [*LESSONS] * 12:
        seen, tap = None, None
        while not (seen and seen.view["done"]):
            taps = [*seen.view["taps"], tap] if seen else []
            view = lesson_view(name, taps)
            seen = Seen(view, tap, seen)
            for message in (view["news"], view["task"]):
                said.add(key := message.key.removeprefix("learn-"))
                assert CLAIMS[key](seen, **message.params), (name, taps, message)
            if view["refused"]:
                assert view["gold"]
                for field in ("taps", "fired", "fleet"):
                    assert view[field] == seen.before.view[field]
            assert lesson_view(name, [*taps, *taps[-1:]]) == view, "a double tap is one tap"
            assert len(view["taps"]) <= 14
            anywhere = [str(s) for s in seen.rules.squares if [str(s)] != view["taps"][-1:]]
            tap = rng.choice(view["gold"] if view["refused"] else anywhere)
    assert said == set(CLAIMS)


def test_however_the_ships_are_moved_the_next_has_room():
    waiting, layouts = [["A-2"]], set()
    while waiting:
        taps = waiting.pop()
        view = lesson_view("spread", [*taps, "B-1"])  # the Battleship's square, to be given help
        assert view["gold"]
        if (layout := str(view["fleet"])) not in layouts and len(taps) < 3:
            layouts.add(layout)
            waiting += [[*taps, square] for square in view["gold"]]


@pytest.mark.parametrize("name", ["checkerboard", "follow", "name"])
def test_a_lesson_starts_with_the_fleet_hidden(name):
    view = lesson_view(name, [])
    assert not view["fleet"]
    assert not any(ship["ends"] for ship in view["ships"])


def test_a_lesson_and_a_position_need_no_solver():
    code = """if True:
        import sys
        from redpeg import Rules
        from redpeg.coach.practice import position
        from redpeg.games.lessons.views import LESSONS, lesson_view
        assert all(lesson_view(name, ["A2"]) for name in LESSONS) and position(Rules(), [])
        assert "numpy" not in sys.modules"""
    subprocess.run([sys.executable, "-c", code], check=True)


LESSON, POSITION = "POST /api/lessons", "POST /api/practice/position"
CHOICE = "POST /api/practice/choice"
SMALL = {"rows": 5, "columns": 5, "ships": [{"name": n, "length": len(n)} for n in ("Tug", "Ox")]}


@pytest.mark.anyio
@pytest.mark.parametrize(
    "changes",
    [{}, {"salvo": True, "announce": "sunk"}, {"touching": False, "announce": "unnamed"}],
    ids=str,
)
async def test_practice_judges_each_shot_as_its_review_does(changes):
    rules, rng = Rules.from_dict(SMALL | changes), Random(2)
    ocean, fired = Ocean(Fleet.random(rules, rng)), []
    for square in rng.sample(rules.squares, 25):
        if ocean.afloat:
            report, ocean = ocean.fire(square)
            fired.append(report)
    service = Service(MemoryStore(), InlineWorkers())
    await service.workers.load_solver()
    played = Played(rules, (Shooter("Ana", tuple(fired)), Shooter("Bo", ())), 0)
    shots = (await service.review_played(played))["players"][0]["shots"]
    for number, shot in enumerate(shots):
        before = [report.to_dict() for report in fired[:number]]
        choice = await ask(
            service, CHOICE, rules=rules.to_dict(), fired=before, square=shot["square"]
        )
        assert choice.pop("accepted") == (shot["verdict"] in ("best", "good"))
        assert choice == {field: shot[field] for field in choice}
        position = await ask(service, POSITION, rules=rules.to_dict(), fired=before)
        assert position.keys() == {"fired", "enemy_ships"}
        assert position["fired"] == before
    assert {"good", "weak"} <= {shot["verdict"] for shot in shots}


@pytest.mark.anyio
async def test_the_operations_answer_and_name_bad_input():
    service, miss = new_service(), {"square": "A-1", "result": "miss", "ship": None}
    after_miss = {"rules": SMALL, "fired": [miss]}
    assert (await ask(service, LESSON, lesson="follow", taps=["b2"]))["taps"] == ["B-2"]
    assert (await ask(service, POSITION, **after_miss))["fired"] == [miss]
    assert (await ask(service, CHOICE, **after_miss, square="C3"))["accepted"]
    for code, route, body in [
        ("not_found", LESSON, {"lesson": "sailing"}),
        ("off_grid", LESSON, {"lesson": "follow", "taps": ["J-10"]}),
        ("bad_request", LESSON, {"lesson": "follow", "taps": [3]}),
        ("already_fired", CHOICE, after_miss | {"square": "A-1"}),
        ("already_fired", POSITION, {"rules": SMALL, "fired": [miss, miss]}),
        ("bad_request", POSITION, {"rules": SMALL, "fired": [{}]}),
    ]:
        with pytest.raises(RedpegError) as refusal:
            await ask(service, route, **body)
        assert refusal.value.code == code
