"""What a match between two devices needs: invites, who is there, and the clocks."""

import math
from collections.abc import Collection

from redpeg.games.match.shapes import Clocks
from redpeg.games.match.state import Access, Countdown, Match
from redpeg.service.invites import Invites
from redpeg.service.lobby import Lobby
from redpeg.service.logs import Logs
from redpeg.service.presence import Presence
from redpeg.service.store import Store
from redpeg.service.uptime import Uptime
from redpeg.service.workers import Workers


class Friends:
    def __init__(self, store: Store, lobby: Lobby, logs: Logs[Match], workers: Workers) -> None:
        self.lobby, self._logs = lobby, logs
        self.invites = Invites(store, lobby, logs, workers)
        self.presence, self.uptime = Presence(lobby), Uptime(lobby)

    def clocks(self, game_id: str, countdown: Countdown, access: Access) -> Clocks:
        """The seconds that the opponent has left to move, and that this player has."""
        seat, since, limit, only_away = countdown
        if only_away:
            since = max(since, self.presence.last_seen(game_id, seat))
        stopped = only_away and self.presence.is_here(game_id, seat)
        left = None if stopped else max(0, math.ceil(limit - self.uptime.seconds_since(since)))
        mine = seat == access.seat
        return {"claim_in": None if mine else left, "time_left": left if mine else None}

    async def look_elsewhere(self, game_ids: Collection[str]) -> None:
        """Learn who is at these games through other servers, and tell those who follow them."""
        for game_id in await self.presence.look_elsewhere(game_ids):
            if live := self._logs.cache.get(game_id):
                live.publish()
