"""Responses and errors as JSON. This is where a message becomes words."""

import json
from collections.abc import Mapping
from typing import Any, NotRequired

import orjson
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, HTTPConnection
from starlette.responses import JSONResponse, Response

from redpeg.core.errors import Code, RedpegError, details_of
from redpeg.core.shapes import TypedDict
from redpeg.core.text import printable
from redpeg.messages import Message
from redpeg.server.language import reader
from redpeg.service.workers import LaterError

JSON = "application/json"


class Json(JSONResponse):
    """The service's data. mypy has checked its shape."""

    def render(self, content: Any) -> bytes:
        return json_bytes(content)


def json_bytes(data: Any) -> bytes:
    return orjson.dumps(data, default=_text)


def _text(value: object) -> str:
    return reader.get().words(value) if isinstance(value, Message) else str(value)


class ErrorData(TypedDict):
    code: str
    message: str
    doubts: NotRequired[list[list[str]]]
    ship: NotRequired[str]
    line: NotRequired[int]
    progress: NotRequired[float]


class Error(TypedDict):
    error: ErrorData


_CODES = {
    400: (Code.BAD_JSON, Code.BAD_HOST),
    401: (Code.BAD_TOKEN, Code.NO_DEVICE),
    403: (Code.BAD_INVITE, Code.BAD_WORD, Code.SPECTATOR, Code.HINTS_OFF, Code.BAD_ORIGIN),
    404: (Code.NO_GAME, Code.BAD_CODE, Code.NOT_FOUND, Code.NO_PLAYER),
    405: (Code.BAD_METHOD,),
    409: (
        *(Code.SEAT_TAKEN, Code.FLEET_CONFIRMED, Code.NOT_STARTED, Code.NOT_YOUR_TURN),
        *(Code.ALREADY_FIRED, Code.GAME_OVER, Code.NOT_OVER, Code.NO_RECORD, Code.NO_REMATCH),
        *(Code.CANNOT_CLAIM, Code.WARMING_UP, Code.CONFLICT),
    ),
    413: (Code.TOO_LARGE, Code.DEVICE_FULL),
    429: (Code.TOO_MANY,),
    503: (Code.STORE_FAILED,),
}
_STATUSES: dict[str, int] = {code: status for status, codes in _CODES.items() for code in codes}
_FRAMEWORK_ERRORS = {
    404: RedpegError(Message("error-not-found"), Code.NOT_FOUND),
    405: RedpegError("This address does not take that method.", Code.BAD_METHOD),
}


def status_of(error: RedpegError) -> int:
    """A code that is not listed is bad input."""
    return _STATUSES.get(error.code, 422)


def error_response(error: RedpegError, headers: Mapping[str, str] | None = None) -> Response:
    message = printable(reader.get().words(error.message))
    body = {"error": {"code": error.code, "message": message, **details_of(error)}}
    response = Response(json.dumps(body), status_of(error), headers, JSON)
    if isinstance(error, LaterError):
        response.headers["Retry-After"] = str(error.seconds)
    if response.status_code == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


async def _respond(_: HTTPConnection, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        other = RedpegError(f"{error.detail}.", Code.BAD_REQUEST)
        return error_response(_FRAMEWORK_ERRORS.get(error.status_code, other), error.headers)
    if isinstance(error, RedpegError):
        return error_response(error)
    return Response(status_code=400)  # for nobody: the body stopped half way


ERROR_HANDLERS: dict[Any, Any] = dict.fromkeys(
    (RedpegError, HTTPException, ClientDisconnect), _respond
)
