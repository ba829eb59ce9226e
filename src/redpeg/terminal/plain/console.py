"""Lines in and out. It never uses colour, and copes with any encoding."""

import asyncio
import codecs
import os
import re
import sys
import threading
import unicodedata
from collections import deque
from contextlib import suppress

from redpeg.messages import Message
from redpeg.records.decoding import decode
from redpeg.terminal.commands import Command
from redpeg.terminal.language import worded, wording

_LONGEST_LINE = 1_000
_MOST_AT_ONCE = 65_536  # bytes: a whole file of moves, since the first read settles the encoding
_STAND_INS = {
    **dict.fromkeys("“”„«»", '"'),
    **dict.fromkeys("\u2013—", "-"),
    **dict.fromkeys("\xa0\u202f", " "),
    "\u2019": "'",
    "…": "...",
    "ß": "ss",
    "œ": "oe",
    "¡": "",
    "¿": "",
}
_LINE_END = re.compile(r"\r\n|\r|\n")


class LineReader:
    """Lines from standard input, read without holding up the game or its exit."""

    def __init__(self) -> None:
        self.interactive = sys.stdin is not None and sys.stdin.isatty()
        self.ready = asyncio.Event()
        """Set while `peek` has a line, or the input has ended."""
        self._lines: deque[str] = deque()
        self._partial, self._language = "", wording().language
        self._decoder: codecs.IncrementalDecoder | None = None
        self._reading = self._ended = False

    def listen(self) -> None:
        """Read more, if no line is waiting. So an endless pipe never fills the memory."""
        if not (self.ready.is_set() or self._reading):
            self._reading = True
            loop = asyncio.get_running_loop()
            threading.Thread(target=self._read, args=(loop,), daemon=True).start()

    async def peek(self) -> str:
        """The next line, left in place. Raises `EOFError` at the end."""
        self.listen()
        await self.ready.wait()
        await asyncio.sleep(0)  # lets Ctrl-C in, however fast the lines come
        if not self._lines:
            raise EOFError
        return self._lines[0]

    def take(self) -> None:
        self._lines.popleft()
        if not (self._lines or self._ended):
            self.ready.clear()

    def _read(self, loop: asyncio.AbstractEventLoop) -> None:
        data = b""
        # Unbuffered, because a thread that holds a buffer's lock spoils Python's exit.
        with suppress(OSError, ValueError, AttributeError):
            data = sys.stdin.buffer.raw.read(_MOST_AT_ONCE) or b""  # type: ignore[union-attr]
        with suppress(RuntimeError):  # the game has ended meanwhile
            loop.call_soon_threadsafe(self._receive, data)

    def _receive(self, data: bytes) -> None:
        self._reading, self._ended = False, not data
        if self._decoder is None:
            piped = not self.interactive
            encoding = decode(data, self._language).encoding if piped else sys.stdin.encoding
            self._decoder = codecs.getincrementaldecoder(encoding)("replace")
        text = self._partial + self._decoder.decode(data, final=self._ended)
        *lines, partial = _LINE_END.split(text)
        self._partial = partial[:_LONGEST_LINE]
        if self._ended:
            lines.append(partial)
        for line in lines:
            typed = line[:_LONGEST_LINE].strip(" \t\ufeff\x1a")
            if (self.interactive and not self._ended) or (typed := typed.partition("#")[0].strip()):
                self._lines.append(typed)
        if self._lines or self._ended:
            self.ready.set()
        self.listen()


class Console:
    def __init__(self) -> None:
        self._input = LineReader()
        self.interactive = self._input.interactive
        self._prompt = ""
        """The prompt that is the last thing written, and is still unanswered."""

    def say(self, *lines: Message | str | None) -> None:
        for line in filter(None, lines):
            self.end_line()
            self._write(f"{worded(line)}\n")

    def end_line(self) -> None:
        if self._prompt and self.interactive:
            self._write("\n")
        self._prompt = ""

    async def ask(self, prompt: Message | str) -> Command:
        """The next line, which stays next until `take`. Raises `EOFError` at the end."""
        self._show(worded(prompt))
        return Command.read(await self._input.peek())

    async def ask_until(self, prompt: str, change: asyncio.Event) -> Command | None:
        """As `ask`, but None if the game changes first."""
        self._show(prompt)
        self._input.listen()
        waits = [asyncio.create_task(event.wait()) for event in (self._input.ready, change)]
        try:
            await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for wait in waits:
                wait.cancel()
        return None if change.is_set() else await self.ask(prompt)

    def take(self, answered: bool = True) -> None:
        self._input.take()
        if answered:
            self._prompt = ""

    def ring(self) -> None:
        if self.interactive and sys.stdout.isatty():
            self._write("\a")

    def clear(self) -> None:
        """Take a fleet off the screen, and out of its scrollback where that can be done."""
        steerable = os.environ.get("TERM", "dumb") != "dumb" or "WT_SESSION" in os.environ
        self._write("\x1b[H\x1b[2J\x1b[3J" if steerable and sys.stdout.isatty() else "\n" * 100)

    def _show(self, prompt: str) -> None:
        if prompt != self._prompt:
            self.end_line()
            # Where nobody's Enter will end the line, a prompt is a line of its own.
            self._write(prompt and prompt + (" " if self.interactive else "\n"))
            self._prompt = prompt

    def _write(self, text: str) -> None:
        encoding = sys.stdout.encoding or "utf-8"
        if not encoding.lower().startswith("utf"):
            text = "".join(c if c.encode(encoding, "ignore") else _stand_in(c) for c in text)
        sys.stdout.write(text.encode(encoding, "replace").decode(encoding))
        sys.stdout.flush()


def _stand_in(character: str) -> str:
    """For one that the terminal cannot show: plain punctuation, or the letter with no accent."""
    return _STAND_INS.get(character, unicodedata.normalize("NFD", character)[0])
