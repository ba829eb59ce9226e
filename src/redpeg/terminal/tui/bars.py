"""The lines above and below the stage."""

from collections.abc import Sequence

from rich.text import Text
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from redpeg.terminal import words
from redpeg.terminal.position import Position
from redpeg.terminal.tui.keys import Key, KeyBar
from redpeg.terminal.tui.looks import GOLD, RED, SOFT


class Heading(Horizontal):
    def __init__(self) -> None:
        self._title, self._score = Static(id="title"), Static(id="score")
        super().__init__(self._title, self._score)

    def show(self, now: Position) -> None:
        title = Text.assemble(("● ", RED), ("Redpeg  ", "bold"), (words.title(now), SOFT))
        score = f"Round {now.round}: {words.score(now)}" if now.round > 1 or now.over else ""
        _change(self._title, title)
        _change(self._score, Text(score, SOFT))


class Foot(Vertical):
    def __init__(self) -> None:
        self._notes, self._prompt, self._keys = Static(id="note"), Static(id="prompt"), KeyBar()
        super().__init__(self._notes, self._prompt, self._keys)

    def show(self, notes: Sequence[Text], status: Text, typed: str, keys: Sequence[Key]) -> None:
        _change(self._notes, Text("\n").join(filter(None, notes)))
        self._notes.display = any(notes)
        end = typed[-max(10, self.size.width - status.cell_len - 4) :]
        self._prompt.update(Text.assemble(status, " ", (end, "bold"), ("▏", GOLD)), layout=False)
        self._keys.show(keys)


def _change(line: Static, text: Text) -> None:
    # An update lays out the whole screen again, which is too much for every key.
    if line.content != text:
        line.update(text)
