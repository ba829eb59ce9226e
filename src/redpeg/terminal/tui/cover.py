"""Hides both grids while two players pass the keyboard. It shows only the latest calls."""

from rich.text import Text
from textual.widgets import Static

from redpeg.messages import Message
from redpeg.terminal.commands import Command
from redpeg.terminal.language import worded
from redpeg.terminal.seat_view import SeatView
from redpeg.terminal.tui import keys
from redpeg.terminal.tui.calls import turn_lines
from redpeg.terminal.tui.colours import GOLD, SOFT
from redpeg.terminal.tui.stage import Stage

_WIDTH, _MOST_LINES = 50, 10


class Cover(Stage):
    def __init__(self) -> None:
        self._card = Static(classes="card")
        self._next_player: Message | str = ""
        super().__init__(self._card)

    def show(self, view: SeatView) -> None:
        self._next_player, text = view.you, Text()
        if latest := view.latest_turn(mine=False):
            heading = Message("terminal-cover-fired", name=view.opponent)
            calls = Text("\n").join(turn_lines(view, latest, _WIDTH, _MOST_LINES))
            text = Text.assemble((f"{worded(heading)}\n", SOFT), calls, "\n\n")
        text.append(worded(Message("cover-pass", name=view.you)) + "\n", f"bold {GOLD}")
        text.append(worded(Message("terminal-cover-no-peeking", name=view.opponent)), SOFT)
        self._card.update(text)

    def keys(self) -> list[keys.Key]:
        return [keys.UNCOVER]

    def status(self) -> Text:
        return Text(worded(Message("terminal-cover-press-space", name=self._next_player)))

    def interpret(self, command: Command) -> Command | None:
        # Not Enter, which a second press after a shot would hit by accident.
        return command if command.word in ("show", "help", "menu", "quit") else None
