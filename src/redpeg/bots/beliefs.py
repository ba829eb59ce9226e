"""What Nemesis expects of a fleet: many explanations of the opponent's earlier ones.

An explanation is a weight for each placement. It is believed as far as it foretold each earlier
fleet from those before it, and as far as it explains this game's answers. A little belief is
spread afresh after every game, so a habit that is dropped is soon given up.
"""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

import numpy as np

from redpeg.bots.balance import Balance, stored_pulls
from redpeg.bots.explanations import explainer_of
from redpeg.bots.past_games import PastGame
from redpeg.bots.priors import placement_noise
from redpeg.bots.trained import preset_like
from redpeg.core.caches import cached
from redpeg.core.errors import RulesError
from redpeg.core.rules import Rules, grid_of
from redpeg.solver.kernels.tables import Array
from redpeg.solver.placements import Placements, placements_of
from redpeg.solver.position import Position

_CHANGE = 0.06  # the chance of new habits after a game
_APART = 0.06  # the chance, before any game, of a player who never lets ships touch
_FADE = 0.5  # what is left of the admiral's weights after each game
_TINY = 1e-9


class Learnt(NamedTuple):
    belief: Array
    """In each explanation: a row for ships that touch by chance, and one for ships kept apart."""
    weights: Array
    """A row for each explanation."""


def learn(rules: Rules, games: Sequence[PastGame]) -> Learnt:
    """The slow part, which does not depend on the present game."""
    explainer = explainer_of(rules)
    explained = explainer.explain(games)
    prior, weights = next(explained)
    belief = fresh = np.outer((1 - _APART, _APART if _apart(rules) else 0), prior)
    for game in games:
        layout = explainer.layout(game)
        belief = belief * weights[:, layout].prod(axis=1, dtype=float)
        belief[1] *= _apartness(rules, layout[None])[0]
        belief = (1 - _CHANGE) * belief / belief.sum() + _CHANGE * fresh
        _, weights = next(explained)
    return Learnt(belief, weights)


class Beliefs:
    """A `Prior` for one game."""

    def __init__(self, rules: Rules, learnt: Learnt, games: int, rng: Random) -> None:
        self._rules, self._apart = rules, _apart(rules)
        self._belief, self._weights = learnt
        self._noise = placement_noise(rules, rng)
        preset, self._wariness = preset_like(rules), _FADE**games
        self._balance = Balance(rules, stored_pulls(preset), rng) if preset else None

    def weigh(self, position: Position, chances: Array) -> Array:
        """From each placement's chance in a uniform layout, to its chance against this opponent."""
        blend = self._blend(position, chances, self._belief[0])
        if self._apart:
            placements, share = self._apart
            ways = Position(placements, position.reports).ways()
            fitting = ways[placements.ships[0]].sum() / position.ways()[placements.ships[0]].sum()
            apart = self._blend(position, placements.shares(ways), self._belief[1])
            blend += apart * fitting / share
        if self._balance:
            blend *= self._balance.weights(position) ** self._wariness
        return position.placements.shares(blend * self._noise)

    def weigh_layouts(self, position: Position, layouts: Array) -> Array:
        """In proportion to the chance of each row of placements."""
        touching, apart = self._belief @ self._weights[:, layouts].prod(axis=2, dtype=float)
        weights: Array = touching + apart * _apartness(self._rules, layouts)
        return weights

    def _blend(self, position: Position, chances: Array, belief: Array) -> Array:
        ships = [(self._weights[:, run], chances[run]) for run in position.placements.ships]
        # How well each explains each ship, and then the whole fleet.
        fits = np.array([np.einsum("ep,p", weights, own) for weights, own in ships]) + _TINY
        shares = belief * fits.prod(axis=0) / fits
        pairs = zip(shares, ships, strict=True)
        return np.concatenate(
            [np.einsum("e,ep", share, rows) * own for share, (rows, own) in pairs]
        )


def _apartness(rules: Rules, layouts: Array) -> Array:
    """How much likelier each layout is if ships are kept apart."""
    if not (found := _apart(rules)):
        return np.zeros(len(layouts))
    berths = [berth for ship in rules.ships for berth in grid_of(rules).berths(ship.length)]
    apart = [
        not any(berths[a].halo & berths[b].mask for a in layout for b in layout if a < b)
        for layout in layouts.tolist()
    ]
    ratios: Array = np.array(apart) / found[1]
    return ratios


@cached(megabytes=4)
def _apart(rules: Rules) -> tuple[Placements, float] | None:
    """The placements if ships may not touch, and what share of all layouts those are."""
    if not (rules.touching and placements_of(rules).countable):
        return None
    try:
        both = placements_of(replace(rules, touching=False)), placements_of(rules)
    except RulesError:
        return None
    apart, every = (Position(each, ()).ways()[each.ships[0]].sum() for each in both)
    return both[0], float(apart / every)
