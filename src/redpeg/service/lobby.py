"""What servers on one database tell each other, for games between two devices."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple, Protocol

from redpeg.games.match.setup import LONGEST_TURN_SECONDS

PRESENCE_KEPT_SECONDS = LONGEST_TURN_SECONDS
DEVICE_KEPT_SECONDS = 400 * 24 * 3600
"""Since its last visit. No browser keeps a cookie for longer."""


class Change(NamedTuple):
    """News of one log: its new version, or 0 when it has gone, or who is present has changed."""

    log_id: str
    version: int


Listener = Callable[[Sequence[Change] | None], None]
"""Told what other processes have changed. None means that anything may have."""


class Sighting(NamedTuple):
    """What one server last recorded of one seat."""

    log_id: str
    seat: int
    here: bool
    seen_at: float


class Span(NamedTuple):
    """A time when a server was on."""

    since: float
    until: float


class Lobby(Protocol):
    """News, short codes, presence and uptime. Any call may raise `StoreError`."""

    clock: Callable[[], float]

    async def listen(self, listener: Listener) -> None:
        """Until cancelled, tell of what other processes change."""

    async def add_code(self, digest: str, log_id: str, expires_at: float) -> bool:
        """Whether the short code now leads to this log, rather than to one that had it first."""

    async def find_code(self, digest: str) -> str | None:
        """The log that a short code leads to, unless it has expired."""

    async def save_presence(self, seats: Mapping[tuple[str, int], bool]) -> None:
        """Record who has come to this server, or gone, by log and seat."""

    async def renew_presence(self) -> None:
        """Record that all who were here still are. A dead server's records go stale."""

    async def sightings(self, log_ids: Iterable[str]) -> list[Sighting]:
        """What any server has recorded of these logs, less the seats that are on this one now."""

    async def save_uptime(self, span: Span) -> None:
        """Record that this server was on. A span with the same start is replaced."""

    async def uptime(self, after: float) -> list[Span]:
        """Every server's spans that end after this time."""

    async def prune(self) -> None:
        """Delete expired codes, old sightings at games that are over, and browsers long gone."""
