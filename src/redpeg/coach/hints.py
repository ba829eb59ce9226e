"""A square to try, and a few words that say why."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from redpeg.coach.shapes import HintData
from redpeg.coach.situation import ROUNDING, Situation, Wound, beside, distance
from redpeg.core.errors import Code, RedpegError
from redpeg.core.reports import all_sunk
from redpeg.core.squares import Square, row_letter
from redpeg.core.view import View
from redpeg.messages import Message
from redpeg.solver import odds
from redpeg.solver.result import BySquare, details_of, is_reliable


@dataclass(frozen=True)
class Hint:
    square: Square
    sentence: str
    odds: Mapping[Square, float]
    """Each square's chance of holding a ship."""
    exact: bool
    margin: float = 0.0
    """How far any of the chances may be out."""
    reliable: bool = True
    """Whether the chances are close enough to show as figures."""
    reason: str = ""
    """The sentence without its square, for a screen that shows the square already."""

    def to_dict(self) -> dict[str, Any]:
        return {
            "square": str(self.square),
            "sentence": self.sentence,
            "reason": self.reason,
            "exact": self.exact,
            "margin": self.margin,
            "reliable": self.reliable,
            "odds": {str(square): chance for square, chance in self.odds.items()},
        }


def hint(view: View) -> Hint:
    """The likeliest square, worked out from the answers to the player's own shots alone."""
    data = hint_data(view)
    return Hint(
        Square.parse(data["square"]),
        str(data["sentence"]),
        BySquare(view.rules, data["odds"].values()),
        data["exact"],
        data["margin"],
        data["reliable"],
        str(data["reason"]),
    )


def hint_data(view: View) -> HintData:
    """As `hint`, with its sentence still a message."""
    if view.winner or all_sunk(view.rules, view.fired):
        raise RedpegError(Message("error-nothing-to-find"), Code.GAME_OVER)
    found = odds(view.rules, view.fired)
    situation = Situation(view.rules, details_of(found).reports, found)
    square, reason = _advice(situation)
    return {
        "square": str(square),
        "sentence": Message("hint-try", square=square, reason=reason),
        "reason": reason,
        "exact": found.exact,
        "margin": situation.error,
        "reliable": is_reliable(found),
        "odds": {str(s): situation.chances.get(s, chance) for s, chance in found.odds.items()},
    }


def _advice(situation: Situation) -> tuple[Square, Message]:
    square = situation.best
    if situation.is_sure(square):
        return square, _sure(situation, square)
    wound = situation.wound_behind(square)
    if wound is None:
        return square, _search(situation, square)
    near = wound.side_of(square)
    if situation.chances[square] - situation.chances[near] <= 2 * situation.error + ROUNDING:
        return near, _follow(situation, wound, near)
    # The ship that was hit cannot reach one without the other, so other ships make the gap.
    if wound.ship is None:
        return square, Message("hint-beyond-hit", hit_square=wound.nearest(square))
    return square, Message("hint-beyond-ship", ship=wound.ship)


def _sure(situation: Situation, square: Square) -> Message:
    hit = situation.forcing_hit(square)
    if hit is None:
        return Message("hint-sure")
    wound = situation.wound_at(hit)
    if wound is None or wound.ship is None:
        return Message("hint-sure-from-hit", hit_square=hit)
    if wound.hits[0] < square < wound.hits[-1]:
        return Message("hint-between", ship=wound.ship)
    return Message("hint-sure-from-ship", ship=wound.ship)


def _follow(situation: Situation, wound: Wound, square: Square) -> Message:
    hit, ship = wound.nearest(square), wound.ship
    axis = 0 if hit.row == square.row else 1
    line, label = ("row", row_letter(hit.row)) if axis == 0 else ("column", str(hit.column + 1))
    if ship is None:
        if len(wound.hits) == 1:
            return Message("hint-beside-hit", hit_square=hit)
        squares = sorted(sorted(wound.hits, key=lambda other: distance(other, square))[:2])
        return Message("hint-hits-along", squares=squares)
    if len(wound.hits) > 1:
        return Message("hint-ship-along", ship=ship, line=line, line_label=label)
    if all(s[axis] == hit[axis] for place in situation.places(hit) for s in place.squares):
        return Message("hint-only-room", ship=ship, line=line, line_label=label)
    return Message("hint-beside-ship", ship=ship)


def _search(situation: Situation, square: Square) -> Message:
    afloat = situation.afloat
    if not is_reliable(situation.found):
        return Message("hint-rough")
    if not situation.fired:
        return Message("hint-start")
    if len(afloat) == 1:
        return Message("hint-last-ship", ship=afloat[0].name)
    if min(ship.length for ship in afloat) > 1 and _extends_checkerboard(situation, square):
        return Message("hint-checkerboard")
    rooms = list(map(situation.room, situation.chances))
    if situation.room(square) == max(rooms) > min(rooms):
        return Message("hint-most-room")
    return Message("hint-best", odds="exact" if situation.found.exact else "estimate")


def _extends_checkerboard(situation: Situation, square: Square) -> bool:
    on_it, misses = situation.is_on_checkerboard, situation.misses
    return (
        on_it(square)
        and 3 * sum(map(on_it, misses)) >= 2 * len(misses) > 0
        and not any(near in misses or near in situation.hits for near in beside(square))
    )
