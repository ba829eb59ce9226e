"""Arranging the fleet, by keys, mouse or typing."""

from collections import Counter

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.widgets import Static

from redpeg.core.rules import Rules
from redpeg.core.ships import Ship
from redpeg.core.squares import Square
from redpeg.messages import Message
from redpeg.terminal import sentences
from redpeg.terminal.commands import Command
from redpeg.terminal.fleet_editor import FleetEditor
from redpeg.terminal.language import worded, wording
from redpeg.terminal.seat_view import SeatView
from redpeg.terminal.tui import cells, keys
from redpeg.terminal.tui.cells import Cell
from redpeg.terminal.tui.colours import BACKGROUND, GOLD, GREEN, PALE_RED, RED, SOFT, TEXT
from redpeg.terminal.tui.grid import Grid
from redpeg.terminal.tui.stage import Stage


class Placing(Stage):
    editor: FleetEditor

    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self._rules, self._ship = rules, rules.ships[0]
        self._grid, self._list, self._validity = Grid(rules), Static(), Static(classes="under")
        self._drag_offset: int | None = None
        """While dragging: how far along the ship it was picked up."""
        self._turn_on_release = False

    def compose(self) -> ComposeResult:
        with Vertical(classes="side"):
            with Vertical(classes="frame") as frame:
                frame.border_title = Text(worded(Message("board-ocean")))
                yield self._grid
            yield self._validity
        with VerticalScroll(classes="side notes", can_focus=False):
            yield self._list
            how = Message("terminal-placing-help", **sentences.placing_example(self._rules))
            yield Static(Text(f"\n{worded(how)}\n\n{sentences.rules_in_brief(self._rules)}", SOFT))

    def begin(self, view: SeatView, editor: FleetEditor) -> None:
        self._status, self.editor = sentences.status(view), editor
        self._ship, self._drag_offset = self._rules.ships[0], None
        self._draw()

    def on_resize(self) -> None:
        self.fit(self._grid)
        self.call_after_refresh(self._scroll_to_ship)

    def keys(self) -> list[keys.Key]:
        return [keys.READY, keys.NEXT_SHIP, keys.ROTATE, keys.SHUFFLE]

    def status(self) -> Text:
        return Text(worded(self._status))

    def move_cursor(self, rows: int, columns: int) -> None:
        start = self.editor.placements[self._ship].start
        self.editor.move(self._ship, Square(start.row + rows, start.column + columns))
        self._draw()
        self._scroll_to_ship()

    def interpret(self, command: Command) -> Command | None:
        ships = self._rules.ships
        if command.word in ("next", "previous"):
            step = 1 if command.word == "next" else -1
            self._ship = ships[(ships.index(self._ship) + step) % len(ships)]
        elif command.word == "rotate":
            self.editor.rotate(self._ship)
        elif command.word == "shuffle":
            self.editor.shuffle()
        elif command.square:
            self.editor.move(self._ship, self._rules.square(command.square))
        elif ship := self.editor.move_named(command.line):
            self._ship = ship
        else:
            return command
        self._draw()
        self._scroll_to_ship()
        return None

    def on_grid_pointed(self, pointed: Grid.Pointed) -> None:
        event, square = pointed.event, pointed.square
        if isinstance(event, events.MouseDown):
            self._pick_up(square)
        elif isinstance(event, events.MouseUp):
            if self._drag_offset is not None and self._turn_on_release:
                self.post_message(self.Changed(Command.of("rotate")))
            self._drag_offset = None
        elif self._drag_offset is not None and event.button:
            self._drag_to(square, self._drag_offset)

    def _pick_up(self, square: Square) -> None:
        """Take hold of the ship on a square, or bring the chosen ship to open water."""
        places = self.editor.placements
        there = next((s for s in (self._ship, *places) if square in places[s].squares), None)
        self._turn_on_release = there == self._ship
        self._ship = there or self._ship
        self._drag_offset = places[there].squares.index(square) if there else 0
        self._drag_to(square, self._drag_offset)

    def _drag_to(self, square: Square, offset: int) -> None:
        before = self.editor.placements[self._ship]
        rows, columns = (offset, 0) if before.down else (0, offset)
        self.editor.move(self._ship, Square(square.row - rows, square.column - columns))
        self._turn_on_release &= self.editor.placements[self._ship] == before
        self._draw()

    def _scroll_to_ship(self) -> None:
        if self.display:
            for end in reversed(self.editor.placements[self._ship]):
                self._grid.reveal(end)

    def _draw(self) -> None:
        places, error = self.editor.placements, self.editor.error
        seen = cells.hulls({ship.name: place.squares for ship, place in places.items()})
        chosen = Cell(GOLD, cells.initial(self._ship.name), BACKGROUND)
        seen |= dict.fromkeys(places[self._ship].squares, chosen)
        crowd = Counter(square for place in places.values() for square in place.squares)
        seen |= {square: Cell(RED, "!", TEXT) for square, ships in crowd.items() if ships > 1}
        self._grid.show(seen, places[self._ship].start)
        self._list.update(Text("\n").join(map(self._entry, places)))
        validity = error or Message("terminal-fleet-ready")
        self._validity.update(Text(worded(validity), PALE_RED if error else GREEN))

    def _entry(self, ship: Ship) -> Text:
        name, square = wording().ship, wording().square
        chosen, width = ship == self._ship, max(len(name(s.name)) for s in self._rules.ships)
        ends = " ".join(map(square, self.editor.placements[ship]))
        line = f"{'>' if chosen else ' '} {name(ship.name):<{width}}  {ends:<9}"
        return Text(f"{line} {'■' * ship.length}", f"bold {GOLD}" if chosen else TEXT)
