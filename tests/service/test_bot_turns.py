import asyncio
import threading
from math import dist
from random import Random

import pytest

from redpeg import Fleet, Report, Rules
from redpeg.games.match.setup import Setup
from redpeg.service.computer import BuiltInComputer
from tests.service.games import bot_is_done, opened, until
from tests.store.databases import failing_writes
from tests.support import CLASSIC, PRESETS, refused

pytestmark = pytest.mark.anyio
SALVO = Setup(Rules.preset("salvo"), "captain", first="opponent")


@pytest.fixture
def db(tmp_path):
    return str(tmp_path / "games")


async def started(matches, setup=SALVO, seed=7):
    seat = await matches.seat((await matches.create(setup, seed))["id"])
    await seat.place(Fleet.random(setup.rules, Random(1)).to_dict())
    return seat


class Stalls(BuiltInComputer):
    async def shoot(self, bot, seed, view, memory):
        if len(view.fired) == 2:
            await asyncio.Event().wait()
        return await super().shoot(bot, seed, view, memory)


@pytest.mark.parametrize("preset", PRESETS)
async def test_a_whole_game_then_a_rematch_that_the_other_player_starts(db, preset):
    rules = Rules.preset(preset)
    async with opened(db) as matches:
        seat = await started(matches, Setup(rules, "captain", first="me"), seed=1)
        squares = iter(rules.squares)
        while (view := await until(seat, bot_is_done))["your_turn"]:
            await seat.fire(next(squares))
        assert (view["winner"], view["ended"], view["afloat"]) == ("opponent", "sunk", [])
        await seat.rematch()
        await seat.place(view["fleet"])
        again = await until(seat, bot_is_done)
        assert (again["round"], again["score"]) == (2, {"you": 0, "opponent": 1})
        assert again["order"][0] == "opponent"
        await seat.resign()
        assert seat.view()["enemy_fleet"] != view["enemy_fleet"]


async def test_in_a_rematch_it_finishes_ships_as_in_the_first_game(db):
    async with opened(db) as matches:
        seat = await started(matches, Setup(CLASSIC, "captain", first="me"), seed=1)
        for _ in range(2):
            squares = iter(CLASSIC.squares)
            while (view := await until(seat, bot_is_done))["your_turn"]:
                await seat.fire(next(squares))
            assert view["afloat"] == []
            wounds = []
            for shot in (Report.from_dict(CLASSIC, said) for said in view["received"]):
                assert not wounds or any(dist(shot.square, hit.square) == 1 for hit in wounds)
                if shot.result == "hit":
                    wounds.append(shot)
                elif shot.result == "sunk":
                    wounds = [hit for hit in wounds if hit.ship != shot.ship]
            await seat.rematch()
            await seat.place(view["fleet"])


async def test_a_restart_in_mid_salvo_resumes_the_very_same_turn(db):
    async with opened(db, Stalls) as matches:
        seat = await started(matches)
        await until(seat, lambda view: len(view["received"]) == 2)
    async with opened(db) as matches:
        resumed = await until(await matches.seat(seat.match.id), bot_is_done)
        unbroken = await until(await started(matches), bot_is_done)
    assert len(resumed["received"]) == 5
    assert resumed["received"] == unbroken["received"]


async def test_two_servers_that_both_resume_a_turn_fire_it_once(db):
    async with opened(db, Stalls) as matches:
        game_id = (await started(matches)).match.id
    async with opened(db) as one, opened(db) as two:
        seats = await asyncio.gather(one.seat(game_id), two.seat(game_id))
        first, second = await asyncio.gather(*(until(seat, bot_is_done) for seat in seats))
    assert first == second
    assert (len(first["received"]), first["phase"]) == (5, "playing")


async def test_a_bot_carries_on_after_a_failed_write(db, caplog):
    go = asyncio.Event()

    class Waits(BuiltInComputer):
        async def prepare(self, bot):
            await go.wait()

        def warming_up(self, bot):
            return not go.is_set()

    async with opened(db, Waits) as matches, asyncio.timeout(30):
        seat = await started(matches)
        with failing_writes(db):
            go.set()
            while "The database failed" not in caplog.text:
                await asyncio.sleep(0.01)
        assert len((await until(seat, bot_is_done))["received"]) == 5


async def test_an_illegal_shot_forfeits_and_a_bot_is_shown_no_enemy_fleet(db):
    shown = []

    class Repeats(BuiltInComputer):
        async def shoot(self, bot, seed, view, memory):
            shown.append(view)
            return "A-1"

    async with opened(db, Repeats) as matches:
        seat = await started(matches)
        assert (await until(seat, bot_is_done))["winner"] == "you"
    assert "A-1" in seat.match.round.forfeit
    assert [view.enemy_fleet for view in shown] == [None, None]


async def test_warming_up_is_told_while_other_games_go_on(db, monkeypatch):
    compiled = threading.Event()
    monkeypatch.setattr("redpeg.solver.warmup.warm_up", lambda: compiled.wait(30))
    async with opened(db) as matches:
        seat = await started(matches, Setup(CLASSIC, "admiral", first="me"))
        assert seat.view()["warming_up"]
        other = await until(await started(matches), bot_is_done)
        assert not other["warming_up"]
        assert seat.view()["warming_up"]
        compiled.set()
        assert (await until(seat, lambda view: not view["warming_up"]))["your_turn"]


async def test_a_server_does_not_open_a_terminals_game(db):
    async with opened(db, kind="terminal") as terminal, opened(db) as server:
        made = await terminal.create(Setup(CLASSIC, "shared"))
        assert (await terminal.admit(made["id"], made["token"])).match.id == made["id"]
        with refused("error-no-game"):
            await server.admit(made["id"], made["token"])
