"""What a seat can do."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse

from redpeg.matches import views
from redpeg.matches.matches import Seat
from redpeg.records import write_record
from redpeg.server import answers, schemas
from redpeg.server.answers import answer
from redpeg.server.limits import client
from redpeg.server.openapi import SEATED
from redpeg.server.services import seat_of, services_of

router = APIRouter(prefix="/api/games/{id}")


@router.get("", response_model=answers.View, openapi_extra=SEATED)
async def view_game(request: Request) -> Response:
    """All that this seat may know."""
    return answer((await _current_seat(request)).view())


@router.put("/fleet", response_model=answers.View, openapi_extra=SEATED)
async def place_fleet(request: Request, body: schemas.Placing) -> Response:
    """Confirm a fleet, which cannot then be moved."""
    seat = await seat_of(request)
    await seat.place(body.fleet)
    return answer(seat.view())


@router.get("/record", response_class=PlainTextResponse, openapi_extra=SEATED)
async def download_record(request: Request, round: int | None = None) -> Response:
    """The record of a finished round; by default, the present one."""
    seat = await _current_seat(request)
    services_of(request).lookups.spend(client())
    return PlainTextResponse(write_record(views.record(seat.match, round)))


@router.post("/resign", response_model=answers.View, openapi_extra=SEATED)
async def resign(request: Request) -> Response:
    """Give up, or cancel a game that nobody has joined."""
    seat = await seat_of(request)
    await seat.resign()
    return answer(seat.view())


@router.post("/claim", response_model=answers.View, openapi_extra=SEATED)
async def claim_win(request: Request) -> Response:
    """Take the win from an opponent who has been away for the agreed time."""
    seat = await seat_of(request)
    await seat.claim()
    return answer(seat.view())


@router.post("/rematch", response_model=answers.View, openapi_extra=SEATED)
async def offer_rematch(request: Request) -> Response:
    """Offer or accept a rematch, in which the other player starts."""
    seat = await _gesturing_seat(request)
    services_of(request).games.spend(client())
    await seat.rematch()
    return answer(seat.view())


@router.delete("/rematch", response_model=answers.View, openapi_extra=SEATED)
async def drop_rematch(request: Request) -> Response:
    """Withdraw or decline an offer."""
    seat = await _gesturing_seat(request)
    await seat.drop_rematch()
    return answer(seat.view())


@router.post("/reactions", response_model=answers.View, openapi_extra=SEATED)
async def react(request: Request, body: schemas.Reacting) -> Response:
    """Send one of the fixed reactions."""
    seat = await _gesturing_seat(request)
    await seat.react(body.reaction)
    return answer(seat.view())


@router.post("/hint", response_model=answers.Hint, openapi_extra=SEATED)
async def ask_hint(request: Request) -> Response:
    """A square to try, and why, worked out from this seat's view alone."""
    seat = await _current_seat(request)
    return answer(await services_of(request).hint(seat.hint_view()))


async def _current_seat(request: Request) -> Seat:
    seat = await seat_of(request)
    await seat.refresh()
    return seat


async def _gesturing_seat(request: Request) -> Seat:
    seat = await seat_of(request)
    services_of(request).gestures.spend((seat.match.id, seat.access))
    return seat
