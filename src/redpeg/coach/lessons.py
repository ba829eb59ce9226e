"""The two or three things most worth telling a player after a game."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from redpeg.coach.judging import Fault, JudgedShot
from redpeg.core.text import counted

_WORTH_TELLING = 1.5  # shots' worth of credit lost to one kind of fault


class Lesson(NamedTuple):
    title: str
    text: str
    shots: list[int]
    """The numbers of the shots that it is about; of weak ones, the weakest first."""
    praise: bool = False


_ADVICE = {
    Fault.NO_ROOM: (
        "Check that a ship fits",
        "went where no ship could be",
        "Before you fire, count the gap, and think which ships are left.",
    ),
    Fault.LEFT_WOUNDED: (
        "Finish what you hit",
        "went elsewhere while a ship that you had hit was afloat",
        "After a hit, work along its row and column until it sinks.",
    ),
    Fault.OFF_LINE: (
        "Ships are straight",
        "landed near your hits but off their line",
        "A ship runs across or down, so carry on along the line.",
    ),
    Fault.WRONG_END: (
        "Think how long the ship is",
        "followed a hit the less likely way",
        "Count how much ship is left, and try the side with room for it.",
    ),
    Fault.CROWDED: (
        "Search like a checkerboard",
        "landed right beside a miss",
        "Leave gaps: a long ship cannot hide in one square.",
    ),
    Fault.TIGHT: (
        "Search open water first",
        "went where ships had little room",
        "Corners, edges and tight gaps can wait.",
    ),
}


def lessons_from(shots: Sequence[JudgedShot]) -> list[Lesson]:
    """The costliest faults, worst first; then, to make up two, what went well."""
    faults: dict[Fault, list[JudgedShot]] = defaultdict(list)
    for shot in shots:
        if shot.fault:
            faults[shot.fault].append(shot)
    costs = {fault: sum(1 - shot.credit for shot in found) for fault, found in faults.items()}
    worst = sorted(costs, key=lambda fault: -costs[fault])
    serious = [f for f in worst if costs[f] >= _WORTH_TELLING or f is Fault.NO_ROOM]
    lessons = [_lesson(fault, faults[fault]) for fault in serious[:3]]
    slight = [_lesson(fault, faults[fault]) for fault in worst if fault not in serious]
    return [*lessons, *_praise(shots), *slight][: max(2, len(lessons))]


def _lesson(fault: Fault, shots: list[JudgedShot]) -> Lesson:
    title, what, advice = _ADVICE[fault]
    shots = sorted(shots, key=lambda shot: shot.credit)
    example = shots[0]
    like = "like " if len(shots) > 1 else ""
    text = (
        f"{counted(len(shots), 'shot')} {what} "
        f"({like}{example.report.square}, shot {example.number}). {advice}"
    )
    return Lesson(title, text, [shot.number for shot in shots])


def _praise(shots: Sequence[JudgedShot]) -> Iterator[Lesson]:
    chasing = [shot for shot in shots if shot.position.wound_through(shot.position.best)]
    numbers = {shot.number for shot in chasing}
    searching = [shot for shot in shots if shot.number not in numbers]
    for title, doing, group in (
        ("You followed up your hits", "with a hit to follow", chasing),
        ("You searched well", "while searching", searching),
    ):
        sound = [shot.number for shot in group if not shot.fault]
        if group and len(sound) >= 0.7 * len(group):
            text = f"Sound shots {doing}: {len(sound)} out of {len(group)}. Keep it up."
            yield Lesson(title, text, sound, praise=True)
    if shots and all(shot.chance for shot in shots):
        yield Lesson("No shot was wasted", "Each one could have found a ship.", [], praise=True)
