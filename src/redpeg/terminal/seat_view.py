"""A match's view and a hint, with their squares, rules and fleets in the engine's own types."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Literal, NamedTuple, Self

from redpeg.coach.shapes import HintData
from redpeg.core.errors import RedpegError
from redpeg.core.fleet import Fleet
from redpeg.core.known_ships import known_ships
from redpeg.core.reports import Report, Result, names_ship
from redpeg.core.rules import Rules
from redpeg.core.shapes import KnownShip
from redpeg.core.squares import Square
from redpeg.core.turns import Bonus, checked_bonus
from redpeg.core.view import View
from redpeg.core.wrecks import wrecks
from redpeg.games.match.shapes import MatchView
from redpeg.games.match.state import Mode
from redpeg.messages import Message
from redpeg.terminal.names import player_name

_ENDED_HERE = {("resigned", "opponent"), ("claimed", "you"), ("cancelled", None)}


class Shot(NamedTuple):
    mine: bool
    report: Report
    bonus: bool


@dataclass(frozen=True, kw_only=True)
class SeatView(View):
    """One round of a match, as one seat knows it."""

    data: MatchView
    """The view as it was sent, for all that the engine's `View` does not hold."""
    shots: tuple[Shot, ...]
    """Both players' shots, oldest first."""
    forfeit: str = ""
    """What a bot did wrong, if that is how the round ended."""
    noticed: tuple[Message | str, ...] = ()
    """What Nemesis has to say, once the round is over."""
    read_at: float = field(default_factory=time.monotonic, compare=False)

    @classmethod
    def read(cls, data: MatchView) -> Self:
        rules = Rules.from_dict(data["rules"])
        fired = tuple(Report.from_dict(rules, report) for report in data["fired"])
        received = tuple(Report.from_dict(rules, report) for report in data["received"])
        bonus = data["bonus"]
        pending = {"you": [*enumerate(fired)][::-1], "opponent": [*enumerate(received)][::-1]}
        in_order = [(side, *pending[side].pop()) for side in data["order"]]
        return cls(
            rules,
            fired,
            received,
            fleet=Fleet.place(rules, data["fleet"]) if data["fleet"] else None,
            your_turn=data["your_turn"],
            shots_left=data["shots_left"],
            winner=data["winner"],
            enemy_fleet=Fleet.place(rules, data["enemy_fleet"]) if data["enemy_fleet"] else None,
            data=data,
            shots=tuple(
                Shot(side == "you", report, index in bonus[side]["shots"])
                for side, index, report in in_order
            ),
            bonus=checked_bonus([bonus["you"]["every"], bonus["opponent"]["every"]]),
        )

    @property
    def you(self) -> Message | str:
        return player_name(self.data["names"]["you"])

    @property
    def opponent(self) -> Message | str:
        return player_name(self.data["names"]["opponent"], self.data["bot"])

    @property
    def title_names(self) -> list[str]:
        """As stored: the opponent's, or both in their seats' order if they share the keyboard."""
        you, opponent = self.data["names"]["you"], self.data["names"]["opponent"] or ""
        if not self.shared:
            return [opponent]
        return [opponent, you] if self.data["seat"] else [you, opponent]

    @property
    def round(self) -> int:
        return self.data["round"]

    @property
    def shared(self) -> bool:
        """Whether two players share this keyboard."""
        return self.data["mode"] == Mode.SHARED

    @property
    def against_computer(self) -> bool:
        return self.data["mode"] == Mode.COMPUTER

    @property
    def against_friend(self) -> bool:
        return self.data["mode"] == Mode.FRIEND

    @property
    def over(self) -> bool:
        return self.data["phase"] == "over"

    @property
    def seat_open(self) -> bool:
        """Whether a friend has yet to join."""
        return self.data["names"]["opponent"] is None and not self.over

    @property
    def can_rematch(self) -> bool:
        return self.winner is not None and not self.data["opponent_deleted"]

    @property
    def bonus_is_next(self) -> bool:
        """Whether this player is about to fire a bonus shot."""
        return self.your_turn and len(self.fired) in self.data["bonus"]["you"]["shots"]

    @property
    def rematch_bonus(self) -> Bonus:
        """That of the rematch on offer, or else this round's."""
        offered = self.data["rematch_bonus"]
        return (offered["you"], offered["opponent"]) if offered else self.bonus

    @property
    def evener_bonus(self) -> Bonus | None:
        evener = self.data["evener_bonus"]
        return (evener["you"], evener["opponent"]) if evener else None

    def by_seat(self, bonus: Bonus) -> Bonus:
        return bonus[::-1] if self.data["seat"] else bonus

    def friend_has_moved(self, before: Self) -> bool:
        """Whether a friend far away has ended a wait since then."""
        accepted = before.data["rematch"] == "you" and self.round != before.round
        moved = before.waiting or len(self.received) > len(before.received)
        own_doing = (self.data["ended"], self.winner) in _ENDED_HERE
        return self.against_friend and (moved or accepted) and not (self.waiting or own_doing)

    def seconds_left(self, clock: Literal["time_left", "claim_in"]) -> int | None:
        """This player's clock or the opponent's, as it stands now."""
        sent = self.data[clock]
        return sent and max(0, sent - int(time.monotonic() - self.read_at))

    @property
    def must_place(self) -> bool:
        return self.data["phase"] == "placing" and not self.data["ready"]["you"]

    @property
    def waiting(self) -> bool:
        """Whether the next move is the opponent's."""
        return not (self.over or self.must_place or self.your_turn)

    @property
    def ocean_pegs(self) -> list[Report]:
        """The opponent's hits. Only the latest turn shows its misses, until the game is over."""
        latest = [shot.report for shot in self.latest_turn(mine=False)]
        return [r for r in self.received if self.over or r.result is not Result.MISS or r in latest]

    def latest_turn(self, mine: bool) -> list[Shot]:
        """One player's last run of shots."""
        runs = [list(run) for whose, run in groupby(self.shots, lambda s: s.mine) if whose == mine]
        return runs[-1] if runs else []

    def ships(self, mine: bool) -> list[KnownShip]:
        """From the engine rather than `data`, which `after` does not wind back."""
        if mine:
            return known_ships(self.rules, self.received, self.fleet)
        return known_ships(self.rules, self.fired, self.enemy_fleet)

    def names_afloat(self, mine: bool) -> list[str] | None:
        """None where the rules do not name a ship that sinks."""
        if mine or self.enemy_fleet or names_ship(self.rules, Result.SUNK):
            return [ship["name"] for ship in self.ships(mine) if not ship["sunk_by"]]
        return None

    def wrecks(self, mine: bool) -> set[Square]:
        """The squares known to hold a sunken ship."""
        told = {Square.parse(hit) for s in self.ships(mine) if s["sunk_by"] for hit in s["hits"]}
        found = wrecks(self.rules, self.received if mine else self.fired).values()
        return told.union(*(wreck.placement.squares for wreck in found if wreck.placement))

    @property
    def water(self) -> set[Square]:
        """The untried squares that can hold no ship, being beside a wreck."""
        return {s for wreck in wrecks(self.rules, self.fired).values() for s in wreck.water}

    def check_not_water(self, square: Square) -> None:
        if self.data["phase"] == "playing" and square in self.water:
            raise RedpegError(Message("fire-water", square=square))

    def check_salvo(self, squares: Sequence[Square]) -> None:
        """Squares on one line are all fired, or none is."""
        if len(squares) == 1 or not self.your_turn:
            return
        if len(squares) > self.shots_left:
            raise RedpegError(Message("terminal-error-too-many", count=self.shots_left))
        results = {report.square: report.result for report in self.fired}
        for square in map(self.rules.square, squares):
            if result := results.get(square):
                told = Result.MISS if result is Result.MISS else Result.HIT
                raise RedpegError(Message("error-already-fired", square=square, result=told))

    def after(self, count: int) -> Self:
        """The view part of the way through the opponent's turn, with so many shots fired."""
        if count >= len(self.shots):
            return self
        shots, data = self.shots[:count], self.data.copy()
        data["phase"], data["ended"], data["score"] = "playing", None, data["score"].copy()
        data["score"]["opponent"] -= self.winner == "opponent"
        return type(self)(
            self.rules,
            fired=tuple(shot.report for shot in shots if shot.mine),
            received=tuple(shot.report for shot in shots if not shot.mine),
            fleet=self.fleet,
            bonus=self.bonus,
            your_turn=False,
            data=data,
            shots=shots,
        )


class Hint(NamedTuple):
    square: Square
    sentence: Message | str
    odds: Mapping[Square, float]
    exact: bool = True
    reliable: bool = True
    """Whether the odds may be shown as figures."""

    @classmethod
    def read(cls, rules: Rules, data: HintData) -> Self:
        odds = {rules.square(s): max(0.0, min(1.0, p)) for s, p in data["odds"].items()}
        exact, reliable = data["exact"], data["reliable"]
        return cls(rules.square(data["square"]), data["sentence"], odds, exact, reliable)
