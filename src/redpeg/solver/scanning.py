"""Exact counts for a fleet that may not touch: the Python side of `kernels.scan`."""

import math
from collections.abc import Hashable
from typing import NamedTuple

import numpy as np

from redpeg.core.caches import Cache, cached
from redpeg.core.rules import Rules, claim, grid_of
from redpeg.solver.budget import QUICK
from redpeg.solver.exact import Counted
from redpeg.solver.kernels.scan import (
    CLAIM,
    KIND,
    SQUARES,
    STRIDE,
    WORD,
    Moves,
    build_graph,
    count_paths,
    count_paths_wrapping,
)
from redpeg.solver.kernels.tables import RULED_OUT, Array
from redpeg.solver.placements import Placements
from redpeg.solver.scratch import scratch_for

_SQUARES = 2 * WORD
_EXACT_FLOATS = 2**53
_MOST_RESTORED = 2**100  # below this, a float is out by far less than 2^63
_FLEET_WORK = 2_000  # what the tables of moves cost for each fleet


class _Shapes(NamedTuple):
    """Every placement and then water on every square, numbered in the order of the scan."""

    facts: Array
    firsts: Array
    covers: Array
    """For each square of the grid, whether each placement lies on it."""
    steps: Array
    """For each square of the grid, its number in the scan."""


class _Kind(NamedTuple):
    """Ships that nothing tells apart, which are counted as one and multiplied up."""

    ships: list[slice]
    places: Array
    """The allowed placements of the first of them."""


class Miss(NamedTuple):
    """The last shot of a position, if it missed."""

    square: int
    under_before: Array


class _Paths(NamedTuple):
    """Layouts, with the ships of one kind not told apart."""

    kinds: list[_Kind]
    total: int
    uses: Array
    """Those that use each placement of each kind's first ship, as whole numbers."""
    weighed: Array | None = None


remembered = Cache[_Paths](megabytes=12)
_OVER_BUDGET = _Paths([], 0, np.empty(0))


def scan(
    placements: Placements, hits: list[int], under: Array, weights: Array | None, work: int
) -> Counted | None:
    """None if it would take more than `work`. `hits` are the indexes of squares."""
    paths = _paths(placements, _kinds(placements, under, weights), hits, weights, work)
    return paths and _counted(placements, paths)


def scan_or_recall(
    placements: Placements, hits: list[int], under: Array, work: int, miss: Miss | None
) -> Counted | None:
    """As `scan`, with no weights. The latest positions are remembered."""

    def key(position: Array) -> Hashable:
        return placements.rules, tuple(sorted(hits)), position.tobytes(), work

    paths = remembered.get(key(under))
    if paths is None:
        kinds = _kinds(placements, under, None)
        if miss and (before := remembered.get(key(miss.under_before))):
            paths = _after_miss(placements, kinds, hits, before, miss.square, work)
        paths = paths or _paths(placements, kinds, hits, None, work) or _OVER_BUDGET
        remembered.put(key(under), paths)
    return None if paths is _OVER_BUDGET else _counted(placements, paths)


def warm_up() -> None:
    """Call each kernel, since only a vast count would need the last."""
    moves = Moves(
        np.zeros(_SQUARES + 2, np.int64),
        np.zeros((0, STRIDE + 1), np.int64),
        np.ones((1, 1), np.int8),
    )
    graph = build_graph(moves, 0, 0, QUICK.counting)
    count_paths(moves, graph, np.ones(0), np.ones(0))
    count_paths_wrapping(moves, graph, np.ones(0, np.int64), np.ones(0, np.int64))


def _paths(
    placements: Placements, kinds: list[_Kind], hits: list[int], weights: Array | None, work: int
) -> _Paths | None:
    shapes, size = _shapes(placements.rules), len(placements.entries)
    planned = _moves(shapes, kinds, hits, work)
    if planned is None:
        return None
    moves, chosen, settled = planned

    def by_placement(by_move: Array) -> Array:
        amounts = np.zeros(size + _SQUARES, by_move.dtype)
        amounts[chosen] = by_move
        return amounts[:size]

    # Each layout takes exactly one of the moves on the first square that is not settled.
    opening = shapes.firsts[chosen] == shapes.firsts[chosen[:1]]
    with scratch_for(work) as scratch:
        graph = build_graph(moves, settled[0], settled[1], work)
        if not len(graph.order):
            return None
        plain, weighed = count_paths(moves, graph, np.ones(len(chosen)), scratch), None
        if weights is not None:
            by_move = np.append(weights, np.ones(_SQUARES))[chosen]
            weighed = by_placement(count_paths(moves, graph, by_move, scratch))
        total = plain[opening].sum()
        if total >= _MOST_RESTORED:
            return None
        if total < _EXACT_FLOATS:  # then so is every part of it, and nothing was rounded
            whole = plain.astype(np.int64)
        else:
            ones = np.ones(len(chosen), np.int64)
            wrapped = count_paths_wrapping(moves, graph, ones, scratch.view(np.int64))
            whole = np.array(list(map(_restore, plain.tolist(), wrapped.tolist())), object)
    return _Paths(kinds, int(whole[opening].sum()), by_placement(whole), weighed)


def _after_miss(
    placements: Placements,
    kinds: list[_Kind],
    hits: list[int],
    before: _Paths,
    square: int,
    work: int,
) -> _Paths | None:
    """The layouts before a miss, less those with a ship there, which are quicker to count."""
    if len(kinds) != len(before.kinds):
        return None
    shapes = _shapes(placements.rules)
    word, bit = divmod(int(shapes.steps[square]), WORD)
    claims = shapes.facts[: len(placements.entries), CLAIM + word] >> bit & 1
    fits = shapes.covers[square] | (claims == 0)
    fitting = [kind._replace(places=kind.places[fits[kind.places]]) for kind in before.kinds]
    if not any(shapes.covers[square, kind.places].any() for kind in fitting):
        return before
    lost = _paths(placements, fitting, [*hits, square], None, work)
    return lost and _Paths(kinds, before.total - lost.total, before.uses - lost.uses)


def _counted(placements: Placements, paths: _Paths) -> Counted:
    kinds, total, uses, heavy = paths
    orders = math.prod(math.factorial(len(kind.ships)) for kind in kinds)
    used = uses.nonzero()[0]
    counts = _shapes(placements.rules).covers[:, used] @ uses[used]
    ways = _tell_apart(kinds, uses.astype(float) * float(orders))
    weighed = ways if heavy is None else _tell_apart(kinds, heavy)
    return Counted(ways, weighed, total * orders, [n * orders for n in counts.tolist()])


def _restore(rounded: float, wrapped: int) -> int:
    """The integer that is near the one, and equal to the other modulo 2^64."""
    return wrapped + (int(rounded) - wrapped + 2**63) // 2**64 * 2**64


def _kinds(placements: Placements, under: Array, weights: Array | None) -> list[_Kind]:
    """Shortest first. The longest ships then make the leading digits, which narrows the spans."""
    kinds: dict[tuple[int, bytes], _Kind] = {}
    allowed = under != RULED_OUT
    marks = allowed if weights is None else allowed * weights
    for ship, run in zip(placements.rules.ships, placements.ships, strict=True):
        key = ship.length, marks[run].tobytes()
        if key not in kinds:
            kinds[key] = _Kind([], run.start + allowed[run].nonzero()[0])
        kinds[key].ships.append(run)
    return [kinds[key] for key in sorted(kinds)]


def _moves(
    shapes: _Shapes, kinds: list[_Kind], hits: list[int], work: int
) -> tuple[Moves, Array, list[int]] | None:
    """The moves, each one's row of `shapes`, and the squares on which no ship can lie."""
    places = np.concatenate([kind.places for kind in kinds])
    owners = np.repeat(np.arange(len(kinds)), [len(kind.places) for kind in kinds])
    left, uncounted = [len(kind.ships) for kind in kinds], len(kinds)
    # A hit that only one kind can take is sure to get one such ship, which then needs no counting.
    for on_hit in shapes.covers[hits][:, places]:
        takers = set(owners[on_hit].tolist())
        if len(takers) == 1 and (taker := takers.pop()) != uncounted and left[taker]:
            left[taker] -= 1
            owners[on_hit] = uncounted
    needed = np.array([*left, 1])[owners] > 0
    places, owners = places[needed], owners[needed]
    strides = [math.prod(n + 1 for n in left[:kind]) for kind in range(len(left) + 1)]
    fleets = strides.pop()
    if fleets * _FLEET_WORK > work:
        return None
    room = np.ones((len(kinds) + 1, fleets), np.int8)
    for kind, (ships, stride) in enumerate(zip(left, strides, strict=True)):
        room[kind] = np.arange(fleets) // stride % (ships + 1) < ships
    is_open, is_hit = np.zeros((2, _SQUARES), bool)
    is_open[shapes.steps[shapes.covers[:, places].any(axis=1)]] = True
    is_hit[shapes.steps[hits]] = True
    water = shapes.covers.shape[1] + (is_open & ~is_hit).nonzero()[0]
    chosen = np.append(places, water)
    owners = np.append(owners, np.full(len(water), uncounted))
    order = shapes.firsts[chosen].argsort(kind="stable")
    chosen, owners = chosen[order], owners[order]
    facts = shapes.facts[chosen]
    facts[:, KIND], facts[:, STRIDE] = owners, np.array([*strides, 0])[owners]
    starts = shapes.firsts[chosen].searchsorted(np.arange(_SQUARES + 2)).astype(np.int64)
    settled = _words(sum(1 << step for step in (~is_open & ~is_hit).nonzero()[0].tolist()))
    return Moves(starts, facts, room), chosen, settled


def _tell_apart(kinds: list[_Kind], amounts: Array) -> Array:
    """Share the amount of each kind's placements among its ships, in place."""
    for kind in kinds:
        share = amounts[kind.ships[0]] / len(kind.ships)
        for run in kind.ships:
            amounts[run] = share
    return amounts


@cached(megabytes=4)
def _shapes(rules: Rules) -> _Shapes:
    """The scan runs along the shorter side, which makes far fewer nodes."""
    grid, wide = grid_of(rules), rules.columns > rules.rows
    steps = [s.column * rules.rows + s.row if wide else rules.index(s) for s in rules.squares]

    def in_steps(mask: int) -> list[int]:
        return [steps[rules.index(square)] for square in grid.squares_in(mask)]

    berths = [berth for ship in rules.ships for berth in grid.berths(ship.length)]
    shapes = [(in_steps(berth.mask), in_steps(claim(rules, berth))) for berth in berths]
    shapes += [([step], [step]) for step in range(_SQUARES)]
    facts = np.zeros((len(shapes), STRIDE + 1), np.int64)
    facts[:, SQUARES:KIND] = [
        [word for part in shape for word in _words(sum(1 << step for step in part))]
        for shape in shapes
    ]
    covers = np.array([[berth.mask >> n & 1 for berth in berths] for n in range(len(steps))], bool)
    return _Shapes(facts, np.array([min(own) for own, _ in shapes]), covers, np.array(steps))


def _words(bits: int) -> list[int]:
    return [bits & (1 << WORD) - 1, bits >> WORD]
