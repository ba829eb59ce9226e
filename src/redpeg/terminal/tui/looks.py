"""How each square looks. Water, ship, hit and miss differ in shape as well as in colour."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from rich.cells import cell_len
from textual.color import Color

from redpeg.core.fleet import Fleet
from redpeg.core.reports import Report, Result
from redpeg.core.squares import Square
from redpeg.core.text import percent
from redpeg.terminal.position import Advice, Position

NIGHT, CASE, EDGE = "#091726", "#11253b", "#3d5f85"
INK, SOFT, FAINT = "#eef4fb", "#a4b9d1", "#708aab"
RED, PALE_RED, GREEN, GOLD = "#dd2c24", "#ff9a8e", "#58e08f", "#ffcf4a"
HULLS = ("#c3ced9", "#8a9eb0", "#f0f4f8")
_WATERS = ("#0c3f76", "#0f4983")  # one blue where there are only 256 colours
_RIPPLE, _WRECK, _HOT = "#3f7fb8", "#3a3f4a", "#ff9f1c"
_SIDES = ((0, 1), (1, 0), (0, -1), (-1, 0))


class Look(NamedTuple):
    fill: str
    face: str
    ink: str
    peg: str | None = None
    """The colour of a square peg behind the face."""
    rim: str = ""
    """Two characters that bracket the square, to pick it out."""


Looks = dict[Square, Look]


def water(square: Square) -> Look:
    return Look(_WATERS[sum(square) % 2], "·", _RIPPLE)


def initial(name: str) -> str:
    letter = name[0].upper()
    return letter if len(letter) == cell_len(letter) == 1 else "#"


def hulls(ships: Mapping[str, Sequence[Square]]) -> Looks:
    """Ships in greys, each unlike those that it touches wherever that can be managed."""
    looks: Looks = {}
    for name, squares in ships.items():
        near = (Square(row + r, column + c) for row, column in squares for r, c in _SIDES)
        grey = min(HULLS, key=[looks[square].fill for square in near if square in looks].count)
        looks |= dict.fromkeys(squares, Look(grey, initial(name).lower(), CASE))
    return looks


def target(position: Position, advice: Advice | None) -> Looks:
    view = position.view
    looks = _fleet(view.enemy_fleet, view.fired)
    sunk = {report.ship for report in view.fired if report.result is Result.SUNK} - {None}
    for report in view.fired:
        if report.ship in sunk or report.result is Result.SUNK:
            looks[report.square] = water(report.square)._replace(fill=_WRECK)
    if advice:
        looks |= _heat(advice, view.untried)
    _peg(looks, view.fired, named=True)
    return looks


def ocean(position: Position) -> Looks:
    view, latest = position.view, position.latest_turn(mine=False)
    looks = _fleet(view.fleet, view.received)
    _peg(looks, position.ocean_pegs, named=False)
    if latest:
        looks[latest[-1].square] = looks[latest[-1].square]._replace(rim="><")
    return looks


def aimed(look: Look) -> Look:
    if look.peg:
        return look._replace(fill=GOLD, rim="[]")
    return look._replace(fill=GOLD, ink=NIGHT, face=look.face.replace("·", "+"), rim="[]")


def _fleet(fleet: Fleet | None, shots: Iterable[Report]) -> Looks:
    ships = {ship.name: fleet.squares(ship.name) for ship in fleet.rules.ships} if fleet else {}
    looks, struck = hulls(ships), {report.square for report in shots}
    for squares in ships.values():
        if struck.issuperset(squares):
            looks |= {square: looks[square]._replace(fill=_WRECK) for square in squares}
    return looks


def _peg(looks: Looks, reports: Iterable[Report], named: bool) -> None:
    for report in reports:
        fill = looks.get(report.square, water(report.square)).fill
        if report.result is Result.MISS:
            looks[report.square] = Look(fill, "●", GREEN)
        else:
            face = initial(report.ship) if named and report.ship else "X"
            looks[report.square] = Look(fill, face, INK, RED)


def _heat(advice: Advice, untried: Iterable[Square]) -> Looks:
    """Each square's chance in per cent, brighter the nearer it is to the best."""
    chances = {square: advice.odds.get(square, 0) for square in untried}
    best, looks = max(chances.values()) or 1, {}
    for square, chance in chances.items():
        warmth = (chance / best) ** 3
        fill = Color.parse(_WATERS[0]).blend(Color.parse(_HOT), warmth).hex
        figure = percent(chance).removesuffix("%") if chance else " "
        looks[square] = Look(fill, figure, NIGHT if warmth > 0.55 else INK)
    return looks
