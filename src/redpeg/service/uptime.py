"""When any server was on. A clock counts only that time, since nobody can move without one."""

from redpeg.service.lobby import Lobby, Span

HEARTBEAT_SECONDS = 5
"""How often a server records that it is on, and that its players are still there."""
TRUSTED_SECONDS = 3 * HEARTBEAT_SECONDS
"""A longer silence means that it was off, asleep, or cut off from the database."""


class Uptime:
    def __init__(self, lobby: Lobby) -> None:
        self._lobby = lobby
        self._own: Span | None = None
        self._spans: list[Span] = []
        """Every server's, in order, with those that overlap joined."""

    async def beat(self) -> bool:
        """Record that this server is on, and learn of the others. True if it had been off."""
        now, last = self._lobby.clock(), self._own
        own = Span(last.since if last and self._is_on(now) else now, now)
        await self._lobby.save_uptime(own)
        found = await self._lobby.uptime(after=last.until - TRUSTED_SECONDS if last else 0)
        joined: list[Span] = []
        for span in sorted([*self._spans, *found]):
            if joined and span.since <= joined[-1].until:
                joined[-1] = Span(joined[-1].since, max(joined[-1].until, span.until))
            else:
                joined.append(span)
        self._own, self._spans = own, joined
        return own.since == now

    def seconds_since(self, start: float) -> float:
        now, total = self._lobby.clock(), 0.0
        if self._spans and self._is_on(now):
            total = max(0, now - max(start, self._spans[-1].until))
        for span in reversed(self._spans):
            if span.until <= start:
                break
            total += span.until - max(start, span.since)
        return total

    def _is_on(self, now: float) -> bool:
        return self._own is not None and 0 <= now - self._own.until <= TRUSTED_SECONDS
