"""The two grids, in play and after it, with the ships and the calls under each."""

from collections.abc import Sequence

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widgets import Static

from redpeg.core.rules import Rules
from redpeg.core.shapes import KnownShip
from redpeg.core.squares import Square, first_aim
from redpeg.messages import Message
from redpeg.terminal import sentences
from redpeg.terminal.commands import Command
from redpeg.terminal.language import worded, wording
from redpeg.terminal.seat_view import Hint, SeatView
from redpeg.terminal.tui import cells, keys
from redpeg.terminal.tui.calls import CallLog
from redpeg.terminal.tui.cells import Cells
from redpeg.terminal.tui.colours import BACKGROUND, FAINT, GOLD, GREEN, HULLS, PALE_RED, SOFT, TEXT
from redpeg.terminal.tui.grid import Grid
from redpeg.terminal.tui.stage import Stage

SHOT_SECONDS = 0.6
"""Between the shots of a computer's turn, which arrive all at once."""
_MOST_NAMED = 6


def _ship_list(ships: Sequence[KnownShip], revealed: bool, width: int) -> Text:
    """Two ships a line, or just their shapes where the names would not fit."""
    entries: list[Text] = []
    sizes = [Text(wording().ship(ship["name"])).cell_len + ship["length"] + 1 for ship in ships]
    left, right = max(sizes[::2]) + 1, max(sizes[1::2], default=0)
    named = len(ships) <= _MOST_NAMED and left + right <= width
    column = max(left, min(width // 2, width - right))
    found = [] if revealed else [ship for ship in ships if "wreck" in ship]
    nameless = {ship["length"] for ship in found if not ship["wreck"]["named"]}
    for ship in ships:
        length, sunk = ship["length"], ship["sunk_by"] or ship in found
        entry = Text("x" * length, PALE_RED) if sunk else Text("■" * length, HULLS[0])
        if named:
            name = (
                worded(Message("board-ship-nameless"))
                if length in nameless
                else wording().ship(ship["name"])
            )
            entry = Text.assemble(entry, " ", (name, f"strike {FAINT}" if sunk else SOFT))
            entry.truncate(width - column if len(entries) % 2 else column, pad=True)
        entries.append(entry)
    if not named:
        return Text(" ").join(entries)
    return Text("\n").join(Text().join(entries[i : i + 2]) for i in range(0, len(entries), 2))


class Side(Vertical):
    """A grid, the fleet that lies on it, and the calls fired at it."""

    def __init__(self, rules: Rules, title: Message, mine: bool) -> None:
        super().__init__(classes="side")
        self.grid, self._mine = Grid(rules), mine
        self._ships, self._calls = Static(classes="under"), CallLog(classes="under")
        self._frame = Vertical(self.grid, classes="frame")
        self._frame.border_title = Text(worded(title))

    def compose(self) -> ComposeResult:
        yield from (self._frame, self._ships, self._calls)

    def show(self, view: SeatView) -> None:
        mine = self._mine
        self._frame.border_subtitle = Text(worded(sentences.afloat(view, mine)))
        self._frame.set_class(view.data["phase"] == "playing" and view.your_turn != mine, "live")
        revealed = mine or view.enemy_fleet is not None
        self._ships.update(_ship_list(view.ships(mine), revealed, self._ships.size.width or 36))
        self._calls.show(view, not mine)


class Battle(Stage):
    def __init__(self, view: SeatView) -> None:
        super().__init__()
        self._latest = self.shown = view
        """`shown` lags while a computer's shots are played out one by one."""
        self._target = Side(view.rules, Message("board-target"), mine=False)
        self._ocean = Side(view.rules, Message("board-ocean"), mine=True)
        self._aims: dict[int, Square] = {}
        self._hint: Hint | None = None

    def compose(self) -> ComposeResult:
        yield from (self._target, self._ocean)

    def on_mount(self) -> None:
        self._shot_timer = self.set_interval(SHOT_SECONDS, self.next_shot)
        self.fit(self._target.grid, self._ocean.grid)  # or its first frame would have no grids

    def on_resize(self) -> None:
        self.fit(self._target.grid, self._ocean.grid)
        self.call_after_refresh(self._redraw_to_fit)

    def show(self, view: SeatView) -> None:
        before, self._latest = self.shown, view
        mine = [number for number, shot in enumerate(view.shots, 1) if shot.mine]
        if (view.round, view.fired) != (before.round, before.fired):
            self._hint = None
            self._shot_timer.reset()
        if view.against_computer and view.data["ended"] != "resigned":
            told = len(before.shots) if view.round == before.round else 0
            view = view.after(max(told, *mine[-1:], 0))
        self._display(view)

    def show_hint(self, hint: Hint) -> None:
        self._hint = hint
        self._aim_at(hint.square)

    def keys(self) -> list[keys.Key]:
        view = self.shown
        chat = [keys.SAY] if view.against_friend else []
        if view.over:
            again = [keys.REMATCH, keys.BONUS] if view.can_rematch else []
            return [*again, keys.REVIEW, keys.SAVE, *chat]
        return [keys.FIRE, *([keys.HINT] if view.data["hints"] else []), *chat, keys.RESIGN]

    def status(self) -> Text:
        view = self.shown
        colour = GREEN if view.winner == "you" else SOFT if view.waiting else GOLD
        if view.over:
            return Text(f" {worded(sentences.status(view))} ", f"bold {BACKGROUND} on {colour}")
        asking = f" {worded(Message('terminal-fire-at'))}" if view.your_turn else ""
        return Text.assemble((worded(sentences.status(view)), f"bold {colour}"), (asking, SOFT))

    def summary(self) -> Text:
        """How the round went, once it is over."""
        sides = (True, False) if self.shown.over else ()
        return Text("  ".join(worded(sentences.accuracy(self.shown, mine)) for mine in sides), TEXT)

    def move_cursor(self, rows: int, columns: int) -> None:
        rules, aim = self.shown.rules, self._aim
        if aim is None:
            aim, rows, columns = first_aim(rules.rows, rules.columns), 0, 0
        self._aim_at(Square((aim.row + rows) % rules.rows, (aim.column + columns) % rules.columns))

    def preview(self, typed: Command) -> None:
        if (squares := typed.squares) and squares[-1] in self.shown.rules.squares:
            self._aim_at(squares[-1])

    def interpret(self, command: Command) -> Command | None:
        if command.word != "fire" or command.rest:
            return command
        if self._aim is None:  # so that a second Enter after placing fires nothing
            self.move_cursor(0, 0)
            return None
        return Command.at(self._aim)

    def on_grid_pointed(self, pointed: Grid.Pointed) -> None:
        event = pointed.event
        if pointed.grid is self._target.grid and not self.shown.over:
            if pointed.square != self._aim:
                self._aims[self.shown.data["seat"]] = pointed.square
                self._draw_target()
            if isinstance(event, events.MouseDown) and event.button == 1:
                self.post_message(self.Changed(Command.at(pointed.square)))

    @property
    def _aim(self) -> Square | None:
        return self._aims.get(self.shown.data["seat"])

    def _aim_at(self, square: Square) -> None:
        self._aims[self.shown.data["seat"]] = square
        self._draw_target()
        for side in (self._target, self._ocean):
            side.grid.reveal(square)

    def next_shot(self) -> None:
        if len(self.shown.shots) < len(self._latest.shots):
            self._display(self._latest.after(len(self.shown.shots) + 1))
            self.post_message(self.Changed())

    def _display(self, view: SeatView) -> None:
        before, self.shown = self.shown, view
        self._draw()
        if view.received != before.received:
            self._reveal_latest()

    def _redraw_to_fit(self) -> None:
        self._draw()
        self._reveal_latest()
        if self._aim:
            self._target.grid.reveal(self._aim)

    def _reveal_latest(self) -> None:
        if received := self.shown.received:
            self._ocean.grid.reveal(received[-1].square)

    def _draw(self) -> None:
        self._target.show(self.shown)
        self._ocean.show(self.shown)
        self._ocean.grid.show(cells.ocean(self.shown))
        self._draw_target()

    def _draw_target(self) -> None:
        aim = self._aim if self.shown.data["phase"] == "playing" else None
        seen: Cells = cells.target(self.shown, None if self.shown.over else self._hint)
        if aim:
            seen[aim] = cells.aimed(seen.get(aim, cells.water(aim)))
        self._target.grid.show(seen, aim)
