"""The words that a shot list may use in each language, from the catalogues' `typed-` messages."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property

from redpeg.core.reports import Result
from redpeg.core.text import folded
from redpeg.messages import Message, Wording, languages
from redpeg.records.shot_notation import ANSWER_WORDS, OTHER_NAMES

Words = tuple[str, ...]

_ACCENT = re.compile("[\u0300-\u036f]")
_WORD = re.compile(r"[^\W_]+")


@dataclass(frozen=True)
class Vocabulary:
    wording: Wording
    answers: Mapping[Result, Words]
    headings: Mapping[str, Words]
    """For each part of a shot, its column's headings without their spaces, the surest first."""
    ticks: Words
    blanks: Words
    no_ship: Words
    turns: Words
    you_fire: Words
    fires: Words
    links: Words = ()
    ships: Mapping[str, Words] = field(default_factory=dict)
    """What else players call the presets' ships."""

    @cached_property
    def results(self) -> dict[str, Result]:
        return {word: result for result, words in self.answers.items() for word in words}

    @cached_property
    def any_answer(self) -> re.Pattern[str]:
        return any_of(self.results)

    @cached_property
    def numbering(self) -> re.Pattern[str]:
        """What counts the lines, at the start of `plain` text."""
        number = rf"(?:{any_of(self.turns).pattern} )?\d+(?:st|nd|rd|th)?(?: |$)"
        return re.compile(rf"^(?:{number}){{0,2}}")

    @cached_property
    def someone_fires(self) -> re.Pattern[str]:
        return re.compile(rf" {any_of(self.fires).pattern}$")

    def count_in(self, words: str) -> int:
        """How many of its answers and headings for them are in `plain` text, English ones aside."""
        own = {*self.results, *self.headings["result"]}
        english = {*ENGLISH.results, *ENGLISH.headings["result"]}
        return len(any_of(own - english).findall(words))


# Not from the catalogue, so that reading an English list loads none.
ENGLISH = Vocabulary(
    Wording(),
    ANSWER_WORDS,
    headings={
        "square": (
            *("square", "coordinate", "coordinates", "cell"),
            *("position", "target", "call", "shot"),
        ),
        "row": ("row", "letter"),
        "column": ("column", "col", "number"),
        "result": ("result", "answer", "outcome", "response", "hitmiss", "hitormiss"),
        "ship": ("ship", "shipname", "shiphit", "boat"),
        "sunk": ("sunk", "sank"),
        "player": ("player", "shooter", "who"),
    },
    ticks=("yes", "y", "true", "x", "1", "sunk", "\u2713", "\u2714"),
    blanks=("", "-", "no", "n", "false", "0", "none", "null", "n/a", "na"),
    no_ship=("none", "null", "n/a", "na"),
    turns=("shot", "turn", "move", "round"),
    you_fire=("you fire at", "you fire a bonus shot at"),
    fires=("fires at", "fires a bonus shot at"),
)


def translations() -> list[Vocabulary]:
    """Every vocabulary but the English. This loads every catalogue."""
    return [_vocabulary(language) for language in languages() if language != "en"]


def unaccented(text: str) -> str:
    text = folded(text)
    return text if text.isascii() else _ACCENT.sub("", unicodedata.normalize("NFD", text))


def plain(text: str) -> str:
    """Only the words: no case, accents, punctuation or emoji."""
    return " ".join(_WORD.findall(unaccented(text)))


def any_of(phrases: Iterable[str]) -> re.Pattern[str]:
    """Finds whole phrases, the longest first."""
    longest_first = sorted(filter(None, phrases), key=len, reverse=True)
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, longest_first)) or '(?!)'})\b")


@cache
def _vocabulary(language: str) -> Vocabulary:
    """A spreadsheet may keep its English headings and ticks, whatever its answers are in."""
    wording = Wording(language, letters=language)

    def typed(name: str) -> Words:
        listed = wording.words(Message(f"typed-{name}")).split(",")
        return tuple(filter(None, map(plain, listed)))

    return Vocabulary(
        wording,
        answers={result: typed(result) for result in Result},
        headings={
            part: (*(word.replace(" ", "") for word in typed(f"heading-{part}")), *english)
            for part, english in ENGLISH.headings.items()
        },
        ticks=typed("yes") + typed("sunk") + ENGLISH.ticks,
        blanks=typed("no") + ENGLISH.blanks,
        no_ship=typed("no") + ENGLISH.no_ship,
        turns=typed("turn") + ENGLISH.turns,
        you_fire=typed("you-fire"),
        fires=typed("fires"),
        links=typed("links"),
        ships={ship: typed(f"ship-{ship.lower().replace(' ', '-')}") for ship in OTHER_NAMES},
    )
