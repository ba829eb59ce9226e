"""How much one client may ask of the server."""

import ipaddress
import math
import time
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from redpeg.core.errors import RedpegError

client_address: ContextVar[str] = ContextVar("client_address", default="")
"""Set for each request, and inherited by the work that it starts, such as a bot's turn."""


class LaterError(RedpegError):
    """A refusal that will pass."""

    code = "too_many"

    def __init__(self, message: str, seconds: float, code: str | None = None) -> None:
        super().__init__(message, code)
        self.seconds = math.ceil(seconds)


def client() -> str:
    """Who is asking: an IPv4 address, or the IPv6 network that one household is given."""
    given = client_address.get()
    try:
        address = ipaddress.IPv6Address(given)
    except ValueError:
        return given
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


class Allowance:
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
        now = self._clock()
        owed = max(0, self._clear_at.get(key, now) - now) + amount * self._unit_seconds
        if (wait := round(owed - 60, 6)) > 0:
            message = f"Too {self._what} just now. Try again in {math.ceil(wait)} s."
            raise LaterError(message, wait)

    def charge(self, key: Hashable, amount: float) -> None:
        now = self._clock()
        if now > self._swept_at + 60:
            self._clear_at = {k: at for k, at in self._clear_at.items() if at > now}
            self._swept_at = now
        self._clear_at[key] = max(now, self._clear_at.get(key, now)) + amount * self._unit_seconds


class Places:
    """So many at a time for each key."""

    def __init__(self, what: str, most: int) -> None:
        self._what, self._most = what, most
        self._taken: Counter[Hashable] = Counter()

    @contextmanager
    def hold(self, key: Hashable) -> Iterator[None]:
        if self._taken[key] >= self._most:
            raise LaterError(f"Too {self._what}: the limit is {self._most} at once.", 1)
        self._taken[key] += 1
        try:
            yield
        finally:
            self._taken[key] -= 1
            if not self._taken[key]:
                del self._taken[key]
