"""What the views of the games that are called aloud share. See docs/reference/api.md."""

from typing import Annotated, Literal

from redpeg.core.rules import LONGEST_SIDE
from redpeg.core.schema import Schema
from redpeg.core.shapes import KnownShip, ReportData, RulesData, Side, TypedDict

Recheck = Annotated[list[str], Schema(maxItems=LONGEST_SIDE**2)]


class AllowedAnswer(TypedDict):
    result: Literal["miss", "hit", "sunk"]
    names_ship: bool


class AloudView(TypedDict):
    id: str
    version: int
    rules: RulesData
    preset: str | None
    answers: list[AllowedAnswer]
    turn: Side | None
    shots_left: int
    recheck: list[str]
    fired: list[ReportData]
    received: list[ReportData]
    order: list[Side]
    ahead: dict[Side, int]
    ships: list[KnownShip]
    enemy_ships: list[KnownShip]
    afloat: list[str]
    enemy_afloat: list[str]
    winner: Side | None
    ended: Literal["sunk", "resigned"] | None
