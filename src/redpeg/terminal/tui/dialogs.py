"""The dialogs: help, and the questions that need an answer."""

from collections.abc import Sequence
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import OptionList, Static

from redpeg.core.rules import Rules
from redpeg.core.turns import Bonus
from redpeg.messages import Message
from redpeg.terminal import bonuses, sentences
from redpeg.terminal.language import worded
from redpeg.terminal.seat_view import SeatView
from redpeg.terminal.tui.colours import GOLD, GREEN, PALE_RED, RED, SOFT, TEXT

_HELP_TOPICS = ("aim", "fire", "place", "hint", "type", "leave")


class Dialog(ModalScreen[int | None]):
    """Gives the index of the option that was chosen, or None. The first option is the safe one."""

    AUTO_FOCUS = "OptionList"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape,f1", "dismiss(None)"),
        Binding("up", "scroll(-1)", priority=True),
        Binding("down", "scroll(1)", priority=True),
    ]

    def __init__(self, title: Message, text: Text, *options: Message | str, start: int = 0) -> None:
        super().__init__()
        self._title, self._text = title, text
        self._options = OptionList(*(Text(worded(option)) for option in options))
        self._options.highlighted = start

    def compose(self) -> ComposeResult:
        with Vertical(classes="card") as card:
            card.border_title = Text(worded(self._title))
            yield VerticalScroll(Static(self._text), can_focus=False)
            yield self._options

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """With nothing to choose, the arrows are for a long text."""
        return action != "scroll" or self._options.option_count == 1

    def action_scroll(self, lines: int) -> None:
        self.query_one(VerticalScroll).scroll_relative(y=lines, animate=False)

    def on_option_list_option_selected(self, chosen: OptionList.OptionSelected) -> None:
        self.dismiss(chosen.option_index)


def help_dialog(rules: Rules) -> Dialog:
    goal = sentences.paragraph(Message("terminal-help-goal"), sentences.rules_in_brief(rules))
    legend = {
        Message("terminal-legend-miss"): Text("●", GREEN),
        Message("terminal-legend-hit"): Text.assemble(
            ("▐", RED), ("X", f"bold {TEXT} on {RED}"), ("▌", RED)
        ),
        Message("terminal-legend-latest"): Text("> <", GOLD),
    }
    marks = Text("   ").join(
        Text.assemble(mark, f" {worded(meaning)}") for meaning, mark in legend.items()
    )
    text = Text.assemble(f"{goal}\n\n", marks, "\n", style=TEXT)
    for topic in _HELP_TOPICS:
        heading = Message(f"terminal-topic-{topic}")
        body = Message(f"terminal-how-to-{topic}", **sentences.placing_example(rules))
        text += Text.assemble((f"\n{worded(heading)} ", f"bold {GOLD}"), (worded(body), SOFT))
    return Dialog(Message("how-to-title"), text, Message("terminal-help-back"))


def review_dialog(paragraphs: Sequence[Message | str]) -> Dialog:
    text = Text("\n\n".join(map(worded, paragraphs)), TEXT)
    return Dialog(Message("result-review"), text, Message("page-close"))


def bonus_dialog(title: Message, names: bonuses.Names, suggested: Bonus) -> Dialog:
    """Its options are `bonuses.CHOICES`."""
    options = (bonuses.described(bonus, names) for bonus in bonuses.CHOICES)
    start = bonuses.CHOICES.index(suggested) if suggested in bonuses.CHOICES else 0
    return Dialog(title, Text(worded(Message("terminal-bonus-about"))), *options, start=start)


def forfeit_dialog(opponent: Message | str, reason: str) -> Dialog:
    title = Message("terminal-forfeits", name=opponent)
    return Dialog(title, Text(reason, PALE_RED), Message("page-close"))


def resign_dialog(view: SeatView) -> Dialog:
    title, no = sentences.resign_question(view), Message("resign-no")
    if view.seat_open:
        return Dialog(
            title,
            Text(worded(Message("resign-call-off-detail"))),
            no,
            Message("resign-call-off-yes"),
        )
    text = Text(worded(Message("terminal-will-win", **sentences.player(view, False))))
    return Dialog(title, text, no, Message("resign-yes"))


def delete_dialog(view: SeatView) -> Dialog:
    title, text = Message("terminal-delete-title"), Text(worded(sentences.delete_warning(view)))
    return Dialog(title, text, Message("home-remove-no"), Message("terminal-delete-it"))


def forget_player_dialog() -> Dialog:
    title, text = Message("nemesis-forget-title"), Text(worded(Message("nemesis-forget-detail")))
    return Dialog(title, text, Message("nemesis-forget-no"), Message("nemesis-forget-yes"))


def reaction_dialog(reactions: Sequence[str]) -> Dialog:
    options = (Message(f"reaction-{name}") for name in reactions)
    return Dialog(
        Message("game-react-title"), Text(worded(Message("terminal-say-nothing"))), *options
    )


def forget_dialog(game: Message) -> Dialog:
    title, text = (
        Message("terminal-forget-title"),
        Text(worded(sentences.full_stop(game))),
    )
    return Dialog(title, text, Message("home-remove-no"), Message("terminal-forget-it"))
