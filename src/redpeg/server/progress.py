"""A slow operation's response: plain JSON, or lines of JSON that tell its progress first."""

import asyncio
from collections.abc import AsyncIterator, Coroutine
from typing import Any

from starlette.requests import Request
from starlette.responses import Response, StreamingResponse

from redpeg.core.errors import RedpegError
from redpeg.server.responses import Json, error_response, json_bytes
from redpeg.server.workers import Ticket, review_ticket
from redpeg.service.operations.call import Call

LINES = "application/x-ndjson"
_LOOK_SECONDS = 0.2


async def with_progress(
    request: Request, call: Call, work: Coroutine[Any, Any, object]
) -> Response:
    """Lines are sent only to a client that accepts them, and only if the work proves slow."""
    if LINES not in request.headers.get("accept", ""):
        return Json(await work)
    review_ticket.set(ticket := Ticket())
    task = asyncio.create_task(work)
    # A refusal comes before any progress, and so keeps its status.
    while not await _ended(task):
        if await request.is_disconnected():
            _stop(call, task)
            return Response(status_code=204)
        if call.share is not None or ticket.place:
            # The header stops nginx from holding the lines back.
            lines = _lines(call, ticket, task)
            return StreamingResponse(lines, 200, {"X-Accel-Buffering": "no"}, LINES)
    return Json(task.result())


async def _ended(task: asyncio.Task[object]) -> bool:
    await asyncio.wait([task], timeout=_LOOK_SECONDS)
    return task.done()


def _stop(call: Call, task: asyncio.Task[object]) -> None:
    call.stopped = True
    if call.share is None:  # once it runs, it must hold its lane until its thread is free
        task.cancel()


async def _lines(call: Call, ticket: Ticket, task: asyncio.Task[object]) -> AsyncIterator[bytes]:
    try:
        while not task.done():
            queued = {"place": place} if (place := ticket.place) else {}
            yield json_bytes({"progress": call.share or 0, **queued}) + b"\n"
            await _ended(task)
        yield json_bytes(task.result()) + b"\n"
    except RedpegError as error:
        yield bytes(error_response(error).body) + b"\n"
    finally:
        _stop(call, task)
