"""Telling a grid that was drawn in characters from a title, so that its pegs are never dropped."""

import re
from collections.abc import Sequence

from redpeg.core.text import folded
from redpeg.messages import Message
from redpeg.records.lines import Line, LineError
from redpeg.records.shot_notation import EMOJI

_LABELS = re.compile(r"[\W_]*+(?:1\W++2\W++3(?:\W++\d++)*+|a\W++b\W++c(?:\W++[a-z])*+)[\W_]*+")
# A row's label, then only water and pegs: x and o in either alphabet, or an answer's initial.
_ROW = re.compile(
    r"[\W_]*+(?:(?:[^\W\d_xo]|\d{1,2})\b)?"
    r"(?P<marks>(?:[\W_xo\u0445\u043e]|\b[hms]\b)*+)"
)
_FEWEST_MARKS = 4


def refuse_drawing(lines: Sequence[Line]) -> None:
    """A drawing lacks the order of the shots, the ships' names and the sinkings."""
    texts = [folded(line.text) for line in lines]
    for line, text, below in zip(lines, texts, [*texts[1:], ""], strict=True):
        if not text.startswith("#") and (_is_drawn(text) or all(map(_is_emoji, (text, below)))):
            raise LineError(line.number, Message("error-drawn-grid"))


def _is_drawn(text: str) -> bool:
    row = _ROW.fullmatch(text)
    pegged = row and len(text) >= _FEWEST_MARKS and any(map(str.isalpha, row["marks"]))
    return bool(pegged or _LABELS.fullmatch(text))


def _is_emoji(text: str) -> bool:
    return bool(_ROW.fullmatch(text)) and len(EMOJI.findall(text)) >= _FEWEST_MARKS
