"""The daily fleet. These store nothing and read no clock: the player names the day."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from functools import partial
from typing import Annotated

from redpeg.core.errors import Code, RedpegError
from redpeg.core.schema import Schema
from redpeg.core.text import quoted
from redpeg.games.daily.play import Shots, admiral_shot, daily_view
from redpeg.games.daily.shapes import DailyPar, DailyView
from redpeg.messages import Message
from redpeg.service.operations.calls import Call
from redpeg.service.operations.table import Table
from redpeg.service.workers import Job

operation = Table()
_Day = Annotated[str, Schema(examples=["2026-12-25"])]


@operation("POST /api/daily")
async def view_daily(
    call: Call, *, day: _Day, shots: Annotated[Sequence[str], Schema(maxItems=100)] = ()
) -> DailyView:
    """The answers to these shots at a day's fleet. Nothing is stored."""
    return daily_view(_checked(day), shots)


@operation("POST /api/daily/par")
async def daily_par(call: Call, *, day: _Day) -> DailyPar:
    """How many shots the Admiral needs to sink a day's fleet."""
    service, next_shot = call.service, partial(admiral_shot, _checked(day))
    await service.require_solver()
    shots: Shots = ()
    # A shot at a time, so that on the site the player's own shots are answered in between.
    while square := await service.workers.run(partial(next_shot, shots), Job.REVIEW):
        shots += (square,)
    return {"par": len(shots)}


def _checked(day: str) -> str:
    """Only one spelling is a day, since another would hash to another fleet."""
    with suppress(ValueError):
        if date.fromisoformat(day).isoformat() == day:
            return day
    raise RedpegError(Message("daily-error-day", text=quoted(day)), Code.BAD_INPUT)
