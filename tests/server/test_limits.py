import asyncio
import socket
import threading
import time
from contextlib import ExitStack, closing

import pytest
from websockets.exceptions import ConnectionClosed

from redpeg import Fleet, Rules, View
from redpeg.server.limits import RateLimit, client, client_address
from redpeg.server.settings import Settings
from redpeg.server.workers import FairWorkers
from redpeg.service import MemoryStore, Service
from redpeg.service.computer import BuiltInComputer
from redpeg.service.workers import Job
from tests.server.players import create, friends, ok, refusal
from tests.server.running import ForkedServer
from tests.store.contract import Clock
from tests.support import CLASSIC, refused

TIGHT = {
    "REDPEG_GAMES_PER_MINUTE": "2",
    "REDPEG_JOINS_PER_MINUTE": "2",
    "REDPEG_LOOKUPS_PER_MINUTE": "2",
    "REDPEG_GESTURES_PER_MINUTE": "2",
    "REDPEG_MESSAGES_PER_MINUTE": "2",
    "REDPEG_SOCKETS_PER_SEAT": "2",
    "REDPEG_SPECTATORS_PER_GAME": "1",
    "REDPEG_SOCKETS_PER_ADDRESS": "4",
    "REDPEG_TRUSTED_PROXIES": "127.0.0.1",
}


@pytest.fixture(scope="module")
def tight(tmp_path_factory):
    with ForkedServer(tmp_path_factory.mktemp("tight"), env=TIGHT) as server:
        yield server


def test_each_rate_is_enforced_for_one_client_and_not_the_next(tight):
    with tight.client() as http:
        for address in ("10.0.0.1", "10.0.0.2"):
            http.headers["X-Forwarded-For"] = address
            (host, _), _ = create(http), create(http)
            assert refusal(http.post("/api/games")) == (429, "too_many")
            guesses = [http.post("/api/invites/preview", json={"code": "A"}) for _ in range(3)]
            assert [guess.status_code for guess in guesses] == [404, 404, 429]
            assert 0 < int(guesses[-1].headers["retry-after"]) <= 30
            assert refusal(host.post("/join", invite="A")) == (429, "too_many")
            assert [host.post("/links").status_code for _ in range(3)] == [200, 200, 429]
            reactions = [host.post("/reactions", reaction="hello") for _ in range(3)]
            assert [reaction.status_code for reaction in reactions] == [200, 200, 429]


def test_sockets_are_limited_and_spectators_cannot_crowd_out_players(tight):
    with tight.client() as http, ExitStack() as stack:
        host, guest = friends(http)
        spectator = host.spectator()

        def is_let_in(player):
            try:
                return bool(stack.enter_context(player.live()).next())
            except ConnectionClosed as closed:
                code = closed.rcvd.code
            assert code == 4429
            return False

        chatty = stack.enter_context(host.live())
        chatty.next()
        tries = (spectator, spectator, host, host, guest, guest)
        assert [is_let_in(player) for player in tries] == [True, False, True, False, True, False]
        for _ in range(3):
            chatty.socket.send("{}")
        with pytest.raises(ConnectionClosed, match="4429"):
            chatty.until(lambda _: False)


def test_a_forwarded_address_is_ignored_unless_the_proxy_is_trusted(tmp_path):
    with (
        ForkedServer(tmp_path, env={"REDPEG_GAMES_PER_MINUTE": "1"}) as server,
        server.client() as http,
    ):
        made = [http.post("/api/games", headers={"X-Forwarded-For": f"10.0.0.{n}"}) for n in (1, 2)]
    assert [answer.status_code for answer in made] == [200, 429]


def test_a_slow_reader_holds_up_nobody_and_skips_to_the_newest_view(tmp_path):
    rules = {"rows": 26, "columns": 26, "ships": [{"name": "Raft", "length": 1}]}
    squares = [str(square) for square in Rules.from_dict(rules).squares[:250]]
    fleet = Fleet.place(Rules.from_dict(rules), {"Raft": "Z-26"}).to_dict()
    with ForkedServer(tmp_path) as server, server.client() as http, socket.socket() as narrow:
        narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        narrow.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 536)
        narrow.connect(("127.0.0.1", server.port))
        host, guest = friends(http, (fleet, fleet), rules=rules)
        with host.live(sock=narrow, max_queue=1) as slow, guest.live() as quick:
            for square in squares:
                ok(host.fire(square))
                quick.until(lambda view: view["your_turn"])
                ok(guest.fire(square))
            slow.until(lambda view: len(view["order"]) == 500)
            assert len(slow.heard) < 400


def test_a_rate_limit_refills_and_an_ipv6_household_is_one_client():
    clock = Clock()
    limit = RateLimit("games", 6, clock)
    limit.spend("a", 6)
    with refused("error-rate", seconds=10):
        limit.spend("a")
    clock.now += 10
    limit.spend("a")
    clients = []
    for address in ("fd00::1", "fd00::2", "fd00:0:0:1::1", "::ffff:10.0.0.1", "10.0.0.1", ""):
        client_address.set(address)
        clients.append(client())
    assert [clients.index(each) for each in clients] == [0, 0, 2, 3, 3, 5]


def burn():
    end = time.thread_time() + 0.05
    while time.thread_time() < end:
        pass


async def asked_by(address, work):
    client_address.set(address)
    return await work


@pytest.mark.anyio
async def test_one_client_cannot_take_every_thread_or_unlimited_time():
    release = threading.Event()
    with closing(FairWorkers(Settings(solver_seconds_per_minute=0.02, solver_queue=8))) as pool:
        hog = [
            asyncio.create_task(asked_by("a", pool.run(release.wait, Job.REQUEST)))
            for _ in range(8)
        ]
        try:
            await asyncio.sleep(0)
            with refused("error-at-once", most=8):
                await asked_by("a", pool.run(int, Job.REQUEST))
            await asyncio.wait_for(asked_by("b", pool.run(burn, Job.REQUEST)), 30)
            with refused("error-rate", what="work"):
                await asked_by("b", pool.run(int, Job.REQUEST))
            assert await asked_by("c", pool.run(int, Job.REQUEST)) == 0
        finally:
            release.set()
        assert await asyncio.gather(*hog) == [True] * 8


@pytest.mark.anyio
async def test_a_clients_heavy_work_neither_holds_up_its_cadets_nor_spends_their_time():
    release, large = threading.Event(), View(Rules(rows=11))
    heavy = (Job.REQUEST, Job.QUESTION, Job.REVIEW, Job.SLOW_BOT, Job.LEARNING, Job.FILE)
    with closing(FairWorkers(Settings(solver_seconds_per_minute=0.02, solver_queue=6))) as pool:
        computer = BuiltInComputer(pool)
        waiting = [asyncio.create_task(pool.run(release.wait, job)) for job in heavy * 5]
        waiting.append(slow := asyncio.create_task(computer.shoot("cadet", 1, large, [])))
        try:
            await asyncio.sleep(0)
            assert await asyncio.wait_for(computer.shoot("cadet", 1, View(CLASSIC), []), 30)
            assert not slow.done()
        finally:
            release.set()
        await asyncio.gather(*waiting)
        await pool.run(burn, Job.REVIEW)
        with refused("error-rate", what="work"):
            await pool.run(int, Job.REVIEW)
        assert await asyncio.wait_for(pool.run(int, Job.BOT), 30) == 0


@pytest.mark.anyio
async def test_a_question_for_a_cold_solver_is_told_that_it_is_warming_up(monkeypatch):
    compiled = threading.Event()
    monkeypatch.setattr("redpeg.solver.warmup.warm_up", lambda: compiled.wait(30))
    monkeypatch.setattr("redpeg.solver.warmup.progress", lambda rules: 0.25)
    with closing(FairWorkers(Settings())) as pool:
        service = Service(MemoryStore(), pool)
        with refused("error-warming-up", code="warming_up") as caught:
            await service.hint(View(CLASSIC))
        assert caught.value.details == {"progress": 0.25}
        compiled.set()
        assert (await service.hint(View(CLASSIC)))["exact"]
