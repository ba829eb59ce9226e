"""Everything that a client can ask for, each declared once.

The server's routes and OpenAPI, the site's worker and the page's types all come from this table.
"""

from redpeg.games.kind import solo_kinds
from redpeg.service.operations import (
    daily,
    device,
    friends,
    general,
    learning,
    matches,
    players,
    solo,
)
from redpeg.service.operations.operation import Operation

__all__: list[str] = []


def all_operations() -> list[Operation]:
    """In the order in which a path is tried, so a shot comes first."""
    tables = [it.operation for it in (matches, friends, general, learning, daily, device, players)]
    tables += map(solo.operations_of, solo_kinds())
    return [operation for table in tables for operation in table]
