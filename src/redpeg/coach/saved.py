"""A game as Redpeg saves it, and reads it back for a review: a record, or its own shot list.

What else a review needs goes in comments, which any other reader passes over.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from redpeg.coach.played import Misled, Played, Shooter
from redpeg.core.errors import RedpegError
from redpeg.core.game import is_alone
from redpeg.core.reports import Report, all_sunk
from redpeg.core.rules import Rules
from redpeg.core.text import quoted
from redpeg.core.turns import checked_bonus
from redpeg.messages import Message
from redpeg.messages.wording import ENGLISH
from redpeg.records import Record, read_record, read_shots, write_record
from redpeg.records.lines import Line, Source, at_line, lines_of
from redpeg.records.record import SEATS, fleets_in
from redpeg.records.shot_notation import read_shot

_HEADING = "# Redpeg shot list"
_CORRECTED = re.compile(
    r"# Player ([12]) fired shots (\d{1,3}) to (\d{1,3}) believing answer (\d{1,3}): (.+)"
)


class Saved(NamedTuple):
    played: Played
    record: Record | None
    """None for a shot list."""

    @property
    def shooters(self) -> tuple[int, ...]:
        """The players whose shots it holds."""
        return (0, 1) if self.record and not is_alone(self.record.game) else (0,)

    def __str__(self) -> str:
        text = write_record(self.record) if self.record else _shot_list(self.played)
        notes = (
            it for seat in self.shooters for it in _corrections(seat, self.played.players[seat])
        )
        return text + "".join(notes)


def played_in(record: Record) -> Played:
    game = record.game
    one, two = (
        Shooter(record.names[n], game.view(n).fired, fleets_in(game)[n], bonus=game.bonus[n])
        for n in (0, 1)
    )
    return Played(game.rules, (one, two), game.winner, tuple(player for player, _ in game.history))


def is_shot_list(text: str) -> bool:
    return text.lstrip().startswith(_HEADING)


def read_saved(source: Source, language: str = ENGLISH) -> Saved:
    """The first line that cannot be read is an error."""
    lines = lines_of(source, language)
    text = "\n".join(line.text for line in lines)
    record = None if is_shot_list(text) else read_record(text, language=language)
    played = played_in(record) if record else _read_shot_list(text, lines)
    one, two = (
        shooter._replace(misled=_read_corrections(played.rules, seat, shooter.fired, lines))
        for seat, shooter in enumerate(played.players)
    )
    return Saved(played._replace(players=(one, two)), record)


def _shot_list(played: Played) -> str:
    rules, shooter = played.rules, played.players[0]
    lines = [_HEADING, f"# Rules: {rules.name or json.dumps(rules.to_dict(), ensure_ascii=False)}"]
    if any(bonus := [player.bonus for player in played.players]):
        lines.append(f"# Bonus: {bonus}")
    lines += [f"{n}. {report.square} {report}" for n, report in enumerate(shooter.fired, 1)]
    return "\n".join([*lines, ""])


def _read_shot_list(text: str, lines: Sequence[Line]) -> Played:
    rules, bonus = Rules(), (0, 0)
    for number, line in lines:
        key, _, value = line.strip().partition(": ")
        with at_line(number):
            if key == "# Rules":
                if value == "house":
                    raise RedpegError(Message("error-list-no-rules"))
                rules = Rules.from_dict(_json(key, value)) if "{" in value else Rules.preset(value)
            elif key == "# Bonus":
                bonus = checked_bonus(_json(key, value))
    fired = read_shots(text, rules)
    while all_sunk(rules, fired[:-1]):
        fired = fired[:-1]
    one, two = Shooter(SEATS[0], fired, bonus=bonus[0]), Shooter(SEATS[1], (), bonus=bonus[1])
    return Played(rules, (one, two), 0 if all_sunk(rules, fired) else None)


def _json(key: str, value: str) -> Any:
    try:
        return json.loads(value)
    except (ValueError, RecursionError):
        raise RedpegError(Message("error-list-heading", text=quoted(f"{key}: {value}"))) from None


def _corrections(seat: int, shooter: Shooter) -> Iterator[str]:
    """A line for each run of shots that followed an answer other than the one that now stands."""
    misled: defaultdict[tuple[int, Report], list[int]] = defaultdict(list)
    for index, before in sorted(shooter.misled.items()):
        for place, report in enumerate(before):
            if place >= index or report != shooter.fired[place]:
                misled[place, report].append(index + 1)
    for (place, report), numbers in misled.items():
        for _, run in groupby(enumerate(numbers), key=lambda pair: pair[1] - pair[0]):
            shots = [number for _, number in run]
            yield (
                f"# {SEATS[seat]} fired shots {shots[0]} to {shots[-1]} "
                f"believing answer {place + 1}: {report.square} {report}\n"
            )


def _read_corrections(
    rules: Rules, seat: int, fired: tuple[Report, ...], lines: Sequence[Line]
) -> Misled:
    believed: dict[int, dict[int, Report]] = {}
    for number, text in lines:
        match = _CORRECTED.fullmatch(text.strip())
        if match is None or int(match[1]) != seat + 1:
            continue
        first, last, place = map(int, match.group(2, 3, 4))
        with at_line(number):
            report = read_shot(rules, match[5], number)
        for index in range(max(first, 1) - 1, min(last, len(fired))):
            if index not in believed:
                believed[index] = dict(enumerate(fired[:index]))
            believed[index][place - 1] = report
    misled = {i: tuple(said[place] for place in sorted(said)) for i, said in believed.items()}
    for index, before in misled.items():
        squares = {fired[index].square, *(report.square for report in before)}
        if len(squares) <= len(before) or all_sunk(rules, before):
            raise RedpegError(Message("error-list-corrections", number=index + 1))
    return misled
