"""What an operation is told of the request that it answers."""

import asyncio
import re
from collections.abc import Hashable, Mapping
from typing import Annotated, Literal

from redpeg.core.errors import Code, RedpegError
from redpeg.service.matches import Seat
from redpeg.service.service import Service

Allowance = Literal["games", "joins", "lookups", "gestures"]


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

    def friend_address(self) -> str | None:
        """Where another device can reach this service."""
        return None

    def own_address(self) -> str:
        return ""

    def remember_seat(self, game_id: str, token: str) -> None:
        """Have the browser keep a token where its scripts' storage may be lost."""

    def remembered_seat(self) -> str:
        return ""


# Each is a call. Naming one tells OpenAPI which headers the operation reads.
KeyedCall = Annotated[Call, "Idempotency-Key"]
TokenCall = Annotated[Call, "Authorization"]
CommandCall = Annotated[Call, "Authorization", "Idempotency-Key", "Game-Version"]
