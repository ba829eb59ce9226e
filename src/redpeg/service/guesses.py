"""How fast a seat's secret word may be guessed. docs/reference/api.md states the rates.

Each address has a lane that slows as it misses. Together they have a limit that one alone never
reaches, so it keeps nobody else waiting. A crowd could, so whoever brings a player's short code has
a lane outside that limit.

The count is kept in the store, where every server sees it, as one small item and not in the log.
"""

import json
import math
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from typing import TypeVar

from redpeg.games.match.state import Word
from redpeg.games.tokens import digest
from redpeg.messages import Message
from redpeg.service.store import ConflictError, Store, Wanted
from redpeg.service.workers import LaterError

T = TypeVar("T")
_MINUTE, _HOUR = 60, 3600
_FREE_MISSES, _LONGEST_WAIT, _FORGIVEN_AFTER = 5, 6 * _HOUR, 7 * 24 * _HOUR
_SHARED_AT_ONCE, _SHARED_EVERY = 20, 2 * _HOUR
_CODE_LANE = "code"


@dataclass
class _Count:
    word: int
    """The word's version. A new word starts afresh."""
    lanes: dict[str, tuple[int, float]] = field(default_factory=dict)
    """The misses in each, and the time of the last."""
    clear_at: float = 0
    """When the addresses will have their whole shared allowance again."""

    def wait(self, lane: str, now: float) -> float:
        misses, last = self.lanes.get(lane, (0, now))
        doublings = min(misses - _FREE_MISSES, 10)
        own = 0.0 if doublings < 0 else last + min(_MINUTE << doublings, _LONGEST_WAIT) - now
        shared = self.clear_at - now - (_SHARED_AT_ONCE - 1) * _SHARED_EVERY
        return max(0, own, 0 if lane == _CODE_LANE else shared)

    def spend(self, lanes: list[str], now: float) -> str:
        self.lanes = {name: it for name, it in self.lanes.items() if now < it[1] + _FORGIVEN_AFTER}
        lane = min(lanes, key=lambda it: self.wait(it, now))
        if wait := self.wait(lane, now):
            raise _later(wait)
        self.lanes[lane] = self.lanes.get(lane, (0, now))[0] + 1, now
        if lane != _CODE_LANE:
            self.clear_at = max(self.clear_at, now) + _SHARED_EVERY
        return lane

    def forgive(self, lanes: list[str], spent: str) -> None:
        self.lanes = {name: it for name, it in self.lanes.items() if name not in lanes}
        if spent != _CODE_LANE:
            self.clear_at -= _SHARED_EVERY


class Guess:
    """One try at a word. It counts as a miss until shown right, so tries cannot race the count."""

    def __init__(
        self, store: Store, game_id: str, seat: int, word: Word, client: str, has_code: bool
    ) -> None:
        self._store, self._word = store, word.version
        self._owner, self._key = digest(f"guesses {game_id}"), f"seat/{seat}"
        # One of 256, which bounds the item and says nothing of whose address it was.
        address = digest(f"{word.digest} {client}")[:2]
        self._lanes = [_CODE_LANE, address] if has_code else [address]
        self._spent = ""

    async def begin(self) -> None:
        """Raises `LaterError` if it is too soon, which costs the guesser nothing."""
        self._spent = await self._change(lambda it: it.spend(self._lanes, self._store.clock()))

    async def was_right(self) -> None:
        await self._change(lambda it: it.forgive(self._lanes, self._spent))

    async def _change(self, work: Callable[[_Count], T]) -> T:
        while True:
            version, items = await self._store.read_items(self._owner, Wanted([self._key]))
            count = _Count(**json.loads(items[self._key])) if items else _Count(self._word)
            if count.word < self._word:
                count = _Count(self._word)
            answer = work(count)
            try:
                await self._store.write_items(
                    self._owner, version, {self._key: json.dumps(asdict(count))}
                )
            except ConflictError:
                continue
            return answer


def _later(seconds: float) -> LaterError:
    if seconds > 2 * _HOUR:
        return LaterError(Message("error-word-hours", count=math.ceil(seconds / _HOUR)), seconds)
    return LaterError(Message("error-word-minutes", count=math.ceil(seconds / _MINUTE)), seconds)
