"""The shapes of the plain data that the engine gives. See docs/reference/api.md."""

import sys
from typing import Literal, NotRequired

# Pydantic describes these for OpenAPI, and cannot read Python 3.11's own TypedDict.
if sys.version_info >= (3, 12):
    from typing import TypedDict as TypedDict
else:
    from typing_extensions import TypedDict as TypedDict

Side = Literal["you", "opponent"]
FleetData = dict[str, str]


class ShipData(TypedDict):
    name: str
    length: int


class RulesData(TypedDict):
    rows: int
    columns: int
    ships: list[ShipData]
    salvo: bool
    announce: Literal["ship", "sunk", "unnamed", "none"]
    touching: bool
    extra_shot_on_hit: bool
    corners: bool
    salvo_shots: int | Literal["afloat"]


class ReportData(TypedDict):
    square: str
    result: Literal["miss", "hit", "sunk"]
    ship: str | None


class BonusData(TypedDict):
    every: int
    shots: list[int]


class WreckData(TypedDict):
    named: bool
    ends: str | None
    water: list[str]


class KnownShip(ShipData):
    hits: list[str]
    sunk_by: str | None
    ends: str | None
    wreck: NotRequired[WreckData]
