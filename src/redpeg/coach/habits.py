"""A player's habits of hiding and searching, told only when chance would hardly explain them."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from math import comb
from random import Random
from typing import NamedTuple

from redpeg.coach.shapes import Habits
from redpeg.core.fleet import Fleet, berths_of
from redpeg.core.grid import Berth, Grid
from redpeg.core.rules import Rules, claim, grid_of
from redpeg.core.squares import Square, first_aim
from redpeg.messages import Message

FEWEST_GAMES = 3
_FALSE_ALARMS = 0.02  # for each sentence, shared among all the habits that are looked for
_LAYOUTS = 600
_WORK = 1_500_000  # berths looked at to draw them
_OPENING = 10
_FREE_SHOTS = 3  # of an opening, since the rest may only follow up a hit

_Layout = Sequence[Berth]


class Game(NamedTuple):
    """One player's side of a finished game."""

    fleet: Fleet
    shots: Sequence[Square]


class _Finding(NamedTuple):
    chance: float
    """That a player with no habit would show as much."""
    sentence: Message


def habits(rules: Rules, games: Sequence[Game]) -> Habits:
    """The clearest habit of each sort. Each sentence is a count over all these games."""
    if len(games) < FEWEST_GAMES:
        return {"hiding": None, "searching": None, "too_few": True}
    return {
        "hiding": _hiding(rules, [berths_of(game.fleet) for game in games]),
        "searching": _searching(grid_of(rules), [game.shots for game in games]),
        "too_few": False,
    }


def _clearest(findings: Sequence[_Finding], unless: _Finding | None = None) -> Message | None:
    """`unless` would explain the others, so it comes first if it is real."""
    limit = _FALSE_ALARMS / len(findings)
    best = unless if unless and unless.chance < limit else min(findings, key=lambda f: f.chance)
    return best.sentence if best.chance < limit else None


def _areas(grid: Grid) -> dict[str, int]:
    rows, columns = grid.rows, grid.columns

    def inside(down: int, across: int) -> int:
        return grid.mask(
            s for s in grid.squares if down <= s.row < rows - down
            if across <= s.column < columns - across
        )  # fmt: skip

    return {
        "edge": grid.everything & ~inside(1, 1),
        "middle": inside(max(1, rows // 5), max(1, columns // 5)),
        "top": grid.mask(s for s in grid.squares if s.row < rows // 2),
        "bottom": grid.mask(s for s in grid.squares if s.row >= (rows + 1) // 2),
        "left": grid.mask(s for s in grid.squares if s.column < columns // 2),
        "right": grid.mask(s for s in grid.squares if s.column >= (columns + 1) // 2),
    }


def _hiding(rules: Rules, layouts: Sequence[_Layout]) -> Message | None:
    games, ships, areas = len(layouts), len(rules.ships), _areas(grid_of(rules))
    usual = list(_shuffled(rules, layouts))
    own_traits, usual_traits = ([_traits(areas, one) for one in some] for some in (layouts, usual))
    findings = []
    for trait in own_traits[0]:
        count = sum(traits[trait] for traits in own_traits)
        seen = Counter(traits[trait] for traits in usual_traits)
        # One more of each, since a sample may miss what is rare.
        chances = [(seen[n] + 1) / (len(usual) + ships + 1) for n in range(ships + 1)]
        sentence = Message(
            "habit-ships", trait=trait, count=count, ships=games * ships, games=games
        )
        # A count can beat chance and still be too few ships to call a habit.
        often = 2 * count >= games * ships
        findings.append(_Finding(_at_least(count, [chances] * games) if often else 1, sentence))
    for n, ship in enumerate(rules.ships):
        count, chance = _repeats(*([one[n].mask for one in some] for some in (layouts, usual)))
        sentence = Message("habit-same-place", ship=ship.name, count=count, games=games)
        findings.append(_Finding(chance, sentence))
    count, chance = _repeats(
        *([frozenset(berth.mask for berth in one) for one in some] for some in (layouts, usual))
    )
    same = _Finding(chance, Message("habit-same-fleet", count=count, games=games))
    return _clearest([*findings, same], unless=same if 2 * count > games else None)


def _traits(areas: dict[str, int], layout: _Layout) -> dict[str, int]:
    """How many of the ships have each."""
    fleet = sum(berth.mask for berth in layout)
    touching = sum(bool(berth.halo & fleet & ~berth.mask) for berth in layout)
    long = [berth.placement for berth in layout if berth.mask.bit_count() > 1]
    down = sum(placement.down for placement in long)
    return {
        **{name: sum(not b.mask & ~area for b in layout) for name, area in areas.items()},
        "edge": sum(bool(berth.mask & areas["edge"]) for berth in layout),
        "inland": sum(not berth.mask & areas["edge"] for berth in layout),
        "across": len(long) - down,
        "down": down,
        "apart": len(layout) - touching,
        "bunched": touching,
    }


def _shuffled(rules: Rules, layouts: Sequence[_Layout]) -> Iterator[_Layout]:
    """Uniform layouts, from moving each ship in turn to any free place.

    Unlike `Fleet.random`, that is quick on a crowded grid. It starts from the player's layouts, so
    where ships can hardly move, it errs towards finding no habit.
    """
    rng = Random(0)
    options = [grid_of(rules).berths(ship.length) for ship in rules.ships]
    count = min(_LAYOUTS, _WORK // sum(map(len, options)))
    for start in layouts:
        layout = list(start)
        for _ in range(1 + count // len(layouts)):
            for ship, berths in enumerate(options):
                taken = 0
                for other in (*layout[:ship], *layout[ship + 1 :]):
                    taken |= claim(rules, other)
                layout[ship] = rng.choice([berth for berth in berths if not berth.mask & taken])
            yield tuple(layout)


def _repeats(own: Sequence[Hashable], usual: Sequence[Hashable]) -> tuple[int, float]:
    """How often the commonest comes, and a bound on the chance of that."""
    count, seen = max(Counter(own).values()), Counter(usual).values()
    if count < 2:
        return count, 1
    twice = (1 + sum(comb(n, 2) for n in seen)) / comb(len(usual), 2)
    return count, comb(len(own), count) * twice * (max(seen) / len(usual)) ** (count - 2)


def _searching(grid: Grid, searches: Sequence[Sequence[Square]]) -> Message | None:
    """Each game counts once, since one shot leads to the next.

    A first shot left where the game aimed it was no choice, so it is no evidence. The sentences
    still count it, to be true of all the games.
    """
    games, size, areas = len(searches), len(grid.squares), _areas(grid)
    firsts = [shots[0] for shots in searches if shots]
    if not firsts:
        return None
    aim = first_aim(grid.rows, grid.columns)
    chosen = [first for first in firsts if first != aim]

    def share_of(area: int) -> float:
        """Of the squares that a first shot can be moved to."""
        return (area & ~grid.mask([aim])).bit_count() / (size - 1)

    def among(squares: Sequence[Square], area: int) -> int:
        return sum(bool(grid.mask([square]) & area) for square in squares)

    square, count = Counter(chosen).most_common(1)[0] if chosen else (aim, 0)
    same = _Finding(
        (size - 1) * _in_at_least(count, [1 / (size - 1)] * len(chosen)),
        Message("habit-first-square", square=square, count=count, games=games),
    )
    findings = [same]
    corners = grid.mask(
        Square(row, column) for row in (0, grid.rows - 1) for column in (0, grid.columns - 1)
    )
    for name, area in (areas | {"corner": corners}).items():
        n, own = among(firsts, area), among(chosen, area)
        often = 2 * n >= games and 2 * own >= len(chosen)
        chance = _in_at_least(own, [share_of(area)] * len(chosen)) if often else 1
        sentence = Message("habit-first-shot", area=name, count=n, games=games)
        findings.append(_Finding(chance, sentence))
    length = max(2, min(_OPENING, size // 5))
    openings = [grid.mask(shots[:length]) for shots in searches if len(shots) >= length]
    for name, area in areas.items():
        n = sum(not opening & area for opening in openings)
        later = (1 - area.bit_count() / size) ** (min(_FREE_SHOTS, length // 2) - 1)
        shares = [later * (1 if first == aim else 1 - share_of(area)) for first in firsts]
        sentence = Message("habit-left-alone", area=name, shots=length, count=n, games=games)
        findings.append(_Finding(_in_at_least(n, shares) if 2 * n >= games else 1, sentence))
    return _clearest(findings, unless=same if 2 * count > len(chosen) else None)


def _in_at_least(games: int, shares: Sequence[float]) -> float:
    """The chance that a thing happens in so many games, given its chance in each."""
    return _at_least(games, [[1 - share, share] for share in shares])


def _at_least(total: int, games: Sequence[Sequence[float]]) -> float:
    """The chance of so many in all, where a game gives `n` with its `chances[n]`."""
    sums = [1.0]
    for chances in games:
        following = [0.0] * (len(sums) + len(chances) - 1)
        for before, so_far in enumerate(sums):
            for n, chance in enumerate(chances):
                following[before + n] += so_far * chance
        sums = following
    return sum(sums[total:])
