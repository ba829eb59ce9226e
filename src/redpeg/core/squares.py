"""Squares, and the many ways that people write them."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from redpeg.core.errors import Code, NotationError
from redpeg.core.text import quoted
from redpeg.messages import Message

DASHES = r"\-\u058a\u05be\u2010-\u2015\u2043\u2212\u2e17\u2e3a\u2e3b\u301c\u30a0\u30fc\ufe58"
_GAP = rf"\s{{0,8}}(?:[{DASHES},]\s{{0,8}})?"
SPELLING = rf"(?:[A-Za-z]{_GAP}[0-9]{{1,3}}(?![0-9])|[0-9]{{1,3}}{_GAP}[A-Za-z](?![A-Za-z]))"
"""A pattern for one square in text that has been NFKC-normalised."""

FOREIGN = rf"(?P<letter>[^\W\d_A-Za-z])[\s.,;{DASHES}]{{0,8}}[0-9]{{1,2}}(?![0-9])"
"""A square with a letter of another alphabet, which may look just like one of ours."""

_WHOLE = re.compile(rf"\s*({SPELLING})\s*")


class Square(NamedTuple):
    """A square by row and column, both from 0. `str(Square(3, 3))` is "D-4"."""

    row: int
    column: int

    @lru_cache(maxsize=1024)  # noqa: B019 - every view spells each of its shots
    def __str__(self) -> str:
        return f"{row_letter(self.row)}-{self.column + 1}"

    @classmethod
    def parse(cls, text: str) -> "Square":
        """Read "D-4", "d4", "4D" and the like. `Rules.square` also checks the grid's size."""
        short = isinstance(text, str) and len(text) <= 100
        match = _WHOLE.fullmatch(unicodedata.normalize("NFKC", text)) if short else None
        if match is None:
            if short and (foreign := re.fullmatch(FOREIGN, text.strip())):
                raise foreign_letter(foreign["letter"])
            raise NotationError(Message("error-not-a-square", text=quoted(text)), Code.BAD_SQUARE)
        letter = next(filter(str.isalpha, match[1]))
        number = "".join(filter(str.isdigit, match[1]))
        return cls(ord(letter.upper()) - ord("A"), int(number) - 1)


def foreign_letter(letter: str) -> NotationError:
    # Never read as its look-alike: the Russian letter that looks like B heads the third row.
    message = Message("error-foreign-letter", text=quoted(letter.upper()))
    return NotationError(message, Code.BAD_SQUARE)


def row_letter(row: int) -> str:
    return chr(ord("A") + row) if 0 <= row < 26 else "?"


def first_aim(rows: int, columns: int) -> Square:
    """Where the page and the terminal aim before the player has."""
    return Square((rows - 1) // 2, (columns - 1) // 2)
