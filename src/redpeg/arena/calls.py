"""The order in which a game's shots were called, worked out from one player's view."""

from collections import deque
from typing import NamedTuple

from redpeg.core.reports import Report, Result
from redpeg.core.turns import after_shot, shots_this_turn
from redpeg.core.view import View


class Call(NamedTuple):
    own: bool
    shots_left: int
    report: Report


def calls_in_order(view: View) -> list[Call]:
    """Every shot so far, for a player who is about to fire."""
    return _calls(view, first=0) or _calls(view, first=1)


def _calls(view: View, first: int) -> list[Call]:
    """Empty if the shots do not fit a game that this player started, where 0 owns the view."""
    rules, calls = view.rules, []
    waiting = (deque(view.fired), deque(view.received))
    afloat = [len(rules.ships)] * 2  # it matters only in Salvo, where sinkings are always told
    turn, shots_left = first, shots_this_turn(rules, afloat[first])
    while waiting[turn]:
        report = waiting[turn].popleft()
        calls.append(Call(turn == 0, shots_left, report))
        afloat[1 - turn] -= report.result is Result.SUNK
        turn, shots_left = after_shot(rules, turn, shots_left, report, afloat[1 - turn])
    return calls if (turn, shots_left) == (0, view.shots_left) and not waiting[1] else []
