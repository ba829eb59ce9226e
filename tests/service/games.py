"""Matches played in this process."""

import asyncio
from contextlib import aclosing, asynccontextmanager, closing
from unittest.mock import patch

from redpeg.games.match import commands
from redpeg.games.match.setup import Setup
from redpeg.service import MemoryStore, Service
from redpeg.service.computer import BuiltInComputer
from redpeg.threads import ThreadWorkers
from tests.server.players import OTHER_SHIPS
from tests.store.databases import connect
from tests.support import CLASSIC, SHIPS


class _Alone:
    """The lobby of a store in memory, which no other server shares."""

    def __init__(self, clock):
        self.clock, self._spans = clock, []

    async def sightings(self, _):
        return []

    async def save_uptime(self, span):
        self._spans = [span]

    async def uptime(self, after):
        return self._spans


def lobby_of(store):
    return _Alone(store.clock) if isinstance(store, MemoryStore) else store.lobby


@asynccontextmanager
async def running(db, computer=BuiltInComputer, kind="match", **options):
    with closing(ThreadWorkers()) as workers:
        async with (
            connect(db, **options) as store,
            aclosing(
                Service(
                    store, workers, lobby_of(store), computer=computer(workers), match_kind=kind
                )
            ) as service,
        ):
            yield service


@asynccontextmanager
async def opened(*args, **options):
    async with running(*args, **options) as service:
        yield service.matches


async def invitation(matches, rules=CLASSIC, claim_after=None, **setup):
    """Only a stored game can have `claim_after`, so it is put in the first event."""
    create = commands.create
    with patch.object(commands, "create", lambda *it: create(*it) | {"claim_after": claim_after}):
        return await matches.create(Setup(rules, first="me", **setup))


async def friends(matches, fleets=(SHIPS, OTHER_SHIPS), rules=CLASSIC, **setup):
    made = await invitation(matches, rules, **setup)
    joined = await matches.friends.invites.join(made["id"], made["invite"], "Bo", None)
    seats = [await matches.admit(made["id"], seat["token"]) for seat in (made, joined)]
    for seat, ships in zip(seats, fleets, strict=False):
        await seat.place(ships)
    return seats


async def until(seat, wanted):
    with seat.watch() as changed:
        async with asyncio.timeout(30):
            while not wanted(view := seat.view()):
                await changed.wait()
                changed.clear()
    return view


async def pass_time(clock, seconds, *servers):
    """With these servers on all the while. To move the clock alone is to have them asleep."""
    for step in (0, *[10] * (seconds // 10), seconds % 10):
        clock.now += step
        for matches in servers:
            await matches.friends.uptime.beat()


async def next_round(loser, winner):
    for step in (loser.resign, loser.rematch, winner.rematch):
        await step()


def bot_is_done(view):
    return view["your_turn"] or view["phase"] == "over"
