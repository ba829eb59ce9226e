"""Bonus shots: the choices, and the words for them. Each `Bonus` here has the reader's first."""

from collections.abc import Sequence

from redpeg.core.errors import RedpegError
from redpeg.core.turns import NO_BONUS, Bonus
from redpeg.messages import Message
from redpeg.terminal.seat_view import SeatView
from redpeg.terminal.sentences import label, paragraph

CHOICES: tuple[Bonus, ...] = (NO_BONUS, (4, 0), (2, 0), (1, 0), (0, 4), (0, 2), (0, 1))
Names = Sequence[Message | str]


def described(bonus: Bonus, names: Names) -> str:
    helped = [(name, every) for name, every in zip(names, bonus, strict=True) if every]
    rules = [Message("bonus-rule", name=name, count=every) for name, every in helped]
    return paragraph(*rules or [Message("bonus-none")])


def names_in(view: SeatView) -> Names:
    return label(view, True), label(view, False)


def in_force(view: SeatView) -> str:
    return described(view.bonus, names_in(view)) if any(view.bonus) else ""


def about_rematch(view: SeatView) -> Message | None:
    """The bonus shots of a rematch on offer, or else those that would make one more even."""
    names, evener = names_in(view), view.evener_bonus
    if view.data["rematch"]:
        told = any(view.bonus) or any(view.rematch_bonus)
        bonus = described(view.rematch_bonus, names)
        return Message("terminal-bonus-offered", bonus=bonus) if told else None
    if evener not in CHOICES or not view.can_rematch:
        return None
    number = CHOICES.index(evener) + 1
    return Message("terminal-bonus-evener", number=number, bonus=described(evener, names))


def listed(view: SeatView) -> list[Message]:
    options = (described(bonus, names_in(view)) for bonus in CHOICES)
    lines = [Message("terminal-bonus-option", number=n, bonus=b) for n, b in enumerate(options, 1)]
    return [*lines, Message("terminal-bonus-pick", count=len(CHOICES))]


def chosen(typed: str) -> Bonus:
    """The one with this number in the list."""
    for number, bonus in enumerate(CHOICES, 1):
        if typed.rstrip(".") == str(number):
            return bonus
    raise RedpegError(Message("terminal-bonus-pick", count=len(CHOICES)))


def require_rematch(view: SeatView) -> None:
    if not view.over:
        now = described(view.bonus, names_in(view))
        raise RedpegError(Message("terminal-error-bonus-fixed", bonus=now))
