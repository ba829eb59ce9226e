"""One file for all that a device keeps. This is a stored format: see docs/reference/formats.md.

It is JSON with a part on each line, so that damage costs only the line that it is in.
"""

import json
from collections.abc import Iterable, Iterator
from typing import Annotated, Any, NotRequired

from redpeg.core.errors import Code, RedpegError
from redpeg.core.schema import Schema
from redpeg.core.shapes import TypedDict
from redpeg.messages import Message
from redpeg.players.first_formats import parts_of_first_file
from redpeg.players.shapes import HeldGame, Person, Remembered, Time, Try

FORMAT, VERSION = "redpeg-games", 2
LARGEST_MB = 64
_MOST_EVENTS = 100_000

Part = Any
"""`{"person": ...}`, `{"game": ...}` or `{"round": ...}`, not yet checked. None is damage."""


class SavedPerson(Person):
    tries: dict[str, Try]
    nemesis: list[Remembered]


class Logged(TypedDict):
    at: Time
    event: dict[str, Any]


class SavedGame(HeldGame):
    since: Time
    log: NotRequired[Annotated[list[Logged], Schema(maxItems=_MOST_EVENTS)]]
    """A game with a friend has none, since it would show their fleet."""
    noted: NotRequired[bool]
    """From release 1.0.0: `owners` has at most the one who began it."""


def line_of(part: Part) -> str:
    return json.dumps(part, separators=(",", ":"))


def file_of(lines: Iterable[str]) -> str:
    parts = list(lines)
    head = line_of({"format": FORMAT, "version": VERSION, "count": len(parts), "parts": []})
    return "\n".join([head.removesuffix("]}"), ",\n".join(parts), "]}\n"])


def parts_of(saved: bytes) -> Iterator[Part]:
    """Of a file of any version. Raises `RedpegError` at once if it is not one that can be read."""
    if len(saved) > LARGEST_MB * 10**6:
        message = Message("games-file-error-too-large", megabytes=LARGEST_MB)
        raise RedpegError(message, Code.TOO_LARGE)
    text = saved.decode(json.detect_encoding(saved), "replace")
    first, _, rest = text.lstrip().partition("\n")
    by_line = _parsed(first + "]}")
    whole = by_line or _parsed(text)
    if whole is None and f'"{FORMAT}"' in text[:100]:
        raise RedpegError(Message("games-file-error-damaged"))
    if not isinstance(whole, dict) or whole.get("format") != FORMAT:
        raise RedpegError(Message("games-file-error-wrong"))
    version, parts = whole.get("version"), whole.get("parts")
    if isinstance(version, int) and version > VERSION:
        raise RedpegError(Message("games-file-error-too-new"), Code.TOO_NEW)
    if version == 1 and isinstance(whole.get("games"), list):
        return parts_of_first_file(whole)
    if version != VERSION or not isinstance(parts, list):
        raise RedpegError(Message("games-file-error-damaged"))
    return _on_lines(rest, whole.get("count")) if by_line else iter(parts)


def _on_lines(text: str, count: object) -> Iterator[Part]:
    lines = [bare for line in text.split("\n") if (bare := line.strip()) not in ("", "]}")]
    yield from (_parsed(line.removesuffix(",")) for line in lines)
    if isinstance(count, int):  # the file may have been cut short
        yield from [None] * min(count - len(lines), _MOST_EVENTS)


def _parsed(text: str) -> Any:
    try:
        return json.loads(text, parse_constant=int)  # which refuses NaN and Infinity
    except (ValueError, RecursionError):
        return None
