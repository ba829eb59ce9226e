"""A person's tries at the daily fleet. No clock is read: the page says what day it is there."""

from functools import partial
from typing import Annotated

from redpeg.core.schema import Schema, SquareText
from redpeg.games.daily.play import Shots, admiral_shot
from redpeg.players import tries
from redpeg.players.shapes import DailyTry, Day
from redpeg.service.operations.call import Call
from redpeg.service.operations.operation import Table
from redpeg.service.players.devices import Change
from redpeg.service.workers import Job

operation = Table(reach="page")


@operation("GET /api/players/{player}/daily/{day}")
async def view_daily(call: Call, player: str, day: str, today: str = "") -> DailyTry:
    """The answers to a person's shots at a day's fleet, and their streaks."""

    async def view(change: Change) -> DailyTry:
        return tries.view(change.items, await _with_tries(change, player), day, today)

    return await call.change(view)


@operation("POST /api/players/{player}/daily/{day}/shots")
async def fire_daily(
    call: Call,
    player: str,
    day: str,
    *,
    today: Day,
    seen: Annotated[int, Schema(minimum=0, maximum=100)],
    square: SquareText,
) -> DailyTry:
    """Fire the shot after those seen. A repeat counts once."""

    async def fire(change: Change) -> DailyTry:
        person = change.people.playing(await _with_tries(change, player))["id"]
        tries.fire(change.items, person, day, today, seen, square)
        return tries.view(change.items, person, day, today)

    return await call.change(fire)


@operation("POST /api/players/{player}/daily/{day}/par")
async def daily_par(call: Call, player: str, day: str, *, today: Day) -> DailyTry:
    """Give a try its par: how many shots the Admiral needs."""
    service, next_shot = call.service, partial(admiral_shot, tries.checked_day(day).isoformat())
    await service.require_solver()
    shots: Shots = ()
    # A shot at a time, so that on the site the player's own shots are answered in between.
    while square := await service.workers.run(partial(next_shot, shots), Job.QUESTION):
        shots += (square,)

    async def give(change: Change) -> DailyTry:
        person = await _with_tries(change, player)
        tries.give_par(change.items, person, day, len(shots))
        return tries.view(change.items, person, day, today)

    return await call.change(give)


async def _with_tries(change: Change, player: str) -> str:
    person = change.people.require(player)["id"]
    await change.read(under=tries.prefix_of(person))
    return person
