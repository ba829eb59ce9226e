"""A device that is used as the page uses it: only through the table of operations."""

import asyncio
import json
from random import Random

from redpeg import Fleet, Rules
from redpeg.games.daily.fleet import fleet_of
from redpeg.service import InlineWorkers, MemoryStore, Service
from redpeg.service.memory import MemoryDatabase
from tests.service.asking import ask

TINY = {"rows": 3, "columns": 3, "ships": [{"name": "Raft", "length": 2}]}
TODAY = "2026-12-25"


class Tablet:
    def __init__(self, store=None, lobby=None):
        self.database = MemoryDatabase()
        self.store = store or MemoryStore(self.database)
        self.service = Service(self.store, InlineWorkers(), lobby)

    def restart(self):
        self.service = Service(self.store, InlineWorkers())

    async def ask(self, route, token=None, /, player=None, **body):
        return await ask(
            self.service, route, token, headers={"player": player} if player else {}, **body
        )

    async def people(self):
        """Their ids by name."""
        return {it["name"]: it["id"] for it in (await self.ask("GET /api/device"))["people"]}

    async def chosen(self):
        return (await self.ask("GET /api/device"))["chosen"]

    async def add(self, name):
        return (await self.ask("POST /api/players", name=name))["chosen"]

    async def games(self):
        return await self.ask("GET /api/device/games")

    async def history(self, player=None, query=""):
        player = player or await self.chosen()
        return await self.ask(f"GET /api/players/{player}/history?today={TODAY}{query}")

    async def totals(self):
        """Rounds by name."""
        return {
            name: (await self.history(it))["total"] for name, it in (await self.people()).items()
        }

    async def begin(self, player=None, opponent="cadet", rules=TINY, **setup):
        player = player or await self.chosen()
        made = await self.ask(
            "POST /api/games", player=player, opponent=opponent, rules=rules, first="me", **setup
        )
        return await self.ask(f"GET /api/device/games/{made['id']}")

    async def finish(self, game, seed=0, shots=0):
        """Place every fleet, fire so many shots, and have the first seat resign."""
        path, tokens = f"/api/games/{game['id']}", game["tokens"]
        for token in tokens:
            view = await self.ask(f"GET {path}", token)
            if not view["ready"]["you"]:
                fleet = Fleet.random(Rules.from_dict(view["rules"]), Random(seed)).to_dict()
                await self.ask(f"PUT {path}/fleet", token, fleet=fleet)
        for square in ("A-1", "B-2", "C-3")[:shots]:
            while (
                not (view := await self.ask(f"GET {path}", tokens[0]))["your_turn"]
                and not view["ended"]
            ):
                await asyncio.sleep(0)
            if not view["ended"]:
                await self.ask(f"POST {path}/shots", tokens[0], square=square)
        if not (await self.ask(f"GET {path}", tokens[0]))["ended"]:
            await self.ask(f"POST {path}/resign", tokens[0])

    async def play(self, *who, seed=0, shots=0, **setup):
        game = await self.begin(*who, **setup)
        await self.finish(game, seed, shots)
        return game

    async def rematch(self, game, player=None):
        player = player or await self.chosen()
        return await self.ask(
            f"POST /api/games/{game['id']}/rematch", game["tokens"][0], player=player
        )

    async def daily(self, player=None, day=TODAY, today=TODAY):
        return await self.ask(
            f"GET /api/players/{player or await self.chosen()}/daily/{day}?today={today}"
        )

    async def fire_daily(self, *squares, player=None, day=TODAY, today=TODAY):
        player = player or await self.chosen()
        view = await self.daily(player, day, today)
        for square in squares:
            route = f"POST /api/players/{player}/daily/{day}/shots"
            view = await self.ask(route, today=today, seen=len(view["fired"]), square=square)
        return view

    async def sink_daily(self, day, today=None):
        return await self.fire_daily(
            *map(str, fleet_of(day).squares()), day=day, today=today or day
        )

    async def remembered(self, player=None):
        player = player or await self.chosen()
        return (await self.ask(f"POST /api/players/{player}/nemesis", rules=TINY))["remembered"]

    async def save(self):
        saved = await self.ask("POST /api/device/save")
        assert (saved["lost"], saved["left_out"]) == ([], 0)
        return saved["text"]

    async def load(self, text):
        """Gives the counts that are not 0."""
        loaded = await self.ask(
            "POST /api/device/load", raw=text.encode() if isinstance(text, str) else text
        )
        return {name: count for name, count in loaded.items() if count}

    def all_stored(self):
        return json.dumps(
            [self.database.devices, [log.entries for log in self.database.logs.values()]]
        )
