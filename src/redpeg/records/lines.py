"""From a file, however it was saved, to numbered lines of text."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from redpeg.core.errors import Code, RedpegError, cause_of
from redpeg.core.text import INVISIBLE
from redpeg.messages import Message
from redpeg.messages.wording import ENGLISH
from redpeg.records.decoding import decode

Source = str | bytes | PathLike[str]
"""A file's text, its bytes, or its path."""

LARGEST_FILE = 500_000
"""In bytes: twice what the longest game on the largest grid needs."""
LONGEST_LINE = 4_000

# How zip, Office, PDF, RTF and gzip files begin.
_NOT_TEXT = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-", b"{\\rtf", b"\x1f\x8b")
_LINE_END = re.compile("\r\r\n|\r\n|[\r\n\x85\u2028\u2029]")
_INVISIBLE = INVISIBLE | {0x1A: None}  # with the mark that ends a DOS file
_FENCE = re.compile(r"\s*```\w*\s*")  # around text pasted from a message
_NUMBER = re.compile(r"\(?\d{1,4}(?:\s*[.):,;|]\s*|\s+-\s+|\s+|$)")


class LineError(RedpegError):
    """A fault in a file. `line` counts from 1, and the message opens with it."""

    code = Code.BAD_LINE

    def __init__(self, line: int, cause: Message | str) -> None:
        super().__init__(Message("error-at-line", line=line, cause=cause))
        self.line, self._cause = line, cause

    @property
    def cause(self) -> str:
        return str(self._cause)

    def __reduce__(self) -> tuple[type["LineError"], tuple[int, Message | str]]:
        return LineError, (self.line, self._cause)


class Line(NamedTuple):
    number: int
    text: str


@contextmanager
def at_line(number: int) -> Iterator[None]:
    """Gives any error raised inside a line number."""
    try:
        yield
    except LineError:
        raise
    except RedpegError as error:
        raise LineError(number, error.message) from None


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise RedpegError(
            Message("error-file-too-large", kilobytes=LARGEST_FILE // 1000), Code.TOO_LARGE
        )


def read_input(path: str | PathLike[str]) -> bytes:
    """The bytes of a file, or of standard input for "-". No more than the limit is ever read."""
    try:
        if path == "-":
            data = sys.stdin.buffer.read(LARGEST_FILE + 1) if sys.stdin else b""
        else:
            with Path(path).open("rb") as file:
                data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise RedpegError(f"Cannot read {path}: {cause_of(error)}.", Code.UNREADABLE) from None
    check_size(len(data))
    return data


def lines_of(data: Source, language: str = ENGLISH) -> list[Line]:
    """Every line, blank ones too, without its ending or any invisible marks.

    `language` is the reader's, which says what to expect of a file that is not in Unicode.
    """
    data = read_input(data) if isinstance(data, PathLike) else data
    check_size(len(data))
    text = data if isinstance(data, str) else decode(data, language).text
    if "\0" in text or (not isinstance(data, str) and data.startswith(_NOT_TEXT)):
        raise RedpegError(Message("error-not-text"), Code.NOT_TEXT)
    texts = _LINE_END.split(text.translate(_INVISIBLE))
    lines = [Line(n, "" if _FENCE.fullmatch(text) else text) for n, text in enumerate(texts, 1)]
    for line in lines:
        if len(line.text) > LONGEST_LINE:
            raise LineError(line.number, Message("error-line-too-long", most=LONGEST_LINE))
    return lines


def unnumbered(text: str) -> str:
    """The text without one leading number: "12. ", "12) ", "12<tab>"."""
    text = text.strip()
    match = _NUMBER.match(text)
    return text[match.end() :] if match else text
