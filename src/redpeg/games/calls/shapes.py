"""The shapes of this kind's requests and view. docs/reference/api.md says what each field means."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from redpeg.core.schema import GivenBonus, GivenRules, Schema, ShortText
from redpeg.core.shapes import BonusData, FleetData, Side
from redpeg.games.aloud.shapes import AloudView, Recheck
from redpeg.games.kind import Move


@dataclass(frozen=True, kw_only=True)
class CallsSetup:
    rules: GivenRules = "classic"
    first: Literal["me", "opponent"] = "me"
    """There is no coin toss, since two devices could not share it."""
    bonus: GivenBonus | None = None
    """The player's, and then the opponent's."""


@dataclass(frozen=True, kw_only=True)
class CallsMove(Move):
    move: Literal["fleet", "receive", "take_back", "answer", "remove", "resign"]
    square: ShortText | None = None
    result: Literal["miss", "hit", "sunk"] | None = None
    ship: ShortText | None = None
    recheck: Recheck = field(default_factory=list)
    replaces: ShortText | None = None
    fleet: Annotated[FleetData, Schema(maxProperties=200)] = field(default_factory=dict)
    side: Side = "you"
    """Who resigns."""


class CallsView(AloudView):
    first: Side
    fleet: FleetData | None
    bonus: dict[Side, BonusData]
