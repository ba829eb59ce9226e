"""The state of a match: two seats, and the rounds that they have played. It is immutable."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Final, Literal, NamedTuple

from redpeg.bots.past_games import PastGameData
from redpeg.core.fleet import Fleet
from redpeg.core.game import Game
from redpeg.core.reports import Report
from redpeg.core.rules import Rules
from redpeg.core.turns import NO_BONUS, Bonus

HOST: Final = 0
GUEST: Final = 1
"""The seats. The host made the game; a bot is always the guest."""

Phase = Literal["placing", "playing", "over"]
Ending = Literal["sunk", "resigned", "claimed", "cancelled"]


class Mode(StrEnum):
    COMPUTER = "computer"
    FRIEND = "friend"
    SHARED = "shared"


class Terms(NamedTuple):
    """What was agreed when the game was made."""

    rules: Rules
    mode: Mode
    bot: str | None
    hints: bool
    claim_after: int | None
    """A clock that runs only while its player is away. Only some stored games have one."""
    turn_seconds: int | None

    @property
    def limit(self) -> int | None:
        """The seconds for a move, by whichever clock was agreed."""
        return self.turn_seconds or self.claim_after


class Countdown(NamedTuple):
    """The time for one player's move."""

    seat: int
    since: float
    limit: int
    only_away: bool
    """Whether it runs only while the player is away."""


class Word(NamedTuple):
    """A player's secret word, by which they can have their seat on any device."""

    digest: str
    version: int
    """That of the event which set it."""
    exact: bool = False
    """Whether spaces and accents count, as they did in release 1.0.0."""


class Arrival(NamedTuple):
    """A device that came into a seat by its secret word."""

    seat: int
    proof: str
    """Its token's digest."""
    watch: str
    """That of the spectator's key which the token gives."""
    at: float


class Access(NamedTuple):
    """What a secret opens. A spectator sees the match from the host's seat, less the fleet."""

    seat: int
    spectator: bool = False


class Reaction(NamedTuple):
    number: int
    seat: int
    name: str


class Round(NamedTuple):
    first: int
    tossed: bool = False
    """Whether a coin chose `first`, which then stays hidden until play starts."""
    seed: int = 0
    """The bot's. It would give away the bot's fleet, so it is as secret."""
    fleets: tuple[Fleet | None, Fleet | None] = (None, None)
    game: Game | None = None
    shots_left_before: tuple[int, ...] = ()
    """For each shot, how many its shooter had left in the turn."""
    reports: Mapping[tuple[int, str], Report] = {}
    """By seat and idempotency key."""
    winner: int | None = None
    ended: Ending | None = None
    forfeit: str | None = None
    """What a bot did wrong, if that is why it resigned."""
    rematch: int | None = None
    """The seat that has offered one."""
    reaction: Reaction | None = None
    declined: int | None = None
    """The seat that turned the last offer down."""
    first_version: int = 1
    shot_version: int = 0
    """That of the latest shot."""
    seen_at: Mapping[int, float] = {}
    """When each seat first saw this round under way. Only a timed game keeps it fully."""
    memory: list[PastGameData] | None = None
    """All that a bot which learns was told. None if it goes on from the round before."""
    bonus: Bonus = NO_BONUS
    offered_bonus: Bonus = NO_BONUS
    """That of the rematch on offer."""

    @property
    def phase(self) -> Phase:
        return "over" if self.ended else "playing" if self.game else "placing"

    def waits_for(self, seat: int) -> bool:
        """Whether this seat has a fleet to confirm or a shot to fire."""
        if self.ended:
            return False
        return self.game.turn == seat if self.game else self.fleets[seat] is None


class Match(NamedTuple):
    id: str
    version: int
    terms: Terms
    names: tuple[str, str | None]
    secrets: Mapping[str, Access]
    """By digest."""
    invites: frozenset[str]
    """Their digests. Each token that the host has had while the seat was open gives one."""
    join_key: str | None
    round: Round
    earlier: tuple[Round, ...]
    moved_at: float
    """When play last moved on. Reactions and offers do not count."""
    joined_version: int = 0
    words: Mapping[int, Word] = {}
    """By seat."""
    deleted_by: frozenset[int] = frozenset()
    earlier_ended_at: tuple[float, ...] = ()
    arrivals: tuple[Arrival, ...] = ()
    """Oldest first, less those that a new word has shut out."""

    @property
    def seat_open(self) -> bool:
        return self.names[GUEST] is None and not self.round.ended

    @property
    def bot_to_fire(self) -> bool:
        return self.terms.bot is not None and self.round.waits_for(GUEST)

    @property
    def countdown(self) -> Countdown | None:
        """There is one while a timed game waits for just one player, who has seen the round."""
        limit, now = self.terms.limit, self.round
        if limit is None or self.seat_open or now.waits_for(HOST) == now.waits_for(GUEST):
            return None
        seat = HOST if now.waits_for(HOST) else GUEST
        if seat not in now.seen_at:
            return None
        since = max(self.moved_at, now.seen_at[seat])
        return Countdown(seat, since, limit, only_away=self.terms.turn_seconds is None)

    def admits(self, access: Access) -> bool:
        return access.spectator or access.seat not in self.deleted_by

    def came_by_word(self, proof: str | None) -> bool:
        return any(arrival.proof == proof for arrival in self.arrivals)

    def wins(self, seat: int) -> int:
        return [played.winner for played in (*self.earlier, self.round)].count(seat)

    def report_for(self, seat: int, key: str) -> Report | None:
        """What a shot with this idempotency key was told. A late repeat may follow a rematch."""
        for played in (self.round, *self.earlier):
            if report := played.reports.get((seat, key)):
                return report
        return None
