"""What the player of a daily fleet is sent. The fields are as in a match's view."""

from redpeg.core.shapes import FleetData, KnownShip, ReportData, RulesData, TypedDict


class DailyView(TypedDict):
    rules: RulesData
    fired: list[ReportData]
    enemy_ships: list[KnownShip]
    enemy_fleet: FleetData | None
