"""A seat in a match: all that a screen may ask of a game, wherever it is played."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager
from dataclasses import replace
from random import Random
from typing import Any

from redpeg.core.errors import RedpegError
from redpeg.core.fleet import Fleet
from redpeg.core.squares import Square
from redpeg.core.turns import Bonus
from redpeg.messages import Message
from redpeg.terminal.fleet_editor import FleetEditor
from redpeg.terminal.seat_view import Hint, SeatView
from redpeg.terminal.seats.bookmarks import Bookmark
from redpeg.terminal.seats.nemesis_memory import NemesisMemory


class Seat(ABC):
    """Each move returns once `view` shows it, or raises `RedpegError` and changes nothing."""

    def __init__(self, bookmark: Bookmark, view: SeatView) -> None:
        self.view = view
        """As the player at the keyboard knows it."""
        self.connection_error: Message | str | None = None
        """What is wrong with the connection, if anything."""
        self.gone: Message | None = None
        """Why the game cannot go on, once it has been deleted."""
        self.bookmark_error: Message | None = None
        """Why the game could not be resumed, if it were left now."""
        self._invitation: list[Message] = []
        self._bookmark = bookmark
        self._changed = asyncio.Event()
        self._save_bookmark()

    @abstractmethod
    async def place(self, fleet: Fleet) -> None: ...

    @abstractmethod
    async def fire(self, square: Square) -> None: ...

    @abstractmethod
    async def resign(self, asked: SeatView) -> None:
        """`asked` is what the player saw when asked. It is refused if more is at stake now."""

    @abstractmethod
    async def delete(self, asked: SeatView) -> None: ...

    @abstractmethod
    async def claim(self) -> None: ...

    @abstractmethod
    async def rematch(self, bonus: Bonus) -> None:
        """`bonus` is this player's, and then the opponent's."""

    @abstractmethod
    async def react(self, reaction: str) -> None: ...

    @abstractmethod
    async def hint(self, on_warming_up: Callable[[Message], None]) -> Hint: ...

    @abstractmethod
    async def record(self) -> str: ...

    def require_memory(self) -> NemesisMemory:
        """Raises unless the opponent has something here that it can be told to forget."""
        raise RedpegError(Message("terminal-error-memory-elsewhere"))

    async def forget_player(self) -> Message:
        forgotten = await self.require_memory().forget()
        self._update(replace(self.view, noticed=()))
        return forgotten

    def pass_keyboard(self) -> bool:
        """Turn to the other player, if they share this keyboard and it is their move."""
        return False

    def shuffled_fleet(self) -> FleetEditor:
        seed, view, seat = self._bookmark.seed, self.view, self.view.data["seat"]
        random = Random() if seed is None else Random(f"{seed} fleet {view.round} {seat}")
        return FleetEditor(view.rules, random)

    def next_change(self) -> asyncio.Event:
        """An event that is set at the next change to anything that a screen shows."""
        return self._changed

    @property
    def invitation(self) -> list[Message]:
        """How a friend can join, until one has."""
        return self._invitation if self.view.seat_open and not self.gone else []

    @property
    def farewell(self) -> Message | None:
        kept = Message("terminal-game-kept") if self._resumable else None
        return self.gone or self.bookmark_error or kept

    def _set_gone(self, deleted_here: bool = False) -> None:
        if deleted_here:
            self.gone = Message("terminal-deleted")
        self.gone = self.gone or Message("terminal-error-game-gone")
        self._bookmark.forget()
        self._publish()

    def _update(self, view: SeatView) -> None:
        if view != self.view and not self.gone:
            self.view = view
            self._save_bookmark()
            self._publish()

    def _set_connection_error(self, error: Message | str | None) -> None:
        if error != self.connection_error:
            self.connection_error = error
            self._publish()

    def _publish(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()

    @property
    def _resumable(self) -> bool:
        view = self.view
        first_to_place = view.must_place and view.round == 1 and view.data["seat"] == 0
        untouched = first_to_place and not self._bookmark.address
        return view.data["rematch"] is not None or not (view.over or untouched)

    def _save_bookmark(self) -> None:
        view = self.view
        if self._resumable:
            self.bookmark_error = replace(
                self._bookmark,
                title="",
                shots=len(view.shots),
                on_offer=True,
                preset=view.rules.name or "",
                players=view.title_names,
                level=view.data["bot"] or "",
            ).save()
        else:
            self.bookmark_error = None
            self._bookmark.forget()


@asynccontextmanager
async def in_background(work: Coroutine[Any, Any, None]) -> AsyncIterator[None]:
    task = asyncio.create_task(work)
    try:
        yield
    finally:
        while task.cancel():  # again, in case a network library has swallowed it
            await asyncio.wait([task], timeout=1)
