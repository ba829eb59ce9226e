"""The game's screen: it shows the stage that fits the view, and carries out commands."""

import asyncio
from collections.abc import Awaitable, Sequence

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.screen import Screen
from textual.widgets import Static

from redpeg.core.errors import RedpegError
from redpeg.core.text import printable, quoted
from redpeg.games.match.commands import REACTIONS
from redpeg.messages import Message
from redpeg.terminal import bonuses, sentences
from redpeg.terminal.coaching import review
from redpeg.terminal.commands import Command, fire, save, say
from redpeg.terminal.language import worded
from redpeg.terminal.seat_view import SeatView
from redpeg.terminal.seats.seat import Seat
from redpeg.terminal.tui import dialogs, keys
from redpeg.terminal.tui.battle import Battle
from redpeg.terminal.tui.calls import STAR
from redpeg.terminal.tui.colours import GOLD, PALE_RED, RED, SOFT, TEXT
from redpeg.terminal.tui.cover import Cover
from redpeg.terminal.tui.placing import Placing
from redpeg.terminal.tui.stage import Stage

_ARROWS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
_LONGEST_TYPED = 200


class TitleBar(Horizontal):
    def __init__(self) -> None:
        self._title, self._score = Static(id="title"), Static(id="score")
        super().__init__(self._title, self._score)

    def show(self, view: SeatView) -> None:
        title = Text.assemble(
            ("● ", RED), ("Redpeg  ", "bold"), (worded(sentences.title(view)), SOFT)
        )
        score = Message("terminal-round-score", round=view.round, score=sentences.score(view))
        _update(self._title, title)
        _update(self._score, Text(worded(score) if view.round > 1 or view.over else "", SOFT))


class StatusBar(Vertical):
    def __init__(self) -> None:
        self._notes, self._prompt, self._keys = (
            Static(id="note"),
            Static(id="prompt"),
            keys.KeyBar(),
        )
        super().__init__(self._notes, self._prompt, self._keys)

    def show(
        self, notes: Sequence[Text], status: Text, typed: str, offered: Sequence[keys.Key]
    ) -> None:
        _update(self._notes, Text("\n").join(filter(None, notes)))
        self._notes.display = any(notes)
        end = typed[-max(10, self.size.width - status.cell_len - 4) :]
        prompt = Text.assemble(status, " ", (end, "bold"), ("▏", GOLD))
        wraps = prompt.cell_len > self._prompt.size.width or self._prompt.size.height > 1
        self._prompt.update(prompt, layout=wraps)
        self._keys.show(offered)


def _update(line: Static, text: Text) -> None:
    # An update lays out the whole screen again, which is too much for every key.
    if line.content != text:
        line.update(text)


class GameScreen(Screen[None], inherit_bindings=False):
    """Every key comes through `on_key`, so that fast typing keeps its order."""

    ALLOW_SELECT = False

    def __init__(self, seat: Seat) -> None:
        super().__init__()
        self.seat = seat
        view = seat.view
        self._placing, self._battle, self._grid_cover = Placing(view.rules), Battle(view), Cover()
        self._title_bar, self._status_bar = TitleBar(), StatusBar()
        self._bonus_line = Static(id="bonus")
        self._stage: Stage = self._grid_cover
        self._covered = view.shared and not view.over
        self._seen, self._typed, self._note = view, "", Text()
        self._moves: asyncio.Queue[Command] = asyncio.Queue()
        self._moving = False

    def compose(self) -> ComposeResult:
        yield from (
            self._title_bar,
            self._bonus_line,
            self._placing,
            self._battle,
            self._grid_cover,
            self._status_bar,
        )

    def on_mount(self) -> None:
        self._set_stage()
        self.run_worker(self._follow())
        self.run_worker(self._make_moves())
        if self._seen.data["turn_seconds"] or self._seen.data["claim_after"]:
            self.set_interval(0.5, self._draw)

    def on_key(self, event: events.Key) -> None:
        event.stop()
        key = next((key for key in self._keys() if key.name == event.key), None)
        if event.key in _ARROWS:
            self._stage.move_cursor(*_ARROWS[event.key])
        elif event.key == "shift+tab" and self._stage is self._placing:
            self._submit(Command.of("previous"))
        elif self._typed and event.key in ("enter", "escape"):
            line, self._typed = self._typed, ""
            self._submit(Command.read(line) if event.key == "enter" else None)
        elif event.key == "backspace":
            self._type(self._typed[:-1])
        elif key and not (self._typed and event.key == "space"):
            self._submit(Command.of(key.command))
        elif event.is_printable:
            self._type(f"{self._typed}{event.character}")

    def on_paste(self, event: events.Paste) -> None:
        self._type(self._typed + printable(" ".join(event.text[:_LONGEST_TYPED].split())))

    def on_key_bar_pressed(self, pressed: keys.KeyBar.Pressed) -> None:
        self._submit(Command.of(pressed.command))

    def on_stage_changed(self, changed: Stage.Changed) -> None:
        if changed.command:
            self._submit(changed.command)
        self._draw()

    def _type(self, typed: str) -> None:
        if self._stage is not self._grid_cover:
            self._typed = typed.lstrip()[:_LONGEST_TYPED]
            self._stage.preview(Command.read(typed))
            self._draw()

    def _submit(self, given: Command | None) -> None:
        """Do at once what needs no answer from the game, and queue the rest."""
        self._note = Text()
        try:
            command = given and self._stage.interpret(given)
        except RedpegError as error:
            command, self._note = None, Text(worded(error.message), PALE_RED)
        match command and command.word:
            case "quit":
                self.app.exit()
            case "menu":
                self.dismiss()
            case "help":
                self.app.push_screen(dialogs.help_dialog(self._seen.rules))
            case "show":
                self._covered = False
                self._set_stage()
            case "hint":
                self.run_worker(self._show_errors(self._hint()), group="hint", exclusive=True)
            case "review":
                self.run_worker(self._show_errors(self._review()), group="review", exclusive=True)
            case _ if command and not (self._moving and self.seat.connection_error):
                # Repeated keys must not queue up behind a move that cannot be sent.
                self._moves.put_nowait(command)
        self._draw()

    async def _follow(self) -> None:
        while not self.seat.gone:
            change = self.seat.next_change()
            self._set_stage()
            await change.wait()
        while self.app.screen is not self:
            await self.app.pop_screen()
        self.dismiss()

    async def _make_moves(self) -> None:
        while True:
            command = await self._moves.get()
            if not self._covered:
                self._moving = True
                await self._show_errors(self._run_command(command))
                self._moving = False
                self._set_stage()

    async def _show_errors(self, move: Awaitable[None]) -> None:
        try:
            await move
        except RedpegError as error:
            self._tell(error.message, PALE_RED)

    async def _run_command(self, command: Command) -> None:
        seat, word, asked = self.seat, command.word, self.seat.view
        if squares := command.squares:
            while _computer_is_moving(seat.view):
                await seat.next_change().wait()
            await fire(seat, squares)
        elif word == "ready":
            if seat.view.must_place:
                await seat.place(self._placing.editor.fleet())
        elif word == "resign":
            if asked.over or await self._ask(dialogs.resign_dialog(asked)):
                await seat.resign(asked)
        elif word == "delete":
            if await self._ask(dialogs.delete_dialog(asked)):
                await seat.delete(asked)
        elif word == "say" and not command.rest and seat.view.against_friend:
            names = list(REACTIONS)
            chosen = await self._ask(dialogs.reaction_dialog(names))
            if chosen is not None:
                self._tell(await say(seat, names[chosen]))
        elif word == "say":
            self._tell(await say(seat, command.rest))
        elif word == "forget":
            seat.require_memory()
            if await self._ask(dialogs.forget_player_dialog()):
                self._tell(await seat.forget_player())
        elif word == "rematch":
            await seat.rematch(asked.rematch_bonus)
        elif word == "bonus":
            await self._rematch_with_bonus(command.rest)
        elif word == "claim":
            await seat.claim()
        elif word == "save":
            self._tell(await save(seat, command.rest))
        else:
            command.check_letter()
            raise RedpegError(Message("terminal-error-command", typed=quoted(command.line)))

    async def _rematch_with_bonus(self, typed: str) -> None:
        view = self.seat.view
        bonuses.require_rematch(view)
        if typed:
            await self.seat.rematch(bonuses.chosen(typed))
            return
        suggested = (not view.data["rematch"] and view.evener_bonus) or view.rematch_bonus
        dialog = dialogs.bonus_dialog(Message("rematch-offer"), bonuses.names_in(view), suggested)
        if (chosen := await self._ask(dialog)) is not None:
            await self.seat.rematch(bonuses.CHOICES[chosen])

    async def _review(self) -> None:
        paragraphs = await review(self.seat, self._tell)
        self._tell("")
        self.app.push_screen(dialogs.review_dialog(paragraphs))

    async def _ask(self, dialog: dialogs.Dialog) -> int | None:
        return await self.app.push_screen_wait(dialog)

    async def _hint(self) -> None:
        asked = self.seat.view
        hint = await self.seat.hint(self._tell)
        view = self.seat.view
        if (view.round, view.fired, view.over) == (asked.round, asked.fired, False):
            self._battle.show_hint(hint)
            self._tell(sentences.hint(hint), GOLD)

    def _tell(self, note: Message | str, colour: str = TEXT) -> None:
        self._note = Text(worded(note), colour)
        self._draw()

    def _set_stage(self) -> None:
        passed = self.seat.pass_keyboard()
        before, view = self._seen, self.seat.view
        self._covered |= passed or (view.shared and view.round != before.round)
        stage = (
            self._grid_cover
            if self._covered
            else self._placing
            if view.must_place
            else self._battle
        )
        if stage is self._grid_cover:
            self._typed = ""
            self._grid_cover.show(view)
        elif stage is self._battle:
            self._battle.show(view)
        elif stage is not self._stage:
            self._placing.begin(view, self.seat.shuffled_fleet())
        self._seen, self._stage = view, stage
        for each in (self._placing, self._battle, self._grid_cover):
            each.display = each is stage
        if news := sentences.new_friend(before, view) or sentences.new_reaction(before, view):
            self._note = Text(worded(news), GOLD)
        if view.round != before.round:
            self._note = Text()
            self.workers.cancel_group(self, "review")
        if view.friend_has_moved(before):
            self.app.bell()
        if view.forfeit and not before.forfeit:
            self.app.push_screen(dialogs.forfeit_dialog(view.opponent, view.forfeit))
        self._draw()

    def _keys(self) -> list[keys.Key]:
        return [*self._stage.keys(), keys.HELP, keys.MENU, keys.QUIT]

    def _draw(self) -> None:
        battle = self._stage is self._battle
        view = self._battle.shown if battle else self._seen
        self._title_bar.show(view)
        bonus = bonuses.in_force(view)
        _update(self._bonus_line, Text(f"{STAR} {bonus}", GOLD))
        self._bonus_line.display = bool(bonus)
        lost = self.seat.connection_error
        friend = sentences.paragraph(*sentences.friend_status(view), bonuses.about_rematch(view))
        notes = [
            self._battle.summary() if battle else Text(),
            Text(worded(lost), PALE_RED) if lost else Text(friend, GOLD),
            Text(sentences.paragraph(*self._seen.noticed) if view.over else "", GOLD),
            self._note or Text(worded(self.seat.bookmark_error or ""), PALE_RED),
            *(Text(worded(line), GOLD) for line in self.seat.invitation),
        ]
        self._status_bar.show(notes, self._stage.status(), self._typed, self._keys())


def _computer_is_moving(view: SeatView) -> bool:
    return view.waiting and view.against_computer and not view.data["warming_up"]
