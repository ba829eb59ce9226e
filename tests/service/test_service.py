"""The service needs nothing around it, and runs every kind of game alike."""

import subprocess
import sys
import textwrap

import pytest
from starlette.testclient import TestClient

from redpeg import games
from redpeg.games.match.setup import Setup
from redpeg.games.table.shapes import TableSetup
from redpeg.server.app import create_app
from redpeg.server.settings import Settings
from redpeg.service import InlineWorkers, MemoryStore, Service
from redpeg.service.upkeep import Upkeep
from tests.server.players import ok, refusal
from tests.service.games import friends, running
from tests.support import CLASSIC, refused

WHOLE_GAMES = """
import asyncio, sys, threading

class OnlyTheStandardLibrary:
    def find_spec(self, name, *_):
        package = name.partition(".")[0]
        allowed = {*sys.stdlib_module_names, "redpeg", "typing_extensions"}
        if package not in allowed or package in ("sqlite3", "http"):
            raise ImportError(name)

sys.meta_path.insert(0, OnlyTheStandardLibrary())
threading.Thread.start = None

from redpeg.games.match.setup import Setup
from redpeg.games.table.shapes import TableMove, TableSetup
from redpeg.service import InlineWorkers, MemoryStore, Service
from random import Random
from redpeg import Fleet, Rules
from redpeg.core.ocean import Ocean
from redpeg.records import read_record

async def main():
    service = Service(MemoryStore(), InlineWorkers())
    rules = Rules.preset("salvo")
    fleet = Fleet.random(rules, Random()).to_dict()
    made = await service.matches.create(Setup(rules, "captain"))
    seat, squares = await service.matches.admit(made["id"], made["token"]), iter(rules.squares)
    await seat.place(fleet)
    while not (view := seat.view())["ended"]:
        await (seat.fire(next(squares)) if view["your_turn"] else asyncio.sleep(0))
    record = read_record(await seat.record())
    print(view["ended"], record.game == seat.match.round.game)

    tables, squares = service.solo["tables"], iter(rules.squares)
    ocean = Ocean(Fleet.place(rules, fleet))
    made = await tables.create(TableSetup(rules="salvo", opponent="sailor"))
    view = await tables.view(made["id"], made["token"])
    while not view["ended"]:
        if view["calling"]:
            report, ocean = ocean.fire(view["calling"])
            move = {"move": "answer", **report.to_dict()}
        else:
            move = {"move": "fire", "square": str(next(squares))}
        view = await tables.move(*made.values(), TableMove(version=view["version"], **move))
    print(view["ended"])

asyncio.run(main())
"""

COUNTING_GAME = """
    from dataclasses import dataclass
    from redpeg.core.shapes import TypedDict
    from redpeg.games.kind import Move, SoloKind, Status

    @dataclass
    class Start:
        at: int = 0

    @dataclass(frozen=True, kw_only=True)
    class Add(Move):
        amount: int

    class Total(TypedDict):
        total: int

    KIND = SoloKind(
        name="count", path="counts", setup_shape=Start, move_shape=Add, view_shape=Total,
        start=lambda _, entry: (entry.event["at"],),
        apply=lambda amounts, entry: (*amounts, entry.event["amount"]),
        status=lambda _: Status.OPEN,
        create=lambda setup, _: {"at": setup.at},
        decide=lambda _, move, __: {"amount": move.amount},
        version=lambda amounts: len(amounts) - 1,
        view=lambda amounts: {"total": sum(amounts)},
        hint_view=None, finished=None, record=None,
    )
"""


def test_whole_games_need_no_library_and_no_thread():
    done = subprocess.run([sys.executable, "-c", WHOLE_GAMES], capture_output=True, text=True)
    assert done.stdout == "sunk True\nsunk\n", done.stderr


def test_a_new_kind_of_game_is_one_folder(tmp_path, monkeypatch):
    (tmp_path / "counting").mkdir()
    (tmp_path / "counting/__init__.py").write_text(textwrap.dedent(COUNTING_GAME))
    monkeypatch.setattr(games, "__path__", [*games.__path__, str(tmp_path)])
    app = create_app(Settings(db=str(tmp_path / "games")))
    with TestClient(app, "http://localhost") as http:
        made = ok(http.post("/api/counts", json={"at": 5}))
        http.headers["Authorization"] = f"Bearer {made['token']}"
        moves = f"/api/counts/{made['id']}/moves"
        for _ in range(2):
            assert ok(http.post(moves, json={"version": 0, "amount": 2})) == {"total": 7}
        assert refusal(http.post(moves, json={"version": 0, "amount": 3})) == (409, "conflict")
        assert refusal(http.post(moves, json={"version": 1})) == (422, "bad_request")
        assert http.portal.call(app.state.context.store.prune, -1) == []  # it is no draft


@pytest.mark.anyio
async def test_every_kind_of_game_says_to_upgrade_for_an_event_from_a_later_release():
    store = MemoryStore()
    service = Service(store, InlineWorkers())
    tables = service.solo["tables"]
    for made, look in (
        (await service.matches.create(Setup(CLASSIC, "shared")), service.matches.admit),
        (await tables.create(TableSetup()), tables.view),
    ):
        await store.append(made["id"], 2, {"type": "not invented yet"})
        with refused("error-too-new", code="too_new"):
            await look(made["id"], made["token"])


@pytest.mark.anyio
async def test_a_game_deleted_through_one_server_is_gone_from_anothers_memory(db):
    async with running(db) as one, running(db) as two:
        host, guest = await friends(one.matches)
        far_host, far_guest = [await two.matches.seat(host.match.id, seat) for seat in (0, 1)]
        await host.delete()
        with refused("error-no-game"):
            await far_host.fire("A-1")
        await guest.delete()
        with far_guest.watch() as changed:
            await Upkeep(two, 600, 600).heartbeat()
            assert changed.is_set()
        with refused("error-no-game"):
            await far_guest.look()


@pytest.mark.anyio
async def test_a_heartbeat_does_not_reread_a_game_that_was_played_meanwhile(db, monkeypatch):
    async with running(db) as service:
        host, _ = await friends(service.matches)
        versions = service.store.versions

        async def overtaken(ids):
            found = await versions(ids)
            await host.fire("A-1")
            monkeypatch.delattr(type(service.store), "read")  # which would hold the game's lock
            return found

        monkeypatch.setattr(service.store, "versions", overtaken)
        with host.watch():
            await Upkeep(service, idle=60, abandoned=60).heartbeat()
        assert service.matches.logs.unreadable == {}
