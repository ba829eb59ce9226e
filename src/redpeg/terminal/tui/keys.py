"""The keys. None is a letter or a digit, since those are for typing squares."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rich.style import Style
from rich.text import Text
from textual import events
from textual.message import Message
from textual.widgets import Static

from redpeg.terminal.tui.looks import GOLD, SOFT


class Key(NamedTuple):
    """A key, and the typed command that it stands for."""

    name: str
    shown: str
    label: str
    command: str


READY = Key("enter", "Enter", "Ready", "ready")
NEXT_SHIP = Key("tab", "Tab", "Next", "next")
ROTATE = Key("space", "Space", "Rotate", "rotate")
SHUFFLE = Key("ctrl+s", "^S", "Shuffle", "shuffle")
FIRE = Key("enter", "Enter", "Fire", "fire")
HINT = Key("question_mark", "?", "Hint", "hint")
SAY = Key("ctrl+t", "^T", "Say", "say")
RESIGN = Key("ctrl+r", "^R", "Resign", "resign")
REMATCH = Key("ctrl+r", "^R", "Rematch", "rematch")
SAVE = Key("ctrl+s", "^S", "Save record", "save")
UNCOVER = Key("space", "Space", "Show my grids", "show")
HELP = Key("f1", "F1", "Help", "help")
MENU = Key("escape", "Esc", "Menu", "menu")
QUIT = Key("ctrl+q", "^Q", "Quit", "quit")


class KeyBar(Static):
    """The keys that work now. Each can be clicked."""

    @dataclass
    class Pressed(Message):
        command: str

    def show(self, keys: Sequence[Key]) -> None:
        bar = Text()
        for key in keys:
            entry = Text.assemble((key.shown, f"bold {GOLD}"), (f" {key.label}", SOFT))
            entry.stylize(Style.from_meta({"command": key.command}))
            bar += entry + Text("  ")
        self.update(bar, layout=False)

    def on_click(self, event: events.Click) -> None:
        if command := event.style.meta.get("command"):
            self.post_message(self.Pressed(command))
