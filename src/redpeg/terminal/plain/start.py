"""Starts the plain game, after an offer to resume an unfinished one."""

import asyncio
from contextlib import AsyncExitStack, suppress

from redpeg.core.errors import RedpegError
from redpeg.messages import Message
from redpeg.terminal.plain.console import Console
from redpeg.terminal.plain.game import PlainGame
from redpeg.terminal.seats.bookmarks import Bookmark, unfinished
from redpeg.terminal.seats.opening import open_seat
from redpeg.terminal.seats.plans import Link, NewGame, NewInvite
from redpeg.terminal.seats.seat import Seat
from redpeg.terminal.sentences import paragraph


def play_plain(plan: NewGame | NewInvite | Link, echo: bool = False) -> None:
    with suppress(KeyboardInterrupt):
        asyncio.run(_play(plan, echo))


async def _play(plan: NewGame | NewInvite | Link, echo: bool) -> None:
    console, seat = Console(), None
    try:
        async with AsyncExitStack() as stack:
            while not seat and isinstance(plan, NewGame) and (old := await _offer(console)):
                seat = await _resume(old, console, stack, echo)
            seat = seat or await stack.enter_async_context(open_seat(plan, echo))
            await PlainGame(seat, console).play()
    except (EOFError, asyncio.CancelledError):
        pass
    console.end_line()
    console.say(seat.farewell if seat else None)


async def _resume(
    bookmark: Bookmark, console: Console, stack: AsyncExitStack, echo: bool
) -> Seat | None:
    try:
        return await stack.enter_async_context(open_seat(bookmark, echo))
    except RedpegError as error:
        if not console.interactive:
            raise  # the squares that follow were meant for that game alone
        console.say(error.message)
        return None


async def _offer(console: Console) -> Bookmark | None:
    """The game to resume, if the player wants one. A line that is no answer is for the new game."""
    while offered := dict(enumerate(unfinished(), 1)):
        for position, old in offered.items():
            console.say(Message("terminal-unfinished-game", number=position, game=old.label))
        which = Message("terminal-pick-by-number") if len(offered) > 1 else None
        answer = await console.ask(paragraph(Message("terminal-ask-resume"), which))
        number = answer.rest or "1"
        if answer.word == "quit":
            raise EOFError
        if answer.word in ("resume", "forget") or (answer.word == "yes" and console.interactive):
            console.take()
            chosen = next((old for n, old in offered.items() if str(n) == number), None)
            if chosen is None:
                console.say(Message("terminal-no-such-game"))
            elif answer.word == "forget":
                chosen.forget()
            else:
                return chosen
        elif answer.word in ("new", "no"):
            console.take()
            break
        elif answer.squares or not console.interactive:
            console.say(Message("terminal-new-game-instead"))
            break
        else:
            console.take()
    return None
