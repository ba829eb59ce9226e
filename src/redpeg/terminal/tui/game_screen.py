"""One sitting on screen: it shows the stage that fits the position, and carries out commands."""

import asyncio
from collections.abc import Awaitable

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.screen import Screen

from redpeg.core.errors import RedpegError
from redpeg.core.text import printable, quoted
from redpeg.matches.wishes import REACTIONS
from redpeg.terminal import words
from redpeg.terminal.commands import Command, save, say
from redpeg.terminal.sittings.sitting import Sitting
from redpeg.terminal.tui import keys
from redpeg.terminal.tui.bars import Foot, Heading
from redpeg.terminal.tui.battle import Battle
from redpeg.terminal.tui.cover import Cover
from redpeg.terminal.tui.dialogs import Dialog, forfeit_dialog, help_dialog
from redpeg.terminal.tui.looks import GOLD, INK, PALE_RED
from redpeg.terminal.tui.placing import Placing
from redpeg.terminal.tui.stage import Stage

_ARROWS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
_LONGEST_TYPED = 200


class GameScreen(Screen[None], inherit_bindings=False):
    """Every key comes through `on_key`, so that fast typing keeps its order."""

    ALLOW_SELECT = False

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self.sitting = sitting
        now = sitting.position
        self._placing, self._battle, self._hand_over = Placing(now.rules), Battle(now), Cover()
        self._heading, self._foot = Heading(), Foot()
        self._stage: Stage = self._hand_over
        self._covered = now.shared and not now.over
        self._seen, self._typed, self._note = now, "", Text()
        self._moves: asyncio.Queue[Command] = asyncio.Queue()
        self._moving = False

    def compose(self) -> ComposeResult:
        yield from (self._heading, self._placing, self._battle, self._hand_over, self._foot)

    def on_mount(self) -> None:
        self._set_stage()
        self.run_worker(self._follow())
        self.run_worker(self._make_moves())

    def on_key(self, event: events.Key) -> None:
        event.stop()
        key = next((key for key in self._keys() if key.name == event.key), None)
        if event.key in _ARROWS:
            self._stage.steer(*_ARROWS[event.key])
        elif event.key == "shift+tab" and self._stage is self._placing:
            self._give("previous")
        elif self._typed and event.key in ("enter", "escape"):
            line, self._typed = self._typed, ""
            self._give(line if event.key == "enter" else "")
        elif event.key == "backspace":
            self._type(self._typed[:-1])
        elif key and not (self._typed and event.key == "space"):
            self._give(key.command)
        elif event.is_printable:
            self._type(f"{self._typed}{event.character}")

    def on_paste(self, event: events.Paste) -> None:
        self._type(self._typed + printable(" ".join(event.text[:_LONGEST_TYPED].split())))

    def on_key_bar_pressed(self, pressed: keys.KeyBar.Pressed) -> None:
        self._give(pressed.command)

    def on_stage_changed(self, changed: Stage.Changed) -> None:
        if changed.command:
            self._give(changed.command)
        self._draw()

    def _type(self, typed: str) -> None:
        if self._stage is not self._hand_over:
            self._typed = typed.lstrip()[:_LONGEST_TYPED]
            self._stage.preview(Command.read(typed))
            self._draw()

    def _give(self, line: str) -> None:
        """Do at once what needs no answer from the game, and queue the rest."""
        self._note = Text()
        try:
            command = self._stage.interpret(Command.read(line)) if line else None
        except RedpegError as error:
            command, self._note = None, Text(str(error), PALE_RED)
        match command and command.word:
            case "quit":
                self.app.exit()
            case "menu":
                self.dismiss()
            case "help":
                self.app.push_screen(help_dialog(self._seen.rules))
            case "show":
                self._covered = False
                self._set_stage()
            case "hint":
                self.run_worker(self._heeding(self._hint()), group="hint", exclusive=True)
            case _ if command and not (self._moving and self.sitting.trouble):
                # Impatient keys must not pile up behind a move that cannot get through.
                self._moves.put_nowait(command)
        self._draw()

    async def _follow(self) -> None:
        while True:
            news = self.sitting.news()
            self._set_stage()
            await news.wait()

    async def _make_moves(self) -> None:
        while True:
            command = await self._moves.get()
            if not self._covered:
                self._moving = True
                await self._heeding(self._carry_out(command))
                self._moving = False
                self._set_stage()

    async def _heeding(self, move: Awaitable[None]) -> None:
        try:
            await move
        except RedpegError as error:
            self._tell(str(error), PALE_RED)

    async def _carry_out(self, command: Command) -> None:
        sitting, word = self.sitting, command.word
        if square := command.square:
            while (
                (now := sitting.position).waiting and now.mode == "computer" and not now.warming_up
            ):
                await sitting.news().wait()
            await sitting.fire(square)
        elif word == "ready":
            if sitting.position.to_place:
                await sitting.place(self._placing.draft.fleet())
        elif word == "resign":
            question = Dialog("Resign?", Text("The other side will win."), ["Play on", "Resign"])
            if sitting.position.over or await self._ask(question) == "Resign":
                await sitting.resign()
        elif word == "say":
            menu = Dialog("Say", Text("Esc says nothing."), list(REACTIONS.values()))
            asked = command.rest or sitting.position.mode != "friend"
            remark = command.rest if asked else await self._ask(menu)
            if remark is not None:
                self._tell(await say(sitting, remark))
        elif word == "rematch":
            await sitting.rematch()
        elif word == "claim":
            await sitting.claim()
        elif word == "save":
            self._tell(await save(sitting, command.rest))
        else:
            raise RedpegError(f"{quoted(command.line)} is not a square or a command. F1 is help.")

    async def _ask(self, dialog: Dialog) -> str | None:
        return await self.app.push_screen_wait(dialog)

    async def _hint(self) -> None:
        asked = self.sitting.position
        advice = await self.sitting.hint(lambda: self._tell(words.WARMING_UP))
        now = self.sitting.position
        if (now.round, now.view.fired, now.over) == (asked.round, asked.view.fired, False):
            self._battle.advise(advice)
            self._tell(words.advice(advice), GOLD)

    def _tell(self, note: str, colour: str = INK) -> None:
        self._note = Text(note, colour)
        self._draw()

    def _set_stage(self) -> None:
        passed = self.sitting.pass_keyboard()
        before, now = self._seen, self.sitting.position
        self._covered |= passed or (now.shared and now.round != before.round)
        stage = (
            self._hand_over if self._covered else self._placing if now.to_place else self._battle
        )
        if stage is self._hand_over:
            self._typed = ""
            self._hand_over.show(now)
        elif stage is self._battle:
            self._battle.show(now)
        elif stage is not self._stage:
            self._placing.begin(now, self.sitting.draft())
        self._seen, self._stage = now, stage
        for each in (self._placing, self._battle, self._hand_over):
            each.display = each is stage
        if now.remark and now.remark != before.remark:
            self._note = Text(f"{now.opponent} says: {now.remark.text}", GOLD)
        if now.forfeit and not before.forfeit:
            self.app.push_screen(forfeit_dialog(now.opponent, now.forfeit))
        self._draw()

    def _keys(self) -> list[keys.Key]:
        return [*self._stage.keys(), keys.HELP, keys.MENU, keys.QUIT]

    def _draw(self) -> None:
        battle = self._stage is self._battle
        now = self._battle.shown if battle else self._seen
        self._heading.show(now)
        notes = [
            self._battle.summary() if battle else Text(),
            Text(self.sitting.trouble, PALE_RED) or Text(words.company(now), GOLD),
            self._note,
        ]
        self._foot.show(notes, self._stage.status(), self._typed, self._keys())
