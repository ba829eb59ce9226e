"""A question or a page, over the game."""

from collections.abc import Sequence
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import OptionList, Static

from redpeg.core.rules import Rules
from redpeg.terminal import words
from redpeg.terminal.tui.looks import GOLD, GREEN, INK, PALE_RED, RED, SOFT

_HELP = {
    "Aim": "Arrow keys, the mouse, or type a square such as d4.",
    "Fire": "Enter, or click. The gold frame shows who is under fire.",
    "Place": "Tab picks a ship, arrows move it, Space turns it. You can also drag it, "
    "type a square for it, or type carrier a1 a5.",
    "Hint": "Shows each square's chance of a ship, in per cent.",
    "Type": "hint, shuffle, rotate, ready, resign, rematch, save, say, claim, help, menu, quit.",
    "Leave": "Whenever you like. The game is kept, and offered next time.",
}


class Dialog(ModalScreen[str | None]):
    """Gives the answer that was chosen, or None. The first answer is the safe one."""

    AUTO_FOCUS = "OptionList"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape,f1", "dismiss(None)")]

    def __init__(self, title: str, text: Text, answers: Sequence[str]) -> None:
        super().__init__()
        self._title, self._text, self._answers = title, text, answers

    def compose(self) -> ComposeResult:
        with Vertical(classes="card") as card:
            card.border_title = Text(self._title)
            yield VerticalScroll(Static(self._text), can_focus=False)
            yield OptionList(*map(Text, self._answers))

    def on_option_list_option_selected(self, chosen: OptionList.OptionSelected) -> None:
        self.dismiss(self._answers[chosen.option_index])


def help_dialog(rules: Rules) -> Dialog:
    text = Text(f"Sink every enemy ship first. {words.rules_in_brief(rules)}\n\n", INK)
    text += Text.assemble(
        ("●", GREEN), " miss   ", ("▐", RED), ("X", f"bold {INK} on {RED}"), ("▌", RED),
        " hit, or the ship's initial   ", ("> <", GOLD), " latest shot at you\n",
    )  # fmt: skip
    for topic, advice in _HELP.items():
        text += Text.assemble((f"\n{topic}: ", f"bold {GOLD}"), (advice, SOFT))
    return Dialog("How to play", text, ["Back to the game"])


def forfeit_dialog(opponent: str, reason: str) -> Dialog:
    return Dialog(f"{opponent} forfeits", Text(reason, PALE_RED), ["Close"])
