"""What Nemesis keeps of finished games. It is plain data, so that it can be stored as JSON."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from redpeg.core.errors import Code, RedpegError
from redpeg.core.fleet import Fleet
from redpeg.core.rules import Rules, gap_of
from redpeg.core.shapes import TypedDict
from redpeg.core.squares import Square
from redpeg.core.view import View
from redpeg.messages import Message

KEPT = 12
"""Games of one kind. Older ones would change little, and every game reads them all."""
_KEPT_IN_ALL = 60


class PastGameData(TypedDict):
    kind: str
    """From `kind_of`."""
    ships: list[str]
    """The ends of each of the opponent's ships, in the rules' order."""
    searched: list[str]
    """The squares that the opponent fired at, in order."""
    found: list[str]
    """Those of them that were hits."""
    fired: list[str]
    """Nemesis's own shots, in order."""


class PastGame(NamedTuple):
    fleet: Fleet
    searched: tuple[Square, ...]
    found: frozenset[Square]
    fired: tuple[Square, ...]


def kind_of(rules: Rules) -> str:
    """Rules of one kind allow the same layouts, so a habit in one holds in the others."""
    lengths = " ".join(str(ship.length) for ship in rules.ships)
    return f"{rules.rows}x{rules.columns} gap {int(gap_of(rules))} ships {lengths}"


def past_game(view: View) -> PastGameData | None:
    """What there is to learn from Nemesis's view of a finished game."""
    if view.enemy_fleet is None:
        return None
    return {
        "kind": kind_of(view.rules),
        "ships": list(view.enemy_fleet.to_dict().values()),
        "searched": [str(report.square) for report in view.received],
        "found": [str(report.square) for report in view.received if report.result != "miss"],
        "fired": [str(report.square) for report in view.fired],
    }


_Game = TypeVar("_Game", bound=PastGameData)


def trimmed(games: Sequence[_Game]) -> list[_Game]:
    """Those that are worth keeping, of games given oldest first."""
    later: Counter[str] = Counter()
    kept = []
    for game in reversed(games):
        later[game["kind"]] += 1
        if later[game["kind"]] <= KEPT:
            kept.append(game)
    return kept[:_KEPT_IN_ALL][::-1]


def of_kind(rules: Rules, games: Iterable[PastGameData]) -> list[PastGameData]:
    """The latest of these games that bear on these rules, oldest first."""
    kind = kind_of(rules)
    return [game for game in games if game["kind"] == kind][-KEPT:]


def read_past_games(rules: Rules, games: Iterable[PastGameData]) -> Sequence[PastGame]:
    """`of_kind`, in the engine's types. Raises `RedpegError` if a game is not legal."""
    return [_read(rules, game) for game in of_kind(rules, games)]


def checked_past_games(rules: Rules, given: object) -> list[PastGameData]:
    """Games from outside, spelt as `past_game` spells them, so that their size is bounded."""
    if not isinstance(given, list) or len(given) > KEPT:
        raise RedpegError(f'"memory" must be a list of at most {KEPT} games.', Code.BAD_REQUEST)
    games = []
    for number, game in enumerate(given, 1):
        try:
            games.append(_checked(rules, game))
        except RedpegError as error:
            message = Message("error-memory-damaged", number=number, cause=error.message)
            raise RedpegError(message, Code.BAD_REQUEST) from None
    return games


def _checked(rules: Rules, game: Any) -> PastGameData:
    kind = kind_of(rules)
    if not isinstance(game, dict) or game.get("kind") != kind:
        raise RedpegError(f'Its "kind" must be "{kind}".')
    for key in ("ships", "searched", "found", "fired"):
        most, texts = len(rules.ships if key == "ships" else rules.squares), game.get(key)
        short = isinstance(texts, list) and len(texts) <= most
        if not (short and all(isinstance(text, str) for text in game[key])):
            raise RedpegError(f'Its "{key}" must be a list of at most {most} strings.')
    fleet, searched, found, fired = _read(rules, game)
    return {
        "kind": kind,
        "ships": list(fleet.to_dict().values()),
        "searched": [str(square) for square in searched],
        "found": [str(square) for square in searched if square in found],
        "fired": [str(square) for square in fired],
    }


def _read(rules: Rules, game: Mapping[str, Any]) -> PastGame:
    names = [ship.name for ship in rules.ships]
    searched, found, fired = (
        tuple(dict.fromkeys(map(rules.square, game[key]))) for key in ("searched", "found", "fired")
    )
    fleet = Fleet.place(rules, dict(zip(names, game["ships"], strict=False)))
    return PastGame(fleet, searched, frozenset(found), fired)
