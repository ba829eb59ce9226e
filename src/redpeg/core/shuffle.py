"""Drawing a layout so that each legal one is as likely as any other."""

from collections.abc import Sequence
from random import Random

from redpeg.core.grid import Berth, Grid
from redpeg.core.packing import find_layout
from redpeg.core.rules import Rules, claim, gap_of, grid_of

_REDRAWS = 60_000  # sea-battle needs about 4,000
_WALK_WORK = 3_000_000  # berths looked at


def shuffled_berths(rules: Rules, rng: Random) -> Sequence[Berth]:
    """A berth for each ship: exactly uniform, unless the grid is too crowded for redrawing."""
    options = [grid_of(rules).berths(ship.length) for ship in rules.ships]
    return _redraw(rules, options, rng) or _walk(rules, grid_of(rules), options, rng)


def _redraw(rules: Rules, options: list[tuple[Berth, ...]], rng: Random) -> list[Berth] | None:
    # Retrying only the ship that clashes would favour some layouts, so a clash restarts all.
    random = rng.random
    gap, ships = int(gap_of(rules)), [(berths, len(berths)) for berths in options]
    for _ in range(_REDRAWS):
        blocked, layout = 0, []
        for berths, count in ships:
            berth = berths[int(random() * count)]
            _, mask, halo, cross = berth
            if mask & blocked:
                break
            blocked |= (mask, cross, halo)[gap]  # `claim`, without the cost of a call
            layout.append(berth)
        else:
            return layout
    return None


def _walk(rules: Rules, grid: Grid, options: list[tuple[Berth, ...]], rng: Random) -> list[Berth]:
    """A Markov chain whose steady state is uniform: lift some ships and lay them again.

    Laying ships one by one favours layouts that left few choices, so a move is accepted by the
    ratio of the choices that the new and the old layout had.
    """
    lengths = tuple(ship.length for ship in rules.ships)
    start = find_layout(rules.rows, rules.columns, lengths, gap_of(rules))
    assert start is not None  # Rules refuses a fleet with no layout
    layout = [grid.berth(placement) for placement in start]
    every = [grid.starts(length, grid.everything) for length in lengths]
    count, work = len(layout), 0
    while work < _WALK_WORK:
        size = rng.choice((1, 2, 3, rng.randint(1, count)))
        lifted = rng.sample(range(count), min(size, count))
        old = 0
        for ship in set(range(count)).difference(lifted):
            old |= claim(rules, layout[ship])
        new, trial, ratio = old, layout.copy(), 1.0
        for ship in lifted:
            work += 2 * len(options[ship]) + 200
            free = grid.starts(lengths[ship], ~new)
            if not free:
                break
            first = _nth_bit(free, rng.randrange(free.bit_count()))
            trial[ship] = options[ship][(every[ship] & first - 1).bit_count()]
            ratio *= free.bit_count() / grid.starts(lengths[ship], ~old).bit_count()
            new |= claim(rules, trial[ship])
            old |= claim(rules, layout[ship])
        else:
            if rng.random() < ratio:
                layout = trial
    return layout


def _nth_bit(mask: int, number: int) -> int:
    for _ in range(number):
        mask &= mask - 1
    return mask & -mask
