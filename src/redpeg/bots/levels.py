"""The built-in bots by name. Each is imported on first use, since some need the compiler."""

from importlib import import_module
from typing import NamedTuple

from redpeg.bots.bot import BuiltInBot
from redpeg.core.errors import RedpegError
from redpeg.core.rules import Rules
from redpeg.core.text import listed, quoted


class Level(NamedTuple):
    path: str
    summary: str
    needs_solver: bool = False


LEVELS = {
    "random": Level("baselines:Scattershot", "Fires anywhere."),
    "cadet": Level("cadet:Cadet", "Still learning. A good first opponent."),
    "sailor": Level("sailor:Sailor", "Hunts about, then finishes what it hits."),
    "captain": Level("captain:Captain", "Searches with a plan and wastes few shots."),
    "density": Level("baselines:Density", "Counts each ship's places on its own."),
    "greedy": Level("greedy:Greedy", "Fires at the likeliest square, by exact odds.", True),
    "sharpshooter": Level("sharpshooter:Sharpshooter", "Fewest shots on random fleets.", True),
    "admiral": Level("admiral:Admiral", "Knows the exact odds and hides well.", True),
}
OPPONENTS = ("cadet", "sailor", "captain", "admiral")
"""The levels offered to people, easiest first."""


def level_named(name: str) -> Level:
    if name not in LEVELS:
        raise RedpegError(
            f"There is no built-in bot {quoted(name)}. Choose {listed(LEVELS, 'or')}.",
            "unknown_bot",
        )
    return LEVELS[name]


def make_bot(name: str, rules: Rules, seed: int = 0) -> BuiltInBot:
    """A built-in bot, ready for one game."""
    module, _, title = level_named(name).path.partition(":")
    bot: BuiltInBot = getattr(import_module(f"redpeg.bots.{module}"), title)(rules, seed)
    return bot
