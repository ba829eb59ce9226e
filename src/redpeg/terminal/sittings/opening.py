"""From a plan to a sitting."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from redpeg.core.errors import RedpegError
from redpeg.terminal.sittings.bookmarks import Bookmark
from redpeg.terminal.sittings.local import open_local
from redpeg.terminal.sittings.plans import Link, NewGame
from redpeg.terminal.sittings.sitting import Sitting

Plan = NewGame | Link | Bookmark


@asynccontextmanager
async def open_sitting(plan: Plan) -> AsyncIterator[Sitting]:
    if isinstance(plan, Link) or (isinstance(plan, Bookmark) and plan.address):
        from redpeg.terminal.sittings.remote import open_remote  # slow to import

        opening = open_remote(plan)
    else:
        opening = open_local(plan)
    try:
        async with opening as sitting:
            yield sitting
    except RedpegError as error:
        if error.code == "no_game" and isinstance(plan, Bookmark):
            raise RedpegError("That game is no longer there.", error.code) from None
        raise
