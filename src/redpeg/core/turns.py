"""Who fires next. This follows from what was called aloud, so it needs no fleet."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import Literal, NamedTuple, TypeAlias

from redpeg.core.errors import RedpegError
from redpeg.core.reports import Report, Result
from redpeg.core.rules import Rules
from redpeg.core.shapes import BonusData, Side
from redpeg.core.text import quoted
from redpeg.core.view import View
from redpeg.messages import Message

First = Literal["me", "opponent", "random"]

Bonus: TypeAlias = tuple[int, int]
"""For each player, the shots that earn a bonus shot, or 0 for none."""
NO_BONUS: Bonus = (0, 0)
RAREST_BONUS = 99


def first_player(first: First, rng: Random) -> int:
    """0 for the player who chose, and 1 for the opponent."""
    return {"me": 0, "opponent": 1, "random": rng.randrange(2)}[first]


def checked_bonus(given: Sequence[int]) -> Bonus:
    match given:
        case [int(one), int(other)] if all(
            not isinstance(it, bool) and 0 <= it <= RAREST_BONUS for it in given
        ):
            return one, other
    raise RedpegError(Message("error-bonus", text=quoted(given), most=RAREST_BONUS))


def shots_this_turn(rules: Rules, own_afloat: int) -> int:
    """Before any bonus."""
    if not rules.salvo:
        return 1
    return own_afloat if rules.salvo_shots == "afloat" else rules.salvo_shots


class Turn(NamedTuple):
    player: int
    shots_left: int
    """With the bonus shots that this turn will earn."""
    bonus: Bonus = NO_BONUS
    saved: tuple[int, int] = (0, 0)
    """For each player, the shots used up since their last bonus shot."""

    @property
    def is_bonus(self) -> bool:
        """Whether the next shot is a bonus shot, which is fired as soon as it is earned."""
        return 0 < self.bonus[self.player] == self.saved[self.player]

    def after(self, rules: Rules, report: Report, enemy_afloat: int) -> "Turn":
        """After a shot that did not end the game."""
        if rules.extra_shot_on_hit and report.result is not Result.MISS:
            return self
        player, shots_left, bonus, saved = self
        if bonus[player]:
            count = 0 if self.is_bonus else saved[player] + 1
            saved = (saved[0], count) if player else (count, saved[1])
        if shots_left > 1:
            return Turn(player, shots_left - 1, bonus, saved)
        return _begun(1 - player, shots_this_turn(rules, enemy_afloat), bonus, saved)


def first_turn(rules: Rules, player: int, bonus: Bonus = NO_BONUS) -> Turn:
    return _begun(player, shots_this_turn(rules, len(rules.ships)), bonus, (0, 0))


def bonus_data(view: View) -> dict[Side, BonusData]:
    sides: dict[Side, Iterable[Report]] = {"you": view.fired, "opponent": view.received}
    return {
        side: {"every": every, "shots": _bonus_shots(view.rules, every, fired)}
        for (side, fired), every in zip(sides.items(), view.bonus, strict=True)
    }


def _bonus_shots(rules: Rules, every: int, fired: Iterable[Report]) -> list[int]:
    """Which of one player's shots, counting from 0, were bonus shots, or next will be."""
    turn, found = Turn(0, 1, (every, 0)), []
    for following, report in enumerate(fired if every else (), 1):
        turn = turn._replace(saved=turn.after(rules, report, enemy_afloat=1).saved)
        if turn.is_bonus:
            found.append(following)
    return found


def _begun(player: int, shots: int, bonus: Bonus, saved: tuple[int, int]) -> Turn:
    earned = (saved[player] + shots) // bonus[player] if bonus[player] else 0
    return Turn(player, shots + earned, bonus, saved)
