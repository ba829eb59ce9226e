"""A game as text that a person can read, type and paste into a message."""

import re
from dataclasses import KW_ONLY, dataclass
from typing import Literal

from redpeg.core.game import Game
from redpeg.core.rules import Rules
from redpeg.core.text import clean_name, folded

VERSION = 1
SEATS = ("Player 1", "Player 2")
KEYWORDS = ("first", "winner", "resigned", "left", "shots", "fleet", "player", "rules")


@dataclass(frozen=True)
class Record:
    """A game, finished or not, and who played it."""

    game: Game
    names: tuple[str, str] = SEATS
    _: KW_ONLY
    claimed: bool = False
    """The game ended early because the loser had left, and not by resignation."""

    def __post_init__(self) -> None:
        names = (clean_name(name or seat) for name, seat in zip(self.names, SEATS, strict=True))
        object.__setattr__(self, "names", tuple(names))

    @property
    def ended(self) -> Literal["sunk", "resigned", "claimed"] | None:
        if not self.game.resigned:
            return None if self.game.winner is None else "sunk"
        return "claimed" if self.claimed else "resigned"


def write_record(record: Record) -> str:
    """The text that `read_record` reads. It shows both fleets."""
    game, labels = record.game, labels_for(record.names)
    lines = [f"Redpeg record {VERSION}", *_rules_lines(game.rules)]
    lines += [f"{seat}: {name}" for seat, name in zip(SEATS, record.names, strict=True)]
    lines.append(f"First: {labels[game.first]}")
    for seat, fleet in zip(SEATS, game.fleets, strict=True):
        lines += ["", f"Fleet of {seat.lower()}"]
        lines += [f"{ship}: {ends}" for ship, ends in fleet.to_dict().items()]
    lines += ["", "Shots"]
    for number, (shooter, report) in enumerate(game.history, 1):
        lines.append(f"{number}. {labels[shooter]}: {report.square} {report}")
    if game.winner is not None:
        lines.append("")
        if game.resigned:
            lines.append(f"{'Left' if record.claimed else 'Resigned'}: {labels[1 - game.winner]}")
        lines.append(f"Winner: {labels[game.winner]}")
    return "\n".join(lines) + "\n"


def labels_for(names: tuple[str, str]) -> tuple[str, str]:
    """The names, where they could not be mistaken for each other or for part of the format."""
    keys = [folded(name) for name in names]
    plain = all(re.fullmatch(r"[^\W\d][\w '-]*", k) and not k.startswith(KEYWORDS) for k in keys)
    return names if plain and keys[0] != keys[1] else SEATS


def _rules_lines(rules: Rules) -> list[str]:
    if rules.name:
        return [f"Rules: {rules.name}"]
    lines = ["Rules: house"]
    for key, value in rules.to_dict().items():
        if key != "ships":
            shown = ("yes" if value else "no") if isinstance(value, bool) else value
            lines.append(f"{key.replace('_', ' ').capitalize()}: {shown}")
    return lines + [f"Ship: {ship.name} {ship.length}" for ship in rules.ships]
