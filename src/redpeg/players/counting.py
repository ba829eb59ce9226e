"""Counting a match's finished rounds for the people whose seats they were."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from redpeg.bots.levels import learns
from redpeg.bots.past_games import past_game
from redpeg.games.match.state import GUEST, Match, Mode
from redpeg.players import nemesis, rounds
from redpeg.players.held import Held
from redpeg.players.people import People
from redpeg.players.shapes import Remembered, Round, Side


class Finished(NamedTuple):
    """A match's rounds that are still to be counted, and the seats that a device has in it."""

    match: Match
    seats: Sequence[int]
    rounds: Sequence[tuple[int, float, Round]]

    def keys(self, owners: Sequence[str | None]) -> list[str]:
        """The items that counting them needs."""
        own = [prefix + it for it in owners if it for prefix in (rounds.TALLIES, nemesis.PREFIX)]
        return [*own, *(rounds.key_of(played["record"]) for *_, played in self.rounds)]


def origin_of(match: Match) -> str:
    return next(iter(match.secrets))[:20]


def count(people: People, held: Held, finished: Finished) -> None:
    match = finished.match
    for number, at, played in finished.rounds:
        for side in _sides(finished, held["owners"], number, at) if at > held["since"] else ():
            new = rounds.count(people, played, side)
            game = (*match.earlier, match.round)[number - 1].game
            if new and learns(side["bot"]) and game and (past := past_game(game.view(GUEST))):
                learnt = Remembered(id=f"{match.id}/{number}", at=at, **past)
                nemesis.learn(people.items, side["person"], [learnt])


def likely_owners(
    people: People, finished: Finished, noted: str | None, counted: bool, now: float
) -> list[str | None]:
    """For a match from release 1.0.0, which noted at most who began it.

    `counted` says whether it had counted any round, so that a name which nobody has was erased.
    """
    found: dict[int, str] = {}
    for number, at, played in finished.rounds:
        kept = rounds.sound(people.items, rounds.key_of(played["record"]))
        for side in _sides(finished, ["?"] * len(finished.seats), number, at):
            if known := rounds.same_side(kept, side):
                found[side["seat"]] = known["person"]
    if finished.match.terms.mode is not Mode.SHARED:
        return [noted or found.get(seat) or people.chosen["id"] for seat in finished.seats]

    def by_name(seat: int) -> str | None:
        name = finished.match.names[seat] or ""
        if name == f"Player {seat + 1}":
            return None if seat == GUEST else noted or people.chosen["id"]
        person = people.named(name) if counted else people.add(name, now)
        return person["id"] if person else None

    return [found.get(seat) or by_name(seat) for seat in finished.seats]


def _sides(
    finished: Finished, owners: Sequence[str | None], number: int, at: float
) -> Iterator[Side]:
    match, by_seat = finished.match, dict(zip(finished.seats, owners, strict=True))
    for seat, person in by_seat.items():
        other, bot = by_seat.get(1 - seat), match.terms.bot
        if person:
            yield {
                "game": origin_of(match),
                "number": number,
                "seat": 1 if seat else 0,
                "at": at,
                "person": person,
                "shared": match.terms.mode is Mode.SHARED,
                "bot": bot,
                "opponent": "" if bot or other else match.names[1 - seat] or "",
                "opponent_id": other,
            }
