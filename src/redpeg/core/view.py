"""What one player knows."""

from dataclasses import dataclass
from typing import Any, Literal

from redpeg.core.diagram import labelled
from redpeg.core.fleet import Fleet, berths_of
from redpeg.core.picture import grid_svg, grids_html
from redpeg.core.reports import Report, Result
from redpeg.core.rules import Rules, grid_of
from redpeg.core.squares import Square

_PEGS = {Result.MISS: "o", Result.HIT: "X", Result.SUNK: "#"}
_KEY = ". untried   o miss   X hit   # sunk   S ship"


@dataclass(frozen=True)
class View:
    """A player's own fleet and all that was called aloud: the only thing a bot or a page is given.

    `View(rules, fired)` is enough for a lone shooter.
    """

    rules: Rules
    fired: tuple[Report, ...] = ()
    """The answers to your shots, oldest first."""
    received: tuple[Report, ...] = ()
    """Your answers to the opponent's shots."""
    fleet: Fleet | None = None
    your_turn: bool = True
    shots_left: int = 1
    """For whoever is to fire."""
    winner: Literal["you", "opponent"] | None = None
    enemy_fleet: Fleet | None = None
    """Shown once the game is over."""
    bonus: tuple[int, int] = (0, 0)
    """The shots that earn you a bonus shot, and then the opponent; 0 for none."""

    @property
    def untried(self) -> list[Square]:
        """The squares that you have not fired at."""
        tried = {report.square for report in self.fired}
        return [square for square in self.rules.squares if square not in tried]

    @property
    def enemy_afloat(self) -> tuple[str, ...]:
        """The enemy ships that have not been named as sunk."""
        sunk = {report.ship for report in self.fired if report.result is Result.SUNK}
        return tuple(ship.name for ship in self.rules.ships if ship.name not in sunk)

    @property
    def afloat(self) -> tuple[str, ...]:
        """Your own ships that have a square not yet hit."""
        names, fleet = [ship.name for ship in self.rules.ships], self.fleet
        if fleet is None:
            sunk = {report.ship for report in self.received if report.result is Result.SUNK}
            return tuple(name for name in names if name not in sunk)
        shot = grid_of(self.rules).mask(report.square for report in self.received)
        berths = zip(names, berths_of(fleet), strict=True)
        return tuple(name for name, berth in berths if berth.mask & ~shot)

    def to_dict(self) -> dict[str, Any]:
        """The view as plain data, fit for JSON."""
        return {
            "rules": self.rules.to_dict(),
            "fired": [report.to_dict() for report in self.fired],
            "received": [report.to_dict() for report in self.received],
            "fleet": self.fleet.to_dict() if self.fleet else None,
            "your_turn": self.your_turn,
            "shots_left": self.shots_left,
            "winner": self.winner,
            "enemy_fleet": self.enemy_fleet.to_dict() if self.enemy_fleet else None,
            "bonus": list(self.bonus),
        }

    def __str__(self) -> str:
        """The grids, side by side."""
        grids = [_grid_lines("Target grid", self.rules, self.enemy_fleet, self.fired)]
        if self.fleet:
            grids.append(_grid_lines("Ocean grid", self.rules, self.fleet, self.received))
        width = max(map(len, grids[0])) + 4
        lines = ["".join(f"{line:<{width}}" for line in row) for row in zip(*grids, strict=True)]
        return "\n".join([*map(str.rstrip, lines), _KEY])

    def _repr_html_(self) -> str:
        grids = {"Target grid": (self.enemy_fleet, self.fired)}
        if self.fleet:
            hits = tuple(report for report in self.received if report.result is not Result.MISS)
            grids["Ocean grid"] = (self.fleet, hits)
        return grids_html(
            {
                title: grid_svg(self.rules, fleet=fleet, reports=reports, title=title)
                for title, (fleet, reports) in grids.items()
            }
        )


def _grid_lines(
    title: str, rules: Rules, fleet: Fleet | None, reports: tuple[Report, ...]
) -> list[str]:
    marks = dict.fromkeys(fleet.squares() if fleet else (), "S")
    marks |= {report.square: _PEGS[report.result] for report in reports}
    columns = range(rules.columns)
    rows = [[marks.get(Square(r, c), ".") for c in columns] for r in range(rules.rows)]
    return [title, *labelled(rows)]
