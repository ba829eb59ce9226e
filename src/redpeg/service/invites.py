"""Letting a friend in, by link or by short code, and a player back in, by their secret word."""

from itertools import count
from typing import NamedTuple

from redpeg.core.errors import Code, RedpegError
from redpeg.games.match import commands, views, words
from redpeg.games.match.shapes import Preview
from redpeg.games.match.state import HOST, Match
from redpeg.games.tokens import code_digest, code_of, could_be_code, digest, new_token, word_digest
from redpeg.messages import Message
from redpeg.service.guesses import Guess
from redpeg.service.lobby import Lobby
from redpeg.service.logs import LiveGame, Logs
from redpeg.service.shapes import Joined
from redpeg.service.store import Store
from redpeg.service.workers import Job, Workers

_SHORTEST_KEY = 16


class ShortCode(NamedTuple):
    text: str
    expires_in: int


class Invites:
    code_seconds: float = 1800

    def __init__(self, store: Store, lobby: Lobby, logs: Logs[Match], workers: Workers) -> None:
        self._store, self._lobby, self._logs, self._workers = store, lobby, logs, workers

    async def code(self, game_id: str, token: str, purpose: str = "") -> ShortCode:
        """A short code for a player's game, good for at least half of `code_seconds`.

        It stays the same for half that time, so a reload does not change what is being read aloud.
        """
        now, half = self._lobby.clock(), self.code_seconds / 2
        period = now // half
        expires_at = (period + 2) * half
        for attempt in count():
            text = code_of(token, f"{purpose}{period} {attempt}")
            if await self._lobby.add_code(code_digest(text), game_id, expires_at):
                break
        return ShortCode(text, int(expires_at - now))

    async def preview(self, game_id: str | None, invite: str) -> Preview:
        """What an invite or a code opens. Without an id, it must be a code."""
        live = await self._opened_by(game_id, invite)
        await self._logs.refresh(live)
        return views.preview(live.state)

    async def join(
        self, game_id: str, invite: str, name: str | None, key: str | None, word: str | None = None
    ) -> Joined:
        """Take the open seat. Its word is stored with it, so neither is kept without the other."""
        live, token = await self._logs.get(game_id), new_token()
        # A repeat of the key is given a token, so a key that could be guessed is not honoured.
        key = digest(key) if key and len(key) >= _SHORTEST_KEY else None
        if key is None or key != live.state.join_key:  # a repeat may come after its code expires
            await self._opened_by(game_id, invite)
        if word:
            words.check(word, (live.state.names[HOST], name))
        kept = await self.word_digest(words.plain(word), game_id) if word else None
        await self._logs.change(live, lambda match: commands.join(match, name, token, key, kept))
        return {"token": token}

    async def recover(
        self, game_id: str, seat: int, typed: str, client: str = "", code: str | None = None
    ) -> Joined:
        """Another token for a seat. `client` is whoever asks, and `code` one that a player gave."""
        live, token = await self._logs.get(game_id), new_token()
        await self._logs.refresh(live)
        word = commands.word_of(live.state, seat)
        has_code = code is not None and await self._lobby.find_code(code_digest(code)) == game_id
        guess = Guess(self._store, game_id, seat, word, client, has_code)
        await guess.begin()
        digests = [await self.word_digest(it, game_id) for it in words.spellings(typed, word)]
        if word.digest in digests:
            await guess.was_right()
        await self._logs.change(live, lambda match: commands.recover(match, seat, digests, token))
        return {"token": token}

    async def word_digest(self, spelling: str, game_id: str) -> str:
        return await self._workers.run(lambda: word_digest(spelling, game_id), Job.REQUEST)

    async def _opened_by(self, game_id: str | None, invite: str) -> LiveGame[Match]:
        if game_id is None:
            found = await self._lobby.find_code(code_digest(invite))
            if found is None:
                raise RedpegError(Message("error-bad-code"), Code.BAD_CODE)
            return await self._logs.get(found)
        live = await self._logs.get(game_id)
        by_link = digest(invite) in live.state.invites
        if not by_link and await self._lobby.find_code(code_digest(invite)) != game_id:
            why = (
                Message("error-bad-code") if could_be_code(invite) else Message("error-bad-invite")
            )
            raise RedpegError(why, Code.BAD_INVITE)
        return live
