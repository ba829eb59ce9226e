"""A square to try, and one sentence that says why."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from redpeg.coach.position import Position, Wound, line_through
from redpeg.core.errors import RedpegError
from redpeg.core.reports import Result, all_sunk, names_ship
from redpeg.core.ships import Ship
from redpeg.core.squares import Square
from redpeg.core.text import counted, listed
from redpeg.core.view import View
from redpeg.solver import odds


@dataclass(frozen=True)
class Hint:
    square: Square
    sentence: str
    odds: Mapping[Square, float]
    """Each square's chance of holding a ship."""
    exact: bool

    def to_dict(self) -> dict[str, Any]:
        return {
            "square": str(self.square),
            "sentence": self.sentence,
            "exact": self.exact,
            "odds": {str(square): chance for square, chance in self.odds.items()},
        }


def hint(view: View) -> Hint:
    """The likeliest square, worked out from the answers to the player's own shots alone."""
    if view.winner or all_sunk(view.rules, view.fired):
        raise RedpegError("The game is over, so there is nothing left to find.", "game_over")
    found = odds(view.rules, view.fired)
    position = Position(view, found)
    return Hint(position.best, advice(position), found.odds, found.exact)


def advice(position: Position) -> str:
    """Why the best square is worth a shot. Each wording states only what is so in this position."""
    square = position.best
    wound = position.wound_through(square)
    if wound is None:
        return _search(position, square)
    if wound.ship is None:
        return _follow_hits(wound, square)
    return _follow_ship(position, wound.ship, wound.hits, square)


def _follow_ship(position: Position, ship: Ship, hits: list[Square], square: Square) -> str:
    so_far, line = f"You hit the {ship.name} at {listed(hits)}", line_through(hits[0], square)
    if hits[0] < square < hits[-1]:
        return f"{so_far}, so {square}, in between, must be part of it too."
    if len(hits) > 1:
        return f"{so_far}, so it lies along {line}: try {square}."
    places = (s for s in position.chances if position.ship_chance(ship, s))
    if position.found.exact and {line_through(hits[0], s) for s in places} == {line}:
        return f"{so_far}, and it only has room along {line}, so try {square}."
    left = counted(ship.length - 1, "more square")
    return f"{so_far}, so it has {left} in that row or that column: try {square}."


def _follow_hits(wound: Wound, square: Square) -> str:
    if len(wound.hits) == 1:
        return f"Ships are straight, so after your hit at {wound.hits[0]}, try {square} beside it."
    line = line_through(wound.hits[0], square)
    return f"Your hits at {listed(wound.hits)} line up along {line}, so try {square} next."


def _search(position: Position, square: Square) -> str:
    view, chart = position.view, position.chart
    best = "has the best chance" if position.found.exact else "looks best"
    if not view.fired:
        return f"You have the whole sea to search, and {square} {best}, so start there."
    if names_ship(view.rules, Result.SUNK):
        afloat = chart.afloat
        if len(afloat) == 1:
            return f"Only the {afloat[0].name} is left, and {square} {best} of finding it."
    else:
        afloat = list(view.rules.ships)  # with no names, any of them may be left
    shortest = min(ship.length for ship in afloat)
    if shortest > 1 and not position.is_beside(square, chart.misses | chart.hits):
        return (
            f"Every ship you are looking for is at least {shortest} squares long, "
            f"so leave gaps like a checkerboard: try {square}."
        )
    return f"Look where a ship still has the most room: {square} {best}."
