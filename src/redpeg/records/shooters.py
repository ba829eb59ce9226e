"""Lines that say who fired, as the games print them: "You fire at D-4.", "3. Ana: F-4"."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from redpeg.core.squares import DASHES
from redpeg.messages import Message
from redpeg.records.lines import Line, LineError
from redpeg.records.vocabulary import Vocabulary, plain

SQUARE = re.compile(rf"(?<!\w)[^\W\d_][{DASHES}]?\d{{1,2}}(?!\w)")
"""One that stands out among other words, in any alphabet."""
_LONGEST_OPENING = 100
_AFTER_NAME = re.compile(r"(?::\s*|\s\s|\t)$")
_LATIN_TOO = re.compile(r"(?<=[^\W\d_A-Za-z]-)(\d{1,2}) \([A-Z]-\1\)")  # for a friend far away
_YOU = ""


class _Shot(NamedTuple):
    shooter: str | None
    line: Line


def one_players_lines(lines: Iterable[Line], vocabulary: Vocabulary) -> Iterator[Line]:
    """Each from its square on. Where "you" take turns with someone, their shots are left out."""
    shots = [_split(line, vocabulary) for line in lines]
    shooters = list(dict.fromkeys(shot.shooter for shot in shots))
    named = [shooter for shooter in shooters if shooter]
    opponent = named[0] if named and _YOU in shooters else None
    first = next((shooter for shooter in shooters if not opponent or shooter != opponent), None)
    for shooter, line in shots:
        if opponent and shooter == opponent:
            continue
        if (shooter or _YOU) != (first or _YOU) and SQUARE.search(line.text):
            raise LineError(line.number, Message("error-second-player"))
        yield line


def _split(line: Line, vocabulary: Vocabulary) -> _Shot:
    text = _LATIN_TOO.sub(r"\1", line.text)
    for square in SQUARE.finditer(text, 0, _LONGEST_OPENING):
        opening, call = text[: square.start()], text[square.start() :]
        shooter = _shooter(opening, vocabulary)
        if shooter is not None and vocabulary.any_answer.search(plain(call)):
            return _Shot(shooter, Line(line.number, call))
    return _Shot(None, Line(line.number, text))


def _shooter(opening: str, vocabulary: Vocabulary) -> str | None:
    if "#" in opening:
        return None
    words = vocabulary.numbering.sub("", plain(opening), 1)
    if words in vocabulary.you_fire:
        return _YOU
    if verb := vocabulary.someone_fires.search(words):
        return words[: verb.start()]
    is_name = not (SQUARE.search(opening) or vocabulary.any_answer.fullmatch(words))
    return words if words and is_name and _AFTER_NAME.search(opening) else None
