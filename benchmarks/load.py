"""Load on a real server over loopback, with durable commits: `python benchmarks/load.py`.

For each database and number of games:
- Paced: every game, stopped somewhere in its course, fires every 2 seconds with both sockets open.
  The delay runs from when a shot was due to be sent until the opponent's socket has it.
- Peak: with those sockets still open, 50 more games at a time are played as fast as they are
  answered, each shot going to two sockets. This alternates with as many connections on an empty
  route of the same application, placed first among its routes.
"""

import argparse
import asyncio
import json
import multiprocessing
import re
import resource
import statistics
import sys
import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path
from random import Random

import psutil
import uvloop
from websockets.asyncio.client import connect

sys.path.insert(0, str(Path(__file__).parent.parent))

from redpeg import Fleet, Rules
from redpeg.games.match.setup import Setup
from redpeg.service import InlineWorkers, Service
from redpeg.store.sql import open_store
from tests.store.cluster import Cluster

RULES = Rules.preset("classic")
WHOLE_GAME = 90  # shots, by two good players together
INTERVAL, PEAK_GAMES, PEAK_ROUNDS, EMPTY_SECONDS = 2, 50, 2, 2
VERSION = re.compile(rb'"version":(\d+)')


def serve(db, ports):
    from starlette.responses import Response
    from starlette.routing import Route

    from redpeg.server.app import create_app
    from redpeg.server.listeners import listen
    from redpeg.server.running import run
    from redpeg.server.settings import Settings

    async def empty(request):
        return Response()

    settings = Settings(port=0, db=db, warm_up=False, sockets_per_address=100_000)
    app, listener = create_app(settings), listen(settings)
    app.router.routes.insert(0, Route("/empty", empty))
    app.router.routes.insert(0, app.router.routes.pop())
    run(app, settings, listener, lambda _: ports.put(listener.getsockname()[1]))


class Http(asyncio.Protocol):
    """A bare keep-alive client: a full one would be slower than the server that it measures."""

    def connection_made(self, transport):
        self.transport, self.data = transport, b""

    def send(self, request):
        self.answered = asyncio.get_running_loop().create_future()
        self.transport.write(request)
        return self.answered

    def data_received(self, data):
        self.data += data
        head, ended, body = self.data.partition(b"\r\n\r\n")
        if ended and len(body) == int(head.partition(b"content-length: ")[2].split()[0]):
            self.data = b""
            if head.startswith(b"HTTP/1.1 200"):
                if not self.answered.cancelled():
                    self.answered.set_result(None)
            else:
                self.answered.set_exception(RuntimeError(head + body))


class Players:
    """Both players of one game."""

    def __init__(self, rng):
        self.fleets = [Fleet.random(RULES, rng) for _ in range(2)]
        # One square of each fleet is spared, so that no game ends early.
        spared = [set(RULES.squares) - {fleet.squares()[0]} for fleet in reversed(self.fleets)]
        self.targets = [rng.sample(sorted(squares), len(squares)) for squares in spared]
        self.shots, self.awaited = 0, {}

    def next_shot(self):
        seat = self.shots % 2
        self.shots += 1
        return seat, self.targets[seat].pop()

    async def store(self, matches, shots):
        made = await matches.create(Setup(RULES, first="me"))
        self.id = made["id"]
        joined = await matches.friends.invites.join(self.id, made["invite"], None, None)
        self.tokens = [made["token"], joined["token"]]
        seats = [await matches.seat(self.id, seat) for seat in range(2)]
        for seat, fleet in zip(seats, self.fleets, strict=True):
            await seat.place(fleet.to_dict())
        for _ in range(shots):
            seat, square = self.next_shot()
            await seats[seat]._replace(key=f"shot {self.shots}").fire(square)
        self.version = seats[0].match.version

    async def connect(self, port):
        _, self.http = await asyncio.get_running_loop().create_connection(Http, "127.0.0.1", port)
        self.followers = []
        for seat, token in enumerate(self.tokens):
            url = f"ws://127.0.0.1:{port}/api/games/{self.id}/live"
            socket = await connect(url, proxy=None, ping_interval=None)
            await socket.send(json.dumps({"token": token}))
            await socket.recv()
            self.followers.append(asyncio.create_task(self.follow(seat, socket)))

    async def follow(self, seat, socket):
        with closing(socket.transport):
            while True:
                version = int(VERSION.search(await socket.recv(decode=False))[1])
                if heard := self.awaited.pop((seat, version), None):
                    heard.set_result(time.perf_counter())

    async def fire(self):
        """When the opponent heard of the shot."""
        (seat, square), self.version = self.next_shot(), self.version + 1
        heard = self.awaited[1 - seat, self.version] = asyncio.get_running_loop().create_future()
        body = f'{{"square": "{square}"}}'
        await self.http.send(
            f"POST /api/games/{self.id}/shots HTTP/1.1\r\nHost: 127.0.0.1\r\n"
            f"Authorization: Bearer {self.tokens[seat]}\r\nIdempotency-Key: shot {self.shots}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        return await heard

    async def fire_paced(self, start, end):
        delays = []
        while start < end:
            await asyncio.sleep(start - time.perf_counter())
            delays.append(await self.fire() - start)
            start += INTERVAL
        return delays

    async def play_through(self):
        for _ in range(WHOLE_GAME):
            await self.fire()
        return WHOLE_GAME

    async def ask_empty(self):
        count, end = 0, time.perf_counter() + EMPTY_SECONDS
        while time.perf_counter() < end:
            await self.http.send(b"GET /empty HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n")
            count += 1
        return count


class Rate:
    """Requests answered, over the time and the server's CPU time that they took."""

    def __init__(self, server):
        self.server, self.count, self.seconds, self.cpu = server, 0, 0, 0

    async def add(self, workers):
        cpu, start = sum(self.server.cpu_times()[:2]), time.perf_counter()
        self.count += sum(await asyncio.gather(*workers))
        self.seconds += time.perf_counter() - start
        self.cpu += sum(self.server.cpu_times()[:2]) - cpu

    @property
    def per_second(self):
        return self.count / self.seconds

    def __str__(self):
        return f"{self.per_second:,.0f} ({self.cpu / self.count * 1e6:.0f} us CPU)"


async def store_games(db, games, rng):
    paced = [Players(rng) for _ in range(games)]
    fresh = [Players(rng) for _ in range(PEAK_GAMES * PEAK_ROUNDS)]
    async with open_store(db) as store:
        matches = Service(store, InlineWorkers(), store.lobby).matches
        await asyncio.gather(
            *(pair.store(matches, rng.randrange(WHOLE_GAME)) for pair in paced),
            *(pair.store(matches, 0) for pair in fresh),
        )
    return paced, fresh


async def measure(server, port, paced, fresh, seconds, rng):
    async def connect_all(pairs):
        for first in range(0, len(pairs), 50):
            await asyncio.gather(*(pair.connect(port) for pair in pairs[first : first + 50]))

    await connect_all(paced)
    start = time.perf_counter() + 0.5
    runs = (pair.fire_paced(start + rng.random() * INTERVAL, start + seconds) for pair in paced)
    delays = [delay * 1000 for run in await asyncio.gather(*runs) for delay in run]
    await connect_all(fresh)
    empty, shots = Rate(server), Rate(server)
    for first in range(0, len(fresh), PEAK_GAMES):
        pairs = fresh[first : first + PEAK_GAMES]
        await empty.add(pair.ask_empty() for pair in pairs)
        await shots.add(pair.play_through() for pair in pairs)
    centiles = statistics.quantiles(delays, n=100)
    return (
        f"{len(delays):,} | {centiles[49]:.1f} | {centiles[98]:.1f} | "
        f"{server.memory_info().rss / 1e6:.0f} | {shots} | {empty} | "
        f"{shots.per_second / empty.per_second:.2f}"
    )


def row(db, games, seconds):
    rng, spawn = Random(1), multiprocessing.get_context("spawn")
    paced, fresh = uvloop.run(store_games(db, games, rng))
    ports = spawn.Queue()
    server = spawn.Process(target=serve, args=(db, ports), daemon=True)
    server.start()
    try:
        port = ports.get(timeout=60)
        run = measure(psutil.Process(server.pid), port, paced, fresh, seconds, rng)
        return uvloop.run(asyncio.wait_for(run, seconds + 120))
    finally:
        server.kill()
        server.join()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    databases = ["sqlite", "postgresql"]
    parser.add_argument("--databases", nargs="+", choices=databases, default=databases)
    parser.add_argument("--games", nargs="+", type=int, default=[100, 1000])
    parser.add_argument("--seconds", type=int, choices=range(2, 121), default=10, metavar="2-120")
    options = parser.parse_args()
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 65_536), most_files))
    print("| Database | Games | Paced shots | p50 ms | p99 ms | MB | Peak/s | Empty/s | Ratio |")
    print("|---" * 9 + "|")
    for database in options.databases:
        with ExitStack() as stack:
            folder = stack.enter_context(tempfile.TemporaryDirectory())
            cluster = stack.enter_context(Cluster()) if database == "postgresql" else None
            for games in options.games:
                db = cluster.new_database() if cluster else f"{folder}/{games}.sqlite3"
                print(f"| {database} | {games:,} | {row(db, games, options.seconds)} |", flush=True)


if __name__ == "__main__":
    main()
