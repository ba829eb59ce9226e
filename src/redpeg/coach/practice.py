"""A second try at a position, judged as a review would judge it."""

from collections.abc import Mapping, Sequence
from typing import Any

from redpeg.coach.judging import WASTED, judge
from redpeg.coach.shapes import PracticeChoice, PracticeView
from redpeg.coach.situation import Situation
from redpeg.core.errors import Code, RedpegError
from redpeg.core.known_ships import known_ships
from redpeg.core.ocean import already_fired
from redpeg.core.reports import Report, Result, all_sunk
from redpeg.core.rules import Rules
from redpeg.messages import Message
from redpeg.solver import odds
from redpeg.solver.query import checked_reports

Shots = Sequence[Mapping[str, Any]]


def position(rules: Rules, shots: Shots) -> PracticeView:
    """What the shooter knew after these shots. It has no odds, and needs no solver."""
    fired = _read(rules, shots)
    return {
        "fired": [report.to_dict() for report in fired],
        "enemy_ships": known_ships(rules, fired),
    }


def choice(rules: Rules, shots: Shots, chosen: str) -> PracticeChoice:
    """The verdict on firing next at this square. No fleet is known, so nothing is hit or missed."""
    fired, square = _read(rules, shots), rules.square(chosen)
    situation = Situation(rules, fired, odds(rules, fired))
    if square not in situation.chances:
        raise already_fired(square, hit=square in situation.hits)
    # A verdict never depends on the answer, so any will do.
    shot = judge(Report(square, Result.MISS), situation).data
    return {
        "square": shot["square"],
        "accepted": shot["verdict"] not in WASTED,
        "verdict": shot["verdict"],
        "comment": shot["comment"],
        "best": shot["best"],
        "odds": shot["odds"],
        "margin": shot["margin"],
        "reliable": shot["reliable"],
    }


def _read(rules: Rules, shots: Shots) -> tuple[Report, ...]:
    fired = checked_reports(rules, (Report.from_dict(rules, shot) for shot in shots))
    if all_sunk(rules, fired):
        raise RedpegError(Message("error-nothing-to-find"), Code.GAME_OVER)
    return fired
