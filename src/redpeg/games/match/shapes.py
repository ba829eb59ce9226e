"""The shapes of all that leaves a match. docs/reference/api.md says what each field means."""

from redpeg.core.shapes import (
    BonusData,
    FleetData,
    KnownShip,
    ReportData,
    RulesData,
    Side,
    TypedDict,
)
from redpeg.core.turns import First
from redpeg.games.match.state import Ending, Mode, Phase
from redpeg.messages import Text


class Names(TypedDict):
    you: str
    opponent: str | None


class Ready(TypedDict):
    you: bool
    opponent: bool


class BySide(TypedDict):
    you: int
    opponent: int


ReactionData = TypedDict(
    "ReactionData", {"number": int, "from": Side, "reaction": str, "text": Text}
)


class Overview(TypedDict):
    """What a view and a summary share."""

    id: str
    phase: Phase
    version: int
    round: int
    mode: Mode
    bot: str | None
    spectator: bool
    preset: str | None
    names: Names
    ready: Ready
    your_turn: bool
    winner: Side | None
    ended: Ending | None
    score: BySide
    rematch: Side | None


class Clocks(TypedDict):
    claim_in: int | None
    time_left: int | None


class Summary(Overview, Clocks):
    shots: int
    updated: int


class Transient(Clocks):
    """The part of a view that does not follow from the log."""

    opponent_here: bool
    warming_up: bool


class MatchView(Overview, Transient):
    seat: int
    rules: RulesData
    first: Side | None
    shots_left: int
    fired: list[ReportData]
    received: list[ReportData]
    order: list[Side]
    shots_left_before: list[int]
    fleet: FleetData | None
    enemy_fleet: FleetData | None
    ships: list[KnownShip]
    enemy_ships: list[KnownShip]
    afloat: list[str]
    enemy_afloat: list[str]
    rematch_declined: bool
    opponent_deleted: bool
    has_word: bool
    came_by_word: bool
    other_device_at: int | None
    reaction: ReactionData | None
    hints: bool
    claim_after: int | None
    turn_seconds: int | None
    bonus: dict[Side, BonusData]
    rematch_bonus: BySide | None
    evener_bonus: BySide | None


class Preview(TypedDict):
    id: str
    host: str
    rules: RulesData
    preset: str | None
    first: First
    hints: bool
    claim_after: int | None
    turn_seconds: int | None
    bonus: BySide
    open: bool
    cancelled: bool
