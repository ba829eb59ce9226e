"""The shapes of the service's responses, other than views. See docs/reference/api.md."""

from dataclasses import dataclass
from typing import NotRequired

from redpeg.core.schema import ShortText
from redpeg.core.shapes import FleetData, RulesData, TypedDict
from redpeg.games.match.shapes import Summary
from redpeg.messages import Text


class Choice(TypedDict):
    name: str
    title: Text
    summary: Text


class Preset(Choice):
    rules: RulesData


class ReactionChoice(TypedDict):
    name: str
    text: Text


class Options(TypedDict):
    presets: list[Preset]
    opponents: list[Choice]
    reactions: list[ReactionChoice]
    address: str | None


class CheckedRules(TypedDict):
    rules: RulesData
    preset: str | None


class Shuffled(TypedDict):
    fleet: FleetData


class GivenReport(TypedDict):
    square: str
    result: str
    ship: NotRequired[str | None]


class OwnShot(TypedDict):
    square: str


class OwnGame(TypedDict):
    """One player's side of a finished game."""

    fleet: FleetData
    shots: list[OwnShot]


class Joined(TypedDict):
    token: str


class Created(Joined):
    id: str


class CreatedMatch(Created):
    invite: NotRequired[str | None]
    second_token: NotRequired[str | None]


@dataclass
class HeldSeat:
    id: ShortText
    token: ShortText


class Unreadable(TypedDict):
    id: str
    code: str


class Summaries(TypedDict):
    games: list[Summary]
    unreadable: list[Unreadable]


class Deleted(TypedDict):
    erased: bool


class WayBack(TypedDict):
    link: str
    code: str
    code_expires_in: int


class Links(TypedDict):
    invite_link: str | None
    code: str | None
    code_expires_in: int | None
    watch_link: str
    seat_link: str
    way_back: WayBack | None
