"""Between two players at one keyboard: only what was called aloud."""

from rich.text import Text
from textual.widgets import Static

from redpeg.terminal import words
from redpeg.terminal.commands import Command
from redpeg.terminal.position import Position
from redpeg.terminal.tui import keys
from redpeg.terminal.tui.looks import GOLD, INK, SOFT
from redpeg.terminal.tui.stage import Stage

_MOST_CALLS = 10


class Cover(Stage):
    def __init__(self) -> None:
        self._card, self._next_player = Static(classes="card"), ""
        super().__init__(self._card)

    def show(self, position: Position) -> None:
        self._next_player, text = position.you, Text()
        if latest := position.latest_turn(mine=False)[-_MOST_CALLS:]:
            text.append(f"{position.opponent} fired\n", SOFT)
            text.append(
                "".join(f"{words.call(report)}\n" for report in latest) + "\n", f"bold {INK}"
            )
        text.append(f"Pass the keyboard to {position.you}\n", f"bold {GOLD}")
        text.append(f"{position.opponent}, no peeking!", SOFT)
        self._card.update(text)

    def keys(self) -> list[keys.Key]:
        return [keys.UNCOVER]

    def status(self) -> Text:
        return Text(f"{self._next_player}, press Space when only you can see.")

    def interpret(self, command: Command) -> Command | None:
        # Not Enter, which a second press after a shot would hit by accident.
        return command if command.word in ("show", "help", "menu", "quit") else None
