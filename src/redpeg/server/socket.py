"""The socket: the view now, and again at each change."""

import asyncio
import json
from contextlib import suppress
from typing import Any

from starlette.websockets import WebSocket, WebSocketDisconnect

from redpeg.core.errors import Code, RedpegError
from redpeg.messages import Wording, best_language
from redpeg.server.context import Context
from redpeg.server.language import reader
from redpeg.server.limits import Limits, client
from redpeg.server.responses import json_bytes, status_of
from redpeg.service.matches import Seat

_FIRST_MESSAGE_SECONDS = 10
# Sending on a socket that has just closed raises either, depending on who closed it.
_GONE = (WebSocketDisconnect, RuntimeError)


async def live(socket: WebSocket) -> None:
    context: Context = socket.app.state.context
    with suppress(*_GONE):
        await socket.accept()
        try:
            with context.limits.address_sockets.hold(client()):
                seat = await context.service.matches.admit(
                    socket.path_params["id"], await _greeting(socket)
                )
                await _follow(socket, context.limits, seat)
        except RedpegError as error:
            await _refuse(socket, error)


async def _refuse(socket: WebSocket, error: RedpegError) -> None:
    await socket.close(4000 + status_of(error), error.code)


async def _greeting(socket: WebSocket) -> str:
    """Reads the first message, and gives its token."""
    first: dict[str, Any] = {}
    with suppress(TimeoutError):
        async with asyncio.timeout(_FIRST_MESSAGE_SECONDS):
            first = await _message(socket)
    if isinstance(language := first.get("language"), str):  # a page cannot set a socket's headers
        reader.set(Wording(best_language([language])))
    if not isinstance(token := first.get("token"), str):
        raise RedpegError('The first message must be {"token": "..."}.', Code.BAD_JSON)
    return token


async def _follow(socket: WebSocket, limits: Limits, seat: Seat) -> None:
    # Spectators are counted apart, so that they cannot crowd out a player.
    limit = limits.spectator_sockets if seat.access.spectator else limits.seat_sockets
    with limit.hold(seat.who), seat.watch() as changed:
        await seat.refresh()
        changed.set()
        pusher, sender = asyncio.create_task(_push(socket, seat, changed)), object()
        try:
            while True:
                message = await _message(socket)
                limits.messages.spend(sender)
                if message.get("type") == "ping":
                    await socket.send_json({"type": "pong", "version": seat.match.version})
        finally:
            pusher.cancel()


async def _push(socket: WebSocket, seat: Seat, changed: asyncio.Event) -> None:
    """Only this task waits for a slow reader, who skips straight to the newest view."""
    with suppress(*_GONE):
        while True:
            await changed.wait()
            changed.clear()
            try:
                view = await seat.look()
            except RedpegError as error:  # the game has been deleted, or this token shut out
                return await _refuse(socket, error)
            await socket.send_text(json_bytes(view).decode())


async def _message(socket: WebSocket) -> dict[str, Any]:
    """The next message, which is empty unless it is a JSON object."""
    event = await socket.receive()
    if event["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    try:
        message = json.loads(event.get("text") or event.get("bytes") or "")
    except (ValueError, RecursionError):
        return {}
    return message if isinstance(message, dict) else {}
