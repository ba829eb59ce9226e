"""The first screen: the games to resume, and the choices for a new one."""

from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar, Generic, NamedTuple, TypeVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.screen import Screen
from textual.widgets import Button, OptionList, Static

from redpeg.arena.entrants import Entrant, read_entrant
from redpeg.bots.levels import OPPONENTS
from redpeg.core.presets import PRESETS, title_of
from redpeg.core.rules import Rules
from redpeg.core.turns import First
from redpeg.messages import Message
from redpeg.records.record import SEATS
from redpeg.terminal import bonuses, sentences
from redpeg.terminal.language import worded
from redpeg.terminal.names import player_name
from redpeg.terminal.seats.bookmarks import Bookmark, unfinished
from redpeg.terminal.seats.plans import NewGame
from redpeg.terminal.tui import keys
from redpeg.terminal.tui.calls import STAR
from redpeg.terminal.tui.colours import GOLD, PALE_RED, RED, SOFT, TEXT
from redpeg.terminal.tui.dialogs import bonus_dialog, forget_dialog

T = TypeVar("T")
_BONUS_TITLE = Message("terminal-home-bonus")
_RED_WORD = ("█▀▀▄ █▀▀▀ █▀▀▄ ", "█▄▄▀ █▀▀  █  █ ", "▀  ▀ ▀▀▀▀ ▀▀▀  ")
_PEG_WORD = ("█▀▀▄ █▀▀▀ ▄▀▀▀", "█▄▄▀ █▀▀  █ ▀█", "▀    ▀▀▀▀  ▀▀▀")
_LINES_WITH_LOGO = 22  # and one more for each game to resume


class Choice(NamedTuple, Generic[T]):
    value: T
    label: Message | str
    summary: Message | str = ""


class Choices(OptionList, Generic[T]):
    """The highlighted line is the one chosen, so Enter is free to start the game."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "screen.start")]

    def __init__(self, title: Message, choices: Sequence[Choice[T]], given: Choice[T]) -> None:
        values = [choice.value for choice in choices]
        self._choices = list(choices) if given.value in values else [*choices, given]
        super().__init__(*(Text(f"  {worded(choice.label)}") for choice in self._choices))
        self.border_title = Text(worded(title))
        self.highlighted = (*values, given.value).index(given.value)

    @property
    def chosen(self) -> Choice[T]:
        return self._choices[self.highlighted or 0]

    def on_option_list_option_highlighted(self) -> None:
        for index, choice in enumerate(self._choices):
            mark = ">" if index == self.highlighted else " "
            self.replace_option_prompt_at_index(index, Text(f"{mark} {worded(choice.label)}"))


class HomeScreen(Screen[NewGame | Bookmark]):
    AUTO_FOCUS = "OptionList"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right", "app.focus_next", priority=True),
        Binding("left", "app.focus_previous", priority=True),
        Binding("delete", "forget"),
        Binding("f2", "bonus"),
    ]

    def __init__(self, plan: NewGame, error: str) -> None:
        super().__init__()
        self._plan, self._error, self._games = plan, error, unfinished()
        self._resume = OptionList(*(Text(worded(game.label)) for game in self._games), id="resume")
        self._resume.border_title = Text(worded(Message("terminal-home-resume")))
        bots = [_opponent(read_entrant(name)) for name in OPPONENTS]
        self._bots = Choices(
            Message("terminal-home-opponent"), [*bots, _opponent(None)], _opponent(plan.bot)
        )
        presets = [_game(Rules.preset(name)) for name in PRESETS]
        self._rules = Choices(Message("terminal-home-rules"), presets, _game(plan.rules))
        firsts: list[Choice[First]] = [
            Choice("random", Message("setup-first-random")),
            Choice("me", Message("setup-first-me")),
            Choice("opponent", Message("terminal-first-opponent")),
        ]
        self._first = Choices(Message("setup-first"), firsts, Choice(plan.first, ""))

    def compose(self) -> ComposeResult:
        rows = zip(_RED_WORD, _PEG_WORD, strict=True)
        logo = Text("\n").join(Text.assemble((red, RED), (peg, TEXT)) for red, peg in rows)
        with VerticalScroll(id="home", can_focus=False):
            if self.app.size.height >= _LINES_WITH_LOGO + (len(self._games) or -2):
                yield Static(logo, id="logo")
            if self._error:
                yield Static(Text(self._error, PALE_RED), id="error")
            if self._games:
                yield self._resume
            yield Horizontal(self._bots, self._rules, self._first, id="choices")
            yield Static(id="summary")
            start = Text(worded(Message("terminal-home-start")))
            with Horizontal(id="go"):
                yield Button(start, action="screen.start", compact=True)
                yield Button(Text(worded(_BONUS_TITLE)), action="screen.bonus", compact=True)
        yield keys.KeyBar()

    def on_descendant_focus(self) -> None:
        forget = [keys.FORGET] if self._resume.has_focus else []
        quit_app = keys.QUIT._replace(command="app.quit")
        self.query_one(keys.KeyBar).show([keys.START, keys.NEXT_BOX, keys.BONUS, *forget, quit_app])

    def on_option_list_option_highlighted(self) -> None:
        self._sum_up()

    @property
    def _names(self) -> bonuses.Names:
        if self._bots.chosen.value is None:
            return player_name(self._plan.name or SEATS[0]), player_name(SEATS[1])
        return Message("game-you"), self._bots.chosen.label

    def _sum_up(self) -> None:
        chosen = (self._bots.chosen, self._rules.chosen)
        lines = [
            Text.assemble(
                (f"{worded(Message('terminal-label', label=c.label))} ", "bold"),
                (worded(c.summary), SOFT),
            )
            for c in chosen
        ]
        if any(self._plan.bonus):
            lines.append(Text(f"{STAR} {bonuses.described(self._plan.bonus, self._names)}", GOLD))
        self.query_one("#summary", Static).update(Text("\n").join(lines))

    def on_option_list_option_selected(self, selected: OptionList.OptionSelected) -> None:
        if selected.option_list is self._resume:
            self.dismiss(self._games[selected.option_index])

    async def on_key_bar_pressed(self, pressed: keys.KeyBar.Pressed) -> None:
        if pressed.command == "start" and self._resume.has_focus:
            self._resume.action_select()
        else:
            await self.run_action(pressed.command)

    def action_start(self) -> None:
        rules, bot, first = self._rules.chosen, self._bots.chosen, self._first.chosen
        self.dismiss(replace(self._plan, rules=rules.value, bot=bot.value, first=first.value))

    def action_bonus(self) -> None:
        def choose(index: int | None) -> None:
            if index is not None:
                self._plan = replace(self._plan, bonus=bonuses.CHOICES[index])
                self._sum_up()
                self.query_one(Button).focus()

        self.app.push_screen(bonus_dialog(_BONUS_TITLE, self._names, self._plan.bonus), choose)

    def action_forget(self) -> None:
        index = self._resume.highlighted

        def forget(confirmed: int | None) -> None:
            if confirmed and index is not None:
                self._games.pop(index).forget()
                self._resume.remove_option_at_index(index)
                self._resume.display = bool(self._games)
                (self._resume if self._games else self._bots).focus()

        if self._resume.has_focus and index is not None:
            self.app.push_screen(forget_dialog(self._games[index].label), forget)


def _opponent(bot: Entrant | None) -> Choice[Entrant | None]:
    if bot is None:
        return Choice(
            None, Message("terminal-home-shared"), Message("terminal-home-shared-summary")
        )
    if bot.outside:
        return Choice(bot, bot.name, Message("terminal-home-own-bot"))
    title = Message(f"bot-{bot.level}") if bot.level in OPPONENTS else bot.level.title()
    return Choice(read_entrant(bot.level), title, Message(f"bot-{bot.level}-summary"))


def _game(rules: Rules) -> Choice[Rules]:
    name = rules.name
    summary = Message(f"preset-{name}-summary") if name else sentences.rules_in_brief(rules)
    return Choice(rules, title_of(name), summary)
