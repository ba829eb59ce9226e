"""The two or three things most worth telling a player after a game, and what to practise."""

from collections.abc import Iterator, Sequence
from math import fsum

from redpeg.coach.judging import WASTED, Fault, JudgedShot
from redpeg.coach.shapes import Tip
from redpeg.messages import Message

_WORTH_TELLING = 1.5  # shots' worth of credit lost to one fault
_WORTH_PRAISING = 0.7
_MOST_PRACTISED = 5
_HABITS = (Fault.OFF_LINE, Fault.LEFT_SURE, Fault.LEFT_WOUNDED, Fault.TOUCHING, Fault.CROWDED)


def tips_from(shots: Sequence[JudgedShot]) -> list[Tip]:
    """The costliest faults, worst first; then, to make up two, what went well."""
    serious: list[Tip] = []
    slight: list[Tip] = []
    for fault, explained in _ranked(shots):
        (serious if _matters(explained) else slight).append(tip_on(fault, shots))
    tips = serious[:3]
    # No shot is both praised and blamed.
    spoken_of = {number for tip in tips for number in tip["shots"]}
    for tip, about in (*_praise(shots), *((each, set(each["shots"])) for each in slight)):
        if len(tips) < 2 and not about & spoken_of:
            tips.append(tip)
            spoken_of |= about
    return tips


def main_faults(shots: Sequence[JudgedShot]) -> list[Fault]:
    """The three costliest that matter."""
    return [fault for fault, explained in _ranked(shots) if _matters(explained)][:3]


def _matters(shots: Sequence[JudgedShot]) -> bool:
    return _cost(shots) >= _WORTH_TELLING or any(not shot.credit for shot in shots)


def _ranked(shots: Sequence[JudgedShot]) -> Iterator[tuple[Fault, list[JudgedShot]]]:
    """The faults that have an example, each with its shots that no earlier fault explains."""
    left = [shot for shot in shots if shot.faults and not shot.excused]
    faults = [fault for fault in Fault if any(shot.told is fault for shot in left)]
    unfit = [shot for shot in left if shot.told is Fault.NO_ROOM]
    while groups := {f: some for f in faults if (some := [s for s in left if f in s.faults])}:
        worst = max(groups, key=lambda fault: _weight(fault, groups[fault]))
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


def tip_on(fault: Fault, shots: Sequence[JudgedShot]) -> Tip:
    """It counts every shot with the fault. Its example comes first."""
    example = example_of(fault, shots)
    others = [shot for shot in shots if fault in shot.faults and shot is not example]
    square, number = example.data["square"], example.data["number"]
    text = Message(f"lesson-fault-{fault}", square=square, number=number)
    return {
        "title": Message(f"lesson-title-{fault}"),
        "text": Message("lesson-repeated", text=text, count=1 + len(others)) if others else text,
        "shots": _numbers([example, *sorted(others, key=lambda shot: shot.credit)]),
        "praise": False,
    }


def example_of(fault: Fault, shots: Sequence[JudgedShot]) -> JudgedShot:
    """One whose own comment says the same as the tip."""
    return min((s for s in shots if s.told is fault and s.faults), key=_as_example)


def _as_example(shot: JudgedShot) -> tuple[bool, bool, bool, float]:
    """Lowest for the clearest. It is hard to see the fault in a shot that hit."""
    return shot.excused, shot.data["result"] != "miss", "before" in shot.data, shot.credit


def to_practise(shots: Sequence[JudgedShot]) -> list[int]:
    """The numbers of a few wasted shots, each with a different best square, and of each fault."""
    left = sorted((shot for shot in shots if shot.data["verdict"] in WASTED), key=_as_example)
    chosen: list[JudgedShot] = []
    while left and len(chosen) < _MOST_PRACTISED:
        chosen.append(min(left, key=lambda shot: sum(shot.told is it.told for it in chosen)))
        left = [shot for shot in left if shot.data["best"] != chosen[-1].data["best"]]
    return sorted(_numbers(chosen))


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
