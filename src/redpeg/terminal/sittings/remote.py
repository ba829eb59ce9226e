"""A seat on a server, which outlasts a lost connection."""

import asyncio
import re
import secrets
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager
from dataclasses import replace
from itertools import chain, repeat
from typing import Any

from redpeg.core.errors import RedpegError
from redpeg.core.fleet import Fleet
from redpeg.core.squares import Square
from redpeg.records import read_record, write_record
from redpeg.terminal.position import Advice, read_advice, read_position, shown, understanding
from redpeg.terminal.sittings.bookmarks import Bookmark, bookmarks
from redpeg.terminal.sittings.client import Client, UnreachableError
from redpeg.terminal.sittings.plans import Link
from redpeg.terminal.sittings.sitting import Sitting, in_background

RECONNECTING = "The connection is lost. Reconnecting; the game is safe."


class RemoteSitting(Sitting):
    def __init__(self, bookmark: Bookmark, client: Client, view: Any) -> None:
        super().__init__(bookmark, read_position(view))
        self._client = client

    async def place(self, fleet: Fleet) -> None:
        self._hear(await self._insist("PUT", "/fleet", {"fleet": fleet.to_dict()}))

    async def fire(self, square: Square) -> None:
        await self._insist("POST", "/shots", {"square": str(square)}, secrets.token_urlsafe(18))
        await self._refresh()

    async def resign(self) -> None:
        await self._move_on("/resign", if_done="game_over")

    async def claim(self) -> None:
        await self._move_on("/claim", if_done="game_over")

    async def rematch(self) -> None:
        await self._move_on("/rematch", if_done="not_over" if self.position.over else "")

    async def react(self, reaction: str) -> None:
        self._hear(await self._insist("POST", "/reactions", {"reaction": reaction}))

    async def hint(self, on_warming_up: Callable[[], None]) -> Advice:
        told = False
        while True:
            try:
                return read_advice(self.position.rules, await self._insist("POST", "/hint"))
            except RedpegError as error:
                if error.code != "warming_up":
                    raise
            if not told:
                told = True
                on_warming_up()
            await asyncio.sleep(2)

    async def record(self) -> str:
        text = await self._insist("GET", "/record")
        with understanding():
            return write_record(read_record(text))  # so that only a record is ever printed or saved

    async def follow(self) -> None:
        pauses = _pauses()
        while True:
            try:
                async for message in self._client.listen(self._bookmark.id, self._bookmark.token):
                    await self._hear_socket(message)
                    self._report("")
                    pauses = _pauses()
            except RedpegError:
                await self._poll()
            await asyncio.sleep(next(pauses))

    async def _poll(self) -> None:
        """With the socket down, ask instead. So a network that blocks sockets only slows play."""
        try:
            self._hear(await self._ask("GET", ""))
        except UnreachableError:
            self._report(RECONNECTING)
        except RedpegError as error:
            self._report(str(error))

    async def _hear_socket(self, message: Any) -> None:
        with understanding():
            kind = message.get("type")
            behind = kind == "pong" and message["version"] > self.position.version
        if kind is None:
            self._hear(message)
        elif behind or self.position.claim_in:  # no view is sent as the time to claim runs down
            await self._refresh()

    def _hear(self, view: Any) -> None:
        position = read_position(view)
        if position.version >= self.position.version:
            self._take(position)

    async def _refresh(self) -> None:
        self._hear(await self._insist("GET", ""))

    async def _move_on(self, route: str, if_done: str) -> None:
        """A move with no key: sent again, it is refused with a code that shows it was made."""
        try:
            self._hear(await self._insist("POST", route))
        except RedpegError as error:
            if error.code != if_done:
                raise
            await self._refresh()

    async def _insist(self, method: str, route: str, body: object = None, key: str = "") -> Any:
        """Send until an answer comes. Every request here is safe to send twice."""
        pauses = _pauses()
        while True:
            try:
                return await self._ask(method, route, body, key)
            except UnreachableError:
                self._report(RECONNECTING)
            await asyncio.sleep(next(pauses))

    async def _ask(self, method: str, route: str, body: object = None, key: str = "") -> Any:
        path, token = f"/games/{self._bookmark.id}{route}", self._bookmark.token
        answer = await self._client.ask(method, path, body, token=token, key=key)
        self._report("")
        return answer


@asynccontextmanager
async def open_remote(plan: Link | Bookmark) -> AsyncIterator[Sitting]:
    client = Client(plan.address)
    try:
        bookmark = plan if isinstance(plan, Bookmark) else await _bookmark_for(plan, client)
        if not bookmark.token:
            bookmark = await _join(bookmark, client, plan.name if isinstance(plan, Link) else None)
        view = await client.ask("GET", f"/games/{bookmark.id}", token=bookmark.token)
        sitting = RemoteSitting(bookmark, client, view)
        async with in_background(sitting.follow()):
            yield sitting
    finally:
        await client.close()


async def _bookmark_for(link: Link, client: Client) -> Bookmark:
    """An invite works once, so opening it again leads back to the seat that it gave."""
    for old in bookmarks():
        same_secret = old.token == link.token if link.token else old.invite == link.invite
        if old.address == link.address and same_secret:
            return old
    if link.token:
        return Bookmark(link.id, address=link.address, token=link.token)
    asked = {"id": link.id, "invite": link.invite} if link.id else {"code": link.invite}
    preview = await client.ask("POST", "/invites/preview", asked)
    with understanding():
        game_id, title = _plain_word(preview["id"]), f"An invite from {shown(preview['host'])}"
    key = secrets.token_urlsafe(18)
    return Bookmark(game_id, title, address=link.address, invite=link.invite, join_key=key)


async def _join(bookmark: Bookmark, client: Client, name: str | None) -> Bookmark:
    bookmark.save()  # first, so that the seat can be recovered if the answer is lost
    path, body = f"/games/{bookmark.id}/join", {"invite": bookmark.invite, "name": name}
    try:
        answer = await client.ask("POST", path, body, key=bookmark.join_key)
    except RedpegError as error:
        if error.code in ("seat_taken", "game_over"):
            bookmark.put_away()
        raise
    with understanding():
        return replace(bookmark, token=_plain_word(answer["token"]))


def _plain_word(word: str) -> str:
    """An id or a token, which must be fit for a path or a header."""
    if not re.fullmatch(r"[\w-]{1,200}", word, re.ASCII):
        raise ValueError
    return word


def _pauses() -> Iterator[float]:
    return chain((0.1, 0.2, 0.4, 0.5, 0.5, 1, 1, 1), repeat(3))
