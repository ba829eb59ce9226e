"""Fleets in the styles that people favour, to test a shooter for blind spots."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import combinations
from random import Random

from redpeg.core.caches import cached
from redpeg.core.errors import Code, RedpegError, RulesError
from redpeg.core.fleet import Fleet, berths_of
from redpeg.core.grid import Berth, Grid
from redpeg.core.rules import Rules, claim, grid_of, holes
from redpeg.core.text import listed, quoted

STYLES = ("uniform", "edges", "apart", "bunched")

BUNCH = 4  # pairs of ships in contact
_REDRAWS = 20_000
_WALK_WORK = 6_000_000  # pairs of berths compared
_SWEEPS = 12  # between looks at the walk, so that it forgets where it was

Options = Sequence[Sequence[Berth]]
"""For each ship, the berths that it may take."""


def styled_fleet(style: str, rules: Rules, rng: Random) -> Fleet:
    """A fleet drawn uniformly from the layouts of one style.

    `edges` has every ship wholly on the border, `apart` has none in contact, and `bunched` has at
    least four pairs in contact, corners included.
    """
    if style not in STYLES:
        raise RedpegError(
            f"There is no style of fleet {quoted(style)}. Choose {listed(STYLES, 'or')}.",
            Code.UNKNOWN_STYLE,
        )
    if style == "uniform":
        return Fleet.random(rules, rng)
    if style == "apart":
        return Fleet(rules, berths_of(Fleet.random(_without_touching(rules), rng)))
    allowed = _border_berths if style == "edges" else Grid.berths
    options = [allowed(grid_of(rules), ship.length) for ship in rules.ships]
    contacts = BUNCH if style == "bunched" else 0
    if contacts and not ((rules.touching or rules.corners) and len(rules.ships) >= BUNCH):
        raise _cannot(style, "it takes at least four ships that may touch")
    if style == "edges" and _border_needed(rules) > 2 * (rules.rows + rules.columns - 2):
        raise _cannot(style, "the ships do not fit along the border")
    layout = _redraw(rules, options, contacts, rng) or _walk(rules, options, contacts, rng)
    if layout is None:
        raise _cannot(style, "no such layout of these ships was found")
    return Fleet(rules, layout)


def _cannot(style: str, why: str) -> RedpegError:
    return RedpegError(f'These rules allow no "{style}" fleets: {why}.', Code.IMPOSSIBLE_STYLE)


def _border_needed(rules: Rules) -> int:
    """Round the border, ships that may not touch need a square of water after each."""
    is_ring = min(rules.rows, rules.columns) > 2
    return holes(rules) + (len(rules.ships) if is_ring and not rules.touching else 0)


@lru_cache(maxsize=16)
def _without_touching(rules: Rules) -> Rules:
    try:
        return replace(rules, touching=False, corners=False)
    except RulesError:
        raise _cannot("apart", "the ships do not fit without touching") from None


@cached(megabytes=2)
def _border_berths(grid: Grid, length: int) -> tuple[Berth, ...]:
    inland = grid.mask(
        s for s in grid.squares if 0 < s.row < grid.rows - 1 and 0 < s.column < grid.columns - 1
    )
    return tuple(berth for berth in grid.berths(length) if not berth.mask & inland)


def _contacts(layout: Sequence[Berth]) -> int:
    return sum(1 for one, other in combinations(layout, 2) if one.mask & other.halo)


def _qualifies(rules: Rules, layout: Sequence[Berth], contacts: int) -> bool:
    claimed = 0
    for berth in layout:
        if berth.mask & claimed:
            return False
        claimed |= claim(rules, berth)
    return _contacts(layout) >= contacts


def _redraw(rules: Rules, options: Options, contacts: int, rng: Random) -> list[Berth] | None:
    for _ in range(_REDRAWS):
        layout = [rng.choice(berths) for berths in options]
        if _qualifies(rules, layout, contacts):
            return layout
    return None


def _walk(rules: Rules, options: Options, contacts: int, rng: Random) -> list[Berth] | None:
    """For a style too rare to meet by redrawing: a Markov chain that favours fewer faults.

    All layouts without a fault weigh the same, so in the steady state they are equally likely.
    """
    layout = [rng.choice(berths) for berths in options]
    sweep_work = len(layout) * sum(map(len, options))
    looks = max(8, _WALK_WORK // (sweep_work * _SWEEPS))
    for look in range(looks):
        for _ in range(_SWEEPS):
            for ship, berths in enumerate(options):
                others = layout[:ship] + layout[ship + 1 :]
                faults = _faults(rules, berths, others, contacts)
                fewest, leniency = min(faults), 1 / (len(berths) * (1 + look % 8))
                layout[ship] = rng.choices(berths, [leniency ** (n - fewest) for n in faults])[0]
        if _qualifies(rules, layout, contacts):
            return layout
    return None


def _faults(rules: Rules, berths: Sequence[Berth], others: list[Berth], contacts: int) -> list[int]:
    """For each berth: the ships that it clashes with, and the contacts still missing."""
    claims = [claim(rules, other) for other in others]
    missing = contacts - _contacts(others)
    return [
        2 * sum(1 for claim in claims if berth.mask & claim)
        + max(0, missing - sum(1 for other in others if berth.mask & other.halo))
        for berth in berths
    ]
