"""The plain game from its first line to its last."""

import asyncio
from contextlib import AsyncExitStack, suppress

from redpeg.core.errors import RedpegError
from redpeg.terminal.plain.console import Console
from redpeg.terminal.plain.game import PlainGame
from redpeg.terminal.sittings.bookmarks import Bookmark, unfinished
from redpeg.terminal.sittings.opening import open_sitting
from redpeg.terminal.sittings.plans import Link, NewGame
from redpeg.terminal.sittings.sitting import Sitting


def play_plain(plan: NewGame | Link) -> None:
    with suppress(KeyboardInterrupt):
        asyncio.run(_play(plan))


async def _play(plan: NewGame | Link) -> None:
    console, sitting = Console(), None
    try:
        async with AsyncExitStack() as stack:
            while not sitting and isinstance(plan, NewGame) and (old := await _offer(console)):
                sitting = await _resume(old, console, stack)
            sitting = sitting or await stack.enter_async_context(open_sitting(plan))
            await PlainGame(sitting, console).play()
    except (EOFError, asyncio.CancelledError):
        pass
    console.end_line()
    console.say(sitting.farewell if sitting else "")


async def _resume(bookmark: Bookmark, console: Console, stack: AsyncExitStack) -> Sitting | None:
    try:
        return await stack.enter_async_context(open_sitting(bookmark))
    except RedpegError as error:
        if not console.interactive:
            raise  # the squares that follow were meant for that game alone
        console.say(str(error))
        return None


async def _offer(console: Console) -> Bookmark | None:
    """The game to resume, if the player wants one. A line that is no answer is for the new game."""
    while offered := dict(enumerate(unfinished(), 1)):
        console.say(*(f"Unfinished game {number}: {old}." for number, old in offered.items()))
        which = " A number after resume or forget picks a game." if len(offered) > 1 else ""
        answer = await console.ask(f"Type resume, new, or forget to drop it.{which}")
        number = answer.rest or "1"
        if answer.word == "quit":
            raise EOFError
        if answer.word in ("resume", "forget") or (answer.word == "yes" and console.interactive):
            console.take()
            chosen = next((old for n, old in offered.items() if str(n) == number), None)
            if chosen is None:
                console.say("There is no game with that number.")
            elif answer.word == "forget":
                chosen.put_away()
            else:
                return chosen
        elif answer.word in ("new", "no", "n"):
            console.take()
            break
        elif answer.square or not console.interactive:
            console.say("This is a new game. The unfinished one is kept.")
            break
        else:
            console.take()
    return None
