"""A game as text that a person can read, type and paste into a message."""

import re
from dataclasses import KW_ONLY, dataclass
from typing import Any, Literal

from redpeg.core.fleet import Fleet
from redpeg.core.game import Game, is_alone
from redpeg.core.rules import Rules
from redpeg.core.text import clean_name, folded, printable

VERSION = 2
"""It added bonus shots. A game with none is written as version 1, which every Redpeg reads."""
SEATS = ("Player 1", "Player 2")
KEYWORDS = ("first", "winner", "resigned", "left", "shots", "fleet", "player", "rules")
_LONGEST_REASON = 1_000


@dataclass(frozen=True)
class Record:
    """A game, finished or not, and who played it."""

    game: Game
    names: tuple[str, str] = SEATS
    _: KW_ONLY
    claimed: bool = False
    """The game ended early because the loser had left, and not by resignation."""
    forfeit: str | None = None
    """If the loser is a bot that was made to resign, the reason."""

    def __post_init__(self) -> None:
        names = (clean_name(name or seat) for name, seat in zip(self.names, SEATS, strict=True))
        object.__setattr__(self, "names", tuple(names))
        reason = printable(" ".join((self.forfeit or "").split()))[:_LONGEST_REASON].rstrip()
        object.__setattr__(self, "forfeit", reason if reason and self.game.resigned else None)

    @property
    def ended(self) -> Literal["sunk", "resigned", "claimed"] | None:
        if not self.game.resigned:
            return None if self.game.winner is None else "sunk"
        return "claimed" if self.claimed else "resigned"

    def to_dict(self) -> dict[str, Any]:
        """The record as plain data, fit for JSON."""
        game = self.game
        return {
            "rules": game.rules.to_dict(),
            "names": list(self.names),
            "first": game.first,
            "bonus": list(game.bonus),
            "fleets": [fleet.to_dict() if fleet else None for fleet in fleets_in(game)],
            "shots": [{"player": player, **report.to_dict()} for player, report in game.history],
            "winner": game.winner,
            "ended": self.ended,
            "forfeit": self.forfeit,
        }


def fleets_in(game: Game) -> tuple[Fleet | None, Fleet]:
    """A player who fires alone has none."""
    return None if is_alone(game) else game.fleets[0], game.fleets[1]


def forfeit_note(name: str) -> str:
    """How the comment that gives the reason for a forfeit begins."""
    return f"# {name} forfeits. "


def write_record(record: Record) -> str:
    """The text that `read_record` reads. It shows both fleets."""
    game, labels = record.game, labels_for(record.names)
    lines = [f"Redpeg record {VERSION if any(game.bonus) else 1}", *_rules_lines(game.rules)]
    lines += [f"{seat}: {name}" for seat, name in zip(SEATS, record.names, strict=True)]
    lines.append("Alone: yes" if is_alone(game) else f"First: {labels[game.first]}")
    lines += [f"Bonus {seat}: every {n}" for seat, n in enumerate(game.bonus, 1) if n]
    for seat, fleet in zip(SEATS, fleets_in(game), strict=True):
        if fleet:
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
        if record.forfeit:
            lines.append(forfeit_note(record.names[1 - game.winner]) + record.forfeit)
    return "\n".join(lines) + "\n"


def labels_for(names: tuple[str, str]) -> tuple[str, str]:
    """The names, where they could not be mistaken for each other or for part of the format."""
    keys = [folded(name) for name in names]
    plain = all(re.fullmatch(r"[^\W\d][\w '-]*", k) and not k.startswith(KEYWORDS) for k in keys)
    return names if plain and keys[0] != keys[1] else SEATS


# In a record's notation these two rules have a line only if they are set.
_UNWRITTEN = (("corners", False), ("salvo_shots", "afloat"))


def _rules_lines(rules: Rules) -> list[str]:
    if rules.name:
        return [f"Rules: {rules.name}"]
    lines = ["Rules: house"]
    for key, value in rules.to_dict().items():
        if key != "ships" and (key, value) not in _UNWRITTEN:
            shown = ("yes" if value else "no") if isinstance(value, bool) else value
            lines.append(f"{key.replace('_', ' ').capitalize()}: {shown}")
    return lines + [f"Ship: {ship.name} {ship.length}" for ship in rules.ships]
