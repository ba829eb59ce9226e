"""Whether a class behind one address waits for one another's heavy work. For Linux.

Run: python benchmarks/classroom.py

Of 30 pupils, 26 play Classic against the five levels, a shot about every second. In every other
period one more starts a round against Nemesis on 26 by 26, and three ask for review after review.
Then, while the class plays and reviews, Nemesis is played under nine more rules of that size.
"""

import argparse
import asyncio
import json
import re
import tempfile
import time
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random
from statistics import quantiles

import httpx
import uvloop
from load import Http
from nemesis_cost import house, remembered
from websockets.asyncio.client import connect

from redpeg import Fleet, Game, Rules
from redpeg.bots.levels import OPPONENTS, make_bot
from redpeg.records import Record, write_record
from redpeg.solver.warmup import warm_up
from tests.server.running import Server

PLAYERS = 26
REVIEWED = ("schiffe-versenken", "classic", "sea-battle")
SETTLING_SECONDS = 1


class Classroom:
    def __init__(self, http, port):
        self.http, self.port, self.rng = http, port, Random(1)
        self.waits = {"Nobody else": [], "Nemesis and reviews": [], "Nemesis's player": []}
        self.period = []
        """Takes the waits of the shots that are fired now."""
        self.reviews, self.last_place = 0, 0

    @asynccontextmanager
    async def game(self, rules, bot, **setup):
        """Gives a function that fires, and returns the wait for the reply, or None at the end."""
        setup |= {"rules": rules.to_dict(), "opponent": bot, "first": "me"}
        made = (await self.http.post("/api/games", json=setup)).raise_for_status().json()
        path, bearer = f"/api/games/{made['id']}", f"Bearer {made['token']}"
        fleet = {"fleet": Fleet.random(rules, self.rng).to_dict()}
        placed = await self.http.put(f"{path}/fleet", json=fleet, headers={"Authorization": bearer})
        placed.raise_for_status()
        targets = self.rng.sample(rules.squares, len(rules.squares))

        async def fire():
            body, shots = f'{{"square": "{targets.pop()}"}}', len(rules.squares) - len(targets)
            start = time.perf_counter()
            await shooter.send(
                f"POST {path}/shots HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: {bearer}\r\n"
                f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n"
                f"\r\n{body}".encode()
            )
            while (view := json.loads(await socket.recv()))["phase"] != "over":
                if len(view["received"]) == shots:
                    return time.perf_counter() - start
            return None

        loop = asyncio.get_running_loop()
        wire, shooter = await loop.create_connection(Http, "127.0.0.1", self.port)
        try:
            async with connect(f"ws://127.0.0.1:{self.port}{path}/live", proxy=None) as socket:
                await socket.send(json.dumps({"token": made["token"]}))
                await socket.recv()
                yield fire
        finally:
            wire.close()

    async def play(self, bot):
        rules = Rules.preset("classic")
        while True:
            async with self.game(rules, bot) as fire:
                while True:
                    await asyncio.sleep(self.rng.uniform(0.2, 1.8))
                    period = self.period
                    if (wait := await fire()) is None:
                        break
                    period.append(wait)

    async def play_nemesis(self, rules, memory, shots):
        async with self.game(rules, "nemesis", memory=memory) as fire:
            for _ in range(shots):
                self.waits["Nemesis's player"].append(await fire())
                await asyncio.sleep(0.5)

    async def review(self, records):
        headers = {"Accept": "application/x-ndjson"}
        for text in records:
            async with self.http.stream(
                "POST", "/api/reviews", content=text, headers=headers
            ) as it:
                async for line in it.raise_for_status().aiter_lines():
                    if line.startswith('{"progress"'):
                        self.last_place = max(self.last_place, json.loads(line).get("place", 0))
            if line.startswith('{"error"'):
                raise RuntimeError(line)
            self.reviews += 1


@asynccontextmanager
async def meanwhile(*works):
    """If any of them fails, so does the run."""
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(work) for work in works]
        yield
        for task in tasks:
            task.cancel()


def record(preset, seed):
    rules = Rules.preset(preset)
    bots = [make_bot("captain", rules, 2 * seed + player) for player in (0, 1)]
    game = Game.start(rules, [bot.place() for bot in bots])
    while game.winner is None:
        game = game.fire(bots[game.turn].shoot(game.view(game.turn)))
    return write_record(Record(game))


async def measure(server, options):
    rng = Random(2)
    rules = [house(20), *(house(20, longest) for longest in range(6, 6 + options.rules))]
    rounds = [(it, remembered(it, rng)) for it in [rules[0]] * options.periods + rules[1:]]
    # Each is a new game, so that no review is helped by an earlier one.
    records = [iter([record(preset, seed) for seed in range(40)]) for preset in REVIEWED]
    async with httpx.AsyncClient(base_url=server.url, timeout=300, trust_env=False) as http:
        room = Classroom(http, server.port)
        async with room.game(Rules(), "admiral") as fire:
            await fire()  # once the solver has loaded
        async with meanwhile(*(room.play(OPPONENTS[n % 5]) for n in range(PLAYERS))):
            await asyncio.sleep(3 * SETTLING_SECONDS)
            for game in rounds[: options.periods]:
                room.period = room.waits["Nobody else"]
                await asyncio.sleep(options.seconds)
                room.period = room.waits["Nemesis and reviews"]
                async with meanwhile(room.play_nemesis(*game, 100), *map(room.review, records)):
                    await asyncio.sleep(options.seconds)
                room.period = []
                await asyncio.sleep(SETTLING_SECONDS)
            before = peak_megabytes(server)
            async with meanwhile(*map(room.review, records)):
                for game in rounds[options.periods :]:
                    await room.play_nemesis(*game, 1)
    return room, before, peak_megabytes(server)


def peak_megabytes(server):
    status = Path(f"/proc/{server.process.pid}/status").read_text(encoding="utf-8")
    return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) * 1024 / 1e6


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--periods", type=int, choices=range(1, 11), default=4, help="of each kind")
    parser.add_argument("--seconds", type=int, choices=range(3, 31), default=10, metavar="3-30")
    parser.add_argument("--rules", type=int, choices=range(10), default=9, help="at the end")
    options = parser.parse_args()
    warm_up()
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        room, before, after = uvloop.run(asyncio.wait_for(measure(server, options), 900))
    print("| Beside the 26 | Shots | p50 | p99 | Longest |\n|---|---|---|---|---|")
    *periods, (_, own) = room.waits.items()
    slow = []
    for name, waits in periods:
        centiles = quantiles(waits, n=100, method="inclusive")
        times = (f"{1000 * it:.1f} ms" for it in (centiles[49], centiles[98], max(waits)))
        print(f"| {name} | {len(waits):,} | {' | '.join(times)} |")
        slow.append(centiles[98])
    print(f"\nThe p99 is {slow[1] / slow[0]:.2f} times as long.")
    print(f"Nemesis fired {len(own)} shots, and its longest took {max(own):.1f} s.")
    print(f"{room.reviews} reviews were made, and the queue reached place {room.last_place}.")
    print(
        f"The server peaked at {before:.0f} MB, and {after:.0f} after {options.rules} more rules."
    )


if __name__ == "__main__":
    main()
