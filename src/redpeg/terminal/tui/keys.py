"""The keys. None is a letter or a digit, since those are for typing squares."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rich.style import Style
from rich.text import Text
from textual import events, message
from textual.widgets import Static

from redpeg.messages import Message
from redpeg.terminal.language import worded
from redpeg.terminal.tui.colours import GOLD, SOFT


class Key(NamedTuple):
    """A key, and the typed command that it stands for."""

    name: str
    """As Textual knows it."""
    cap: Message | str
    """As it is printed on the keyboard."""
    label: Message
    command: str


_ENTER, _TAB = Message("terminal-cap-enter"), Message("terminal-cap-tab")
_SPACE = Message("terminal-cap-space")
READY = Key("enter", _ENTER, Message("placing-ready"), "ready")
NEXT_SHIP = Key("tab", _TAB, Message("terminal-key-next-ship"), "next")
ROTATE = Key("space", _SPACE, Message("terminal-key-rotate"), "rotate")
SHUFFLE = Key("ctrl+s", "^S", Message("placing-shuffle"), "shuffle")
FIRE = Key("enter", _ENTER, Message("terminal-key-fire"), "fire")
HINT = Key("question_mark", "?", Message("hint-card-ask"), "hint")
SAY = Key("ctrl+t", "^T", Message("terminal-key-say"), "say")
RESIGN = Key("ctrl+r", "^R", Message("resign-button"), "resign")
REMATCH = Key("ctrl+r", "^R", Message("rematch-offer"), "rematch")
BONUS = Key("f2", "F2", Message("terminal-key-bonus"), "bonus")
REVIEW = Key("question_mark", "?", Message("result-review"), "review")
SAVE = Key("ctrl+s", "^S", Message("terminal-key-save"), "save")
UNCOVER = Key("space", _SPACE, Message("terminal-key-uncover"), "show")
HELP = Key("f1", "F1", Message("terminal-key-help"), "help")
MENU = Key("escape", Message("terminal-cap-escape"), Message("terminal-key-menu"), "menu")
QUIT = Key("ctrl+q", "^Q", Message("terminal-key-quit"), "quit")
# On the home screen, where a command is one of Textual's actions.
START = Key("enter", _ENTER, Message("home-play"), "start")
NEXT_BOX = Key("tab", _TAB, Message("terminal-key-next-box"), "app.focus_next")
FORGET = Key("delete", Message("terminal-cap-delete"), Message("terminal-key-forget"), "forget")


class KeyBar(Static):
    """The keys that work at present. Each can be clicked."""

    @dataclass
    class Pressed(message.Message):
        command: str

    _keys: Sequence[Key] = ()
    _line_count = 1

    def show(self, keys: Sequence[Key]) -> None:
        """On a second line, if they do not fit on one."""
        self._keys, lines = keys, [Text()]
        for key in keys:
            entry = Text.assemble(
                (worded(key.cap), f"bold {GOLD}"), (f" {worded(key.label)}", SOFT)
            )
            entry.stylize(Style.from_meta({"command": key.command}))
            if lines[-1] and 0 < self.size.width < lines[-1].cell_len + entry.cell_len:
                lines.append(Text())
            lines[-1] += entry + Text("  ")
        for line in lines:
            line.rstrip()
        self.update(Text("\n").join(lines), layout=len(lines) != self._line_count)
        self._line_count = len(lines)

    def on_resize(self) -> None:
        self.show(self._keys)

    def on_click(self, event: events.Click) -> None:
        if command := event.style.meta.get("command"):
            self.post_message(self.Pressed(command))
