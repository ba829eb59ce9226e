"""The shape of a lesson's view. docs/reference/api.md says what each field means."""

from typing import Literal

from redpeg.core.shapes import FleetData, KnownShip, ReportData, RulesData, TypedDict
from redpeg.messages import Text

GridKind = Literal["target", "ocean"]


class LessonView(TypedDict):
    rules: RulesData
    grid: GridKind
    taps: list[str]
    fired: list[ReportData]
    fleet: FleetData
    ships: list[KnownShip]
    moving: str | None
    gold: list[str]
    refused: bool
    news: Text
    task: Text
    done: bool
