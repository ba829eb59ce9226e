"""A match: two seats, and the rounds that they play. Redpeg holds both fleets."""

from redpeg.games.kind import Kind
from redpeg.games.match import events

KIND = Kind(
    name="match", start=events.start, apply=events.apply, status=events.status, author=events.author
)

__all__: list[str] = []
