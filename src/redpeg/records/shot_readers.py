"""Reading the lines of one shot list: in English, or in another language and its row letters."""

import re
from contextlib import suppress
from string import ascii_lowercase

from redpeg.core.errors import Code, IllegalShotError, NotationError, RedpegError
from redpeg.core.reports import Report, Result, check_wording
from redpeg.core.rules import Rules
from redpeg.core.squares import Square, foreign_letter
from redpeg.core.text import folded, quoted
from redpeg.messages import Message, Wording
from redpeg.records.lines import Line
from redpeg.records.ship_names import ShipNames
from redpeg.records.shooters import SQUARE
from redpeg.records.shot_notation import (
    FOREIGN_SHOT,
    SHOT,
    Answer,
    ambiguous,
    bare,
    looks_like_shot,
    not_a_shot,
    read_answer,
    read_shot,
)
from redpeg.records.vocabulary import ENGLISH, Vocabulary, any_of, plain, translations, unaccented

_LETTER = r"[^\W\d_]"
_ANY_SQUARE = re.compile(rf"\b(?:{_LETTER} ?\d{{1,2}}|\d{{1,2}} ?{_LETTER}) (?!\d)")


class ShotReader:
    """Gathers the reports of a list in English."""

    vocabulary = ENGLISH

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.reports: dict[Square, Report] = {}
        self.wording = Wording()

    def add(self, line: Line) -> None:
        try:
            report = self._read(line)
        except NotationError:
            if len(SQUARE.findall(line.text.partition("#")[0])) > 1:
                raise NotationError(Message("error-several-squares")) from None
            raise
        if earlier := self.reports.get(report.square):
            message = Message("error-shot-on-two-lines", square=report.square, line=earlier.line)
            raise NotationError(message)
        self.reports[report.square] = report

    def looks_like_shot(self, text: str) -> bool:
        """A square and then an answer, in whatever language, is never a title."""
        if looks_like_shot(self.rules, text):
            return True
        words = plain(text.partition("#")[0])
        return any(
            vocabulary.any_answer.match(words, square.end())
            for square in _ANY_SQUARE.finditer(words)
            for vocabulary in translations()
        )

    def _read(self, line: Line) -> Report:
        return read_shot(self.rules, line.text, line.number)


class TranslatedReader(ShotReader):
    """Takes the language's answers beside English ones, and its row letters or else Latin ones."""

    def __init__(self, rules: Rules, vocabulary: Vocabulary, usual_names: bool = True) -> None:
        super().__init__(rules)
        self.vocabulary = vocabulary
        self.wording = Wording(vocabulary.wording.language)
        letters = zip(vocabulary.wording.row_letters.lower(), ascii_lowercase, strict=True)
        self._latin = {ord(own): latin for own, latin in letters if not own.isascii()}
        self._turn = re.compile(rf"\W*{any_of(vocabulary.turns).pattern} (?=\d)")
        self._results = ENGLISH.results | vocabulary.results
        self._word = any_of([*self._results, *vocabulary.links])
        self._opening = re.compile(rf"(?:{self._word.pattern} )*")
        self._ships = ShipNames(rules, vocabulary, usual_names)
        self._names = self._ships.patterns
        self._first_line_by_alphabet: dict[bool, int] = {}

    def add(self, line: Line) -> None:
        try:
            super().add(line)
        except RedpegError as error:
            # Errors are worded in Latin letters, which would name another row of this list.
            if isinstance(error.message, Message) and "square" in error.message.params:
                error.message.params["square"] = self.wording.square(error.message.params["square"])
            raise

    def looks_like_shot(self, text: str) -> bool:
        with suppress(NotationError, IllegalShotError):
            if Square.parse(self._split(text)[1]) in self.rules.squares:
                return True
        # As in English, a mistyped square is one word, or has a digit.
        words = plain(text.partition("#")[0])
        digit = re.search(r"\d", words)
        if digit and self.vocabulary.any_answer.search(words, digit.end()):
            return True
        meanings = self._meanings(words) or self._meanings(words.partition(" ")[2])
        return bool(meanings) or super().looks_like_shot(text)

    def _read(self, line: Line) -> Report:
        written, latin, said = self._split(line.text)
        self._check_alphabet(line, written, said)
        if not written.isascii():
            self.wording = self.vocabulary.wording
            if not self._is_on_grid(latin):
                raise self._off_grid(written)
        square = self.rules.square(latin)
        report = Report(square, *self._answer(square, said), line=line.number)
        check_wording(self.rules, report)
        self._ships.check(report, said)
        return report

    def _split(self, line: str) -> tuple[str, str, str]:
        """The square as it is written, the same in Latin letters, and the answer."""
        text = folded(line)
        if turn := self._turn.match(unaccented(text)):
            text = text[turn.end() :]
        # Letter for letter, so that what matches in one text has the same place in the other.
        if match := SHOT.fullmatch(text.translate(self._latin)):
            written = text[slice(*match.span("square"))]
            return bare(written), bare(match["square"]), text[match.start("answer") :]
        if self._latin and (foreign := FOREIGN_SHOT.match(text)):
            if not self._is_on_grid(bare(foreign["square"]).translate(self._latin)):
                raise self._off_grid(foreign["square"])
            raise NotationError(Message("error-not-a-shot", text=quoted(line.strip())))
        raise not_a_shot(line)

    def _is_on_grid(self, latin: str) -> bool:
        return latin.isascii() and Square.parse(latin) in self.rules.squares

    def _check_alphabet(self, line: Line, written: str, said: str) -> None:
        """Some letters look like the Latin letter of another row, so any doubt is refused."""
        letter = next(filter(str.isalpha, written))
        said = plain(said.partition("#")[0])
        doubtful = not letter.isascii() and not self.vocabulary.any_answer.search(said)
        if doubtful and ENGLISH.any_answer.search(said):
            raise foreign_letter(letter)
        self._first_line_by_alphabet.setdefault(letter.isascii(), line.number)
        if other := self._first_line_by_alphabet.get(not letter.isascii()):
            message = Message("error-two-alphabets", text=quoted(letter.upper()), line=other)
            raise NotationError(message, Code.BAD_SQUARE)

    def _off_grid(self, written: str) -> IllegalShotError:
        first, last = (self.vocabulary.wording.square(self.rules.squares[end]) for end in (0, -1))
        text = quoted(written.upper())
        message = Message("error-off-lettered-grid", text=text, first=first, last=last)
        return IllegalShotError(message, Code.OFF_GRID)

    def _answer(self, square: Square, text: str) -> Answer:
        with suppress(NotationError):
            return read_answer(self.rules, square, text)
        # A ship may be called "Boat #2", so the longest reading that makes sense wins.
        parts = text.split("#", 31)
        for end in range(len(parts), 0, -1):
            said = " ".join(parts[:end])
            found = set() if "?" in said else self._meanings(plain(said))
            meanings = {
                (result, ship) for result, ship in found if (ship or "").count("#") >= end - 1
            }
            if len(meanings) > 1:
                raise ambiguous(square, meanings)
            if meanings:
                return meanings.pop()
        if not self.vocabulary.any_answer.search(plain(said)):
            return read_answer(self.rules, square, text)  # which names the fault
        self._check_ship(said)
        raise NotationError(
            Message("error-not-an-answer", text=quoted(said.strip()), square=square)
        )

    def _check_ship(self, written: str) -> None:
        """What follows a hit should be a ship's name."""
        said = plain(written)
        rest = self._opening.sub("", said, 1)
        named = any(name.search(rest) for name in self._names.values())
        hit = self._result(said.removesuffix(rest)) in (Result.HIT, Result.SUNK)
        if hit and not named and not self.vocabulary.any_answer.search(rest):
            self.rules.ship(" ".join(re.findall(r"[^\W_]+", written)[-len(rest.split()) :]))

    def _meanings(self, said: str) -> set[Answer]:
        """Word order differs by language, so any will do, with at most one ship's name."""
        rests: dict[str | None, str] = {None: said}
        rests |= {
            ship: name.sub(" ", said, 1) for ship, name in self._names.items() if name.search(said)
        }
        return {(result, ship) for ship, rest in rests.items() if (result := self._result(rest))}

    def _result(self, said: str) -> Result | None:
        if self._word.sub("", said).strip():
            return None
        results = {
            self._results[word] for word in self._word.findall(said) if word in self._results
        }
        if Result.SUNK in results:
            results.discard(Result.HIT)
        return results.pop() if len(results) == 1 else None
