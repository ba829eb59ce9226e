"""The verdict on one shot, by what the shooter could know and not by how it turned out."""

from dataclasses import dataclass
from enum import StrEnum
from statistics import fmean

from redpeg.coach.shapes import ReviewedShot, Verdict
from redpeg.coach.situation import ROUNDING, Situation, Wound, distance
from redpeg.core.grid import Gap
from redpeg.core.reports import Report
from redpeg.core.rules import gap_of
from redpeg.core.squares import Square
from redpeg.messages import Message
from redpeg.solver.result import is_reliable

SOUND = 0.6
"""The share of the best chance that earns full credit. Strong players often give up this much,
to keep to a checkerboard or to allow for ships along the edge."""
WASTED = ("weak", "impossible")


class Fault(StrEnum):
    """Something that is true of a weak shot, as it is spelt in the keys of its tip.

    Of two that cost the same, the earlier is told.
    """

    TOUCHING = "touching"
    NO_ROOM = "no-room"
    OFF_LINE = "off-line"
    LEFT_SURE = "left-sure"
    CROWDED = "crowded"
    LEFT_WOUNDED = "left-wounded"
    WRONG_END = "wrong-end"
    TIGHT = "tight"


@dataclass(frozen=True)
class JudgedShot:
    """All that is kept of a position, since a long game's would fill the memory."""

    data: ReviewedShot
    credit: float
    """From 0 to 1."""
    blind_credit: float
    """What an untried square picked at random would have earned, on average."""
    faults: frozenset[Fault]
    told: Fault | None
    """The one that its comment tells of. It can be the example of no other."""
    true_chance: float
    """For measuring luck. It is the shot's chance, unless an earlier answer was wrong."""
    had_wound: bool
    """Whether the best square followed up a hit."""
    followed: bool
    """Whether this shot followed up a hit, that one or another."""
    excused: bool
    """It went after another wounded ship, which had to be sunk too, so it needs no tip."""

    @property
    def sound(self) -> bool:
        return self.data["verdict"] in ("best", "good")


def judge(report: Report, situation: Situation) -> JudgedShot:
    square, best, chances = report.square, situation.best, situation.chances
    verdict = _verdict(situation, square)
    wound = situation.wound_behind(best)
    followed, passed = _wounds_near(situation, square)
    excused = bool(wound and followed and not set(wound.hits) & set(followed.hits))
    touched = _touched(situation, square) if verdict == "impossible" else None
    searching = not wound and not followed
    # Each must be plain to a child who looks at the grid, and not only true of the odds.
    facts = {
        Fault.TOUCHING: touched,
        Fault.NO_ROOM: verdict == "impossible",
        Fault.OFF_LINE: passed,
        Fault.LEFT_SURE: situation.is_sure(best),
        Fault.CROWDED: searching
        and situation.is_beside_miss(square)
        and not situation.is_beside_miss(best),
        Fault.LEFT_WOUNDED: wound and not followed and not situation.hits_around(square),
        Fault.WRONG_END: wound and followed and _is_other_side(wound, square, best),
        Fault.TIGHT: searching
        and verdict == "weak"
        and situation.room(square) < situation.room(best),
    }
    faults = frozenset(fault for fault, holds in facts.items() if holds and verdict in WASTED)
    told: Fault | None
    if touched:
        told, comment = Fault.TOUCHING, Message("review-comment-touching", hit_square=touched)
    elif verdict == "impossible":
        told, comment = Fault.NO_ROOM, Message("review-comment-no-room")
    elif verdict == "weak":
        told, comment = _reproof(faults, best, wound, passed)
    else:
        told, comment = None, _remark(situation, square, verdict, followed)
    data: ReviewedShot = {
        "number": len(situation.fired) + 1,
        "square": str(square),
        "result": report.result.value,
        "ship": report.ship,
        "chance": chances[square],
        "best": str(best),
        "best_chance": chances[best],
        "margin": situation.error,
        "reliable": is_reliable(situation.found),
        "verdict": verdict,
        "comment": comment,
        "odds": {str(s): _shortened(chance) for s, chance in chances.items() if chance},
    }
    # An estimate gives the benefit of its doubt, to the blind shot too.
    line, error = SOUND * _least(situation, best), situation.error
    credits = {
        s: 0.0 if not p and not situation.is_possible(s) else _credit(p + error, line)
        for s, p in chances.items()
    }
    return JudgedShot(
        data,
        credit=credits[square],
        blind_credit=fmean(credits.values()),
        faults=faults,
        told=told,
        true_chance=chances[square],
        had_wound=bool(wound),
        followed=bool(followed),
        excused=excused,
    )


def _verdict(situation: Situation, square: Square) -> Verdict:
    """Only what holds wherever in their error the true chances lie."""
    if not situation.is_possible(square):
        return "impossible"
    chance, error = situation.chances[square], situation.error
    if _credit(chance + error, SOUND * _least(situation, situation.best)) < 1:
        return "weak"
    rival = max((p + error for s, p in situation.chances.items() if s != square), default=0)
    least, rival = _least(situation, square), min(1, rival)
    if least >= rival - ROUNDING:
        return "best"
    return "good" if _credit(least, SOUND * rival) == 1 else "unsure"


def _least(situation: Situation, square: Square) -> float:
    return 1 if situation.is_sure(square) else situation.chances[square] - situation.error


def _credit(chance: float, line: float) -> float:
    return 1.0 if chance >= line - ROUNDING else chance / line


def _wounds_near(situation: Situation, square: Square) -> tuple[Wound | None, Wound | None]:
    """The wound that a shot here follows up; or else, one that it is near but off the line of."""
    near = [wound for hit in situation.hits_around(square) if (wound := situation.wound_at(hit))]
    passed = [wound for wound in near if not wound.in_line(square)]
    ruled_out = {hit for wound in passed for hit in wound.hits}
    for wound in filter(None, (situation.wound_behind(square), *near)):
        if wound.in_line(square) and not ruled_out.issuperset(wound.hits):
            return wound, None
    return None, passed[0] if passed else None


def _touched(situation: Situation, square: Square) -> Square | None:
    """A hit that a ship here would touch against the rules, and could not be part of."""
    gap = gap_of(situation.rules)
    if gap is Gap.NONE:
        return None
    for hit in situation.hits_around(square):
        if distance(hit, square) == 2:
            if gap is Gap.ALL_ROUND:
                return hit
        elif all(place.hits == place.squares for place in situation.places(hit)):
            return hit
    return None


def _is_other_side(wound: Wound, square: Square, best: Square) -> bool:
    """Whether the square is right next to these hits, and the best one is off another side."""
    return wound.side_of(square) == square != wound.side_of(best) and wound.in_line(square)


def _remark(
    situation: Situation, square: Square, verdict: Verdict, followed: Wound | None
) -> Message:
    if verdict == "unsure":
        return Message("review-comment-unsure")
    if situation.is_sure(square):
        return Message("review-comment-sure")
    ship = followed and followed.ship
    if not ship or not any(place.ship.name == ship for place in situation.places(square)):
        return (
            Message("review-comment-best") if verdict == "best" else Message("review-comment-sound")
        )
    if verdict == "best":
        return Message("review-comment-best-ship", ship=ship)
    return Message("review-comment-sound-ship", ship=ship)


def _reproof(
    faults: frozenset[Fault], best: Square, wound: Wound | None, passed: Wound | None
) -> tuple[Fault | None, Message]:
    """The plainest thing to say of a weak shot."""
    if passed and len(passed.hits) == 1:
        return Fault.OFF_LINE, Message("review-comment-diagonal", hit_square=passed.hits[0])
    if passed:
        ends = [passed.hits[0], passed.hits[-1]]
        return Fault.OFF_LINE, Message("review-comment-off-line", squares=ends)
    if Fault.LEFT_SURE in faults:
        return Fault.LEFT_SURE, Message("review-comment-left-sure", square=best)
    if Fault.WRONG_END in faults:
        return Fault.WRONG_END, Message("review-comment-other-side", square=best)
    if wound and Fault.LEFT_WOUNDED in faults:
        if wound.ship:
            left = Message("review-comment-left-ship", ship=wound.ship, square=best)
        else:
            left = Message("review-comment-left-hit", hit_square=wound.nearest(best), square=best)
        return Fault.LEFT_WOUNDED, left
    if Fault.CROWDED in faults:
        return Fault.CROWDED, Message("review-comment-crowded", square=best)
    if Fault.TIGHT in faults:
        return Fault.TIGHT, Message("review-comment-tight", square=best)
    return None, Message("review-comment-weak", square=best)


def _shortened(chance: float) -> float:
    """To three figures, unless that would round a doubt away, or show as another percentage."""
    short = float(f"{chance:.3g}")
    return chance if short == 1 or round(short * 200, 6) % 2 == 1 else short
