"""Matches played in-process."""

import asyncio
from contextlib import asynccontextmanager, closing

from redpeg.matches.computer import BuiltInComputer
from redpeg.matches.matches import open_matches
from redpeg.matches.opening import Setup
from redpeg.matches.thinking import Thinking
from redpeg.store.store import open_store
from tests.server.players import OTHER_SHIPS
from tests.support import CLASSIC, SHIPS


@asynccontextmanager
async def opened(db, computer=BuiltInComputer, kind="match", **options):
    with closing(Thinking()) as thinking:
        async with (
            open_store(db, **options) as store,
            open_matches(store, computer(thinking), kind) as matches,
        ):
            yield matches


async def friends(matches, fleets=(SHIPS, OTHER_SHIPS), rules=CLASSIC, **setup):
    made = await matches.create(Setup(rules, first="me", **setup))
    token = await matches.invites.join(made.id, made.invite, "Bo", None)
    seats = [await matches.admit(made.id, secret) for secret in (made.token, token)]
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


def bot_is_done(view):
    return view["your_turn"] or view["phase"] == "over"
