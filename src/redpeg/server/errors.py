"""Turning every refusal into `{"error": {"code", "message"}}`, with the right status."""

import json
from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.responses import Response

from redpeg.core.errors import RedpegError
from redpeg.core.text import printable, quoted
from redpeg.server.limits import LaterError
from redpeg.table.doubts import UntrueError

_CODES = {
    400: "bad_json bad_host",
    401: "bad_token",
    403: "bad_invite spectator hints_off bad_origin",
    404: "no_game bad_code not_found",
    405: "bad_method",
    409: "seat_taken fleet_confirmed not_started not_your_turn already_fired game_over not_over "
    "no_record no_rematch cannot_claim warming_up conflict",
    413: "too_large",
    429: "too_many",
    503: "store_failed",
}
_STATUSES = {code: status for status, codes in _CODES.items() for code in codes.split()}
_BAD_JSON = RedpegError("The body is not JSON that can be read.", "bad_json")
_FRAMEWORK_ERRORS = {
    400: _BAD_JSON,
    404: RedpegError("There is nothing at this address.", "not_found"),
    405: RedpegError("This address does not take that method.", "bad_method"),
}


def status_of(error: RedpegError) -> int:
    """A code that is not listed is bad input."""
    return _STATUSES.get(error.code, 422)


def error_response(error: RedpegError, headers: Mapping[str, str] | None = None) -> Response:
    fault: dict[str, Any] = {"code": error.code, "message": printable(str(error))}
    if isinstance(error, UntrueError):
        fault["doubts"] = [[str(square) for square in way] for way in error.doubts]
    response = Response(json.dumps({"error": fault}), status_of(error), headers, "application/json")
    if isinstance(error, LaterError):
        response.headers["Retry-After"] = str(error.seconds)
    if response.status_code == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


def handle_errors(app: FastAPI) -> None:
    for kind in (RedpegError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _respond)


async def _respond(_: HTTPConnection, error: Exception) -> Response:
    if isinstance(error, RequestValidationError):
        return error_response(_explained(error.errors()[0]))
    if isinstance(error, HTTPException):
        # FastAPI wraps whatever is raised while it reads a body.
        cause = error.__cause__ if isinstance(error.__cause__, RedpegError) else None
        other = RedpegError(f"{error.detail}.", "bad_request")
        known = _FRAMEWORK_ERRORS.get(error.status_code, other)
        return error_response(cause or known, error.headers)
    assert isinstance(error, RedpegError)
    return error_response(error)


def _explained(fault: Mapping[str, Any]) -> RedpegError:
    if fault["type"] == "json_invalid":
        return _BAD_JSON
    path = ".".join(str(part) for part in fault["loc"][1:])
    where = quoted(path) if path else "The body"
    if isinstance(fault.get("input"), bytes):
        message = "Send the body as JSON, with the header Content-Type: application/json."
    elif fault["type"] == "missing":
        message = f"{where} is missing."
    elif fault["type"] == "extra_forbidden":
        message = f"There is no key {where}."
    else:
        message = f"{where} is not right. {fault['msg']}."
    return RedpegError(message, "bad_request")
