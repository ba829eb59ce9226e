"""Whom to play next. docs/reference/page.md gives the rule."""

from collections.abc import Sequence

from redpeg.bots.levels import OPPONENTS
from redpeg.messages import Message
from redpeg.players.shapes import Suggestion, Tally

_WINS_NEEDED = 3
"""Of the latest five against one opponent."""


def suggestions(tallies: Sequence[Tally]) -> list[Suggestion]:
    classic, salvo = (
        {
            OPPONENTS.index(it["bot"]): it
            for it in tallies
            if it["preset"] == preset and it["bot"] in OPPONENTS and not it.get("helped")
        }
        for preset in ("classic", "salvo")
    )
    found = [_next("classic", classic, lowest=0)]
    if _beaten(classic) >= OPPONENTS.index("admiral"):
        found.append(_next("salvo", salvo, lowest=OPPONENTS.index("captain")))
    return found


def _latest_wins(tally: Tally) -> int:
    return sum(won for _, won in tally["latest"])


def _beaten(by_level: dict[int, Tally]) -> int:
    return max((at for at, it in by_level.items() if _latest_wins(it) >= _WINS_NEEDED), default=-1)


def _next(preset: str, by_level: dict[int, Tally], lowest: int) -> Suggestion:
    beaten = _beaten(by_level)
    level = max(lowest, beaten + 1, *(at for at, it in by_level.items() if it["won"]))
    bot = OPPONENTS[min(level, len(OPPONENTS) - 1)]
    if level == len(OPPONENTS):
        reason = Message("history-next-top")
    elif tally := by_level.get(level):
        latest = {"won": _latest_wins(tally), "played": len(tally["latest"])}
        reason = Message("history-next-stay", **latest)
    elif level and level == beaten + 1:
        reason = Message("history-next-up", bot=OPPONENTS[beaten])
    else:
        reason = Message("history-next-salvo") if lowest else Message("history-next-first")
    return {"preset": preset, "bot": bot, "reason": reason}
