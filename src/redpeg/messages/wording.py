"""The languages, and how one reader has messages worded. Only wording them needs a library."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from redpeg.messages.message import Message

ENGLISH = "en"


@cache
def languages() -> tuple[str, ...]:
    """The code of each catalogue."""
    return tuple(sorted(path.parent.name for path in Path(__file__).parent.glob("*/game.ftl")))


def best_language(tags: Iterable[str]) -> str:
    """The first with a catalogue, or English. A tag is like "de-AT" or "de_AT.UTF-8"."""
    codes = (re.split("[-_.@]", tag.strip().lower())[0] for tag in tags)
    return next((code for code in codes if code in languages()), ENGLISH)


@dataclass(frozen=True)
class Wording:
    language: str = ENGLISH
    letters: str = ENGLISH
    """The language whose row letters are on the reader's grid."""

    def words(self, message: Message | str) -> str:
        """Raises `KeyError` for an unknown key, and Fluent's error for a missing parameter."""
        if not isinstance(message, Message):
            return message
        from redpeg.messages.catalogue import words  # slow to load, and often never needed

        return words(message, self)

    @property
    def row_letters(self) -> str:
        return _row_letters(self.letters)

    def square(self, square: object) -> str:
        """A square like "D-4", or a row like "D", in the grid's letters."""
        text = str(square)
        row = ord(text[:1] or " ") - ord("A")
        return self.row_letters[row] + text[1:] if 0 <= row < 26 else text

    def ship(self, name: str) -> str:
        """What the reader calls the ship that is stored under this name."""
        from redpeg.messages.catalogue import ship_form

        return ship_form(name, "name", self)


@cache
def _row_letters(language: str) -> str:
    return Wording(language).words(Message("row-letters"))
