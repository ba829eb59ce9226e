"""Ways to explain where an opponent hides, each as a weight for every placement."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from redpeg.bots.edges import edge_weights
from redpeg.bots.past_games import KEPT, PastGame
from redpeg.core.caches import cached
from redpeg.core.fleet import berths_of
from redpeg.core.grid import bits
from redpeg.core.reports import Result, names_ship
from redpeg.core.rules import Rules, grid_of
from redpeg.solver.kernels.tables import Array
from redpeg.solver.placements import placements_of
from redpeg.solver.position import Position

_SLIP = 0.004  # no explanation rules a placement out
_NEWTON_STEPS, _SETTLED = 6, 0.3


class Explainer:
    """For one set of rules. Get one from `explainer_of`."""

    def __init__(self, rules: Rules) -> None:
        self._rules, self._placements = rules, placements_of(rules)
        grid = grid_of(rules)
        self.berths = [berth for ship in rules.ships for berth in grid.berths(ship.length)]
        self._numbers = {
            (ship, berth.mask): number
            for number, (ship, berth) in enumerate(
                zip(self._placements.owners.tolist(), self.berths, strict=True)
            )
        }
        # Each placement's squares, one placement after another.
        self._squares = np.array([square for berth in self.berths for square in bits(berth.mask)])
        self._lengths = np.array([berth.mask.bit_count() for berth in self.berths])
        self._starts = self._lengths.cumsum() - self._lengths
        self._uniform = self._placements.shares(Position(self._placements, ()).likelihoods() + 1e-9)
        self._usual = self._on_squares(self._uniform)
        self._traits = self._fixed_traits()
        self._leanings = [
            np.concatenate([edge_weights(grid, ship.length, bias) for ship in rules.ships])
            for bias in (0.2, 1.3, 3.0)
        ]

    def layout(self, game: PastGame) -> Array:
        """The placement of each ship."""
        return np.array([self._numbers[n, b.mask] for n, b in enumerate(berths_of(game.fleet))])

    def explain(self, games: Sequence[PastGame]) -> Iterator[tuple[Array, Array]]:
        """Before each game, and then for the next: each explanation's prior, and its weights.

        A row is always the same explanation. Each ship's weights average 1 in a uniform layout.
        """
        layouts = np.array([self.layout(game) for game in games], np.intp)
        traits = [self._with_lateness(game) for game in (None, *games)]
        for count in range(len(games) + 1):
            known = self._explanations(layouts[:count], traits[: count + 1])
            priors, rows = zip(*((prior, self._scaled(row)) for prior, row in known), strict=True)
            yield np.array(priors) / sum(priors), np.array(rows)

    def _scaled(self, weights: Array) -> Array:
        weights = self._alike_for_twins(weights.copy())
        means = np.add.reduceat(weights * self._uniform, self._placements.firsts)
        scaled: Array = (1 - _SLIP) * weights / means[self._placements.owners] + _SLIP
        return scaled.astype(np.float32)

    def _mean_under(self, by_square: Array) -> Array:
        """For each placement, the mean over its squares."""
        sums = np.add.reduceat(by_square[self._squares], self._starts, dtype=float)
        means: Array = sums / self._lengths
        return means

    def _on_squares(self, by_placement: Array) -> Array:
        return np.bincount(self._squares, by_placement.repeat(self._lengths))

    def _alike_for_twins(self, weights: Array) -> Array:
        """Where no answer names a ship, the planner takes ships of one length as one."""
        if not names_ship(self._rules, Result.SUNK):
            ships = list(zip(self._rules.ships, self._placements.ships, strict=True))
            for length in {ship.length for ship, _ in ships}:
                twins = [run for ship, run in ships if ship.length == length]
                mean = np.mean([weights[run] for run in twins], axis=0)
                for run in twins:
                    weights[run] = mean
        return weights

    def _explanations(self, layouts: Array, traits: list[Array]) -> Iterator[tuple[float, Array]]:
        # No habit, or the usual liking for the edges.
        yield from zip((0.6, 0.13, 0.02), self._leanings, strict=True)
        for span, spread in ((KEPT, 0.25), (KEPT, 0.8), (KEPT, 2.5), (2, 1.0)):
            yield 0.03, self._fitted(layouts[-span:], traits[-span - 1 :], spread)
        # One trait alone is learnt sooner than all together.
        for strength in (-8, -2.5, 2.5, 8):
            yield from ((0.0005, row) for row in np.exp(strength * self._traits.T))
        yield from self._favourite_squares(layouts)
        yield from self._favourite_places(layouts)

    def _fixed_traits(self) -> Array:
        """A column for each thing that may draw a player to a placement. Each spans about 1."""
        rows, columns = np.array(self._rules.squares).T
        down, across = rows / rows.max() - 0.5, columns / columns.max() - 0.5
        outwards = 2 * np.maximum(abs(down), abs(across))
        corner = 2 * np.minimum(abs(down), abs(across))
        of_squares = [np.sign(down) / 2, np.sign(across) / 2, down, across, outwards, corner]
        traits = [self._mean_under(trait) for trait in of_squares]
        on_border = self._mean_under(outwards > 0.999)
        lengthwise = np.array([berth.placement.down for berth in self.berths])
        return np.array([*traits, on_border > 0.999, on_border > 0, lengthwise], float).T

    def _with_lateness(self, before: PastGame | None) -> Array:
        """The traits, with how late Nemesis came to each placement in the game before."""
        late = np.ones(len(self._rules.squares))
        for number, square in enumerate(before.fired if before else ()):
            late[self._rules.index(square)] = number / len(late)
        first = np.minimum.reduceat(late[self._squares], self._starts)
        return np.column_stack([self._traits, first, self._mean_under(late)]).astype(np.float32)

    def _fitted(self, layouts: Array, traits: list[Array], spread: float) -> Array:
        """The likeliest pull of all the traits together. `traits` ends with the next game."""
        firsts, owners = self._placements.firsts, self._placements.owners
        tables, size = traits[:-1], traits[-1].shape[1]
        pulls = np.zeros(size)
        seen = sum(table[layout].sum(axis=0) for table, layout in zip(tables, layouts, strict=True))
        for _ in range(_NEWTON_STEPS if len(layouts) else 0):
            slope, curve = seen - pulls / spread**2, np.eye(size) / spread**2
            for table in tables:  # one at a time, since on a large grid each is megabytes
                chances = self._uniform * np.exp(table @ pulls)
                chances /= np.add.reduceat(chances, firsts)[owners]
                weighed = table * chances[:, None]
                means = np.add.reduceat(weighed, firsts)
                slope -= means.sum(axis=0)
                curve += weighed.T @ table - means.T @ means
            step = np.linalg.solve(curve, slope)
            pulls += step / max(1, abs(step).max() / 2)
            if abs(step).max() < _SETTLED:
                break
        weights: Array = np.exp(traits[-1] @ pulls)
        return weights

    def _favourite_squares(self, layouts: Array) -> Iterator[tuple[float, Array]]:
        """Ships lie on or near the squares that held ships before, wherever those are."""
        usual = self._usual
        seen = self._on_squares(np.bincount(layouts.ravel(), minlength=len(self.berths)))
        for reach in (0.3, 1.0, 2.0):
            near_seen, near_usual = self._blurred(seen, reach), self._blurred(usual, reach)
            liking = (near_seen + 0.15) / (near_usual * len(layouts) + 0.15)
            pull = self._mean_under(np.log(liking))
            for strength in (1, 2.5):
                yield 0.005, np.exp(strength * pull)

    def _blurred(self, by_square: Array, reach: float) -> Array:
        shape = self._rules.rows, self._rules.columns
        gaps = (np.subtract.outer(np.arange(side), np.arange(side)) for side in shape)
        down, across = (np.exp(-(gap**2) / (2 * reach**2)) for gap in gaps)
        blurred: Array = (down @ by_square.reshape(shape) @ across).ravel()
        return blurred

    def _favourite_places(self, layouts: Array) -> Iterator[tuple[float, Array]]:
        """Some ships go just where they went before, or a whole fleet comes back."""

        def again(chosen: Iterable[Array], share: float) -> Array:
            counts = np.zeros(len(self.berths))
            for layout in chosen:
                counts[layout] += 1
            return 1 - share + share * self._placements.shares(counts) / self._uniform

        for share in (0.3, 0.7, 0.97):
            yield 0.01, again(layouts, share)
        for back in range(1, 5):
            yield 0.02 / back**2, again(layouts[-back:][:1] if len(layouts) >= back else [], 0.995)
        turned = [moved[old] for old in layouts[-1:] for _, moved in self._placements.symmetries]
        yield 0.003, again(turned, 0.99)


@cached(megabytes=8)
def explainer_of(rules: Rules) -> Explainer:
    return Explainer(rules)
