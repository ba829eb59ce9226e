"""Whose turn it is, worked out afresh from both players' shots.

A corrected answer can change the size of an earlier salvo, or take back an extra shot. A shot
that was called cannot be unheard, so none is dropped: each player's shots are dealt, in their own
order, into the turns that the rules now give. Whoever has shots over waits for the other.
"""

from collections.abc import Sequence
from typing import NamedTuple

from redpeg.core.reports import Report, Result
from redpeg.core.rules import Rules, holes
from redpeg.core.turns import NO_BONUS, Bonus, first_turn

YOU, OPPONENT = 0, 1


class Progress(NamedTuple):
    order: tuple[int, ...]
    """Who fired each shot that has had its turn."""
    turn: int | None
    shots_left: int
    winner: int | None


def progress_after(
    rules: Rules, first: int, *shots: Sequence[Report], bonus: Bonus = NO_BONUS
) -> Progress:
    """The progress after each player's shots, the player's before the opponent's."""
    waiting = [iter(reports) for reports in shots]
    unhit, afloat = [holes(rules)] * 2, [len(rules.ships)] * 2
    turn = first_turn(rules, first, bonus)
    order: list[int] = []
    while report := next(waiting[turn.player], None):
        order.append(turn.player)
        enemy = 1 - turn.player
        unhit[enemy] -= report.result is not Result.MISS
        afloat[enemy] -= report.result is Result.SUNK
        if unhit[enemy] == 0 or afloat[enemy] == 0:
            return Progress(tuple(order), None, 0, turn.player)
        turn = turn.after(rules, report, afloat[enemy])
    return Progress(tuple(order), turn.player, turn.shots_left, None)
