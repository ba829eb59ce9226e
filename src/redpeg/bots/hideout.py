"""Hiding a fleet where an opponent looks last."""

from collections.abc import Sequence
from math import exp
from random import Random
from statistics import StatisticsError, correlation, fmean

from redpeg.bots.admiral import hiding_weights
from redpeg.bots.edges import weighted_fleet
from redpeg.bots.past_games import PastGame
from redpeg.core.fleet import Fleet, berths_of
from redpeg.core.grid import Berth, Grid, bits
from redpeg.core.rules import Rules, claim, grid_of

_KEENNESS = 20  # how strongly the latest places are preferred, if the search never varies
_PREDICTABLE = 0.5  # a search so alike each time is worth rehearsing
_REHEARSED_SQUARES = 25_000
_CHANCE_LIKENESS = 0.3  # two searches can be so alike by luck


def hidden_fleet(rules: Rules, games: Sequence[PastGame], rng: Random) -> Fleet:
    """Hides as the admiral does, and in the places found late, if the searches were alike."""
    grid = grid_of(rules)
    searches = [_search_times(rules, game) for game in games if game.searched]
    times = _mean_times(rules, searches)
    likeness = _likeness(rules, searches)
    weights = []
    for ship, edges in zip(rules.ships, hiding_weights(rules), strict=True):
        found = [min(times[i] for i in bits(berth.mask)) for berth in grid.berths(ship.length)]
        pulls = (exp(_KEENNESS * likeness * time) for time in found)
        weights.append([edge * pull for edge, pull in zip(edges, pulls, strict=True)])
    layout = list(berths_of(weighted_fleet(rules, weights, rng)))
    if likeness > _PREDICTABLE:
        layout = _improved(rules, layout, times, rng)
    return Fleet(rules, layout)


def _improved(rules: Rules, layout: list[Berth], times: list[float], rng: Random) -> list[Berth]:
    """Moves ships to waste more shots. One ship found last is enough to use up the search."""
    grid = grid_of(rules)
    order = sorted(range(len(times)), key=lambda index: (times[index], rng.random()))
    most = _shots_to_sink(grid, layout, order)
    for _ in range(_REHEARSED_SQUARES // len(order)):
        ship = rng.randrange(len(layout))
        berth = rng.choice(grid.berths(rules.ships[ship].length))
        if not any(claim(rules, berth) & b.mask for n, b in enumerate(layout) if n != ship):
            trial = [*layout[:ship], berth, *layout[ship + 1 :]]
            if (shots := _shots_to_sink(grid, trial, order)) > most:
                layout, most = trial, shots
    return layout


def _shots_to_sink(grid: Grid, layout: list[Berth], order: list[int]) -> int:
    """For a player who searches in this order, and tries the squares beside each hit."""
    afloat, tried, search = [berth.mask for berth in layout], 0, iter(order)
    while afloat:
        beside = grid.beside(sum(afloat) & tried) & ~tried
        tried |= beside & -beside or 1 << next(search)
        afloat = [mask for mask in afloat if mask & ~tried]
    return tried.bit_count()


def _search_times(rules: Rules, game: PastGame) -> dict[int, float]:
    """When the search came to each square, from 0 to about 1. A shot beside a hit is no search."""
    grid, hits, searching = grid_of(rules), 0, []
    for square in game.searched:
        bit = 1 << rules.index(square)
        if not grid.beside(hits) & bit:
            searching.append(rules.index(square))
        hits |= bit if square in game.found else 0
    times = {index: 0.7 * n / len(searching) for n, index in enumerate(searching)}
    # Of the squares never fired at, those furthest from any shot were least in danger.
    reached = grid.mask(game.searched)
    for time in (0.8, 0.9, 1.0, 1.1):
        wider = grid.everything if time > 1 else reached | grid.beside(reached)
        times |= dict.fromkeys(bits(wider & ~reached), time)
        reached = wider
    return times


def _mean_times(rules: Rules, searches: Sequence[dict[int, float]]) -> list[float]:
    return [
        fmean([search[index] for search in searches if index in search] or [0.5])
        for index in range(len(rules.squares))
    ]


def _likeness(rules: Rules, searches: Sequence[dict[int, float]]) -> float:
    """From 0 to 1: how well each of the latest searches was foretold by those before it."""
    if len(searches) < 2:
        return 0.1 * len(searches)
    scores = []
    for count in range(max(1, len(searches) - 3), len(searches)):
        expected, search = _mean_times(rules, searches[:count]), searches[count]
        try:
            scores.append(correlation([expected[i] for i in search], list(search.values())))
        except StatisticsError:  # too few squares, or all alike
            scores.append(0)
    return max(0, fmean(scores) - _CHANCE_LIKENESS) / (1 - _CHANCE_LIKENESS)
