"""The two or three things most worth telling a player after a game."""

from collections.abc import Iterator, Sequence
from math import fsum

from redpeg.coach.judging import Fault, JudgedShot
from redpeg.coach.shapes import Tip
from redpeg.messages import Message

_WORTH_TELLING = 1.5  # shots' worth of credit lost to one fault
_WORTH_PRAISING = 0.7
_HABITS = (Fault.OFF_LINE, Fault.LEFT_SURE, Fault.TOUCHING, Fault.CROWDED)


def tips_from(shots: Sequence[JudgedShot]) -> list[Tip]:
    """The costliest faults, worst first; then, to make up two, what went well."""
    serious: list[Tip] = []
    slight: list[Tip] = []
    for fault, explained in _ranked(shots):
        (serious if _matters(explained) else slight).append(tip_on(fault, explained, shots))
    tips = serious[:3]
    # No shot is both praised and blamed.
    spoken_of = {number for tip in tips for number in tip["shots"]}
    for tip, about in (*_praise(shots), *((each, set(each["shots"])) for each in slight)):
        if len(tips) < 2 and not about & spoken_of:
            tips.append(tip)
            spoken_of |= about
    return tips


def main_faults(shots: Sequence[JudgedShot]) -> list[tuple[Fault, list[JudgedShot]]]:
    """The three costliest that matter, each with the shots that it explains."""
    return [(fault, explained) for fault, explained in _ranked(shots) if _matters(explained)][:3]


def _matters(shots: Sequence[JudgedShot]) -> bool:
    return _cost(shots) >= _WORTH_TELLING or any(not shot.credit for shot in shots)


def _ranked(shots: Sequence[JudgedShot]) -> Iterator[tuple[Fault, list[JudgedShot]]]:
    """The faults, each with those of its shots that no earlier fault explains."""
    left = [shot for shot in shots if shot.faults and not shot.excused]
    unfit = [s for s in shots if Fault.NO_ROOM in s.faults and Fault.TOUCHING not in s.faults]
    while left:
        groups = {fault: [shot for shot in left if fault in shot.faults] for fault in Fault}
        worst = max(Fault, key=lambda fault: _weight(fault, groups[fault]))
        yield worst, groups[worst]
        left = [shot for shot in left if worst not in shot.faults]
        if worst is Fault.NO_ROOM:
            unfit = []
    if unfit:  # always worth a word, whatever else explains it
        yield Fault.NO_ROOM, unfit


def _weight(fault: Fault, shots: Sequence[JudgedShot]) -> float:
    """A habit goes before a broader fault if it explains two thirds as much."""
    cost = _cost(shots)
    return 1.5 * cost if fault in _HABITS and cost >= _WORTH_TELLING else cost


def _cost(shots: Sequence[JudgedShot]) -> float:
    return fsum(1 - shot.credit for shot in shots)


def tip_on(fault: Fault, explained: list[JudgedShot], shots: Sequence[JudgedShot]) -> Tip:
    """It counts every shot with the fault. Its example comes first."""
    example = example_in(explained)
    others = [shot for shot in shots if fault in shot.faults and shot is not example]
    square, number = example.data["square"], example.data["number"]
    return {
        "title": Message(f"lesson-title-{fault}"),
        "text": Message(
            f"lesson-fault-{fault}", count=1 + len(others), square=square, number=number
        ),
        "shots": _numbers([example, *sorted(others, key=lambda shot: shot.credit)]),
        "praise": False,
    }


def example_in(shots: Sequence[JudgedShot]) -> JudgedShot:
    # An impossible shot's comment is about that, so it is a poor example of anything else.
    return min(shots, key=lambda shot: (Fault.NO_ROOM in shot.faults, shot.credit))


def _praise(shots: Sequence[JudgedShot]) -> Iterator[tuple[Tip, set[int]]]:
    """Each with the numbers of all the shots that it speaks for."""
    following = [shot for shot in shots if shot.had_wound]
    searching = [shot for shot in shots if not shot.had_wound]
    for kind, group, good in (
        ("following", following, [shot for shot in following if shot.followed]),
        ("searching", searching, [shot for shot in searching if shot.sound]),
    ):
        if group and len(good) >= _WORTH_PRAISING * len(group):
            title = Message(f"lesson-title-{kind}")
            text = Message(f"lesson-praise-{kind}", good=len(good), count=len(group))
            tip = Tip(title=title, text=text, shots=_numbers(good), praise=True)
            yield tip, set(_numbers(group))
    if shots and all(shot.data["chance"] and shot.data["reliable"] for shot in shots):
        title, text = Message("lesson-title-no-waste"), Message("lesson-no-waste")
        yield Tip(title=title, text=text, shots=[], praise=True), set()


def _numbers(shots: Sequence[JudgedShot]) -> list[int]:
    return [shot.data["number"] for shot in shots]
