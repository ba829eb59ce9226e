"""A seat on a server, which reconnects and retries when the connection is lost."""

import asyncio
import re
import secrets
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from itertools import chain, repeat
from typing import Any
from urllib.parse import urlsplit

from pydantic import TypeAdapter, ValidationError

from redpeg.coach.shapes import HintData
from redpeg.core.errors import Code, RedpegError
from redpeg.core.fleet import Fleet
from redpeg.core.shapes import RulesData
from redpeg.core.squares import Square
from redpeg.core.turns import Bonus
from redpeg.games.match.shapes import MatchView
from redpeg.messages import Message
from redpeg.records import read_record, write_record
from redpeg.server.settings import is_loopback
from redpeg.terminal.seat_view import Hint, SeatView
from redpeg.terminal.seats.bookmarks import Bookmark, bookmarks
from redpeg.terminal.seats.client import Client, UnreachableError, checking_response
from redpeg.terminal.seats.plans import Link, NewInvite
from redpeg.terminal.seats.seat import Seat, in_background

_VIEW, _RULES, _HINT = TypeAdapter(MatchView), TypeAdapter(RulesData), TypeAdapter(HintData)
_INVITATION_SECONDS = 10  # a code expires, and the server may be opened to the home network
_RECONNECTING = Message("connection-reconnecting")


class RemoteSeat(Seat):
    def __init__(self, bookmark: Bookmark, client: Client, view: SeatView) -> None:
        super().__init__(bookmark, view)
        self._client = client

    async def place(self, fleet: Fleet) -> None:
        self._receive(await self._retry("PUT", "/fleet", {"fleet": fleet.to_dict()}))

    async def fire(self, square: Square) -> None:
        await self._retry("POST", "/shots", {"square": str(square)}, secrets.token_urlsafe(18))
        await self._refresh()

    async def resign(self, asked: SeatView) -> None:
        await self._post_once("/resign", if_done=Code.GAME_OVER, asked=asked)

    async def delete(self, asked: SeatView) -> None:
        try:
            await self._retry("DELETE", "", asked=asked)
        except RedpegError:
            if not self.gone:  # as it is if the first try's response was lost
                raise
        self._set_gone(deleted_here=True)

    async def claim(self) -> None:
        await self._post_once("/claim", if_done=Code.GAME_OVER)

    async def rematch(self, bonus: Bonus) -> None:
        if_done = Code.NOT_OVER if self.view.over else None
        await self._post_once("/rematch", if_done, body={"bonus": self.view.by_seat(bonus)})

    async def react(self, reaction: str) -> None:
        self._receive(await self._retry("POST", "/reactions", {"reaction": reaction}))

    async def hint(self, on_warming_up: Callable[[Message], None]) -> Hint:
        told = False
        while True:
            try:
                data = await self._retry("POST", "/hint")
                with checking_response():
                    return Hint.read(self.view.rules, _HINT.validate_python(data))
            except RedpegError as error:
                if error.code != Code.WARMING_UP:
                    raise
            if not told:
                told = True
                on_warming_up(Message("hint-card-warming-up"))
            await asyncio.sleep(2)

    async def record(self) -> str:
        text = await self._retry("GET", "/record")
        with checking_response():
            return write_record(read_record(text))  # so that only a record is ever printed or saved

    async def follow(self) -> None:
        pauses = _pauses()
        while not self.gone:
            try:
                async for message in self._client.listen(self._bookmark.id, self._bookmark.token):
                    await self._on_socket_message(message)
                    self._set_connection_error(None)
                    pauses = _pauses()
            except RedpegError:
                await self._poll()
            await asyncio.sleep(next(pauses))

    async def follow_invitation(self) -> None:
        while self.view.seat_open and not self.gone:
            await asyncio.sleep(_INVITATION_SECONDS)
            await self.fetch_invitation()

    async def fetch_invitation(self) -> None:
        if not self.view.seat_open:
            return
        with suppress(RedpegError):  # `follow` tells of a lost connection
            links = await self._request("POST", "/links")
            with checking_response():
                self._invitation = _invitation(links["invite_link"], links["code"])
            self._publish()

    async def _poll(self) -> None:
        """Fetch the view while the socket is down, so that a network without sockets works."""
        try:
            self._receive(await self._request("GET", ""))
        except UnreachableError:
            self._set_connection_error(_RECONNECTING)
        except RedpegError as error:
            self._set_connection_error(None if self.gone else error.message)

    async def _on_socket_message(self, message: Any) -> None:
        with checking_response():
            kind = message.get("type")
            behind = kind == "pong" and message["version"] > self.view.data["version"]
        if kind is None:
            self._receive(message)
        elif behind or self.view.data["claim_in"] or self.view.data["time_left"]:
            # No view is sent as a clock runs down.
            await self._refresh()

    def _receive(self, data: Any) -> None:
        view = _read_view(data)
        if view.data["version"] >= self.view.data["version"]:
            self._update(view)

    async def _refresh(self) -> None:
        self._receive(await self._retry("GET", ""))

    async def _post_once(
        self, route: str, if_done: Code | None, asked: SeatView | None = None, body: object = None
    ) -> None:
        """A move with no idempotency key. If a retry is refused with `if_done`, it was made."""
        try:
            self._receive(await self._retry("POST", route, body, asked=asked))
        except RedpegError as error:
            if error.code != if_done:
                raise
            await self._refresh()

    async def _retry(
        self,
        method: str,
        route: str,
        body: object = None,
        key: str = "",
        asked: SeatView | None = None,
    ) -> Any:
        """Send until a response comes. Every request here is safe to send twice, or late."""
        pauses, saw = _pauses(), (asked or self.view).data["version"]
        while True:
            try:
                return await self._request(method, route, body, key, saw)
            except UnreachableError:
                self._set_connection_error(_RECONNECTING)
            except RedpegError as error:
                if error.code == Code.CONFLICT:
                    await self._poll()
                raise
            await asyncio.sleep(next(pauses))

    async def _request(
        self, method: str, route: str, body: object = None, key: str = "", saw: int = 0
    ) -> Any:
        path, token = f"/games/{self._bookmark.id}{route}", self._bookmark.token
        try:
            response = await self._client.request(method, path, body, token=token, key=key, saw=saw)
        except RedpegError as error:
            if error.code == Code.NO_GAME:
                self._set_gone()
            raise
        self._set_connection_error(None)
        return response


@asynccontextmanager
async def open_remote(plan: NewInvite | Link | Bookmark) -> AsyncIterator[Seat]:
    client = Client(plan.address)
    try:
        if isinstance(plan, NewInvite):
            bookmark = await _create(plan, client)
        else:
            bookmark = plan if isinstance(plan, Bookmark) else await _bookmark_for(plan, client)
        if not bookmark.token:
            bookmark = await _join(bookmark, client, plan.name if isinstance(plan, Link) else None)
        data = await client.request("GET", f"/games/{bookmark.id}", token=bookmark.token)
        seat = RemoteSeat(bookmark, client, _read_view(data))
        await seat.fetch_invitation()
        async with in_background(seat.follow()), in_background(seat.follow_invitation()):
            yield seat
    finally:
        await client.close()


async def _create(plan: NewInvite, client: Client) -> Bookmark:
    setup = {"rules": plan.rules.to_dict(), "first": plan.first, "name": plan.name}
    bonus = {"bonus": plan.bonus} if any(plan.bonus) else {}
    try:
        made = await client.request("POST", "/games", setup | bonus)
    except RedpegError as error:
        # These rules are playable, so a server that refuses them does not know them all.
        raise _older_server() if error.code == Code.BAD_RULES else error from None
    with checking_response():
        game_id, token = _checked_id(made["id"]), _checked_id(made["token"])
    return Bookmark(game_id, address=plan.address, token=token)


def _invitation(link: str, code: str) -> list[Message]:
    address = link.partition("/#")[0]
    lines = [
        Message("terminal-invite-code", code=_checked_id(code), address=address),
        Message("terminal-invite-link", link=link),
    ]
    only_here = is_loopback(urlsplit(address).hostname or "")
    return [*lines, Message("terminal-invite-only-here")] if only_here else lines


async def _bookmark_for(link: Link, client: Client) -> Bookmark:
    """An invite works once, so opening it again leads back to the seat that it gave."""
    for old in bookmarks():
        same_secret = old.token == link.token if link.token else old.invite == link.invite
        if old.address == link.address and same_secret:
            return old
    if link.token:
        return Bookmark(link.id, address=link.address, token=link.token)
    asked = {"id": link.id, "invite": link.invite} if link.id else {"code": link.invite}
    preview = await client.request("POST", "/invites/preview", asked)
    with checking_response():
        game_id = _checked_id(preview["id"])
        host, rules = str(preview["host"]), preview["rules"]
    _refuse_older(_RULES, rules)  # before the invite is spent, so that a browser can still take it
    key = secrets.token_urlsafe(18)
    return Bookmark(game_id, address=link.address, invite=link.invite, join_key=key, players=[host])


async def _join(bookmark: Bookmark, client: Client, name: str | None) -> Bookmark:
    bookmark.save()  # first, so that the seat can be recovered if the response is lost
    path, body = f"/games/{bookmark.id}/join", {"invite": bookmark.invite, "name": name}
    try:
        response = await client.request("POST", path, body, key=bookmark.join_key)
    except RedpegError as error:
        if error.code in (Code.SEAT_TAKEN, Code.GAME_OVER):
            bookmark.forget()
        raise
    with checking_response():
        return replace(bookmark, token=_checked_id(response["token"]))


def _read_view(data: Any) -> SeatView:
    _refuse_older(_VIEW, data)
    with checking_response():
        return SeatView.read(_VIEW.validate_python(data))


def _refuse_older(shape: TypeAdapter[Any], data: Any) -> None:
    """Data whose only fault is that it lacks fields is taken to be from an earlier release."""
    try:
        shape.validate_python(data)
    except ValidationError as error:
        if all(fault["type"] == "missing" for fault in error.errors()):
            raise _older_server() from None


def _older_server() -> RedpegError:
    return RedpegError(Message("terminal-error-older-server"), Code.BAD_SERVER)


def _checked_id(word: str) -> str:
    """An id or a token, which must be fit for a path or a header."""
    if not re.fullmatch(r"[\w-]{1,200}", word, re.ASCII):
        raise ValueError
    return word


def _pauses() -> Iterator[float]:
    return chain((0.1, 0.2, 0.4, 0.5, 0.5, 1, 1, 1), repeat(3))
