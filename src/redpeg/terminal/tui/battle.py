"""The two grids, in play and after it."""

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widgets import Static

from redpeg.core.rules import Rules
from redpeg.core.squares import Square
from redpeg.terminal import words
from redpeg.terminal.commands import Command
from redpeg.terminal.position import Advice, Position
from redpeg.terminal.tui import keys, looks
from redpeg.terminal.tui.grid import Grid
from redpeg.terminal.tui.lists import Calls, ship_list
from redpeg.terminal.tui.looks import GOLD, GREEN, INK, NIGHT, SOFT, Looks
from redpeg.terminal.tui.stage import Stage

SHOT_SECONDS = 0.6
"""Between the shots of a computer's turn, which arrive all at once."""


class Side(Vertical):
    """A grid, the fleet that lies on it, and the calls fired at it."""

    def __init__(self, rules: Rules, title: str, mine: bool) -> None:
        super().__init__(classes="side")
        self.grid, self._mine = Grid(rules), mine
        self._ships, self._calls = Static(classes="under"), Calls(classes="under")
        self._frame = Vertical(self.grid, classes="frame")
        self._frame.border_title = title

    def compose(self) -> ComposeResult:
        yield from (self._frame, self._ships, self._calls)

    def show(self, position: Position) -> None:
        mine, view = self._mine, position.view
        shots = view.received if mine else view.fired
        caption = f"{words.owner(position, mine)} ships: {words.afloat_count(position, mine)}"
        self._frame.border_subtitle = Text(caption)
        self._frame.set_class(position.phase == "playing" and view.your_turn != mine, "live")
        afloat = words.afloat(position, mine)
        self._ships.update(ship_list(position.rules.ships, afloat, self._ships.size.width or 36))
        self._calls.show(shots, len(position.latest_turn(not mine)))


class Battle(Stage):
    def __init__(self, position: Position) -> None:
        super().__init__()
        self._latest = self.shown = position
        """`shown` lags while a computer's shots are played out one by one."""
        self._target = Side(position.rules, "Target grid", mine=False)
        self._ocean = Side(position.rules, "Ocean grid", mine=True)
        self._aims: dict[int, Square] = {}
        self._advice: Advice | None = None

    def compose(self) -> ComposeResult:
        yield from (self._target, self._ocean)

    def on_mount(self) -> None:
        self._pacer = self.set_interval(SHOT_SECONDS, self.next_shot)

    def on_resize(self) -> None:
        self.fit(self._target.grid, self._ocean.grid)
        self.call_after_refresh(self._settle)

    def show(self, position: Position) -> None:
        before, self._latest = self.shown, position
        mine = [number for number, call in enumerate(position.calls, 1) if call.mine]
        if (position.round, position.view.fired) != (before.round, before.view.fired):
            self._advice = None
            self._pacer.reset()
        if position.mode == "computer" and position.ended != "resigned":
            told = len(before.calls) if position.round == before.round else 0
            position = position.after(max(told, *mine[-1:], 0))
        self._display(position)

    def advise(self, advice: Advice) -> None:
        self._advice = advice
        self._aim_at(advice.square)

    def keys(self) -> list[keys.Key]:
        now = self.shown
        chat = [keys.SAY] if now.mode == "friend" else []
        if now.over:
            return [keys.REMATCH, keys.SAVE, *chat]
        return [keys.FIRE, *([keys.HINT] if now.hints else []), *chat, keys.RESIGN]

    def status(self) -> Text:
        now = self.shown
        colour = GREEN if now.view.winner == "you" else SOFT if now.waiting else GOLD
        if now.over:
            return Text(f" {words.status(now)} ", f"bold {NIGHT} on {colour}")
        asking = " Fire at:" if now.view.your_turn else ""
        return Text.assemble((words.status(now), f"bold {colour}"), (asking, SOFT))

    def summary(self) -> Text:
        """How the round went, once it is over."""
        now, view = self.shown, self.shown.view
        lines = [
            f"{words.name(now, mine)}: {words.accuracy(shots)}."
            for mine, shots in ((True, view.fired), (False, view.received))
        ]
        return Text("  ".join(lines), INK) if now.over else Text()

    def steer(self, rows: int, columns: int) -> None:
        rules, aim = self.shown.rules, self._aim
        if aim is None:
            aim, rows, columns = Square(0, 0), 0, 0
        self._aim_at(Square((aim.row + rows) % rules.rows, (aim.column + columns) % rules.columns))

    def preview(self, typed: Command) -> None:
        if typed.square and typed.square in self.shown.rules.squares:
            self._aim_at(typed.square)

    def interpret(self, command: Command) -> Command | None:
        if command.word != "fire" or command.rest:
            return command
        if self._aim is None:  # so that a second Enter after placing fires nothing
            self.steer(0, 0)
            return None
        return Command.read(str(self._aim))

    def on_grid_pointed(self, pointed: Grid.Pointed) -> None:
        event = pointed.event
        if pointed.grid is self._target.grid and not self.shown.over:
            if pointed.square != self._aim:
                self._aims[self.shown.seat] = pointed.square
                self._draw_target()
            if isinstance(event, events.MouseDown) and event.button == 1:
                self.post_message(self.Changed(str(pointed.square)))

    @property
    def _aim(self) -> Square | None:
        return self._aims.get(self.shown.seat)

    def _aim_at(self, square: Square) -> None:
        self._aims[self.shown.seat] = square
        self._draw_target()
        for side in (self._target, self._ocean):
            side.grid.reveal(square)

    def next_shot(self) -> None:
        if len(self.shown.calls) < len(self._latest.calls):
            self._display(self._latest.after(len(self.shown.calls) + 1))
            self.post_message(self.Changed())

    def _display(self, position: Position) -> None:
        before, self.shown = self.shown, position
        self._draw()
        if position.view.received != before.view.received:
            self._reveal_latest()

    def _settle(self) -> None:
        self._draw()
        self._reveal_latest()
        if self._aim:
            self._target.grid.reveal(self._aim)

    def _reveal_latest(self) -> None:
        if received := self.shown.view.received:
            self._ocean.grid.reveal(received[-1].square)

    def _draw(self) -> None:
        self._target.show(self.shown)
        self._ocean.show(self.shown)
        self._ocean.grid.show(looks.ocean(self.shown))
        self._draw_target()

    def _draw_target(self) -> None:
        aim = self._aim if self.shown.phase == "playing" else None
        seen: Looks = looks.target(self.shown, None if self.shown.over else self._advice)
        if aim:
            seen[aim] = looks.aimed(seen.get(aim, looks.water(aim)))
        self._target.grid.show(seen, aim)
