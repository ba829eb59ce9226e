"""The API's view, read into the engine's own types. Nothing from a server reaches a screen raw."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any, NamedTuple

from redpeg.core.errors import RedpegError
from redpeg.core.fleet import Fleet
from redpeg.core.reports import Report, Result
from redpeg.core.rules import Rules
from redpeg.core.squares import Square
from redpeg.core.text import LONGEST_NAME, printable
from redpeg.core.view import View

LONGEST_MESSAGE = 400


class Call(NamedTuple):
    mine: bool
    report: Report


class Remark(NamedTuple):
    """The opponent's latest reaction."""

    number: int
    text: str


@dataclass(frozen=True)
class Position:
    """One round of a match, as one seat knows it."""

    view: View
    version: int
    phase: str
    round: int
    mode: str
    seat: int
    you: str
    opponent: str
    ready: bool
    calls: tuple[Call, ...]
    ended: str | None
    score: tuple[int, int]
    rematch: str | None
    remark: Remark | None
    hints: bool
    opponent_here: bool
    claim_in: int | None
    warming_up: bool
    forfeit: str = ""
    """What a bot did wrong, if that is how the round ended."""

    @property
    def rules(self) -> Rules:
        return self.view.rules

    @property
    def shared(self) -> bool:
        return self.mode == "shared"

    @property
    def over(self) -> bool:
        return self.phase == "over"

    @property
    def to_place(self) -> bool:
        return self.phase == "placing" and not self.ready

    @property
    def waiting(self) -> bool:
        """Whether the next move is the opponent's."""
        return not (self.over or self.to_place or self.view.your_turn)

    def latest_turn(self, mine: bool) -> list[Report]:
        """One player's last run of shots."""
        runs = [list(run) for whose, run in groupby(self.calls, lambda c: c.mine) if whose == mine]
        return [call.report for call in runs[-1]] if runs else []

    @property
    def ocean_pegs(self) -> list[Report]:
        """The opponent's hits. Only the latest turn shows its misses, until the game is over."""
        latest, received = self.latest_turn(mine=False), self.view.received
        return [r for r in received if self.over or r.result is not Result.MISS or r in latest]

    def after(self, count: int) -> "Position":
        """The position part of the way through the opponent's turn, with so many calls made."""
        if count >= len(self.calls):
            return self
        calls = self.calls[:count]
        view = View(
            self.rules,
            fired=tuple(call.report for call in calls if call.mine),
            received=tuple(call.report for call in calls if not call.mine),
            fleet=self.view.fleet,
            your_turn=False,
        )
        score = (self.score[0], self.score[1] - (self.view.winner == "opponent"))
        return replace(self, view=view, calls=calls, phase="playing", ended=None, score=score)


class Advice(NamedTuple):
    """A hint."""

    square: Square
    sentence: str
    odds: Mapping[Square, float]


def read_position(data: Any) -> Position:
    with understanding():
        view, names, said = _read_view(data), data["names"], data["reaction"]
        shots = {"you": list(reversed(view.fired)), "opponent": list(reversed(view.received))}
        heard = said and said["from"] == "opponent"
        return Position(
            view=view,
            version=int(data["version"]),
            phase=shown(data["phase"]),
            round=int(data["round"]),
            mode=shown(data["mode"]),
            seat=int(data["seat"]),
            you=shown(names["you"], LONGEST_NAME),
            opponent=shown(names["opponent"] or "your friend", LONGEST_NAME),
            ready=bool(data["ready"]["you"]),
            calls=tuple(Call(who == "you", shots[who].pop()) for who in data["order"]),
            ended=shown(data["ended"]) if data["ended"] else None,
            score=(int(data["score"]["you"]), int(data["score"]["opponent"])),
            rematch=shown(data["rematch"]) if data["rematch"] else None,
            remark=Remark(int(said["number"]), shown(said["text"])) if heard else None,
            hints=bool(data["hints"]),
            opponent_here=bool(data["opponent_here"]),
            claim_in=None if data["claim_in"] is None else int(data["claim_in"]),
            warming_up=bool(data["warming_up"]),
        )


def read_advice(rules: Rules, data: Any) -> Advice:
    with understanding():
        odds = {rules.square(s): max(0.0, min(1.0, float(p))) for s, p in data["odds"].items()}
        return Advice(rules.square(data["square"]), shown(data["sentence"]), odds)


def shown(text: object, longest: int = LONGEST_MESSAGE) -> str:
    """Someone else's words, cut short and unable to steer a terminal."""
    return printable(str(text)[:longest])


@contextmanager
def understanding() -> Iterator[None]:
    """Turns any surprise in a server's answer into one clear error."""
    try:
        yield
    except (RedpegError, LookupError, TypeError, ValueError, AttributeError, OverflowError):
        raise RedpegError(
            "The server's answer makes no sense. Is that address a Redpeg server?", "bad_server"
        ) from None


def _read_view(data: Any) -> View:
    rules = Rules.from_dict(data["rules"])
    return View(
        rules,
        fired=tuple(Report.from_dict(rules, report) for report in data["fired"]),
        received=tuple(Report.from_dict(rules, report) for report in data["received"]),
        fleet=Fleet.place(rules, data["fleet"]) if data["fleet"] else None,
        your_turn=bool(data["your_turn"]),
        shots_left=int(data["shots_left"]),
        winner=data["winner"] and ("you" if data["winner"] == "you" else "opponent"),
        enemy_fleet=Fleet.place(rules, data["enemy_fleet"]) if data["enemy_fleet"] else None,
    )
