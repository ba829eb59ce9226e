"""Firing. Nearly every request is a shot, so a well-formed one skips FastAPI's machinery."""

import re

from fastapi import APIRouter, Request, Response
from pydantic import ValidationError
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from redpeg.core.errors import RedpegError
from redpeg.server import answers, schemas
from redpeg.server.answers import answer
from redpeg.server.errors import error_response
from redpeg.server.openapi import SEATED, with_header
from redpeg.server.services import seat_of

_PATH = re.compile(r"/api/games/(?P<id>[^/]+)/shots")
router = APIRouter()


@router.post(
    "/api/games/{id}/shots",
    response_model=answers.Report,
    openapi_extra=with_header(SEATED, "Idempotency-Key"),
)
async def fire(request: Request, body: schemas.Shot) -> Response:
    """Fire a shot. A repeat with the same Idempotency-Key gets the first answer."""
    seat = await seat_of(request)
    report = await seat.fire(body.square, request.headers.get("idempotency-key"))
    return answer(report.to_dict())


class ShotShortcut:
    """Calls `fire` directly. Anything unusual goes the long way, to the same route."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = _PATH.fullmatch(scope["path"]) if scope.get("method") == "POST" else None
        if path is None:
            await self._app(scope, receive, send)
            return
        scope["path_params"] = path.groupdict()
        try:
            message = await receive()
            if shot := _whole_shot(message):
                respond: ASGIApp = await fire(Request(scope), shot)
            else:
                respond, receive = self._app, _put_back(message, receive)
        except RedpegError as error:
            respond = error_response(error)
        await respond(scope, receive, send)


def _whole_shot(message: Message) -> schemas.Shot | None:
    if message.get("more_body"):
        return None
    try:
        return schemas.Shot.model_validate_json(message.get("body", b""))
    except ValidationError:
        return None


def _put_back(message: Message, receive: Receive) -> Receive:
    unread = [message]

    async def again() -> Message:
        return unread.pop() if unread else await receive()

    return again
