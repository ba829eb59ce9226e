"""Where a bot's moves come from."""

from typing import Protocol

from redpeg.bots.levels import level_named, make_bot
from redpeg.core.fleet import Fleet
from redpeg.core.rules import Rules
from redpeg.core.squares import Square
from redpeg.core.view import View
from redpeg.matches.thinking import Thinking


class Computer(Protocol):
    """Plays the bots that it knows by name. After a restart, `shoot` may come without `place`."""

    def title(self, bot: str) -> str:
        """The bot's name as a player. Raises `RedpegError` for a bot that it does not know."""

    def warming_up(self, bot: str) -> bool:
        """Whether the bot's next shot must wait for the compiler."""

    async def prepare(self, bot: str) -> None:
        """Return once the bot is no longer warming up."""

    async def place(self, bot: str, rules: Rules, seed: int) -> Fleet: ...

    async def shoot(self, bot: str, seed: int, view: View) -> Square | str:
        """A `RedpegError`, or an illegal square, forfeits the round. Other errors are retried."""


class BuiltInComputer:
    """The built-in bots, and no others. Each shot is a new bot's, so a restart loses nothing."""

    def __init__(self, thinking: Thinking) -> None:
        self._thinking = thinking

    def title(self, bot: str) -> str:
        level_named(bot)
        return bot.title()

    def warming_up(self, bot: str) -> bool:
        return level_named(bot).needs_solver and not self._thinking.start_warming().done()

    async def prepare(self, bot: str) -> None:
        if level_named(bot).needs_solver:
            await self._thinking.warm()

    async def place(self, bot: str, rules: Rules, seed: int) -> Fleet:
        return await self._thinking.run(lambda: make_bot(bot, rules, seed).place())

    async def shoot(self, bot: str, seed: int, view: View) -> Square | str:
        return await self._thinking.run(lambda: make_bot(bot, view.rules, seed).shoot(view))
