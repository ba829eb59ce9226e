"""What is true of a position, worked out with none of the coach's code.

Squares are (row, column). `Listed` lists every layout itself; `Counted` takes each placement's
chance from the solver, for grids too large for that.
"""

from collections import Counter
from functools import cache, cached_property
from itertools import product

import numpy as np

from redpeg import Square
from redpeg.solver import odds
from redpeg.solver.result import details_of

CLOSE = 1e-7


def at(text):
    letter, number = text.split("-")
    return ord(letter) - ord("A"), int(number) - 1


def steps(one, other):
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def touches(one, other):
    return max(abs(one[0] - other[0]), abs(one[1] - other[1])) == 1


def in_line(*squares):
    return len({row for row, _ in squares}) == 1 or len({column for _, column in squares}) == 1


def forbidden(rules, one, other):
    """Whether two ships may not have these two squares."""
    if rules.touching or one == other:
        return one == other
    return steps(one, other) == 1 if rules.corners else touches(one, other)


class Truth:
    """A subclass gives `chances`, by untried square, and `chance_that(square, holds)`.

    That is the chance that a ship covers the square, and that `holds` is true of its squares.
    """

    def __init__(self, rules, fired):
        self.rules, self.fired = rules, fired
        self.hits = {tuple(r.square): r.ship for r in fired if r.result != "miss"}
        self.misses = {tuple(r.square) for r in fired if r.result == "miss"}
        everywhere = product(range(rules.rows), range(rules.columns))
        self.untried = [s for s in everywhere if s not in self.hits and s not in self.misses]

    @cached_property
    def top(self):
        return max(self.chances.values())

    def is_sure(self, square):
        return self.chances[square] > 1 - 1e-12

    def together(self, square, *others):
        """The chance that one ship covers them all."""
        return self.chance_that(square, lambda own: own.issuperset(others))

    def from_wounds(self, square):
        """The share of a square's chance that comes from ships that have been hit."""
        wounded = self.chance_that(square, lambda own: not own.isdisjoint(self.hits))
        return wounded and wounded / self.chances[square]

    def afloat(self, hit):
        """The chance that the ship hit here is not sunk."""
        return self.chance_that(hit, lambda own: not own.issubset(self.hits))

    def may_be_afloat(self):
        sunk = {report.ship for report in self.fired if report.result == "sunk"}
        return [ship for ship in self.rules.ships if ship.name not in sunk]

    @cached_property
    def room(self):
        """For each untried square, the ways to lay a ship that is left on it, and on no peg."""
        free = set(self.untried)
        runs = (own for ship in self.may_be_afloat() for own in _runs(self.rules, ship.length))
        # A ship of one square lies both across and down, and has room anywhere.
        return Counter(square for own in runs if len(own) > 1 and own <= free for square in own)

    def beside_miss(self, square):
        return any(steps(miss, square) == 1 for miss in self.misses)

    def leads_to(self, hit, square):
        """Whether a straight line with no miss in it joins them."""
        between = (m for m in self.misses if steps(hit, m) + steps(m, square) == steps(hit, square))
        return in_line(hit, square) and not any(between)

    def hits_on(self, name):
        return [square for square, ship in self.hits.items() if ship == name]


class Listed(Truth):
    def __init__(self, rules, fired, places, layouts):
        super().__init__(rules, fired)
        self._places, self._layouts = places, layouts

    @classmethod
    def before_each(cls, rules, fired):
        places = [(ship.name, own) for ship in rules.ships for own in _runs(rules, ship.length)]
        clash = np.array(
            [
                [any(forbidden(rules, a, b) for a in one for b in other) for _, other in places]
                for _, one in places
            ]
        )
        layouts = np.zeros((1, 0), int)
        for ship in rules.ships:
            own = np.array([n for n, (name, _) in enumerate(places) if name == ship.name])
            old, new = np.nonzero(~clash[:, own][layouts].any(axis=1))
            layouts = np.column_stack([layouts[old], own[new]])
        shot = set()
        for number, report in enumerate(fired):
            yield cls(rules, fired[:number], places, layouts)
            shot.add(square := tuple(report.square))
            covers = np.array([square in own for _, own in places])
            if report.result == "miss":
                layouts = layouts[~covers[layouts].any(axis=1)]
            else:
                said = [_answer(rules, name, shot.issuperset(own)) for name, own in places]
                agrees = covers & [each == (report.result, report.ship) for each in said]
                layouts = layouts[agrees[layouts].any(axis=1)]

    @cached_property
    def chances(self):
        counts = dict.fromkeys(self.untried, 0)
        uses = np.bincount(self._layouts.ravel(), minlength=len(self._places))
        for (_, own), count in zip(self._places, uses.tolist(), strict=True):
            for square in own & counts.keys():
                counts[square] += count
        return {square: count / len(self._layouts) for square, count in counts.items()}

    def chance_that(self, square, holds):
        holding = np.array([square in own and holds(own) for _, own in self._places])
        return holding[self._layouts].any(axis=1).mean()


class Counted(Truth):
    @classmethod
    def before_each(cls, rules, fired):
        return (cls(rules, fired[:number]) for number in range(len(fired)))

    @cached_property
    def _found(self):
        found = odds(self.rules, self.fired)
        assert found.exact
        return found

    @cached_property
    def chances(self):
        found = self._found
        return {tuple(s): n / found.layouts for s, n in found.counts.items() if s in self.untried}

    def chance_that(self, square, holds):
        places = details_of(self._found).through(Square(*square))
        return sum(chance for _, placement, chance in places if holds(set(placement.squares)))


@cache
def _runs(rules, length):
    runs = {
        tuple((row + n * down, column + n * (1 - down)) for n in range(length))
        for row, column, down in product(range(rules.rows), range(rules.columns), (0, 1))
    }
    return [set(r) for r in sorted(runs) if r[-1][0] < rules.rows and r[-1][1] < rules.columns]


def _answer(rules, name, sunk):
    if rules.announce == "none":
        return "hit", None
    named = rules.announce == "ship" or (sunk and rules.announce == "sunk")
    return "sunk" if sunk else "hit", name if named else None
