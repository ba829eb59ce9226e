"""Lines in and out. It never uses colour, and copes with any encoding."""

import asyncio
import os
import sys

from redpeg.terminal.commands import Command
from redpeg.terminal.plain.keyboard import Keyboard


class Console:
    def __init__(self) -> None:
        self._keyboard = Keyboard()
        self.interactive = self._keyboard.interactive
        self._prompt = ""
        """The prompt that is the last thing written, and is still unanswered."""

    def say(self, *lines: str) -> None:
        for line in filter(None, lines):
            self.end_line()
            self._write(f"{line}\n")

    def end_line(self) -> None:
        if self._prompt and self.interactive:
            self._write("\n")
        self._prompt = ""

    async def ask(self, prompt: str) -> Command:
        """The next line, which stays next until `take`. Raises `EOFError` at the end."""
        self._show(prompt)
        return Command.read(await self._keyboard.peek())

    async def ask_until(self, prompt: str, news: asyncio.Event) -> Command | None:
        """As `ask`, but None if there is news to tell first."""
        self._show(prompt)
        self._keyboard.listen()
        waits = [asyncio.create_task(event.wait()) for event in (self._keyboard.ready, news)]
        try:
            await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for wait in waits:
                wait.cancel()
        return None if news.is_set() else await self.ask(prompt)

    def take(self, answered: bool = True) -> None:
        self._keyboard.take()
        if answered:
            self._prompt = ""

    def clear(self) -> None:
        """Take a fleet off the screen, and out of its scrollback where that can be done."""
        steerable = os.environ.get("TERM", "dumb") != "dumb" or "WT_SESSION" in os.environ
        self._write("\x1b[H\x1b[2J\x1b[3J" if steerable and sys.stdout.isatty() else "\n" * 100)

    def _show(self, prompt: str) -> None:
        if prompt != self._prompt:
            self.end_line()
            # Where nobody's Enter will end the line, a prompt is a line of its own.
            self._write(prompt + (" " if self.interactive else "\n"))
            self._prompt = prompt

    def _write(self, text: str) -> None:
        encoding = sys.stdout.encoding or "utf-8"
        sys.stdout.write(text.encode(encoding, "replace").decode(encoding))
        sys.stdout.flush()
