"""What a player asks for in a new match."""

from dataclasses import dataclass
from typing import Annotated, Any

from redpeg.core.schema import GivenBonus, GivenRules, Schema, ShortText
from redpeg.core.turns import First
from redpeg.games.match.state import Mode

LONGEST_TURN_SECONDS = 30 * 24 * 3600

GivenMemory = Annotated[
    Any,  # judged against the game's rules
    Schema(
        description="For Nemesis: the player's earlier games, oldest first.",
        anyOf=[{"type": "array", "items": {"type": "object"}}, {"type": "null"}],
    ),
]


@dataclass(frozen=True)
class Setup:
    rules: GivenRules = "classic"
    opponent: Annotated[str, Schema(examples=["shared", "sailor"])] = Mode.FRIEND.value
    """`friend`, `shared`, or a bot's name."""
    first: First = "random"
    name: ShortText | None = None
    second_name: ShortText | None = None
    hints: bool | None = None
    turn_seconds: Annotated[int, Schema(minimum=1, maximum=LONGEST_TURN_SECONDS)] | None = None
    memory: GivenMemory = None
    bonus: GivenBonus | None = None

    @property
    def bot(self) -> str | None:
        return None if self.opponent in (Mode.FRIEND, Mode.SHARED) else self.opponent

    @property
    def mode(self) -> Mode:
        return Mode(self.opponent) if self.bot is None else Mode.COMPUTER
