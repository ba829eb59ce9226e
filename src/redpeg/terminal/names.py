"""What players and games are called on screen. What is stored is English."""

from collections.abc import Sequence

from redpeg.bots.levels import OPPONENTS
from redpeg.core.presets import title_of
from redpeg.core.text import LONGEST_NAME, printable
from redpeg.messages import Message
from redpeg.records.record import SEATS


def player_name(stored: str | None, level: str | None = None) -> Message | str:
    """`level` is that of the bot which this player is, if any."""
    if not stored:
        return Message("terminal-unnamed-friend")
    if level in OPPONENTS:
        return Message(f"bot-{level}")
    if stored in SEATS:
        return Message("setup-player", number=SEATS.index(stored) + 1)
    return printable(stored[:LONGEST_NAME])


def game_title(preset: str | None, players: Sequence[str], level: str | None) -> Message:
    """`players` is the opponent alone, or both players at one keyboard."""
    game, (name, *others) = title_of(preset), (player_name(each, level) for each in players)
    if others:
        return Message("terminal-title-shared", game=game, name=name, other_name=others[0])
    if level in OPPONENTS:
        return Message("terminal-title-bot", game=game, bot=level)
    return Message("terminal-title", game=game, name=name)
