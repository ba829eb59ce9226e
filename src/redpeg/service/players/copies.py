"""A game's log as a copy in a file: checking it, and merging it into the store."""

import json
import re
from collections.abc import Sequence
from typing import Literal

from redpeg.games.kind import Entry, Status, too_new
from redpeg.games.match import KIND as MATCH
from redpeg.games.match.commands import MOST_ROUNDS
from redpeg.games.match.shapes import MatchView
from redpeg.games.match.state import Access, Mode
from redpeg.games.tokens import digest
from redpeg.service.checks import fits
from redpeg.service.matches import Seat
from redpeg.service.players.seats import Seats
from redpeg.service.store import Addition, ConflictError, Store, new_log_id
from redpeg.service.workers import Job

Outcome = Literal["added", "updated", "copied", "unchanged"]


class Copies:
    def __init__(self, store: Store, seats: Seats) -> None:
        self._store, self._matches, self._solo = store, seats.matches, seats.solo

    async def check(
        self, kind: str, game_id: str, entries: Sequence[Entry], tokens: Sequence[str]
    ) -> Status | None:
        """Raises unless the log is a game that its tokens open, and that can be shown.

        None for a game with a friend, whose log must never leave the store or enter it.
        """
        _require(re.fullmatch("[0-9a-f]{20}", game_id) and entries[-1].version == len(entries))
        if games := self._solo.get(kind):
            solo = (await games.logs.replay(game_id, entries, Job.FILE)).state
            _require([solo.token] == [digest(token) for token in tokens])
            _require(fits(games.kind.view(solo.game), games.kind.view_shape))
            return games.kind.status(solo.game)
        if kind != MATCH.name:
            raise too_new()
        live = await self._matches.logs.replay(game_id, entries, Job.FILE)
        match = live.state
        if match.terms.mode is Mode.FRIEND:
            return None
        seats = [Access(0), Access(1)] if match.terms.mode is Mode.SHARED else [Access(0)]
        _require({match.secrets[digest(token)] for token in tokens} <= set(seats))
        _require(isinstance(match.round.seed, int) and len(match.earlier) < MOST_ROUNDS)
        _require(match.terms.limit is None)
        for access in seats:
            _require(fits(Seat(self._matches, live, access).view(), MatchView))
        return MATCH.status(match)

    async def merge(
        self, kind: str, own_id: str, entries: Sequence[Entry], status: Status, here: Sequence[str]
    ) -> tuple[str, Outcome]:
        """Store a checked log, and give its id. `here` are the device's other copies of the game.

        A copy that has gone differently gets an id that follows from it, so a repeat finds it.
        """
        copy_id = digest(json.dumps([own_id, *(entry.event for entry in entries)]))[:20]
        while True:
            logs = {
                it: await self._stored(kind, it) for it in dict.fromkeys([own_id, copy_id, *here])
            }
            agreeing = [it for it, stored in logs.items() if _agree(stored, entries)]
            outcome: Outcome
            if agreeing:
                log_id = max(agreeing, key=lambda it: (it in here, len(logs[it])))
                more = entries[len(logs[log_id]) :]
                outcome = "added" if log_id not in here else "updated" if more else "unchanged"
            else:
                taken = await self._store.versions([own_id, copy_id])
                log_id = next(it for it in (own_id, copy_id, new_log_id()) if it not in taken)
                more, outcome = entries, "copied" if here else "added"
            try:
                if more:
                    await self._store.write([Addition(kind, log_id, more, status)])
            except ConflictError:  # it has been played meanwhile
                continue
            logs_of_kind = (self._solo.get(kind) or self._matches).logs
            if len(more) == len(entries):  # a deleted game may still be in memory
                logs_of_kind.forget(log_id)
            return log_id, outcome

    async def _stored(self, kind: str, log_id: str) -> list[Entry]:
        try:
            return await self._store.read(kind, log_id)
        except ValueError:  # it is damaged, and the file's copy will stand beside it
            return []


def _agree(stored: Sequence[Entry], loaded: Sequence[Entry]) -> bool:
    """Whether one log begins with the whole of the other. Times may differ between devices."""
    return bool(stored) and all(a.event == b.event for a, b in zip(stored, loaded, strict=False))


def _require(sound: object) -> None:
    if not sound:
        raise ValueError("This is not a game as Redpeg saves one.")
