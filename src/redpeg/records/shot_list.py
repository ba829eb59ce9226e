"""One player's shots, a line each: as typed, or as a spreadsheet with a header."""

import csv
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from redpeg.core.reports import Report, Result
from redpeg.core.rules import Rules
from redpeg.core.text import folded, quoted
from redpeg.messages import Message, Wording
from redpeg.messages.wording import ENGLISH
from redpeg.records.drawings import refuse_drawing
from redpeg.records.lines import Line, LineError, Source, at_line, lines_of, unnumbered
from redpeg.records.shooters import one_players_lines
from redpeg.records.shot_readers import ShotReader, TranslatedReader
from redpeg.records.vocabulary import Vocabulary, plain, translations, unaccented


class ShotList(NamedTuple):
    reports: tuple[Report, ...]
    wording: Wording
    """The list's language and row letters."""


def read_shots(text: Source, rules: Rules, *, language: str = ENGLISH) -> tuple[Report, ...]:
    """The reports in a shot list, each with its `line`. The list may be in any of the languages."""
    return read_shot_list(text, rules, language=language).reports


def read_shot_list(source: Source, rules: Rules, *, language: str = ENGLISH) -> ShotList:
    lines = lines_of(source, language)
    refuse_drawing(lines)
    try:
        return _read(lines, ShotReader(rules))
    except LineError:
        if (vocabulary := _translation_of(lines)) is None:
            raise
    try:
        return _read(lines, TranslatedReader(rules, vocabulary))
    except LineError:
        with suppress(LineError):
            return _read(lines, TranslatedReader(rules, vocabulary, usual_names=False))
        raise


def _translation_of(lines: list[Line]) -> Vocabulary | None:
    """The one with the most words in the list, if any has one."""
    words = plain(" ".join(line.text.partition("#")[0] for line in lines))
    best = max(translations(), key=lambda vocabulary: vocabulary.count_in(words), default=None)
    return best if best and best.count_in(words) else None


def _read(lines: list[Line], reader: ShotReader) -> ShotList:
    for line in one_players_lines(_shot_lines(lines, reader), reader.vocabulary):
        with at_line(line.number):
            reader.add(line)
    return ShotList(tuple(reader.reports.values()), reader.wording)


def _shot_lines(lines: list[Line], reader: ShotReader) -> Iterator[Line]:
    """The lines that should be shots: all below the title, but for blanks and comments."""
    title = None
    for index, line in enumerate(lines):
        # A header may open with "#" for the shot's number; "# square, result" is a comment.
        comment = re.match(r"\s*# *\w", line.text)
        if not comment and (columns := _read_columns(line, reader.vocabulary)):
            shots = _shots_under(columns, lines[index + 1 :], reader.vocabulary)
            return filter(_says_something, shots)
        if _says_something(line):
            if reader.looks_like_shot(line.text):
                return filter(_says_something, lines[index:])
            title = title or line
    if title:
        raise LineError(title.number, Message("error-no-shots", text=quoted(title.text.strip())))
    return iter(())


def _says_something(line: Line) -> bool:
    return any(map(str.isalnum, unnumbered(line.text.partition("#")[0])))


class _Columns(NamedTuple):
    delimiter: str
    indexes: dict[str, int]


def _read_columns(line: Line, vocabulary: Vocabulary) -> _Columns | None:
    """The columns that this line names, if it is a header."""
    for delimiter in filter(line.text.__contains__, "\t;,|"):
        cells = [plain(cell).replace(" ", "") for cell in line.text.split(delimiter)]
        columns = {}
        for part, headings in vocabulary.headings.items():
            if heading := next((heading for heading in headings if heading in cells), None):
                columns[part] = cells.index(heading)
        # "Shot" may head the shots' numbers, so only the surest heading outranks a row and column.
        sure = vocabulary.headings["square"][0] in cells or "square" in cells
        if "row" in columns and "column" in columns and not sure:
            columns.pop("square", None)
        else:
            columns.pop("row", None)
            columns.pop("column", None)
        if "result" in columns and ("square" in columns or "row" in columns):
            for column in columns.values():
                if cells.count(cells[column]) > 1:
                    raise LineError(
                        line.number, Message("error-column-twice", text=quoted(cells[column]))
                    )
            return _Columns(delimiter, columns)
    return None


def _shots_under(
    columns: _Columns, lines: Sequence[Line], vocabulary: Vocabulary
) -> Iterator[Line]:
    """Each row rewritten as a typed shot."""
    players = set()
    for line, cells in _rows(columns.delimiter, lines):
        part = {name: cells[i].strip() for name, i in columns.indexes.items() if i < len(cells)}
        if len(cells) == 1 or (columns.indexes.get("square") == 0 and len(part["square"]) == 1):
            yield line  # typed by hand below the header, perhaps as "D,4,miss"
            continue
        if _read_columns(line, vocabulary):
            continue
        players |= {folded(part.get("player", ""))} - {""}
        if len(players) > 1:
            raise LineError(line.number, Message("error-second-player"))
        if unaccented(part.get("ship", "")) in vocabulary.no_ship:
            del part["ship"]
        result, sunk = part.get("result", ""), vocabulary.answers[Result.SUNK][0]
        if _says_sunk(line, part.get("sunk", ""), vocabulary) and "sunk" not in folded(result):
            part["result"] = f"{result} {sunk}"
        shot = (part.get(name, "") for name in ("square", "row", "column", "result", "ship"))
        yield Line(line.number, " ".join(shot))


def _says_sunk(line: Line, cell: str, vocabulary: Vocabulary) -> bool:
    if unaccented(cell) not in (*vocabulary.ticks, *vocabulary.blanks):
        raise LineError(line.number, Message("error-sunk-column", text=quoted(cell)))
    return unaccented(cell) in vocabulary.ticks


def _rows(delimiter: str, lines: Sequence[Line]) -> Iterator[tuple[Line, list[str]]]:
    kept = [line for line in lines if not line.text.lstrip().startswith("#")]
    texts = (line.text.strip(" ") + "\n" for line in kept)
    reader = csv.reader(texts, delimiter=delimiter, skipinitialspace=True, strict=True)
    start = 0
    try:
        for cells in reader:
            if cells:
                yield kept[start], cells
            start = reader.line_num
    except csv.Error:
        raise LineError(kept[start].number, Message("error-unpaired-quotes")) from None
