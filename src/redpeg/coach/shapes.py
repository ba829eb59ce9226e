"""The shapes of the data that the coach gives. docs/reference/api.md says what each field means."""

from typing import Literal, NotRequired

from redpeg.core.shapes import BonusData, FleetData, KnownShip, ReportData, RulesData, TypedDict
from redpeg.messages import Text

Grade = Literal["excellent", "good", "fair", "poor"]
Verdict = Literal["best", "good", "weak", "impossible", "unsure"]
LuckWord = Literal["lucky", "even", "unlucky", "unsure"]


class HintData(TypedDict):
    square: str
    sentence: Text
    reason: Text
    exact: bool
    margin: float  # not "error", by which clients know a refusal
    reliable: bool
    odds: dict[str, float]


class Skill(TypedDict):
    score: int | None
    grade: Grade | None
    sentence: Text


class Luck(TypedDict):
    hits: int
    expected: float
    word: LuckWord
    sentence: Text


class Tip(TypedDict):
    """Something that the coach says after a game. JSON and the catalogues call it a lesson."""

    title: Text
    text: Text
    shots: list[int]
    praise: bool


class Hiding(TypedDict):
    shots: float
    usual: float
    games: int
    sentence: Text


class ReviewedShot(ReportData):
    number: int
    chance: float
    best: str
    best_chance: float
    margin: float
    reliable: bool
    verdict: Verdict
    comment: Text
    odds: dict[str, float]
    before: NotRequired[list[ReportData]]


class ReviewedPlayer(TypedDict):
    name: str
    fleet: FleetData | None
    ships: list[KnownShip]
    exact: bool
    skill: Skill
    luck: Luck
    lessons: list[Tip]
    hiding: Hiding | None
    shots: list[ReviewedShot]
    practice: list[int]
    bonus: BonusData


class Review(TypedDict):
    rules: RulesData
    preset: str | None
    winner: int | None
    order: list[int]
    players: list[ReviewedPlayer]


class RecordReview(Review):
    """A review, with the record that it is of."""

    record: str


class RepeatedTip(TypedDict):
    title: Text
    text: Text
    shots: int
    games: int
    example: str


class Summary(TypedDict):
    reviewed: int
    skill: Skill
    luck: Luck
    lessons: list[RepeatedTip]


class PlayerSummary(Summary):
    name: str
    games: int
    won: int
    lost: int
    forfeits: list[dict[str, str]]
    shots_to_win: float | None
    shots_to_lose: float | None
    same_fleet: int
    with_bonus: int


class Habits(TypedDict):
    hiding: Text | None
    searching: Text | None
    too_few: bool


class PracticeView(TypedDict):
    fired: list[ReportData]
    enemy_ships: list[KnownShip]


class PracticeChoice(TypedDict):
    square: str
    accepted: bool
    verdict: Verdict
    comment: Text
    best: str
    odds: dict[str, float]
    margin: float
    reliable: bool
