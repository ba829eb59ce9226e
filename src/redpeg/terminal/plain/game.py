"""One sitting, a line at a time.

A line stays with the keyboard until something uses it. So a square that meets a question, or a
fleet still to be placed, is fired when its turn comes.
"""

import asyncio
from collections.abc import Coroutine
from typing import Any

from redpeg.core.diagram import diagram
from redpeg.core.errors import RedpegError
from redpeg.core.text import quoted
from redpeg.terminal import words
from redpeg.terminal.commands import Command, save, say
from redpeg.terminal.draft import Draft
from redpeg.terminal.plain import answers
from redpeg.terminal.plain.console import Console
from redpeg.terminal.plain.narrator import Narrator
from redpeg.terminal.position import Position
from redpeg.terminal.sittings.sitting import Sitting, in_background

_QUESTIONS = {
    "help": lambda _: [answers.HELP],
    "rules": answers.rules,
    "score": answers.score,
    "ships": answers.ships,
    "hits": answers.hits,
    "last": answers.latest_calls,
    "log": answers.log,
}


class PlainGame:
    def __init__(self, sitting: Sitting, console: Console) -> None:
        self._sitting, self._console = sitting, console
        self._narrator = Narrator(sitting, console)
        self._draft: Draft | None = None
        self._secret_on_screen = False

    async def play(self) -> None:
        """Until the player quits. The end of input raises `EOFError`."""
        while True:
            await self._set_scene()
            now, news = self._sitting.position, self._sitting.news()
            if now.waiting and now.mode == "computer":
                await news.wait()
            elif command := await self._console.ask_until(_prompt(now), news):
                if command.word == "quit":
                    self._console.take()
                    return
                await self._obey(command, news)

    async def _set_scene(self) -> None:
        self._narrator.catch_up()
        passed, now = self._sitting.pass_keyboard(), self._sitting.position
        if passed or not now.to_place:
            self._draft = None
        new_fleet = now.to_place and self._draft is None
        if now.shared and (new_fleet or (passed and self._secret_on_screen)):
            await self._hand_over()
        if new_fleet:
            self._draft = self._sitting.draft()
            self._show_secret("Your fleet, shuffled:", *answers.draft(self._draft))

    async def _hand_over(self) -> None:
        console, now = self._console, self._sitting.position
        if not console.interactive:
            return
        if self._secret_on_screen:
            self._secret_on_screen = False
            console.clear()
            console.say(*(answers.latest_calls(now) if now.calls else ()))
        answer = await console.ask(f"Pass the keyboard to {now.you}, then press Enter.")
        if answer.word == "quit":
            raise EOFError
        if not (answer.square and now.view.your_turn):
            console.take()

    async def _obey(self, command: Command, news: asyncio.Event) -> None:
        now, piped, draft = self._sitting.position, not self._console.interactive, self._draft
        for_play = command.square or (piped and command.word == "hint")
        if for_play and piped and now.waiting:
            await news.wait()
        elif command.square and piped and now.over:
            self._console.take(answered=False)  # a pipe need not know when to stop
        elif for_play and draft and not draft.fault and (piped or now.mode == "computer"):
            await self._heeding(self._sitting.place(draft.fleet()))
            if not self._sitting.position.ready:
                raise RedpegError("The fleet could not be placed, so that shot was not fired.")
        else:
            self._console.take()
            await self._heeding(self._carry_out(command))

    async def _heeding(self, move: Coroutine[Any, Any, None]) -> None:
        """Make a move, and tell of the connection if it is slow or the reason if it is refused."""
        try:
            async with in_background(self._narrator.follow_trouble()):
                await move
        except RedpegError as error:
            self._console.say(str(error))

    async def _carry_out(self, command: Command) -> None:
        sitting, word, tell = self._sitting, command.word, self._console.say
        now = sitting.position
        if self._draft and await self._arrange(self._draft, command):
            return
        if square := command.square:
            await sitting.fire(square)
        elif word in _QUESTIONS:
            tell(*_QUESTIONS[word](now))
        elif word in ("row", "column", "look"):
            tell(*answers.look(now, word, command.rest))
        elif word in ("fleet", "grid"):
            self._show_secret(*(answers.fleet(now) if word == "fleet" else answers.grids(now)))
        elif word == "hint":
            tell(words.advice(await sitting.hint(lambda: tell(words.WARMING_UP))))
        elif word == "resign":
            await self._resign()
        elif word == "rematch":
            await sitting.rematch()
        elif word == "claim":
            await sitting.claim()
        elif word == "say":
            tell(await say(sitting, command.rest))
        elif word == "record":
            tell((await sitting.record()).rstrip())
        elif word == "save":
            tell(await save(sitting, command.rest))
        elif word in ("ready", "shuffle"):
            raise RedpegError("That is for placing a fleet, which is over for this round.")
        elif word and not (word == "new" and now.to_place):  # a script may answer an absent offer
            raise RedpegError(
                f"{quoted(command.line)} is not a square or a command. "
                "Give a letter and a number, like D-4, or type help."
            )

    async def _arrange(self, draft: Draft, command: Command) -> bool:
        """Carry out a line that is about placing, if this is one."""
        if command.line.lower() in ("", "ready", "yes", "y", "ok"):
            await self._sitting.place(draft.fleet())
        elif command.square:
            self._console.say(draft.fault, "Type ready first, when your fleet is as you want it.")
        elif command.word == "shuffle":
            draft.shuffle()
            self._console.say(*answers.draft(draft))
        elif command.word == "fleet":
            self._console.say(*answers.draft(draft), draft.fault)
        elif command.word == "grid":
            self._console.say(*diagram(draft.rules, draft.fleet(), ()))
        elif ship := draft.obey(command.line):
            self._console.say(answers.draft(draft)[draft.rules.ships.index(ship)], draft.fault)
        else:
            return False
        return True

    async def _resign(self) -> None:
        if not self._sitting.position.over:
            answer = await self._console.ask("Resign this game? Type yes or no:")
            if not answer.square:
                self._console.take()
            if answer.word != "yes":
                self._console.say("The game goes on.")
                return
        await self._sitting.resign()

    def _show_secret(self, *lines: str) -> None:
        self._secret_on_screen = True
        self._console.say(*lines)


def _prompt(now: Position) -> str:
    if now.over:
        return "Type rematch, save or quit:"
    if now.to_place:
        return f"{words.status(now)} Type ready, shuffle, or a ship and its place:"
    return words.status(now) + (" Fire at:" if now.view.your_turn else "")
