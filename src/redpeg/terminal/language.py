"""The player's language: the words that they are shown, and the letters that they type."""

import locale
import os
import re
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from redpeg.core.errors import Code, NotationError
from redpeg.core.squares import Square, foreign_letter, row_letter
from redpeg.core.text import quoted
from redpeg.messages import Message, Wording, best_language
from redpeg.records.vocabulary import plain

_wording = ContextVar("wording", default=Wording())  # noqa: B039 - it is frozen
_LETTER = re.compile(r"[^\W\d_]")
_LONE_LETTER = re.compile(r"(?<![^\W\d_])[^\W\d_](?![^\W\d_])")


def system_language() -> str:
    """As gettext chooses: by the first of these variables that is set. Windows sets none."""
    settings = map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    chosen = next(filter(None, settings), "")
    if sys.platform == "win32" and not chosen:
        import ctypes

        chosen = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return best_language(chosen.split(":"))


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """The game is in this language inside, and in any task that starts there."""
    token = _wording.set(Wording(language, letters=language))
    try:
        yield
    finally:
        _wording.reset(token)


def wording() -> Wording:
    return _wording.get()


def worded(message: Message | str) -> str:
    """All that the game shows comes through here. `str(message)` would be English."""
    return wording().words(message)


def bare(text: str) -> str:
    """Only the letters and digits, with no case or accents: for comparing what was typed."""
    return plain(text).replace(" ", "")


def looks_like_square(text: str) -> bool:
    """Whether it is a letter of any alphabet, and a number."""
    try:
        Square.parse(_LETTER.sub("A", unicodedata.normalize("NFKC", text)))
    except NotationError:
        return False
    return True


def read_square(text: str) -> Square:
    """A square in the grid's letters, and in no others."""
    if looks_like_square(text) and looks_like_square(latin := in_latin(text)):
        return Square.parse(latin)
    raise NotationError(Message("error-not-a-square", text=quoted(text)), Code.BAD_SQUARE)


def in_latin(text: str) -> str:
    """Each lone letter as the engine has that row, or as "?". Another alphabet's is refused."""
    rows = wording().row_letters

    def latin(found: re.Match[str]) -> str:
        letter = found[0]
        if _alphabet(letter) != _alphabet(rows[0]):
            raise foreign_letter(letter)
        return row_letter(rows.lower().find(letter.lower()))

    return _LONE_LETTER.sub(latin, unicodedata.normalize("NFKC", text))


def _alphabet(letter: str) -> str:
    return unicodedata.name(letter, "").partition(" ")[0]
