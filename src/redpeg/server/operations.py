"""The operations that only a server has."""

from io import BytesIO
from typing import Annotated, Literal

from redpeg.core.schema import Schema
from redpeg.core.shapes import TypedDict
from redpeg.service.operations.call import Call
from redpeg.service.operations.operation import Table
from redpeg.service.workers import Job

operation = Table()


class Health(TypedDict):
    status: Literal["ok"]


@operation("GET /healthz")
async def health(call: Call) -> Health:
    """200 once the database answers."""
    await call.service.store.versions(["none"])
    return {"status": "ok"}


@operation("POST /api/qr", media_type="image/svg+xml")
async def draw_qr_code(
    call: Call, *, text: Annotated[str, Schema(minLength=1, maxLength=500)]
) -> str:
    """A QR code of the text."""

    def draw() -> str:
        import segno

        picture, code = BytesIO(), segno.make_qr(text.encode(), mode="byte")
        code.save(picture, kind="svg", xmldecl=False, omitsize=True, light="#fff")
        return picture.getvalue().decode()

    return await call.service.workers.run(draw, Job.REQUEST)
