"""Counting the layouts of any fleet that may not touch, by a scan in reading order.

A node is a set of squares that are settled: passed over, or claimed by a ship. Its first open
square is settled by a move: water, or a ship that starts there. So a layout is one path through
the nodes. A fleet's number says how many ships of each kind have been laid, a digit for each kind.
"""

from typing import Any, NamedTuple

import numpy as np

from redpeg.solver.compiling import USES_NUMBA, borrower, helper, kernel
from redpeg.solver.kernels.tables import Array, Floats, Int8Rows, Int32Rows, Int64Rows, Int64s

if USES_NUMBA:
    from redpeg.solver.kernels.lanes import LANES, load_run, spread, store_run

WORD = 50
"""A set of squares is two words of this many bits."""

# The columns of `Moves.facts`. The first two are two words wide.
SQUARES, CLAIM, KIND, STRIDE = 0, 2, 4, 5

# The columns of `Graph.nodes`. Only fleets from _LOW up to _HIGH can reach the node.
_LOW, _HIGH, _FIRST_EDGE, _END_EDGE, _AFTER, _SAME_HASH = range(6)
_MOVE, _TARGET = range(2)  # the columns of `Graph.edges`
_BASE = 2  # after _LOW and _HIGH, in a span
_NONE = -1
_HASH_BITS = 17
_NODE_WORK = 16  # what a node and its edges cost, as a number of partial counts
_EDGES_PER_NODE = 8
_MARGIN = 32  # two runs, which is the most that `_clear` overshoots


class Moves(NamedTuple):
    starts: Int64s
    """Square `s` has the moves from `starts[s]` up to `starts[s + 1]`."""
    facts: Int64Rows
    """A move's squares, those that it claims, its kind, and what it adds to the fleet's number."""
    room: Int8Rows
    """For each kind and each fleet, 1 if another of that kind may be laid."""


class Graph(NamedTuple):
    order: Int64s
    """The nodes, each before all that it leads to. Empty if the work ran out."""
    nodes: Int32Rows
    edges: Int32Rows
    last: int
    """The node in which every square is settled, if it is reached."""
    counts: int
    """The fleets that can reach each node, summed."""
    widest: int
    """The most nodes that have been reached and not yet left."""


class _Working(NamedTuple):
    factors: Array
    """For each move and fleet, the move's weight, or 0 if the fleet has no room for it."""
    spans: Array
    ahead: Array
    behind: Array
    slots: Array
    spare: Array
    uses: Array


@kernel
def build_graph(moves: Moves, low_word: int, high_word: int, work: int) -> Graph:
    """The words are the squares that are settled from the start."""
    facts, fleets, nearest = moves.facts, moves.room.shape[1], _nearest_room(moves.room)
    most = work // _NODE_WORK
    nodes, sets = np.empty((most + 1, 6), np.int32), np.empty((most + 1, 2), np.int64)
    edges, order = np.empty((most * _EDGES_PER_NODE, 2), np.int32), np.empty(most + 1, np.int64)
    # The heads of linked lists: of the nodes with each first open square, and with each hash.
    waiting, hashed = np.empty(2 * WORD + 1, np.int64), np.empty(1 << _HASH_BITS, np.int32)
    waiting.fill(_NONE)
    hashed.fill(_NONE)
    sets[0, 0], sets[0, 1] = low_word, high_word
    nodes[0, _LOW], nodes[0, _HIGH], nodes[0, _AFTER] = 0, 1, _NONE
    waiting[_first_open(low_word, high_word, 0)] = 0
    made, left, linked, counts, widest = 1, 0, 0, 0, 1
    for square in range(len(waiting)):
        node, options = waiting[square], moves.starts[square + 1] - moves.starts[square]
        while node != _NONE:
            counts += nodes[node, _HIGH] - nodes[node, _LOW]
            spent = counts + widest * fleets + (made + options) * _NODE_WORK
            if spent > work or linked + options > len(edges):
                return Graph(order[:0], nodes[:0], edges[:0], _NONE, 0, 0)
            nodes[node, _FIRST_EDGE] = linked
            for move in range(moves.starts[square], moves.starts[square + 1]):
                if sets[node, 0] & facts[move, SQUARES] | sets[node, 1] & facts[move, SQUARES + 1]:
                    continue
                low = nearest[facts[move, KIND], nodes[node, _LOW], _LOW]
                high = nearest[facts[move, KIND], nodes[node, _HIGH], _HIGH]
                if low >= high:
                    continue
                a, b = sets[node, 0] | facts[move, CLAIM], sets[node, 1] | facts[move, CLAIM + 1]
                bucket = (a * 0x2545F4914F6CDD1D + b * 0x5851F42D4C957F2D) >> 64 - _HASH_BITS
                bucket &= len(hashed) - 1
                target = hashed[bucket]
                while target != _NONE and (sets[target, 0] != a or sets[target, 1] != b):
                    target = nodes[target, _SAME_HASH]
                if target == _NONE:
                    target, made, opening = made, made + 1, _first_open(a, b, square)
                    sets[target, 0], sets[target, 1] = a, b
                    nodes[target, _LOW], nodes[target, _HIGH] = fleets, 0
                    nodes[target, _SAME_HASH], hashed[bucket] = hashed[bucket], target
                    nodes[target, _AFTER], waiting[opening] = waiting[opening], target
                nodes[target, _LOW] = min(nodes[target, _LOW], low + facts[move, STRIDE])
                nodes[target, _HIGH] = max(nodes[target, _HIGH], high + facts[move, STRIDE])
                edges[linked, _MOVE], edges[linked, _TARGET] = move, target
                linked += 1
            nodes[node, _END_EDGE], order[left], widest = linked, node, max(widest, made - left)
            node, left = nodes[node, _AFTER], left + 1
    return Graph(order[:left], nodes[:made], edges[:linked], waiting[-1], counts, widest)


@helper
def _nearest_room(room: Array) -> Array:
    """For each kind, where each end of a span moves in to, if it must have room for that kind."""
    kinds, fleets = room.shape
    nearest = np.empty((kinds, fleets + 1, 2), np.int32)
    for kind in range(kinds):
        nearest[kind, fleets, _LOW], nearest[kind, 0, _HIGH] = fleets, 0
        for up in range(fleets):
            down = fleets - 1 - up
            nearest[kind, down, _LOW] = down if room[kind, down] else nearest[kind, down + 1, _LOW]
            nearest[kind, up + 1, _HIGH] = up + 1 if room[kind, up] else nearest[kind, up, _HIGH]
    return nearest


@borrower
def _first_open(low_word: int, high_word: int, square: int) -> int:
    while (low_word >> square if square < WORD else high_word >> square - WORD) & 1:
        square += 1
    return square


@kernel
def count_paths(moves: Moves, graph: Graph, weights: Floats, scratch: Floats) -> Floats:
    """For each move, the weight of the layouts that use it. A layout weighs its moves' product.

    It works in `scratch`, if that is long enough.
    """
    return _count(moves, graph, weights, scratch)


@kernel
def count_paths_wrapping(moves: Moves, graph: Graph, weights: Int64s, scratch: Int64s) -> Int64s:
    """The same, modulo 2^64."""
    return _count(moves, graph, weights, scratch)


@helper
def _count(moves: Moves, graph: Graph, weights: Array, scratch: Array) -> Array:
    """Fleets are taken in runs of LANES, and the last run of a span overshoots it.

    That is harmless: what it adds to `ahead` is cleared before use, and to the rest it adds zeros.
    """
    fleets = moves.room.shape[1]
    factors = np.zeros(len(weights) * fleets + LANES, weights.dtype)
    for move in range(len(weights)):
        for fleet in range(fleets):
            factors[move * fleets + fleet] = (
                weights[move] * moves.room[moves.facts[move, KIND], fleet]
            )
    split = graph.counts + _MARGIN
    size = split + graph.widest * (fleets + _MARGIN)
    if len(scratch) < size:
        scratch = np.empty(size, weights.dtype)
    working = _Working(
        factors,
        np.empty((len(graph.nodes), 3), np.int32),
        scratch[:split],
        scratch[split:],
        np.empty(len(graph.nodes), np.int32),
        np.empty(graph.widest, np.int32),
        np.zeros(len(weights) * LANES, weights.dtype),
    )
    working.slots.fill(_NONE)
    _count_backwards(moves, graph, working)
    _count_forwards(moves, graph, working)
    sums = np.zeros(len(weights), weights.dtype)
    for move in range(len(weights)):
        for lane in range(LANES):
            sums[move] += working.uses[move * LANES + lane]
    return sums


@borrower
def _count_backwards(moves: Moves, graph: Graph, working: _Working) -> None:
    """For each node and fleet, the ways to finish: `ahead[spans[node, _BASE] + fleet]`.

    A node's span is the fleets that may both reach it and finish.
    """
    facts, nodes, edges, fleets = moves.facts, graph.nodes, graph.edges, moves.room.shape[1]
    factors, spans, ahead = working.factors, working.spans, working.ahead
    used = 0
    for n in range(len(graph.order) - 1, -1, -1):
        node = graph.order[n]
        first, end, high = nodes[node, _FIRST_EDGE], nodes[node, _END_EDGE], nodes[node, _HIGH]
        finished = node == graph.last and high == fleets
        low = high - finished
        for edge in range(first, end):
            target = edges[edge, _TARGET]
            if spans[target, _LOW] < spans[target, _HIGH]:
                low = min(low, spans[target, _LOW] - facts[edges[edge, _MOVE], STRIDE])
        low = max(low, nodes[node, _LOW])
        base, used = used - low, used + high - low
        _clear(ahead, base + low, base + high)
        if finished:
            ahead[base + high - 1] = 1
        for edge in range(first, end):
            move, target = edges[edge, _MOVE], edges[edge, _TARGET]
            stride = facts[move, STRIDE]
            start = max(low, spans[target, _LOW] - stride)
            stop = min(high, spans[target, _HIGH] - stride)
            factor, there = move * fleets, spans[target, _BASE] + stride
            for fleet in range(start, stop, LANES):
                ways = load_run(factors, factor + fleet) * load_run(ahead, there + fleet)
                _add(ahead, base + fleet, ways)
        while low < high and not ahead[base + low]:
            low += 1
        spans[node, _LOW], spans[node, _HIGH], spans[node, _BASE] = low, high, base


@borrower
def _count_forwards(moves: Moves, graph: Graph, working: _Working) -> None:
    """For each move, in a run of `uses`: the ways to reach it times the ways to finish after it.

    A node has a slot in `behind` from when it is first reached until it is left.
    """
    facts, nodes, edges, fleets = moves.facts, graph.nodes, graph.edges, moves.room.shape[1]
    factors, spans, ahead, behind, slots, spare, uses = working
    width = fleets + _MARGIN
    _clear(behind, 0, 1)
    slots[0], behind[0], opened, spares = 0, 1, 1, 0
    for node in graph.order:
        slot = slots[node]
        if slot == _NONE:
            continue
        for edge in range(nodes[node, _FIRST_EDGE], nodes[node, _END_EDGE]):
            move, target = edges[edge, _MOVE], edges[edge, _TARGET]
            stride, low, high = facts[move, STRIDE], spans[target, _LOW], spans[target, _HIGH]
            start = max(spans[node, _LOW], low - stride)
            stop = min(spans[node, _HIGH], high - stride)
            if stop <= start:
                continue
            if slots[target] == _NONE:
                if spares:
                    slots[target], spares = spare[spares - 1], spares - 1
                else:
                    slots[target], opened = opened, opened + 1
                _clear(behind, slots[target] * width + low, slots[target] * width + high)
            here, there = slot * width, slots[target] * width + stride
            factor, after = move * fleets, spans[target, _BASE] + stride
            used = load_run(uses, move * LANES)
            for fleet in range(start, stop, LANES):
                ways = load_run(behind, here + fleet) * load_run(factors, factor + fleet)
                _add(behind, there + fleet, ways)
                used = used + ways * load_run(ahead, after + fleet)
            store_run(uses, move * LANES, used)
        spare[spares], spares = slot, spares + 1


@borrower
def _clear(numbers: Array, start: int, end: int) -> None:
    """And at least a run past the end, so that a run which overshoots finds zeros."""
    for at in range(start, end + LANES, LANES):
        store_run(numbers, at, spread(numbers, 0))


@borrower
def _add(numbers: Array, start: int, run: Any) -> None:
    store_run(numbers, start, load_run(numbers, start) + run)
