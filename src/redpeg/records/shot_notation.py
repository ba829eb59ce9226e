"""One shot with its answer, as a person writes it: "D-4 Hit. Destroyer.", "f4 miss".

Records are read with this, so its English is fixed here and needs no catalogue.
"""

import re
from collections import defaultdict
from functools import lru_cache
from itertools import product

from redpeg.core.errors import NotationError
from redpeg.core.reports import Report, Result, check_wording
from redpeg.core.rules import Rules, grid_of
from redpeg.core.squares import DASHES, FOREIGN, SPELLING, Square, foreign_letter
from redpeg.core.text import folded, quoted
from redpeg.messages import Message

Answer = tuple[Result, str | None]

_PUNCTUATION = re.compile(rf"[\s.,;:!|/=>&+_*()\[\]\"'\u2018\u2019\u201c\u201d\u2192{DASHES}]+")
EMOJI = re.compile("[\u200d\u2600-\u27bf\u2b00-\u2bff\ufe0f\U0001f000-\U0001faff]")
_NUMBER = r"(?:(?:shot|turn|move|round) )?\d{1,4}(?:st|nd|rd|th)?"
# Bullets, emoji and numbers may come before the square.
_OPENING = rf"[^\w#]*+(?:{_NUMBER}[^\w#]++){{0,2}}?"
# "4 D miss" is the square D-4, and "4 D 4 miss" is a numbered line: a digit never opens an answer.
SHOT = re.compile(
    rf"{_OPENING}(?P<square>{SPELLING}|[a-z][\s\"',;.:/]+\d{{1,3}}(?!\d))"
    rf"(?![\s\"',;{DASHES}]*\d)(?P<answer>.*)"
)
FOREIGN_SHOT = re.compile(rf"{_OPENING}(?P<square>{FOREIGN})")
_NUMBERED_ROW = re.compile(
    r"\brow \d{1,2}\W{1,3}col|^\W*+(?:\d{1,4}\W++){2,3}(?:hit|miss|s[aiu]nk)"
)
_SQUARE_THEN_WORD = re.compile(rf"(?<![\w.])[a-z][.{DASHES}]?\d{{1,2}}(?=\W++[^\W\d])")
ANSWER_WORDS = {
    Result.MISS: ("miss", "missed"),
    Result.HIT: ("hit",),
    Result.SUNK: ("sunk", "sank", "sink", "hit and sunk", "hit sunk"),
}
OTHER_NAMES = {
    "Carrier": ("aircraft carrier",),
    "Battleship": ("battle ship",),
    "Cruiser": (),
    "Destroyer": (),
    "Submarine": ("sub",),
    "Patrol boat": ("patrol", "patrolboat", "patrol ship", "pt boat"),
}
# Between an answer and the ship's name.
_LINKS = ("", " the", " a", " an", " my", " your", " on", " on the", " on my")
_ANY_WORD = "|".join(word for words in ANSWER_WORDS.values() for word in words)
_OPENS_WITH_ANSWER = re.compile(rf"(?:{_ANY_WORD})\b ?(?:the )?(.*)")
_SQUARE_THEN_ANSWER = re.compile(rf"(?<!\w){SPELLING}.{{0,40}}\b(?:{_ANY_WORD})\b")


def read_shot(rules: Rules, text: str, line: int | None = None) -> Report:
    """The report that a line spells, which may be numbered and may end in a comment."""
    match = SHOT.fullmatch(folded(text))
    if match is None:
        raise not_a_shot(text)
    square = rules.square(bare(match["square"]))
    report = Report(square, *read_answer(rules, square, match["answer"]), line=line)
    check_wording(rules, report)
    return report


def not_a_shot(text: str) -> NotationError:
    """Why a line does not open with a square."""
    if foreign := FOREIGN_SHOT.match(folded(text)):
        return foreign_letter(foreign["letter"])
    if _NUMBERED_ROW.search(folded(text)):
        return NotationError(Message("error-row-number"))
    return NotationError(Message("error-not-a-shot", text=quoted(text.strip())))


def looks_like_shot(rules: Rules, text: str) -> bool:
    """Whether a line was meant as a shot, so that a mistyped one is not taken for a title."""
    text = folded(text).partition("#")[0]
    match = SHOT.fullmatch(text)
    if match and (match["square"][0].isalpha() or _is_on_grid(rules, match["square"])):
        return True
    if FOREIGN_SHOT.match(text) or _NUMBERED_ROW.search(text):
        return True
    if any(_is_on_grid(rules, square) for square in _SQUARE_THEN_WORD.findall(text)):
        return True
    # A mistyped square is one word, or has a digit. So "Hit or miss" is a title.
    words, mistyped = _loose(text).split(), 3 if any(map(str.isdigit, text)) else 1
    answer_soon = any(" ".join(words[skip:]) in _phrases(rules) for skip in range(mistyped + 1))
    return answer_soon or _SQUARE_THEN_ANSWER.search(text) is not None


def bare(square: str) -> str:
    return re.sub(r"\W", "", square)


def _is_on_grid(rules: Rules, square: str) -> bool:
    return bare(square).isascii() and Square.parse(bare(square)) in grid_of(rules).indexes


def read_answer(rules: Rules, square: Square, text: str) -> Answer:
    # A ship may be called "Boat #2", so the longest reading that makes sense wins.
    parts = text.split("#", 31)
    for end in range(len(parts), 0, -1):
        said = "#".join(parts[:end]).strip()
        if exact := _as_written(rules).get(said):
            return exact
        phrases = _phrases(rules)
        meanings = phrases.get(_loose(said)) or phrases.get(_without_emoji(said), set())
        if len(meanings) == 1:
            return next(iter(meanings))
        if meanings:
            raise ambiguous(square, meanings)
    said = _loose(parts[0])
    if not said:
        raise NotationError(Message("error-answer-missing", square=square))
    if (match := _OPENS_WITH_ANSWER.fullmatch(said)) and not said.startswith("miss"):
        rules.ship(match[1].removeprefix("and ").removeprefix("sunk "))
    raise NotationError(Message("error-not-an-answer", text=quoted(said), square=square))


def ambiguous(square: Square, meanings: set[Answer]) -> NotationError:
    choices = sorted(f'"{Report(square, *meaning)}"' for meaning in meanings)
    return NotationError(Message("error-answer-ambiguous", square=square, answers=choices))


def _loose(text: str) -> str:
    return _PUNCTUATION.sub(" ", text).strip()


def _without_emoji(text: str) -> str:
    return _loose(EMOJI.sub(" ", text))


def _answers(rules: Rules) -> list[Answer]:
    return [(result, name) for result in Result for name in (None, *(s.name for s in rules.ships))]


@lru_cache(maxsize=16)
def _as_written(rules: Rules) -> dict[str, Answer]:
    """The record's own notation, which must read back whatever the ships are called."""
    return {folded(str(Report(Square(0, 0), *answer))): answer for answer in _answers(rules)}


@lru_cache(maxsize=16)
def _phrases(rules: Rules) -> dict[str, set[Answer]]:
    phrases: dict[str, set[Answer]] = defaultdict(set)
    for result, ship in _answers(rules):
        names = _names(rules, ship) if ship else [""]
        for form, word, name in product(_forms(result, bool(ship)), ANSWER_WORDS[result], names):
            phrases[form.format(word=word, name=name)].add((result, ship))
    return dict(phrases)


def _names(rules: Rules, ship: str) -> list[str]:
    taken = {_loose(folded(other.name)) for other in rules.ships}
    return [_loose(folded(ship)), *(it for it in OTHER_NAMES.get(ship, ()) if it not in taken)]


def _forms(result: Result, named: bool) -> list[str]:
    links = [f"{link} {{name}}" for link in _LINKS] if named else [""]
    forms = [f"{who}{{word}}{link}" for who in ("", "you ", "i ") for link in links]
    if named:
        forms.append("{name} {word}")
    if result is Result.SUNK:
        forms += [f"hit {form}" for form in forms]
        forms += ["hit {name} and {word}"] * named
    return forms
