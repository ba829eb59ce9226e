"""All that a screen may ask of a game, wherever it is played."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager
from dataclasses import replace
from random import Random
from typing import Any

from redpeg.core.fleet import Fleet
from redpeg.core.squares import Square
from redpeg.terminal import words
from redpeg.terminal.draft import Draft
from redpeg.terminal.position import Advice, Position
from redpeg.terminal.sittings.bookmarks import Bookmark


class Sitting(ABC):
    """Each move returns once `position` shows it, or raises `RedpegError` and changes nothing."""

    def __init__(self, bookmark: Bookmark, position: Position) -> None:
        self.position = position
        """As the player at the keyboard knows it."""
        self.trouble = ""
        """What is wrong with the connection, if anything."""
        self._bookmark = bookmark
        self._news = asyncio.Event()
        self._mark()

    @abstractmethod
    async def place(self, fleet: Fleet) -> None: ...

    @abstractmethod
    async def fire(self, square: Square) -> None: ...

    @abstractmethod
    async def resign(self) -> None: ...

    @abstractmethod
    async def claim(self) -> None: ...

    @abstractmethod
    async def rematch(self) -> None: ...

    @abstractmethod
    async def react(self, reaction: str) -> None: ...

    @abstractmethod
    async def hint(self, on_warming_up: Callable[[], None]) -> Advice: ...

    @abstractmethod
    async def record(self) -> str: ...

    def pass_keyboard(self) -> bool:
        """Turn to the other player, if they share this keyboard and it is their move."""
        return False

    def draft(self) -> Draft:
        """A shuffled fleet to start from."""
        seed, now = self._bookmark.seed, self.position
        dice = Random() if seed is None else Random(f"{seed} fleet {now.round} {now.seat}")
        return Draft(now.rules, dice)

    def news(self) -> asyncio.Event:
        """An event that is set at the next change to `position` or `trouble`."""
        return self._news

    @property
    def farewell(self) -> str:
        return "The game is kept. Run redpeg play to resume it." if self._resumable else ""

    def _take(self, position: Position) -> None:
        if position != self.position:
            self.position = position
            self._mark()
            self._publish()

    def _report(self, trouble: str) -> None:
        if trouble != self.trouble:
            self.trouble = trouble
            self._publish()

    def _publish(self) -> None:
        self._news.set()
        self._news = asyncio.Event()

    @property
    def _resumable(self) -> bool:
        now = self.position
        untouched = now.to_place and now.round == 1 and now.seat == 0 and not self._bookmark.address
        return now.rematch is not None or not (now.over or untouched)

    def _mark(self) -> None:
        now = self.position
        if self._resumable:
            title, shots = words.title(now), len(now.calls)
            replace(self._bookmark, title=title, shots=shots, on_offer=True).save()
        else:
            self._bookmark.put_away()


@asynccontextmanager
async def in_background(work: Coroutine[Any, Any, None]) -> AsyncIterator[None]:
    task = asyncio.create_task(work)
    try:
        yield
    finally:
        task.cancel()
        await asyncio.wait([task])
