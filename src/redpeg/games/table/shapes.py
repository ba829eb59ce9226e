"""The shapes of a table game's requests and view. See docs/reference/api.md."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from redpeg.core.schema import GivenRules, Schema, ShortText
from redpeg.core.shapes import FleetData, Side
from redpeg.core.turns import First
from redpeg.games.aloud.shapes import AloudView, Recheck
from redpeg.games.kind import Move

PERSON = "person"


@dataclass(frozen=True, kw_only=True)
class TableSetup:
    rules: GivenRules = "classic"
    opponent: Annotated[str, Schema(examples=["sailor"])] = PERSON
    """A built-in bot; or `PERSON`, to keep a target grid."""
    first: First = "random"


@dataclass(frozen=True, kw_only=True)
class TableMove(Move):
    move: Literal["fire", "answer", "remove", "resign"]
    square: ShortText | None = None
    result: Literal["miss", "hit", "sunk"] | None = None
    ship: ShortText | None = None
    recheck: Recheck = field(default_factory=list)
    replaces: ShortText | None = None


class TableView(AloudView):
    bot: str | None
    first: Side | None
    calling: str | None
    warming_up: bool
    enemy_fleet: FleetData | None
