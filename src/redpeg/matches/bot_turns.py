"""Taking the computer's turns, one stored shot at a time."""

import asyncio
import logging

from redpeg.core.errors import RedpegError
from redpeg.matches import wishes
from redpeg.matches.computer import Computer
from redpeg.matches.live import Live, LiveMatches, Wish
from redpeg.matches.match import GUEST, Access, Match
from redpeg.matches.views import player_view
from redpeg.store.errors import StoreError
from redpeg.store.store import Event

_RETRY_SECONDS = 1
_log = logging.getLogger(__name__)


class BotTurns:
    """Whose turn it is comes from the log, so any process that looks at a match can resume it."""

    def __init__(self, lives: LiveMatches, computer: Computer) -> None:
        self._lives, self._computer = lives, computer
        self._tasks: dict[str, asyncio.Task[None]] = {}

    def wake(self, live: Live) -> None:
        """Have the bot fire, if it is its turn; and have its players told when it is warm."""
        match = live.match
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

    async def _play(self, live: Live, bot: str) -> None:
        try:
            if self._computer.warming_up(bot):
                await self._computer.prepare(bot)
                live.publish()
            while live.match.bot_to_fire:
                try:
                    await self._fire(live, bot)
                except StoreError:
                    await asyncio.sleep(_RETRY_SECONDS)
        except Exception:
            _log.exception("The computer could not take its turn.")
            await asyncio.sleep(_RETRY_SECONDS)  # before anyone can wake it again
        finally:
            del self._tasks[live.match.id]

    async def _fire(self, live: Live, bot: str) -> None:
        asked = live.match

        def if_still_asked(wish: Wish) -> Wish:
            def decide(match: Match) -> Event | None:
                return wish(match) if match.round.game is asked.round.game else None

            return decide

        view = player_view(asked, Access(GUEST))
        try:
            square = await self._computer.shoot(bot, asked.round.seed, view)
            await self._lives.change(
                live, if_still_asked(lambda match: wishes.fire(match, GUEST, square, None))
            )
        except StoreError:
            raise
        except RedpegError as error:
            fault = str(error)
            await self._lives.change(
                live, if_still_asked(lambda match: wishes.resign(match, GUEST, fault))
            )
