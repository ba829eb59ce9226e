"""A game between two fleets."""

from collections.abc import Sequence
from typing import Any, TypeAlias

from redpeg.core.errors import Code, FleetError, RedpegError, game_over
from redpeg.core.fleet import Fleet
from redpeg.core.ocean import Ocean
from redpeg.core.picture import grid_svg, grids_html
from redpeg.core.reports import Report
from redpeg.core.rules import Rules
from redpeg.core.squares import Square
from redpeg.core.text import quoted
from redpeg.core.turns import NO_BONUS, Bonus, Turn, checked_bonus, first_turn
from redpeg.core.view import View

# The newest shot first, linked to those before, so that firing copies nothing.
_Log: TypeAlias = "tuple[int, Report, _Log] | None"


class Game:
    """A whole game, both fleets included: give players a `view`, never this.

    It never changes. `fire` and `resign` give a new game.
    """

    __slots__ = ("_alone", "_first", "_log", "_oceans", "_rules", "_turn", "_winner")
    _alone: bool
    _rules: Rules
    _oceans: tuple[Ocean, Ocean]
    _first: int
    _turn: Turn
    _winner: int | None
    _log: _Log

    @classmethod
    def start(
        cls, rules: Rules, fleets: Sequence[Fleet], first: int = 0, bonus: Sequence[int] = NO_BONUS
    ) -> "Game":
        """A game in which player 0 owns `fleets[0]` and player `first` is to fire.

        `bonus` has, for each player, the shots that earn a bonus shot, or 0 for none.
        """
        if len(fleets) != 2 or not all(isinstance(fleet, Fleet) for fleet in fleets):
            raise FleetError("A game needs two fleets, made by Fleet.place or Fleet.random.")
        mine, yours = (f if f.rules == rules else Fleet.place(rules, f.to_dict()) for f in fleets)
        game = cls.__new__(cls)
        game._rules, game._oceans = rules, (Ocean(mine), Ocean(yours))
        game._first = _player(first)
        game._turn = first_turn(rules, game._first, checked_bonus(bonus))
        game._winner = game._log = None
        game._alone = False
        return game

    def fire(self, square: Square | str) -> "Game":
        """The game after the player whose turn it is fires at a square."""
        if self._winner is not None:
            raise game_over()
        rules, turn = self._rules, self._turn
        shooter = turn.player
        report, struck = self._oceans[1 - shooter].fire(square)
        game = Game.__new__(Game)
        game._rules, game._first, game._alone = rules, self._first, self._alone
        game._oceans = (struck, self._oceans[1]) if shooter else (self._oceans[0], struck)
        game._log = (shooter, report, self._log)
        game._winner = None if struck.afloat else shooter
        goes_on = struck.afloat and not self._alone
        game._turn = turn.after(rules, report, struck.afloat) if goes_on else turn
        return game

    def resign(self, player: int) -> "Game":
        """The game after a player gives up, on either player's turn."""
        if self._winner is not None:
            raise game_over()
        game = Game.__new__(Game)
        for slot in Game.__slots__:
            setattr(game, slot, getattr(self, slot))
        game._winner = 1 - _player(player)
        return game

    def view(self, player: int) -> View:
        """All that a player may know, built from their own fleet and what was called aloud."""
        enemy, winner, history = 1 - _player(player), self._winner, self.history
        return View(
            rules=self._rules,
            fired=tuple([report for shooter, report in history if shooter == player]),
            received=tuple([report for shooter, report in history if shooter == enemy]),
            fleet=self._oceans[player].fleet,
            your_turn=winner is None and self.turn == player,
            shots_left=self.shots_left,
            winner=None if winner is None else "you" if winner == player else "opponent",
            enemy_fleet=None if winner is None else self._oceans[enemy].fleet,
            bonus=(self.bonus[player], self.bonus[enemy]),
        )

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def fleets(self) -> tuple[Fleet, Fleet]:
        return self._oceans[0].fleet, self._oceans[1].fleet

    @property
    def first(self) -> int:
        """The player who started."""
        return self._first

    @property
    def turn(self) -> int:
        return self._turn.player

    @property
    def bonus(self) -> Bonus:
        """For each player, the shots that earn a bonus shot, or 0 for none."""
        return self._turn.bonus

    @property
    def shots_left(self) -> int:
        """In this turn, with the bonus shots that it earns; 0 once the game is over."""
        return self._turn.shots_left if self._winner is None else 0

    @property
    def winner(self) -> int | None:
        return self._winner

    @property
    def resigned(self) -> bool:
        """Whether the game ended with both fleets still afloat."""
        return self._winner is not None and self._oceans[1 - self._winner].afloat > 0

    @property
    def last_report(self) -> Report | None:
        return self._log[1] if self._log else None

    @property
    def history(self) -> tuple[tuple[int, Report], ...]:
        """Each shot as (shooter, answer), oldest first."""
        shots, log = [], self._log
        while log is not None:
            shooter, report, log = log
            shots.append((shooter, report))
        return tuple(reversed(shots))

    def __eq__(self, other: object) -> bool:
        return self._moves() == other._moves() if isinstance(other, Game) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._moves())

    def __repr__(self) -> str:
        state = f"{self.turn} to fire" if self._winner is None else f"{self._winner} won"
        return f"<Game: {self._rules.name or 'house rules'}, {len(self.history)} shots, {state}>"

    def _repr_html_(self) -> str:
        views = {f"Fleet of player {player}": self.view(player) for player in (0, 1)}
        return grids_html(
            {
                title: grid_svg(self._rules, fleet=view.fleet, reports=view.received, title=title)
                for title, view in views.items()
            }
        )

    def __reduce__(self) -> tuple[Any, ...]:
        # Pickling the linked log itself would overflow the stack in a long game.
        return _replay, self._moves()

    def _moves(self) -> tuple[Any, ...]:
        squares = tuple(report.square for _, report in self.history)
        return self._rules, self.fleets, self._first, squares, self._winner, self._alone, self.bonus


def start_alone(fleet: Fleet) -> Game:
    """A game in which only player 0 fires. They have no fleet: this one stands in for both."""
    game = Game.start(fleet.rules, (fleet, fleet))
    game._alone, game._turn = True, Turn(0, 1)
    return game


def is_alone(game: Game) -> bool:
    return game._alone


def _replay(
    rules: Rules,
    fleets: Sequence[Fleet],
    first: int,
    squares: Sequence[Square],
    winner: int | None,
    alone: bool = False,
    bonus: Bonus = NO_BONUS,
) -> Game:
    game = start_alone(fleets[1]) if alone else Game.start(rules, fleets, first, bonus)
    for square in squares:
        game = game.fire(square)
    return game if winner is None or game.winner is not None else game.resign(1 - winner)


def _player(player: int) -> int:
    if player not in (0, 1):
        raise RedpegError(f"A player is 0 or 1, not {quoted(player)}.", Code.BAD_PLAYER)
    return int(player)
