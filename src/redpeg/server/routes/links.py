"""Links, short codes and QR codes. A secret travels in a body or a fragment, never in a path."""

from io import BytesIO

from fastapi import APIRouter, Request, Response

from redpeg.matches.tokens import invite_of, watch_key_of
from redpeg.server import answers, schemas
from redpeg.server.addresses import friend_url, own_url
from redpeg.server.answers import answer
from redpeg.server.limits import client
from redpeg.server.openapi import SEATED
from redpeg.server.services import bearer, seat_of, services_of

router = APIRouter()


class SvgResponse(Response):
    media_type = "image/svg+xml"


@router.post("/api/games/{id}/links", response_model=answers.Links, openapi_extra=SEATED)
async def share_links(request: Request) -> Response:
    """The links to invite a friend, to let others watch, and to move this seat."""
    services, seat, token = services_of(request), await seat_of(request), bearer(request)
    seat.require_player()
    services.lookups.spend(client())
    await seat.refresh()
    game_id, address = seat.match.id, friend_url(services.settings, request) or own_url(request)
    links: dict[str, object] = {
        "invite_link": None,
        "code": None,
        "code_expires_in": None,
        "watch_link": f"{address}/#/watch/{game_id}/{watch_key_of(token)}",
        "seat_link": f"{address}/#/seat/{game_id}/{token}",
    }
    if seat.match.seat_open:
        code = await services.matches.invites.code(
            game_id, token, services.settings.code_minutes * 60
        )
        links["invite_link"] = f"{address}/#/join/{game_id}/{invite_of(token)}"
        links["code"], links["code_expires_in"] = code
    return answer(links)


@router.post("/api/qr", response_class=SvgResponse)
async def draw_qr_code(request: Request, body: schemas.QrText) -> Response:
    """A QR code of the text."""
    return SvgResponse(await services_of(request).pool.compute(lambda: _qr_svg(body.text)))


def _qr_svg(text: str) -> bytes:
    import segno

    picture = BytesIO()
    code = segno.make_qr(text.encode(), mode="byte")
    code.save(picture, kind="svg", xmldecl=False, omitsize=True, light="#fff")
    return picture.getvalue()
