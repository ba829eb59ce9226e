"""The shapes of a device's items, and of what the page is told of them."""

from typing import Annotated, Literal, NotRequired

from redpeg.bots.past_games import PastGameData
from redpeg.core.schema import Schema, ShortText
from redpeg.core.shapes import FleetData, RulesData, TypedDict
from redpeg.games.daily.shapes import DailyView
from redpeg.games.match.shapes import Summary
from redpeg.messages import Text

Id = Annotated[str, Schema(pattern=r"^[A-Za-z0-9_-]{1,200}$")]
Day = Annotated[str, Schema(pattern=r"^[0-9]{4}-[0-9]{2}-[0-9]{2}$", examples=["2026-12-25"])]
Time = Annotated[float, Schema(minimum=0, maximum=10**11)]
"""Seconds since 1970, within what a page can show as a date."""
Tokens = Annotated[list[Id], Schema(minItems=1, maxItems=2)]
Count = Annotated[int, Schema(minimum=0, maximum=1000)]


class Person(TypedDict):
    id: Id
    name: ShortText
    """Empty until they give one."""
    named_at: Time
    also: list[Id]
    """The ids of the people who have been joined to this one."""
    lessons: list[Id]
    offered: bool
    """Whether they have answered the offer of lessons."""
    played: bool


class Try(TypedDict):
    """A person's one try at a day's fleet."""

    shots: Annotated[list[ShortText], Schema(maxItems=100)]
    begun: Day
    done: bool
    par: Count | None


class Remembered(PastGameData):
    id: ShortText
    at: Time


class Marks(TypedDict):
    skill: Count | None
    wasted: Count


class Side(TypedDict):
    """One person's part in a round."""

    game: Id | None
    """The game's origin. Release 1.0.0 did not keep it."""
    number: Count
    seat: Literal[0, 1]
    at: Time
    person: Id
    shared: bool
    bot: Id | None
    opponent: ShortText
    """A name, unless it was a bot or is `opponent_id`."""
    opponent_id: Id | None


class SavedRound(TypedDict):
    """A record with no names in it, and everyone here who played just that."""

    record: str
    sides: list[Side]
    marks: Annotated[list[Marks], Schema(minItems=2, maxItems=2)] | None


class Round(SavedRound):
    """With what a list needs of the record. Each pair is by seat."""

    rules: RulesData
    preset: str | None
    winner: int
    ended: str
    fleets: list[FleetData]
    openings: list[list[str]]
    """The first squares fired at."""
    first_hits: list[int]
    """How many shots it took to hit something."""
    shots: list[int]
    bonus: NotRequired[list[int]]


class Standing(TypedDict):
    """How a solo game stands."""

    bot: str | None
    preset: str | None
    stage: Literal["placing", "you", "opponent", "checking", "won", "lost"]
    shots: int
    updated: float
    version: int


class HeldGame(TypedDict):
    """A device's seats at one game."""

    kind: Id
    id: Id
    tokens: Tokens
    owners: list[Id | None]
    """A person for each token. A second player who gave no name is nobody."""
    letters: Id | None


class ListedGame(HeldGame):
    """It has one of the three."""

    summary: NotRequired[Summary]
    standing: NotRequired[Standing]
    unreadable: NotRequired[str]


class DeviceView(TypedDict):
    people: list[Person]
    chosen: str
    cookie: bool
    """Whether the device was known by its cookie."""


Helped = Literal["you", "opponent"] | None
"""Who had bonus shots: the person, even if both did."""


class Tally(TypedDict):
    bot: str | None
    opponent: str
    opponent_id: str | None
    preset: str | None
    played: int
    won: int
    latest: list[tuple[float, bool]]
    helped: NotRequired[Helped]


class Wins(TypedDict):
    bot: str | None
    opponent: str
    preset: str | None
    helped: Helped
    played: int
    won: int


class Suggestion(TypedDict):
    preset: str
    bot: str
    reason: Text


class RoundRow(TypedDict):
    address: str
    order: str
    """Give it as `before` for the rounds before this one."""
    at: float
    seat: int
    shared: bool
    bot: str | None
    opponent: str
    rules: RulesData
    preset: str | None
    helped: Helped
    won: bool
    ended: str
    fleet: FleetData
    opening: list[str]
    first_hit: int
    shots: int
    marks: Marks | None


class Streaks(TypedDict):
    now: int
    last: int
    best: int


class History(TypedDict):
    rounds: list[RoundRow]
    total: int
    wins: list[Wins]
    next: list[Suggestion]
    streaks: Streaks
    behind: Text | None
    """Why the latest rounds may be missing."""


class DayRow(TypedDict):
    day: str
    shots: int
    done: bool
    par: int | None


class DailyTry(DailyView):
    day: str
    par: int | None
    on_time: bool
    streaks: Streaks
    days: list[DayRow]
    """The last week's tries, and every unfinished one, latest first."""


class Noticed(TypedDict):
    remembered: int
    """Games of any kind."""
    sentences: list[Text]


LostKind = Literal["game", "round", "other"]


class Lost(TypedDict):
    """Something damaged, which was left out."""

    what: LostKind
    player: str
    at: float | None
