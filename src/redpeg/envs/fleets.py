"""Where an environment's hidden fleets and opponents come from."""

from collections.abc import Callable
from functools import partial
from random import Random

from redpeg.bots.bot import Bot, place_in_secret
from redpeg.bots.levels import LEVELS, level_class
from redpeg.bots.styles import STYLES, styled_fleet
from redpeg.core.errors import Code, RedpegError
from redpeg.core.fleet import Fleet
from redpeg.core.rules import Rules
from redpeg.core.text import listed, quoted
from redpeg.envs.encoding import given_fleet

Dealer = Callable[[Random], Fleet]
GivenBot = str | type[Bot]
"""A built-in bot's name, or a class of your own."""


def dealer(rules: Rules, fleets: GivenBot) -> Dealer:
    """Draws fleets of a style, or as a bot hides its own."""
    if isinstance(fleets, str) and fleets in STYLES:
        return partial(styled_fleet, fleets, rules)
    if not (fleets in LEVELS if isinstance(fleets, str) else _is_bot(fleets)):
        choices = listed([*STYLES, *LEVELS, "a subclass of Bot"], "or")
        raise RedpegError(f"fleets must be {choices}, not {quoted(fleets)}.", Code.UNKNOWN_STYLE)
    return partial(_new_bots_fleet, bot_class(fleets), rules)


def bot_class(given: GivenBot) -> type[Bot]:
    if isinstance(given, str):
        return level_class(given)
    if not _is_bot(given):
        raise RedpegError(
            f"A bot is a built-in bot's name or a subclass of Bot, not {quoted(given)}.",
            Code.UNKNOWN_BOT,
        )
    return given


def fleet_from(bot: Bot, rules: Rules, rng: Random) -> Fleet:
    fleet = given_fleet(rules, place_in_secret(bot, rng.getrandbits(63)))
    if fleet is None:
        raise RedpegError(f"{type(bot).__name__}.place must return a fleet, not None.")
    return fleet


def _is_bot(given: object) -> bool:
    return isinstance(given, type) and issubclass(given, Bot)


def _new_bots_fleet(kind: type[Bot], rules: Rules, rng: Random) -> Fleet:
    return fleet_from(kind(rules, rng.getrandbits(31)), rules, rng)
