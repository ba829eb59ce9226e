"""What only a game between two devices has: inviting, joining, clocks and reactions."""

from typing import Annotated, Literal

from redpeg.core.errors import Code, RedpegError
from redpeg.core.schema import Schema, ShortText
from redpeg.games.match import KIND
from redpeg.games.match.shapes import MatchView, Preview
from redpeg.service.matches import Seat
from redpeg.service.operations.call import Call, CommandCall, KeyedCall, TokenCall
from redpeg.service.operations.operation import Table
from redpeg.service.shapes import Joined, Links

operation = Table()


@operation("POST /api/invites/preview")
async def preview_invite(
    call: Call,
    *,
    id: ShortText | None = None,
    invite: ShortText | None = None,
    code: ShortText | None = None,
) -> Preview:
    """Who invites you, and to what. This takes no seat."""
    call.spend("joins")
    if not (secret := code or invite):
        raise RedpegError('Give "id" and "invite", or "code".', Code.BAD_REQUEST)
    return await call.service.matches.friends.invites.preview(id, secret)


@operation("POST /api/games/{id}/join")
async def join_game(
    call: KeyedCall,
    *,
    invite: ShortText,
    name: ShortText | None = None,
    word: ShortText | None = None,
) -> Joined:
    """Take the friend's seat, which goes to the first who asks."""
    call.spend("joins")
    invites = call.service.matches.friends.invites
    joined = await invites.join(call.game_id, invite, name, call.key, word)
    await call.hold(KIND.name, call.game_id, [joined["token"]])
    return joined


@operation("POST /api/games/{id}/recover")
async def recover_seat(
    call: Call,
    *,
    seat: Literal[0, 1] = 1,
    word: ShortText | None = None,
    code: ShortText | None = None,
) -> Joined:
    """A token for a seat that was lost: by its secret word, or by a cookie of release 1.0.0."""
    call.spend("joins")
    matches = call.service.matches
    if word is None:
        token = call.remembered_seat()
        await matches.admit(call.game_id, token)
    else:
        invites = matches.friends.invites
        token = (await invites.recover(call.game_id, seat, word, call.client, code))["token"]
    await call.hold(KIND.name, call.game_id, [token])
    return {"token": token}


@operation("PUT /api/games/{id}/word")
async def set_word(call: CommandCall, *, word: ShortText) -> MatchView:
    """Choose the secret word that recovers this seat. Whoever came by an old one is shut out."""
    seat = await _seat_for_gesture(call)
    await seat.set_word(word)
    return seat.view()


@operation("POST /api/games/{id}/claim")
async def claim_win(call: CommandCall) -> MatchView:
    """Take the win from an opponent whose time has run out."""
    seat = await call.seat()
    await seat.claim()
    return seat.view()


@operation("DELETE /api/games/{id}/rematch")
async def drop_rematch(call: CommandCall) -> MatchView:
    """Withdraw or decline an offer."""
    seat = await _seat_for_gesture(call)
    await seat.drop_rematch()
    return seat.view()


@operation("POST /api/games/{id}/reactions")
async def react(
    call: CommandCall, *, reaction: Annotated[str, Schema(examples=["good-shot"])]
) -> MatchView:
    """Send one of the fixed reactions."""
    seat = await _seat_for_gesture(call)
    await seat.react(reaction)
    return seat.view()


@operation("POST /api/games/{id}/links")
async def share_links(call: TokenCall) -> Links:
    """The links to bring a friend in or back, to let others watch, and to move this seat."""
    seat = await call.seat()
    call.spend("lookups")
    return await seat.links(call.token, call.friend_address() or call.own_address())


async def _seat_for_gesture(call: Call) -> Seat:
    seat = await call.seat()
    call.spend("gestures", by=seat.who)
    return seat
