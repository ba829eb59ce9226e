"""How each square of a grid is drawn. Water, ship, hit and miss differ in shape and colour."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from rich.cells import cell_len
from textual.color import Color

from redpeg.core.fleet import Fleet
from redpeg.core.reports import Report, Result
from redpeg.core.squares import Square
from redpeg.core.text import percent
from redpeg.terminal.language import wording
from redpeg.terminal.seat_view import Hint, SeatView
from redpeg.terminal.tui.colours import (
    BACKGROUND,
    GOLD,
    GREEN,
    HOT,
    HULLS,
    RED,
    RIPPLE,
    SURFACE,
    TEXT,
    WATERS,
    WRECK,
)

_SIDES = ((0, 1), (1, 0), (0, -1), (-1, 0))


class Cell(NamedTuple):
    fill: str
    label: str
    colour: str
    peg: str | None = None
    """The colour of a square peg behind the label."""
    brackets: str = ""
    """Two characters around the square, to highlight it."""


Cells = dict[Square, Cell]


def water(square: Square) -> Cell:
    return Cell(WATERS[sum(square) % 2], "·", RIPPLE)


def initial(name: str) -> str:
    letter = wording().ship(name)[0].upper()
    return letter if len(letter) == cell_len(letter) == 1 else "#"


def hulls(ships: Mapping[str, Sequence[Square]]) -> Cells:
    """Ships in greys, each unlike those that it touches wherever that can be managed."""
    cells: Cells = {}
    for name, squares in ships.items():
        near = (Square(row + r, column + c) for row, column in squares for r, c in _SIDES)
        grey = min(HULLS, key=[cells[square].fill for square in near if square in cells].count)
        cells |= dict.fromkeys(squares, Cell(grey, initial(name).lower(), SURFACE))
    return cells


def target(view: SeatView, hint: Hint | None) -> Cells:
    # Where the rules name no ship, the square that was called sunk is all that is known of it.
    called_sunk = {report.square for report in view.fired if report.result is Result.SUNK}
    cells = _fleet(view.enemy_fleet, view.wrecks(mine=False) | called_sunk)
    if hint:
        cells |= _odds(hint, view.untried)
    cells |= {square: water(square)._replace(label="~", colour=TEXT) for square in view.water}
    _add_pegs(cells, view.fired, named=True)
    return cells


def ocean(view: SeatView) -> Cells:
    latest = [shot.report for shot in view.latest_turn(mine=False)]
    cells = _fleet(view.fleet, view.wrecks(mine=True))
    _add_pegs(cells, view.ocean_pegs, named=False)
    if latest:
        cells[latest[-1].square] = cells[latest[-1].square]._replace(brackets="><")
    return cells


def aimed(cell: Cell) -> Cell:
    if cell.peg:
        return cell._replace(fill=GOLD, brackets="[]")
    return cell._replace(
        fill=GOLD, colour=BACKGROUND, label=cell.label.replace("·", "+"), brackets="[]"
    )


def _fleet(fleet: Fleet | None, wrecks: Iterable[Square]) -> Cells:
    ships = {ship.name: fleet.squares(ship.name) for ship in fleet.rules.ships} if fleet else {}
    return hulls(ships) | dict.fromkeys(wrecks, Cell(WRECK, " ", WRECK))


def _add_pegs(cells: Cells, reports: Iterable[Report], named: bool) -> None:
    for report in reports:
        fill = cells.get(report.square, water(report.square)).fill
        if report.result is Result.MISS:
            cells[report.square] = Cell(fill, "●", GREEN)
        else:
            label = initial(report.ship) if named and report.ship else "X"
            cells[report.square] = Cell(fill, label, TEXT, RED)


def _odds(hint: Hint, untried: Iterable[Square]) -> Cells:
    """Each square's chance in per cent, brighter the nearer it is to the best."""
    chances = {square: hint.odds.get(square, 0) for square in untried}
    best, cells = max(chances.values()) or 1, {}
    for square, chance in chances.items():
        warmth = (chance / best) ** 3
        fill = Color.parse(WATERS[0]).blend(Color.parse(HOT), warmth).hex
        figure = percent(chance).removesuffix("%") if chance and hint.reliable else " "
        cells[square] = Cell(fill, figure, BACKGROUND if warmth > 0.55 else TEXT)
    return cells
