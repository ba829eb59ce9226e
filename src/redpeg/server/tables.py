"""Table games in the store: prove, decide, commit, then answer.

Each request replays the log, which is short. Nothing is held in memory, so any server can answer.
"""

import hmac
from collections.abc import Callable
from random import SystemRandom
from typing import Any

from redpeg.bots.levels import level_named
from redpeg.core.errors import RedpegError
from redpeg.core.rules import Rules
from redpeg.core.turns import First
from redpeg.matches.live import no_game
from redpeg.matches.tokens import bad_token, digest, new_token
from redpeg.server.services import Services
from redpeg.store.errors import ConflictError
from redpeg.store.store import Status
from redpeg.table import calls, log, moves
from redpeg.table.log import Event
from redpeg.table.table import Table
from redpeg.table.views import table_view

KIND = "table"
MOST_MOVES = 3000  # a whole game on the largest grid takes at most 1,352


async def create_table(
    services: Services, rules: Rules, bot: str | None, first: First
) -> dict[str, str]:
    token = new_token()
    event = await services.pool.compute(lambda: moves.begin(rules, bot, first, SystemRandom()))
    table_id = await services.store.create(KIND, {**event, "token": digest(token)}, Status.DRAFT)
    return {"id": table_id, "token": token}


async def open_table(services: Services, table_id: str, token: str) -> "StoredTable":
    events = [entry.event for entry in await services.store.read(KIND, table_id)]
    if not events:
        raise no_game()
    if not hmac.compare_digest(events[0]["token"], digest(token)):
        raise bad_token()
    table = await services.pool.compute(lambda: log.replay(events))
    return StoredTable(services, table_id, events, table)


class StoredTable:
    """A table game as one request sees it. The log's versions settle any race with another."""

    def __init__(
        self, services: Services, table_id: str, events: list[Event], table: Table
    ) -> None:
        self._store, self._pool = services.store, services.pool
        self._id, self._events = table_id, events
        self.table = table

    async def move(self, version: int, request: str, decide: Callable[[Table], Event]) -> None:
        """Make a move on the version that the player saw. The same request again does nothing."""
        key = digest(f"{version} {request}")[:32]
        while all(event.get("key") != key for event in self._events):
            if version != self.table.version:
                message = "This game has moved on, perhaps in another window. Look again."
                raise RedpegError(message, "conflict")
            if version >= MOST_MOVES:
                raise RedpegError(f"A game holds {MOST_MOVES:,} moves at most.", "game_over")
            event = await self._pool.compute(lambda: decide(self.table))
            await self._commit({**event, "key": key})

    async def view(self) -> dict[str, Any]:
        """The view, once the computer has called any shot that it owes and can work out."""
        while self.table.must_call and not self._warming_up():
            await self._commit(await self._pool.run(lambda: calls.call(self.table)))
        return {"id": self._id, **table_view(self.table), "warming_up": self.table.must_call}

    def _warming_up(self) -> bool:
        assert self.table.computer is not None
        needs_solver = level_named(self.table.computer.bot).needs_solver
        return needs_solver and not self._pool.start_warming().done()

    async def _commit(self, event: Event) -> None:
        """Store the event; or if another request was first, catch up with that one instead."""
        after = log.apply(self.table, event)
        status = Status.OPEN if after.standing.winner is None else Status.CLOSED
        try:
            await self._store.append(self._id, len(self._events) + 1, event, status)
        except ConflictError:
            await self._catch_up()
        else:
            self._events.append(event)
            self.table = after

    async def _catch_up(self) -> None:
        entries = await self._store.read(KIND, self._id, len(self._events))
        if not entries:  # the conflict was with pruning
            raise no_game()
        for entry in entries:
            self._events.append(entry.event)
            self.table = log.apply(self.table, entry.event)
