"""What an operation is told of the request that it answers."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Hashable, Mapping
from typing import Annotated, Literal

from redpeg.core.errors import Code, RedpegError
from redpeg.players.shapes import HeldGame
from redpeg.service.matches import Seat
from redpeg.service.players.devices import OWN_DEVICE, Change, Device, T
from redpeg.service.service import Service

Allowance = Literal["games", "joins", "lookups", "gestures", "megabytes"]


class Call:
    """As it is on a player's own device. The server adds its limits, address and cookies."""

    game_id = ""
    share: float | None = None
    """How much of a slow operation is done, once it has begun."""
    stopped = False

    def __init__(self, service: Service, headers: Mapping[str, str]) -> None:
        """The headers' names are in lower case."""
        self.service, self._headers = service, headers

    @property
    def token(self) -> str:
        scheme, _, token = self._headers.get("authorization", "").partition(" ")
        if scheme.lower() != "bearer" or not token:
            raise RedpegError("This needs the header Authorization: Bearer TOKEN.", Code.BAD_TOKEN)
        return token.strip()

    @property
    def key(self) -> str | None:
        """The same on each try of one command."""
        return self._headers.get("idempotency-key") or None

    @property
    def language(self) -> str:
        """The reader's, which says what a file in an old code page is likely to be."""
        return self._headers.get("accept-language", "en")

    async def seat(self) -> Seat:
        """The place at a match that the token proves."""
        saw = self._headers.get("game-version")
        if saw is not None and not re.fullmatch("[0-9]{1,9}", saw):
            raise RedpegError("Game-Version must be the version of a view.", Code.BAD_REQUEST)
        seat = await self.service.matches.admit(self.game_id, self.token)
        return seat._replace(saw=None if saw is None else int(saw), key=self.key)

    def progress(self, share: float) -> None:
        """Called wherever the workers run, since cancelling a task does not stop its thread."""
        if self.stopped:
            raise asyncio.CancelledError
        self.share = share

    def spend(self, allowance: Allowance, amount: int = 1, by: Hashable = None) -> None:
        """Refuse a client who has asked too much. `by` names another to count it against."""

    @property
    def client(self) -> str:
        """Who is asking, as limits tell clients apart."""
        return ""

    def friend_address(self) -> str | None:
        """Where another device can reach this service."""
        return None

    def own_address(self) -> str:
        return ""

    @property
    def device(self) -> Device:
        """Whose players are asked about."""
        return OWN_DEVICE

    def keep_device(self) -> bool:
        """Have the browser keep its device's secret, and say whether it had."""
        return True

    @property
    def player(self) -> str | None:
        """The person for whom our own page asks. Nothing is kept of any other client's players."""
        return self._headers.get("player")

    async def change(self, work: Callable[[Change], Awaitable[T]]) -> T:
        self.spend("lookups")
        return await self.service.players.change(self.device, work)

    async def hold(
        self,
        kind: str,
        game_id: str,
        tokens: list[str],
        names: tuple[str | None, str | None] | None = None,
    ) -> None:
        """Keep new seats for the player, if there is one. A game for two gives the names typed."""
        if (player := self.player) is None:
            return

        async def hold(change: Change) -> None:
            people, letters = change.people, self._headers.get("game-letters", "")[:8] or None
            owners = people.at_one_screen(player, names, change.now) if names else [player, None]
            game = HeldGame(
                kind=kind, id=game_id, tokens=tokens, owners=owners[: len(tokens)], letters=letters
            )
            await self.service.players.seats.hold(change, game)

        await self.change(hold)

    def remembered_seat(self) -> str:
        """The token in a cookie that release 1.0.0 set for one game."""
        return ""


# Each is a call. Naming one tells OpenAPI which headers the operation reads.
KeyedCall = Annotated[Call, "Idempotency-Key"]
TokenCall = Annotated[Call, "Authorization"]
CommandCall = Annotated[Call, "Authorization", "Idempotency-Key", "Game-Version"]
