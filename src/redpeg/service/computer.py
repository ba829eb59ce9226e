"""The computer's part in a match: where its moves come from, and taking its turns."""

import asyncio
import logging
from typing import Protocol
from weakref import WeakKeyDictionary

from redpeg.bots.bot import BuiltInBot
from redpeg.bots.levels import learns, level_named, make_bot
from redpeg.core.errors import RedpegError
from redpeg.core.fleet import Fleet
from redpeg.core.rules import Rules
from redpeg.core.squares import Square
from redpeg.core.view import View
from redpeg.games.match import commands
from redpeg.games.match.memory import Memory, memory_in
from redpeg.games.match.state import GUEST, Access, Match
from redpeg.games.match.views import player_view
from redpeg.service.logs import Command, LiveGame, Logs
from redpeg.service.store import StoreError
from redpeg.service.workers import Job, Workers, is_large, move_job

_RETRY_SECONDS = 1
_log = logging.getLogger(__name__)


class Computer(Protocol):
    """Plays the bots that it knows by name. After a restart, `shoot` may come without `place`."""

    def title(self, bot: str) -> str:
        """The bot's name as a player. Raises `RedpegError` for a bot that it does not know."""

    def warming_up(self, bot: str) -> bool:
        """Whether the bot's next shot must wait for the solver to load."""

    async def prepare(self, bot: str) -> None:
        """Return once the bot is no longer warming up."""

    async def place(self, bot: str, rules: Rules, seed: int, memory: Memory) -> Fleet: ...

    async def shoot(self, bot: str, seed: int, view: View, memory: Memory) -> Square | str:
        """A `RedpegError`, or an illegal square, forfeits the round. Other errors are retried."""


class BuiltInComputer:
    """The built-in bots, and no others. Each shot is a new bot's, so a restart loses nothing."""

    def __init__(self, workers: Workers) -> None:
        self._workers = workers

    def title(self, bot: str) -> str:
        level_named(bot)
        return bot.title()

    def warming_up(self, bot: str) -> bool:
        return level_named(bot).needs_solver and not self._workers.solver_ready

    async def prepare(self, bot: str) -> None:
        if level_named(bot).needs_solver:
            await self._workers.load_solver()

    async def place(self, bot: str, rules: Rules, seed: int, memory: Memory) -> Fleet:
        # Ships that may not touch can take many thousands of draws.
        usual = move_job(rules) if rules.touching else Job.SLOW_BOT
        job = _learning_job(rules) if memory else usual
        return await self._workers.run(lambda: _bot(bot, rules, seed, memory).place(), job)

    async def shoot(self, bot: str, seed: int, view: View, memory: Memory) -> Square | str:
        rules, run = view.rules, self._workers.run
        if learns(bot) and not (learner := _bot(bot, rules, seed, memory)).prepared:
            await run(learner.prepare, _learning_job(rules))
        return await run(lambda: _bot(bot, rules, seed, memory).shoot(view), move_job(rules))


def _learning_job(rules: Rules) -> Job:
    return Job.LEARNING if is_large(rules) else Job.SLOW_BOT


def _bot(name: str, rules: Rules, seed: int, memory: Memory) -> BuiltInBot:
    bot = make_bot(name, rules, seed)
    bot.memory["games"] = memory
    return bot


class BotTurns:
    """Whose turn it is comes from the log, so any process that looks at a match can resume it."""

    def __init__(self, logs: Logs[Match], computer: Computer) -> None:
        self._logs, self._computer = logs, computer
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._memories = WeakKeyDictionary[LiveGame[Match], tuple[int, Memory]]()

    def wake(self, live: LiveGame[Match]) -> None:
        """Have the bot fire, if it is its turn; and have its players told when it is ready."""
        match = live.state
        bot = match.terms.bot
        if bot is None or match.round.ended or match.id in self._tasks:
            return
        if match.bot_to_fire or self._computer.warming_up(bot):
            self._tasks[match.id] = asyncio.create_task(self._play(live, bot))

    async def stop(self) -> None:
        tasks = list(self._tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _play(self, live: LiveGame[Match], bot: str) -> None:
        try:
            if self._computer.warming_up(bot):
                await self._computer.prepare(bot)
                live.publish()
            while live.state.bot_to_fire and not live.gone:
                try:
                    await self._fire(live, bot)
                except StoreError:
                    await asyncio.sleep(_RETRY_SECONDS)
        except Exception:
            if live.gone:  # deleted in mid-turn
                return
            _log.exception("The computer could not take its turn.")
            await asyncio.sleep(_RETRY_SECONDS)  # before anyone can wake it again
        finally:
            del self._tasks[live.id]

    def _memory(self, live: LiveGame[Match]) -> Memory:
        """Gathered once a round, since that goes through the earlier rounds."""
        number, memory = self._memories.get(live, (None, []))
        if number != len(live.state.earlier):
            memory = memory_in(live.state)
            self._memories[live] = len(live.state.earlier), memory
        return memory

    async def _fire(self, live: LiveGame[Match], bot: str) -> None:
        asked = live.state

        async def unless_stale(command: Command[Match]) -> None:
            await self._logs.change(
                live, lambda match: command(match) if match.round.game is asked.round.game else None
            )

        view = player_view(asked, Access(GUEST))
        try:
            square = await self._computer.shoot(bot, asked.round.seed, view, self._memory(live))
            await unless_stale(lambda match: commands.fire(match, GUEST, square))
        except StoreError:
            raise
        except RedpegError as error:
            fault = str(error)
            await unless_stale(lambda match: commands.resign(match, GUEST, fault))
