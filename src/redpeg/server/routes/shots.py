"""Firing. Nearly every request is a shot, so this route takes the shortest way through FastAPI."""

from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import Request, Response
from fastapi.routing import APIRoute
from pydantic import ValidationError

from redpeg.server import answers, schemas
from redpeg.server.answers import answer
from redpeg.server.openapi import SEATED, with_header
from redpeg.server.services import seat_of


async def fire(request: Request, body: schemas.Shot) -> Response:
    """Fire a shot. A repeat with the same Idempotency-Key gets the first answer."""
    seat = await seat_of(request)
    report = await seat.fire(body.square, request.headers.get("idempotency-key"))
    return answer(report.to_dict())


class _ShotRoute(APIRoute):
    """Reads a well-formed shot itself: FastAPI's general way costs more than all else in a shot."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        explain_fault = super().get_route_handler()

        async def handle(request: Request) -> Response:
            try:
                shot = schemas.Shot.model_validate_json(await request.body())
            except ValidationError:
                return await explain_fault(request)
            return await fire(request, shot)

        return handle


route = _ShotRoute(
    "/api/games/{id}/shots",
    fire,
    methods=["POST"],
    response_model=answers.Report,
    openapi_extra=with_header(SEATED, "Idempotency-Key"),
)
