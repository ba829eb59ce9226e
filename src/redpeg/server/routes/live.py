"""The socket: the view now, and again at each change."""

import asyncio
import json
from contextlib import suppress
from typing import Any

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic_core import to_json

from redpeg.core.errors import RedpegError
from redpeg.matches.matches import Seat
from redpeg.server.errors import status_of
from redpeg.server.limits import client
from redpeg.server.services import Services, services_of

_FIRST_MESSAGE_SECONDS = 10
# Sending on a socket that has just closed raises either, depending on who closed it.
_GONE = (WebSocketDisconnect, RuntimeError)

router = APIRouter()


@router.websocket("/api/games/{id}/live")
async def live(socket: WebSocket, id: str) -> None:
    services = services_of(socket)
    with suppress(*_GONE):
        await socket.accept()
        try:
            with services.address_sockets.hold(client()):
                seat = await services.matches.admit(id, await _token(socket))
                await _follow(socket, services, seat)
        except RedpegError as error:
            await socket.close(4000 + status_of(error), error.code)


async def _token(socket: WebSocket) -> str:
    token = None
    with suppress(TimeoutError):
        async with asyncio.timeout(_FIRST_MESSAGE_SECONDS):
            token = (await _message(socket)).get("token")
    if not isinstance(token, str):
        raise RedpegError('The first message must be {"token": "..."}.', "bad_json")
    return token


async def _follow(socket: WebSocket, services: Services, seat: Seat) -> None:
    # Spectators are counted apart, so that they cannot crowd out a player.
    places = services.spectator_sockets if seat.access.spectator else services.seat_sockets
    with places.hold((seat.match.id, seat.access)), seat.watch() as changed:
        await seat.refresh()
        changed.set()
        pusher, sender = asyncio.create_task(_push(socket, seat, changed)), object()
        try:
            while True:
                message = await _message(socket)
                services.messages.spend(sender)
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
            await socket.send_text(to_json(seat.view()).decode())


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
