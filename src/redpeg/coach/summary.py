"""One player's shooting over many games: what is a habit, and what is luck."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeVar

from redpeg.coach.judging import JudgedShot
from redpeg.coach.played import NOT_MISLED, Misled
from redpeg.coach.reviews import judged_shots, luck_of, skill_of
from redpeg.coach.shapes import RepeatedTip, Summary
from redpeg.coach.tips import example_of, main_faults, tip_on
from redpeg.core.reports import Report
from redpeg.core.rules import Rules

T = TypeVar("T")


class Sample(NamedTuple):
    """One player's shots in one game."""

    label: str
    rules: Rules
    fired: tuple[Report, ...]
    misled: Misled = NOT_MISLED


def spread(items: Sequence[T], most: int) -> list[T]:
    """At most this many, evenly spaced."""
    count = min(most, len(items))
    return [items[step * len(items) // count] for step in range(count)]


def summarise(samples: Iterable[Sample]) -> Summary:
    games = [
        (s.label, [*map(_without_odds, judged_shots(s.rules, s.fired, s.misled))]) for s in samples
    ]
    shots = [shot for _, judged in games for shot in judged]
    habits: list[RepeatedTip] = []
    for fault in main_faults(shots):
        tip, example = tip_on(fault, shots), example_of(fault, shots)
        habits.append(
            {
                "title": tip["title"],
                "text": tip["text"],
                "shots": len(tip["shots"]),
                "games": sum(any(fault in shot.faults for shot in judged) for _, judged in games),
                "example": next(name for name, some in games if any(s is example for s in some)),
            }
        )
    return {
        "reviewed": len(games),
        "skill": skill_of(shots),
        "luck": luck_of(shots),
        "lessons": habits,
    }


def _without_odds(shot: JudgedShot) -> JudgedShot:
    """Those of many games would fill the memory."""
    return replace(shot, data={**shot.data, "odds": {}})
