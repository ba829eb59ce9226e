import json
from random import Random

import pytest

from redpeg import Fleet, RedpegError, Rules
from redpeg.bots import beliefs
from redpeg.bots.nemesis import learnt_rounds
from redpeg.bots.past_games import KEPT, kind_of
from redpeg.games.kind import Entry
from redpeg.games.match import events
from redpeg.games.match.memory import memory_in
from redpeg.games.match.setup import Setup
from redpeg.messages import Message
from redpeg.service.computer import BuiltInComputer
from tests.server.players import OTHER_SHIPS
from tests.service.asking import ask, new_service
from tests.service.games import bot_is_done, opened, until
from tests.support import CLASSIC, ROOT, SHIPS

pytestmark = pytest.mark.anyio


@pytest.fixture
def db(tmp_path):
    return str(tmp_path / "games")


def past(ships=SHIPS, **changes):
    shots = {"searched": ["A-1", "A-3"], "found": ["A-3"], "fired": ["E-5"]}
    return {"kind": kind_of(CLASSIC), "ships": list(ships.values()), **shots, **changes}


async def begun(matches, memory=None, ships=SHIPS):
    await matches.computer.prepare("nemesis")
    made = await matches.create(Setup(CLASSIC, "nemesis", first="me", memory=memory), seed=3)
    seat = await matches.seat(made["id"])
    await seat.place(ships)
    return seat


async def exchange(seat, turns):
    """Gives all that Nemesis has fired and been told."""
    for _ in range(turns):
        view = await until(seat, bot_is_done)
        await seat.fire(CLASSIC.squares[len(view["fired"])])
    return (await until(seat, bot_is_done))["received"]


async def test_it_uses_what_it_was_told_and_plays_on_alike_after_a_restart(db):
    async with opened(db) as matches:
        whole = await exchange(await begun(matches, [past()] * 4), 10)
        assert all(shot["result"] != "miss" for shot in whole)
        assert await exchange(await begun(matches), 10) != whole
        seat = await begun(matches, [past()] * 4)
        await exchange(seat, 2)
    learnt_rounds.clear()
    async with opened(db) as matches:
        await matches.computer.prepare("nemesis")
        assert await exchange(await matches.seat(seat.match.id), 8) == whole


async def test_it_learns_once_a_round_and_from_the_round_before(db, monkeypatch):
    learn, studied = beliefs.learn, []
    monkeypatch.setattr(beliefs, "learn", lambda *it: studied.append(len(it[1])) or learn(*it))
    learnt_rounds.clear()
    async with opened(db) as matches:
        seat = await begun(matches, [past(OTHER_SHIPS)])
        await exchange(seat, 4)
        await seat.resign()
        await seat.rematch()
        await seat.place(SHIPS)
        await exchange(seat, 4)
    assert studied == [1, 2]


async def test_it_never_sees_the_present_fleet(db):
    """Against two fleets, it is given the same, and does the same, until an answer differs."""
    given = []

    class Watched(BuiltInComputer):
        async def place(self, *args):
            given[-1].append((args, fleet := await super().place(*args)))
            return fleet

        async def shoot(self, *args):
            given[-1].append((args, square := await super().shoot(*args)))
            return square

    answers, moved = [], SHIPS | {"Patrol boat": "A-9 A-10"}
    assert moved != SHIPS
    async with opened(db, Watched) as matches:
        for ships in (SHIPS, moved):
            given.append([])
            seat = await begun(matches, [past(OTHER_SHIPS)] * 3, OTHER_SHIPS)
            await seat.resign()
            await seat.rematch()
            await seat.place(ships)
            answers.append(await exchange(seat, 15))
            assert all(
                game["ships"] == past(OTHER_SHIPS)["ships"] for game in memory_in(seat.match)
            )
    alike = next((n for n, (a, b) in enumerate(zip(*answers, strict=True)) if a != b), 15)
    assert alike >= 5
    assert given[0][: alike + 3] == given[1][: alike + 3]


async def test_each_finished_round_is_added_once_and_a_rematch_can_replace_them(db):
    async with opened(db) as matches:
        seat = await begun(matches, [past(OTHER_SHIPS)])
        await seat.resign()  # with no shot fired
        assert memory_in(seat.match) == [past(OTHER_SHIPS)]
        await seat.rematch()
        await seat.resign()  # with no fleet placed
        await seat.rematch()
        both = [past(OTHER_SHIPS), past(searched=[], found=[], fired=[])]
        assert memory_in(seat.match) == both
        await seat.place(SHIPS)
        assert len(await exchange(seat, 2)) == 2
        await seat.resign()
        await seat.rematch([])
        assert memory_in(seat.match) == []
        fleets = [Fleet.random(CLASSIC, Random(n)).to_dict() for n in range(KEPT + 1)]
        for ships in fleets:
            await seat.place(ships)
            await seat.resign()
            await seat.rematch()
        known = [game["ships"] for game in memory_in(seat.match)]
        assert known == [list(ships.values()) for ships in fleets[1:]]


async def test_a_log_holds_a_memory_only_where_it_is_news(db):
    async with opened(db) as matches:
        seat = await begun(matches, [])
        await seat.resign()
        await seat.rematch([past(searched=[], found=[], fired=[])])
        assert [played.memory for played in (*seat.match.earlier, seat.match.round)] == [None, None]
        assert await matches.place_bot(None, CLASSIC, 1, [], None) == {"seed": 0, "bot_fleet": None}


@pytest.mark.parametrize(
    ("memory", "cause"),
    [
        ({}, "a list"),
        ([past()] * (KEPT + 1), f"at most {KEPT}"),
        ([7], '"kind"'),
        ([past(kind=kind_of(Rules.preset("sea-battle")))], '"kind"'),
        ([past(), past(fired=["A-1"] * 101)], '"fired"'),
        ([past(found=[None])], '"found"'),
        ([past(searched=["Z-1"])], "Z-1"),
        ([past() | {"ships": list(SHIPS.values())[:4]}], "Patrol boat"),
    ],
)
async def test_a_bad_memory_is_refused_with_its_cause(db, memory, cause):
    async with opened(db) as matches:
        with pytest.raises(RedpegError, match=cause) as refusal:
            await matches.create(Setup(CLASSIC, "nemesis", memory=memory))
        assert refusal.value.code == "bad_request"


@pytest.mark.parametrize("opponent", ["admiral", "friend"])
async def test_no_other_opponent_takes_one(db, opponent):
    async with opened(db) as matches:
        with pytest.raises(RedpegError, match="Nemesis"):
            await matches.create(Setup(CLASSIC, opponent, memory=[past()]))


async def test_the_operations_take_a_memory_and_find_habits():
    service = new_service()
    made = await ask(service, "POST /api/games", opponent="nemesis", memory=[past()])
    seat = await service.matches.seat(made["id"])
    assert memory_in(seat.match) == [past()]
    await seat.resign()
    await ask(
        service, f"POST /api/games/{made['id']}/rematch", made["token"], memory=[past(OTHER_SHIPS)]
    )
    assert memory_in(seat.match) == [past(OTHER_SHIPS)]
    found = await ask(service, "POST /api/habits", games=[{"fleet": SHIPS, "shots": []}] * 3)
    assert found["hiding"] == Message("habit-same-fleet", count=3, games=3)
    await service.aclose()


def test_a_stored_log_keeps_what_it_knew_in_each_round():
    lines = (ROOT / "tests/fixtures/match-nemesis-v1.jsonl").read_text().splitlines()
    first, *rest = (Entry(n, 0, json.loads(line)) for n, line in enumerate(lines, 1))
    match = events.start("0" * 20, first)
    known = [memory_in(match)]
    for entry in rest:
        match = events.apply(match, entry)
        if entry.event["type"] == "rematch":
            known.append(memory_in(match))
    assert [len(games) for games in known] == [1, 2, 0]
    assert known[0] == [past(OTHER_SHIPS)]
    assert known[1][1] == past(searched=["A-1"], found=known[1][1]["found"], fired=["J-10"])
