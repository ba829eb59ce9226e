"""The plain game: it reads a command, carries it out, and tells what changed.

A line stays unread until something uses it. So a square that meets a question, or a
fleet still to be placed, is fired when its turn comes.
"""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

from redpeg.core.diagram import diagram
from redpeg.core.errors import RedpegError
from redpeg.core.text import quoted
from redpeg.messages import Message
from redpeg.terminal import bonuses, sentences
from redpeg.terminal.coaching import review
from redpeg.terminal.commands import Command, fire, save, say
from redpeg.terminal.fleet_editor import FleetEditor
from redpeg.terminal.language import worded, wording
from redpeg.terminal.plain import descriptions
from redpeg.terminal.plain.console import Console
from redpeg.terminal.plain.narrator import Narrator
from redpeg.terminal.seat_view import SeatView
from redpeg.terminal.seats.seat import Seat, in_background

_QUESTIONS: dict[str, Callable[[SeatView], descriptions.Lines]] = {
    "help": descriptions.commands,
    "rules": descriptions.rules,
    "score": descriptions.score,
    "ships": descriptions.ships,
    "hits": descriptions.hits,
    "last": descriptions.latest_turns,
    "log": descriptions.log,
}


class PlainGame:
    def __init__(self, seat: Seat, console: Console) -> None:
        self._seat, self._console = seat, console
        self._narrator = Narrator(seat, console)
        self._editor: FleetEditor | None = None
        self._secret_on_screen = False
        self._turn: tuple[object, ...] = ()
        self._shots_before_turn = 0

    async def play(self) -> None:
        """Until the player quits, or the game is deleted. The end of input raises `EOFError`."""
        while not self._seat.gone:
            await self._prepare_turn()
            view, change = self._seat.view, self._seat.next_change()
            if view.waiting and view.against_computer:
                await change.wait()
            elif command := await self._console.ask_until(self._prompt(view), change):
                if command.word == "quit":
                    self._console.take()
                    return
                await self._handle(command, change)

    def _prompt(self, view: SeatView) -> str:
        """Another's name is said once in their turn, however many shots it has."""
        idle = view.received if view.your_turn else view.fired
        turn = (view.round, view.data["phase"], view.data["seat"], view.your_turn, len(idle))
        if turn != self._turn:
            self._turn, self._shots_before_turn = turn, len(view.shots)
        if len(view.shots) == self._shots_before_turn or (view.your_turn and not view.shared):
            return _prompt(view)
        fire_at = Message("terminal-fire-at") if view.your_turn else None
        return sentences.paragraph(sentences.shots_to_fire(view), fire_at)

    async def _prepare_turn(self) -> None:
        self._narrator.catch_up()
        passed, view = self._seat.pass_keyboard(), self._seat.view
        if passed or not view.must_place:
            self._editor = None
        new_fleet = view.must_place and self._editor is None
        if view.shared and (new_fleet or (passed and self._secret_on_screen)):
            await self._hand_over()
        if new_fleet:
            self._editor = self._seat.shuffled_fleet()
            self._show_secret(Message("terminal-shuffled"), *descriptions.placements(self._editor))

    async def _hand_over(self) -> None:
        console, view = self._console, self._seat.view
        if not console.interactive:
            return
        if self._secret_on_screen:
            self._secret_on_screen = False
            console.clear()
            console.say(*(descriptions.latest_turns(view) if view.shots else ()))
        answer = await console.ask(Message("terminal-pass-then-enter", name=view.you))
        if answer.word == "quit":
            raise EOFError
        if not (answer.squares and view.your_turn):
            console.take()

    async def _handle(self, command: Command, change: asyncio.Event) -> None:
        view, piped, editor = self._seat.view, not self._console.interactive, self._editor
        for_play = command.square or (piped and (command.squares or command.word == "hint"))
        if for_play and piped and view.waiting:
            await change.wait()
        elif command.squares and piped and view.over:
            self._console.take(answered=False)  # a pipe need not know when to stop
        elif for_play and editor and not editor.error and (piped or view.against_computer):
            await self._show_errors(self._seat.place(editor.fleet()))
            if self._seat.view.must_place:
                raise RedpegError(Message("terminal-error-not-placed"))
        else:
            self._console.take()
            await self._show_errors(self._run_command(command))

    async def _show_errors(self, move: Coroutine[Any, Any, None]) -> None:
        """Make a move, and tell of the connection if it is slow or the reason if it is refused."""
        try:
            async with in_background(self._narrator.follow_connection()):
                await move
        except RedpegError as error:
            self._console.say(error.message)

    async def _run_command(self, command: Command) -> None:
        seat, word, tell = self._seat, command.word, self._console.say
        view = seat.view
        if self._editor and await self._arrange(self._editor, command):
            return
        if squares := command.squares:
            # A script means each square that it lists.
            await fire(seat, squares, spare_water=self._console.interactive)
        elif word in _QUESTIONS:
            tell(*_QUESTIONS[word](view))
        elif word in ("row", "column", "look"):
            tell(*descriptions.target(view, word, command.rest))
        elif word in ("fleet", "grid"):
            self._show_secret(
                *(descriptions.fleet(view) if word == "fleet" else descriptions.grids(view))
            )
        elif word == "hint":
            tell(sentences.hint(await seat.hint(tell)))
        elif word == "resign":
            if view.over or await self._confirm(sentences.resign_question(view)):
                await seat.resign(view)
        elif word == "delete":
            question = sentences.paragraph(
                Message("terminal-delete-title"), sentences.delete_warning(view)
            )
            if await self._confirm(question):
                await seat.delete(view)
        elif word == "forget":
            seat.require_memory()
            question = sentences.paragraph(
                Message("nemesis-forget-title"), Message("nemesis-forget-detail")
            )
            if await self._confirm(question):
                tell(await seat.forget_player())
        elif word == "rematch":
            await seat.rematch(view.rematch_bonus)
        elif word == "bonus":
            bonuses.require_rematch(view)
            if command.rest:
                await seat.rematch(bonuses.chosen(command.rest))
            else:
                tell(*bonuses.listed(view))
        elif word == "review":
            tell(*await review(seat, tell))
        elif word == "claim":
            await seat.claim()
        elif word == "say":
            tell(await say(seat, command.rest))
        elif word == "record":
            tell((await seat.record()).rstrip())
        elif word == "save":
            tell(await save(seat, command.rest))
        elif word in ("ready", "shuffle"):
            raise RedpegError(Message("terminal-error-placing-over"))
        elif word == "new" and view.must_place:
            pass  # a script's answer to an offer to resume, when none was made
        elif command.line:
            command.check_letter()
            raise RedpegError(Message("terminal-error-plain-command", typed=quoted(command.line)))

    async def _arrange(self, editor: FleetEditor, command: Command) -> bool:
        """Carry out a line that is about placing, if this is one."""
        if not command.line or (command.word in ("ready", "yes") and not command.rest):
            await self._seat.place(editor.fleet())
        elif command.squares:
            self._console.say(editor.error, Message("terminal-ready-first"))
        elif command.word == "shuffle":
            editor.shuffle()
            self._console.say(*descriptions.placements(editor))
        elif command.word == "fleet":
            self._console.say(*descriptions.placements(editor), editor.error)
        elif command.word == "grid":
            self._console.say(
                *diagram(editor.rules, editor.fleet(), (), letters=wording().row_letters)
            )
        elif ship := editor.move_named(command.line):
            self._console.say(
                descriptions.placements(editor)[editor.rules.ships.index(ship)], editor.error
            )
        else:
            return False
        return True

    async def _confirm(self, question: Message | str) -> bool:
        answer = await self._console.ask(Message("terminal-ask-yes-or-no", question=question))
        if not answer.squares:
            self._console.take()
        if answer.word != "yes":
            self._console.say(Message("terminal-nothing-done"))
        return answer.word == "yes"

    def _show_secret(self, *lines: Message | str) -> None:
        self._secret_on_screen = True
        self._console.say(*lines)


def _prompt(view: SeatView) -> str:
    if view.over:
        after = Message("terminal-ask-after-game")
        return worded(after if view.can_rematch else Message("terminal-ask-after-last-game"))
    if view.must_place:
        return sentences.paragraph(sentences.status(view), Message("terminal-ask-placing"))
    fire_at = Message("terminal-fire-at") if view.your_turn else None
    return sentences.paragraph(sentences.status(view), fire_at)
