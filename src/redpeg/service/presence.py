"""Who is there: on this server, or on another that shares the database."""

import asyncio
from collections import Counter
from collections.abc import Collection

from redpeg.service.lobby import Lobby
from redpeg.service.uptime import TRUSTED_SECONDS

_Seat = tuple[str, int]


class Presence:
    def __init__(self, lobby: Lobby) -> None:
        self._lobby = lobby
        self._here: Counter[_Seat] = Counter()
        self._elsewhere: set[_Seat] = set()
        self._seen_at: dict[_Seat, float] = {}
        self._unsaved: set[_Seat] = set()
        self.changed = asyncio.Event()
        """Set while there is something for `save` to write."""

    def is_here(self, game_id: str, seat: int) -> bool:
        return (game_id, seat) in self._here or (game_id, seat) in self._elsewhere

    def last_seen(self, game_id: str, seat: int) -> float:
        return self._seen_at.get((game_id, seat), 0)

    def count(self, game_id: str, seat: int, step: int) -> bool:
        """Count a socket in (1) or out (-1). True if it was the seat's first or last."""
        key = (game_id, seat)
        was_here = key in self._here
        self._here[key] += step
        if not self._here[key]:
            del self._here[key]
            self._seen_at[key] = self._lobby.clock()
        if was_here == (key in self._here):
            return False
        self._unsaved.add(key)
        self.changed.set()
        return True

    async def save(self) -> None:
        """Tell the other servers who has come and gone."""
        self.changed.clear()
        keys, self._unsaved = self._unsaved, set()
        try:
            if keys:
                await self._lobby.save_presence({key: key in self._here for key in keys})
        except BaseException:
            self._unsaved |= keys
            self.changed.set()
            raise

    async def renew(self) -> None:
        if self._here:
            await self._lobby.renew_presence()

    async def look_elsewhere(self, game_ids: Collection[str]) -> set[str]:
        """Read what is stored of these games. Gives those where someone has come or gone."""
        sightings = await self._lobby.sightings(game_ids)
        trusted_since, found = self._lobby.clock() - TRUSTED_SECONDS, set()
        for game_id, seat, here, seen_at in sightings:
            key = (game_id, seat)
            self._seen_at[key] = max(seen_at, self._seen_at.get(key, 0))
            if here and seen_at > trusted_since:
                found.add(key)
        known = {(game_id, seat) for game_id in game_ids for seat in (0, 1)} & self._elsewhere
        self._elsewhere ^= known ^ found
        return {game_id for game_id, _ in known ^ found}

    def keep_only(self, game_ids: Collection[str]) -> None:
        self._elsewhere = {key for key in self._elsewhere if key[0] in game_ids}
        self._seen_at = {key: at for key, at in self._seen_at.items() if key[0] in game_ids}
