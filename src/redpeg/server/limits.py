"""How much one client may ask of the server."""

import ipaddress
import math
import time
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from redpeg.messages import Message
from redpeg.server.settings import Settings
from redpeg.service.workers import LaterError

client_address: ContextVar[str] = ContextVar("client_address", default="")
"""Set for each request, and inherited by the work that it starts, such as a bot's turn."""


class Limits:
    def __init__(self, settings: Settings) -> None:
        self.games = RateLimit("games", settings.games_per_minute)
        self.joins = RateLimit("joins", settings.joins_per_minute)
        self.lookups = RateLimit("requests", settings.lookups_per_minute)
        self.megabytes = RateLimit("requests", settings.megabytes_per_minute)
        self.gestures = RateLimit("gestures", settings.gestures_per_minute)
        self.messages = RateLimit("messages", settings.messages_per_minute)
        self.address_sockets = ConcurrencyLimit("sockets", settings.sockets_per_address)
        self.seat_sockets = ConcurrencyLimit("windows", settings.sockets_per_seat)
        self.spectator_sockets = ConcurrencyLimit("spectators", settings.spectators_per_game)


def client() -> str:
    """Who is asking: an IPv4 address, or the IPv6 network that one household is given."""
    given = client_address.get()
    try:
        address = ipaddress.IPv6Address(given)
    except ValueError:
        return given
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


class RateLimit:
    """So much a minute for each key, which may all be spent at once."""

    def __init__(
        self, what: str, per_minute: float, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._what, self._clock = what, clock
        self._unit_seconds = 60 / per_minute
        # When each key's spending will have been paid off. A key that owes nothing is forgotten.
        self._clear_at: dict[Hashable, float] = {}
        self._swept_at = clock()

    def spend(self, key: Hashable, amount: float = 1) -> None:
        self.check(key, amount)
        self.charge(key, amount)

    def check(self, key: Hashable, amount: float = 0) -> None:
        if wait := self.wait(key, amount):
            message = Message("error-rate", what=self._what, seconds=math.ceil(wait))
            raise LaterError(message, wait)

    def wait(self, key: Hashable, amount: float = 0) -> float:
        """The seconds until this may be spent."""
        now = self._clock()
        owed = max(0, self._clear_at.get(key, now) - now) + amount * self._unit_seconds
        return max(0, round(owed - 60, 6))

    def charge(self, key: Hashable, amount: float) -> None:
        now = self._clock()
        if now > self._swept_at + 60:
            self._clear_at = {k: at for k, at in self._clear_at.items() if at > now}
            self._swept_at = now
        self._clear_at[key] = max(now, self._clear_at.get(key, now)) + amount * self._unit_seconds


class ConcurrencyLimit:
    """So many at a time for each key."""

    def __init__(self, what: str, most: int) -> None:
        self._what, self._most = what, most
        self._taken: Counter[Hashable] = Counter()

    @contextmanager
    def hold(self, key: Hashable) -> Iterator[None]:
        if self._taken[key] >= self._most:
            raise LaterError(Message("error-at-once", what=self._what, most=self._most), 1)
        self._taken[key] += 1
        try:
            yield
        finally:
            self._taken[key] -= 1
            if not self._taken[key]:
                del self._taken[key]
