"""Letting a friend in, by link or by short code."""

from itertools import count
from typing import NamedTuple

from redpeg.core.errors import RedpegError
from redpeg.matches import wishes
from redpeg.matches.live import Live, LiveMatches
from redpeg.matches.match import Match
from redpeg.matches.tokens import code_digest, code_of, digest, new_token
from redpeg.store.store import Store


class Code(NamedTuple):
    text: str
    expires_in: int


class Invites:
    def __init__(self, store: Store, lives: LiveMatches) -> None:
        self._store, self._lives = store, lives

    async def code(self, game_id: str, token: str, seconds: float) -> Code:
        """A short code for the host's game, good for between half of `seconds` and all of it.

        It stays the same for half that time, so a reload does not change what is being read aloud.
        """
        now, half = self._store.clock(), seconds / 2
        period = now // half
        expires_at = (period + 2) * half
        for attempt in count():
            text = code_of(token, f"{period} {attempt}")
            if await self._store.codes.add(code_digest(text), game_id, expires_at):
                break
        return Code(text, int(expires_at - now))

    async def find(self, game_id: str | None, invite: str) -> Match:
        """The match that an invite or a code opens. Without an id, it must be a code."""
        live = await self._opened_by(game_id, invite)
        await self._lives.refresh(live)
        return live.match

    async def join(self, game_id: str, invite: str, name: str | None, key: str | None) -> str:
        """Take the open seat, and give its token."""
        live, token = await self._opened_by(game_id, invite), new_token()
        key = digest(key) if key else None
        await self._lives.change(live, lambda match: wishes.join(match, name, token, key))
        return token

    async def _opened_by(self, game_id: str | None, invite: str) -> Live:
        if game_id is None:
            found = await self._store.codes.find(code_digest(invite))
            if found is None:
                raise RedpegError("That code is wrong, or too old. Ask for it again.", "bad_code")
            return await self._lives.get(found)
        live = await self._lives.get(game_id)
        by_link = digest(invite) == live.match.invite
        if not by_link and await self._store.codes.find(code_digest(invite)) != game_id:
            raise RedpegError("That invitation is not for this game. Check the link.", "bad_invite")
        return live
