"""One position, and the chance of each placement in it."""

from collections.abc import Iterable

import numpy as np

from redpeg.core.reports import Report
from redpeg.solver import exact
from redpeg.solver.budget import FULL, QUICK, Budget
from redpeg.solver.kernels.fitting import hits_under, per_untried_square
from redpeg.solver.kernels.search import FOUND, GAVE_UP, IMPOSSIBLE, find_layout
from redpeg.solver.kernels.tables import (
    BOTTOM,
    LEFT,
    MISS,
    RESULT_MASK,
    RIGHT,
    RULED_OUT,
    SQUARE_SHIFT,
    TOP,
    Array,
)
from redpeg.solver.kernels.walk import walk_from
from redpeg.solver.placements import Placements
from redpeg.solver.scanning import Miss, scan, scan_or_recall

# Work is counted in placements looked at, so that every machine gives the same answer.
SEARCH_WORK = 20_000_000
_PULL_OF_A_HIT = 20.0


class Position:
    """The answers so far. Each array that it gives has an entry for each placement."""

    def __init__(
        self,
        placements: Placements,
        reports: Iterable[Report],
        allowed: Array | None = None,
        shots: Array | None = None,
    ) -> None:
        """`shots` are the reports as `Placements.encode` gives them, if that has been done."""
        self.placements, self.reports = placements, tuple(reports)
        self.shots = np.array(placements.encode(self.reports), np.int64) if shots is None else shots
        self.under = hits_under(placements.tables, self.shots)
        self._whole = allowed is None
        if allowed is not None:
            self.under[~allowed] = RULED_OUT

    @property
    def hits(self) -> list[int]:
        """The indexes of the squares that were hit."""
        return [code >> SQUARE_SHIFT for code in self.shots.tolist() if code & RESULT_MASK != MISS]

    def ways(self) -> Array:
        """The layouts that use each placement. The rules must be countable."""
        counter = exact.count_or_recall if self._whole else exact.count
        return counter(self.placements, self.shots, self.under)

    def count(self, budget: Budget = QUICK) -> Array | None:
        """The layouts that use each placement, or None if counting them is over the budget."""
        if self.placements.countable:
            return self.ways()
        scanned = self.scan(budget)
        return None if scanned is None else scanned.ways

    def scan(self, budget: Budget, weights: Array | None = None) -> exact.Counted | None:
        """The counts for a fleet that may not touch. None if it may, or if over the budget."""
        if not self.placements.scannable:
            return None
        if weights is not None:
            return scan(self.placements, self.hits, self.under, weights, budget.counting)
        # Not for a bot, for which what was counted before must never decide what can be counted.
        miss = self._last_miss() if budget.counting > QUICK.counting else None
        return scan_or_recall(self.placements, self.hits, self.under, budget.counting, miss)

    def _last_miss(self) -> Miss | None:
        if not (self._whole and len(self.shots)) or self.shots[-1] & RESULT_MASK != MISS:
            return None
        before = hits_under(self.placements.tables, self.shots[:-1])
        return Miss(int(self.shots[-1]) >> SQUARE_SHIFT, before)

    def likelihoods(self, seed: int = 0, budget: Budget = QUICK) -> Array:
        """For a bot: in proportion to each placement's chance, quickly, whatever it was told."""
        ways = self.count(budget)
        if ways is not None and (self.placements.countable or ways.any()):
            return ways
        ones = np.ones(len(self.under))
        outcome, layout = self.search(SEARCH_WORK // 10, seed)
        if outcome != FOUND:
            return self.guess(ones)
        return self.walk(ones, layout, budget.sampling, seed)

    def is_impossible(self) -> bool:
        """Whether no layout fits. Where they cannot be counted, False may only mean unproved."""
        # One layout is found far sooner than all of a large fleet's are counted.
        if not self.placements.countable and (outcome := self.search(SEARCH_WORK, 0)[0]) != GAVE_UP:
            return outcome == IMPOSSIBLE
        ways = self.count(FULL)
        return ways is not None and not ways.any()

    def search(self, work: int, seed: int) -> tuple[int, Array]:
        return find_layout(self.placements.tables, self.shots, self.under, work, seed)

    def walk(self, weights: Array, layout: Array, work: int, seed: int) -> Array:
        """Sampled chances. `layout` is changed in place, so that the next walk goes on from it."""
        return walk_from(
            self.placements.tables, self.shots, self.under, weights, layout, work, seed
        )

    def guess(self, weights: Array) -> Array:
        """Rough chances that take each ship alone, for when no layout has been found."""
        pull = np.where(self.under == RULED_OUT, 0, _PULL_OF_A_HIT**self.under)
        return self.placements.shares(pull * weights)

    def untried(self, amounts: Array) -> Array:
        """An amount for each placement, summed onto the squares; -1 on those fired at."""
        return per_untried_square(self.placements.tables, self.shots, amounts)

    def in_contact(self) -> Array:
        """Whether each placement lies next to a hit that is not its own, at a corner too."""
        rows, columns, places = (
            self.placements.rules.rows,
            self.placements.rules.columns,
            self.placements.tables.places,
        )
        hit_rows, hit_columns = np.divmod(
            self.shots[self.shots & RESULT_MASK != MISS] >> SQUARE_SHIFT, columns
        )
        # A summed-area table of the hits, with room for a margin all round.
        sums = np.zeros((rows + 3, columns + 3), np.int64)
        sums[hit_rows + 2, hit_columns + 2] = 1
        sums = sums.cumsum(axis=0).cumsum(axis=1)
        top, left = places[:, TOP], places[:, LEFT]
        bottom, right = places[:, BOTTOM] + 3, places[:, RIGHT] + 3
        near = sums[bottom, right] - sums[top, right] - sums[bottom, left] + sums[top, left]
        touching: Array = near > self.under
        return touching
