"""The coach's review of a record."""

from typing import Any

from fastapi import APIRouter, Request, Response

from redpeg.records import Record, read_record, write_record
from redpeg.server.answers import answer
from redpeg.server.services import services_of

router = APIRouter()

_RECORD = {"required": True, "content": {"text/plain": {"schema": {"type": "string"}}}}


@router.post("/api/reviews", response_model=dict[str, Any], openapi_extra={"requestBody": _RECORD})
async def review_record(request: Request) -> Response:
    """Review a game. The body is its record, as saved, in any encoding that a file may have."""
    pool, data = services_of(request).pool, await request.body()
    record = await pool.compute(lambda: read_record(data))
    return await pool.solve(lambda: answer(_reviewed(record)))


def _reviewed(record: Record) -> dict[str, Any]:
    from redpeg.coach import review

    return review(record) | {"record": write_record(record)}
