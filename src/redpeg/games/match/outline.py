"""All that a list of games needs of a match. It is stored beside the log, to save replaying it.

An outline can always be made again from the log, so one that cannot be read is simply replaced.
"""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple, Self

from redpeg.core.rules import Rules
from redpeg.games.kind import Entry, Event
from redpeg.games.match import events, views
from redpeg.games.match.shapes import Clocks, Summary
from redpeg.games.match.state import GUEST, HOST, Access, Countdown, Match, Mode, Round, Terms

_FORMAT = 1
_CHANGED_BY_A_SHOT = ("version", "your_turn", "shots", "updated")


class Outline(NamedTuple):
    version: int
    round_version: int
    """Where the present round begins in the log."""
    terms: list[Any]
    """The rules and the two clocks, by which that round is replayed."""
    secrets: dict[str, Access]
    deleted_by: list[int]
    names: tuple[str, str | None]
    countdown: Countdown | None
    seats: list[Any]
    """The summary for each, less its names, and what depends on who asks and when."""

    def admits(self, access: Access) -> bool:
        return access.spectator or access.seat not in self.deleted_by

    def summary(self, access: Access, clocks: Clocks) -> Summary:
        summary: Summary = self.seats[access.seat] | clocks | {"spectator": access.spectator}
        you, opponent = self.names[access.seat], self.names[1 - access.seat]
        summary["names"] = {"you": you or "", "opponent": opponent}
        return summary

    def to_text(self) -> str:
        return json.dumps([_FORMAT, *self], separators=(",", ":"))

    def after_shots(self, game_id: str, entries: Sequence[Entry]) -> Self | None:
        """Brought up to date by the present round's entries, unless they end it."""
        if self.round_version == 1:
            match = events.start(game_id, entries[0])
        else:
            rules, *clocks = self.terms
            terms = Terms(
                Rules.from_dict(rules), Mode(self.seats[HOST]["mode"]), None, False, *clocks
            )
            before = Match(game_id, 0, terms, self.names, {}, frozenset(), None, Round(HOST), (), 0)
            match = events.apply(before, entries[0])
        for entry in entries[1:]:
            if entry.event["type"] in ("joined", "seen", "placed", "fired"):
                match = events.apply(match, entry)
        if match.round.ended:
            return None
        later = outline_of(match)
        seats = [
            old | {key: new[key] for key in _CHANGED_BY_A_SHOT}
            for old, new in zip(self.seats, later.seats, strict=True)
        ]
        return self._replace(version=later.version, countdown=later.countdown, seats=seats)


def outline_of(match: Match) -> Outline:
    seats = []
    for access in (Access(HOST), Access(GUEST)):
        view = views.player_view(match, access)
        more = {"shots": len(view.fired), "updated": int(match.moved_at), "names": None}
        seats.append({**views.overview(match, access, view), **more})
    terms = [match.terms.rules.to_dict(), match.terms.claim_after, match.terms.turn_seconds]
    return Outline(
        match.version,
        match.round.first_version,
        terms,
        dict(match.secrets),
        sorted(match.deleted_by),
        match.names,
        match.countdown,
        seats,
    )


def outline_after(match: Match, event: Event) -> str | None:
    """What to store with an event. A shot must stay cheap, so only a round's last has one."""
    if event["type"] == "fired" and not match.round.ended:
        return None
    return outline_of(match).to_text()


def read_outline(text: str | None) -> Outline | None:
    try:
        form, *fields = json.loads(text or "")
        plain = Outline(*fields)
        outline = plain._replace(
            secrets={proof: Access(*access) for proof, access in plain.secrets.items()},
            countdown=plain.countdown and Countdown(*plain.countdown),
        )
    except (ValueError, TypeError, AttributeError):
        return None
    return outline if form == _FORMAT else None
