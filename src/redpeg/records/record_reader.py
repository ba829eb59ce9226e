"""Reading a record: its header, its fleets, and then its shots, played through the engine."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from redpeg.core.errors import RedpegError, RulesError, blamed
from redpeg.core.fleet import Fleet, add_ship, complete_fleet
from redpeg.core.game import Game, start_alone
from redpeg.core.grid import Berth
from redpeg.core.reports import Report
from redpeg.core.rules import RULE_KEYS, Rules
from redpeg.core.ships import Ship
from redpeg.core.squares import SPELLING
from redpeg.core.text import clean_name, folded, quoted
from redpeg.core.turns import NO_BONUS, RAREST_BONUS, Bonus
from redpeg.messages import Message
from redpeg.messages.wording import ENGLISH
from redpeg.records.lines import Line, LineError, Source, at_line, lines_of, unnumbered
from redpeg.records.record import SEATS, VERSION, Record, forfeit_note, labels_for
from redpeg.records.rules_file import SWITCHES
from redpeg.records.shot_notation import read_shot

_OPENING = re.compile(r"redpeg record\W*(?:v|version )?(\d{1,9})\b\W*(?:#.*)?")
_RULE_KEYS = [key for key in RULE_KEYS if key != "ships"]
_KEYS = {"rules", "player_1", "player_2", "first", "alone", "bonus_1", "bonus_2", *_RULE_KEYS}
_HEADING = re.compile(r"(?:fleet (?:of )?(?:player ?)?([12])|shots) ?:? ?(?:#[^:]*)?")
_NAMED_HEADING = re.compile(r"(?:fleet of (.{1,60}?)|(.{1,60}?)['\u2019]s? fleet) ?:?")
_SHOTS = "Shots"
_SHIP_LINE = re.compile(rf"(.*?) ({SPELLING}.*)")


class _Header(NamedTuple):
    rules: Rules
    names: tuple[str, str]
    first: int | None
    alone: bool = False
    bonus: Bonus = NO_BONUS


def read_record(text: Source, *, language: str = ENGLISH) -> Record:
    """The game in a record. The first line that breaks the format or the rules is an error."""
    opening, *lines = _unquoted(lines_of(text, language))
    sections = _sections(opening, lines)
    header = _read_header(_without_comments(sections[0][1]))
    fleets: dict[int, Fleet] = {}
    shots: list[Line] = []
    for heading, body in sections[1:]:
        owner = _heading(heading)
        if owner in (None, _SHOTS):
            shots = body
            continue
        with at_line(heading.number):
            player = _player_called(str(owner), header.names)
            if player in fleets:
                raise RedpegError(Message("error-record-fleet-twice"))
            fleets[player] = _read_fleet(header.rules, body)
    if header.alone and 1 in fleets:
        fleets[0] = fleets[1]
    for player in (1,) if header.alone else (0, 1):
        if player not in fleets:
            raise LineError(
                sections[-1][0].number, Message("error-record-fleet-missing", player=player + 1)
            )
    return _Replay(header, (fleets[0], fleets[1])).through(shots)


def _unquoted(lines: list[Line]) -> list[Line]:
    """The record's own lines, without the "> " of a quoted message."""
    bare = [Line(number, text.strip().lstrip("> \t")) for number, text in lines]
    start = _below_opening(bare)[0].number - 1
    was_quoted = lines[start].text.lstrip().startswith(">")
    kept = bare[start:] if was_quoted else [Line(n, text.strip()) for n, text in lines[start:]]
    return [line for line in kept if unnumbered(line.text)]


def _without_comments(lines: Sequence[Line]) -> list[Line]:
    return [line for line in lines if not unnumbered(line.text).startswith("#")]


def _heading(line: Line) -> str | None:
    """`_SHOTS`, or for a fleet, what its player is called."""
    text = folded(unnumbered(line.text))
    if match := _HEADING.fullmatch(text):
        return SEATS[int(match[1]) - 1] if match[1] else _SHOTS
    match = _NAMED_HEADING.fullmatch(text)
    # A ship may be called "Fleet of Doom", and a player "Ann's fleet".
    if match is None or text.startswith("#") or re.search(rf"[:\uff1a] ?\S|\b{SPELLING}", text):
        return None
    return match[1] or match[2]


def _sections(opening: Line, lines: Sequence[Line]) -> list[tuple[Line, list[Line]]]:
    """Each heading with its lines. The shots run to the end."""
    sections: list[tuple[Line, list[Line]]] = [(opening, [])]
    in_shots = False
    for line in lines:
        heading = None if in_shots else _heading(line)
        if heading is None:
            sections[-1][1].append(line)
        else:
            sections.append((line, []))
            in_shots = heading == _SHOTS
    return sections


def _read_fleet(rules: Rules, lines: Sequence[Line]) -> Fleet:
    placed: dict[Ship, Berth] = {}
    for line in lines:
        with at_line(line.number):
            if entry := _ship_line(rules, line.text):
                add_ship(rules, placed, *entry)
    return complete_fleet(rules, placed)


def _ship_line(rules: Rules, text: str) -> tuple[str, str] | None:
    """A ship's name and its ends, or None for a comment."""
    # A name may hold a number, a colon or a "#", so each reading is tried against the fleet.
    for reading in (text, unnumbered(text)):
        for gap in reversed(list(re.finditer(r"[:\uff1a]?\s+|[:\uff1a]", reading[:80]))):
            with suppress(RedpegError):
                name = rules.ship(reading[: gap.start()]).name
                return name, reading[gap.end() :].partition("#")[0]
    text = unnumbered(text)
    if text.startswith("#"):
        return None
    if ":" in text:
        rules.ship(text.partition(":")[0])
    elif match := _SHIP_LINE.fullmatch(" ".join(text.split())):
        rules.ship(match[1])
    raise RedpegError(Message("error-record-placement", text=quoted(text)))


class _Replay:
    """The shots and the ending, each checked against what the engine says."""

    def __init__(self, header: _Header, fleets: tuple[Fleet, Fleet]) -> None:
        self.header, self.labels = header, labels_for(header.names)
        self.game = (
            start_alone(fleets[1])
            if header.alone
            else Game.start(header.rules, fleets, header.first or 0, header.bonus)
        )
        self.claimed = False

    def through(self, lines: Sequence[Line]) -> Record:
        for number, text in _without_comments(lines):
            with at_line(number):
                key, value = _split_field(unnumbered(unnumbered(text)))
                if key in ("resigned", "left"):
                    self.game = self.game.resign(_player_called(value, self.header.names))
                    self.claimed = key == "left"
                elif key == "winner":
                    self._check_winner(_player_called(value, self.header.names))
                else:
                    self._fire(*self._read_shot(text))
        return Record(
            self.game, self.header.names, claimed=self.claimed, forfeit=self._forfeit(lines)
        )

    def _forfeit(self, lines: Sequence[Line]) -> str | None:
        if self.game.winner is None:
            return None
        note = forfeit_note(self.header.names[1 - self.game.winner])
        texts = (unnumbered(line.text) for line in lines)
        return next((text.removeprefix(note) for text in texts if text.startswith(note)), None)

    def _read_shot(self, text: str) -> tuple[int | None, Report]:
        rules, names = self.header.rules, self.header.names
        label, *call = re.split("[:\uff1a]", unnumbered(unnumbered(text)), maxsplit=1)
        if not call:
            return None, read_shot(rules, text)
        try:
            shooter = _player_called(label, names)
        except RedpegError:
            with suppress(RedpegError):
                return None, read_shot(rules, text)
            raise
        return shooter, read_shot(rules, call[0])

    def _fire(self, shooter: int | None, written: Report) -> None:
        game = self.game
        if shooter is not None and shooter != game.turn and game.winner is None:
            if self.header.first is not None or game.last_report:
                raise RedpegError(Message("error-record-out-of-turn", name=self.labels[shooter]))
            game = Game.start(game.rules, game.fleets, shooter, game.bonus)
        self.game = game.fire(written.square)
        if self.game.last_report != written:
            raise RedpegError(
                Message(
                    "error-record-wrong-answer",
                    square=written.square,
                    written=written,
                    actual=self.game.last_report,
                )
            )

    def _check_winner(self, player: int) -> None:
        if self.game.winner is None:
            raise RedpegError(Message("error-record-no-winner"))
        if self.game.winner != player:
            raise RedpegError(
                Message("error-record-wrong-winner", name=self.labels[self.game.winner])
            )


def _below_opening(lines: Sequence[Line]) -> Sequence[Line]:
    """The lines from "Redpeg record 1" on. Whatever stands above is a title."""
    for index, line in enumerate(lines):
        if match := _OPENING.fullmatch(folded(unnumbered(line.text))):
            if not 1 <= int(match[1]) <= VERSION:
                raise LineError(
                    line.number, Message("error-record-version", version=match[1], known=VERSION)
                )
            return lines[index:]
    cause = Message("error-not-a-record", version=1)
    raise LineError(lines[0].number if lines else 1, cause)


def _read_header(lines: Sequence[Line]) -> _Header:
    fields: dict[str, Line] = {}
    ships: list[Line] = []
    for number, text in lines:
        key, value = _split_field(unnumbered(text))
        if key == "ship":
            ships.append(Line(number, value))
        elif key not in _KEYS:
            raise LineError(number, Message("error-record-header", text=quoted(text)))
        elif key in fields:
            raise LineError(number, Message("error-already-set", line=fields[key].number))
        else:
            fields[key] = Line(number, value)
    rules = _read_rules(fields, ships)
    names = _read_name(fields.get("player_1"), 0), _read_name(fields.get("player_2"), 1)
    if "alone" in fields and _read_value(fields["alone"].text) is True:
        return _Header(rules, names, 0, alone=True)
    bonus = _read_bonus(fields.get("bonus_1")), _read_bonus(fields.get("bonus_2"))
    if "first" not in fields:
        return _Header(rules, names, None, bonus=bonus)
    with at_line(fields["first"].number):
        return _Header(rules, names, _player_called(fields["first"].text, names), bonus=bonus)


def _read_bonus(line: Line | None) -> int:
    if line is None:
        return 0
    match = re.fullmatch("(?:every )?([0-9]{1,9})(?: shots?)?", _plain(line.text))
    if match is None or int(match[1]) > RAREST_BONUS:
        raise LineError(line.number, Message("error-record-bonus", most=RAREST_BONUS))
    return int(match[1])


def _split_field(text: str) -> tuple[str, str]:
    """ "Extra shot on hit: yes" as ("extra_shot_on_hit", "yes")."""
    key, value = (*re.split("[:\uff1a]", text, maxsplit=1), "")[:2]
    return re.sub("[ -]", "_", folded(key)), value.strip()


def _player_called(label: str, names: tuple[str, str]) -> int:
    """The player that "Player 2", or a name, stands for."""
    for choices in (SEATS, names):
        keys = [folded(choice) for choice in choices]
        for key in (folded(label), _plain(label)):
            if keys.count(key) == 1:
                return keys.index(key)
    raise RedpegError(Message("error-unknown-player", text=quoted(label)))


def _plain(value: str) -> str:
    return folded(value.partition("#")[0]).rstrip(".")


def _read_name(line: Line | None, player: int) -> str:
    if line is None or not line.text:
        return SEATS[player]
    with at_line(line.number):
        return clean_name(line.text)


def _read_rules(fields: dict[str, Line], ships: list[Line]) -> Rules:
    base = fields.get("rules", Line(1, "classic"))
    with at_line(base.number):
        preset = _plain(base.text)
        rules = Rules.preset("classic" if preset in ("house", "house rules") else preset)
    data = dict(rules.to_dict())
    data |= {key: _read_value(fields[key].text) for key in _RULE_KEYS if key in fields}
    data["ships"] = [_read_ship(line) for line in ships] or data["ships"]
    try:
        return Rules.from_dict(data)
    except RulesError as error:
        rule, ship = blamed(error)
        if rule == "ships" and ships:
            raise LineError(ships[ship - 1].number, error.message) from None
        raise LineError(fields.get(rule, base).number, error.message) from None


def _read_value(text: str) -> Any:
    word = _plain(text)
    return int(word) if re.fullmatch("[0-9]{1,9}", word) else SWITCHES.get(word, word)


def _read_ship(line: Line) -> dict[str, Any]:
    name, _, length = " ".join(line.text.split()).rpartition(" ")
    if not name:
        raise LineError(line.number, Message("error-record-ship"))
    return {"name": name, "length": _read_value(length)}
