"""Whether any fleet could have given some answers.

The solver can tell too, but only once it is compiled, and only when no answer is in doubt. So a
plain search goes first, and the solver gets the few positions that are too hard for it.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from redpeg.core.grid import Berth
from redpeg.core.rules import Rules
from redpeg.core.ships import Ship
from redpeg.solver import ImpossibleError
from redpeg.solver.query import check_possible
from redpeg.solver.warmup import is_warm
from redpeg.table.evidence import Evidence
from redpeg.table.standing import too_many_misses
from redpeg.table.table import Answer, trusted

# Work is counted in berths looked at, so that every machine agrees.
_WORK_A_SEARCH, _WORK_IN_ALL = 300_000, 3_000_000


class _Kind(NamedTuple):
    """Ships that the answers cannot tell apart."""

    ships: int
    length: int
    berths: list[Berth]


class _GaveUpError(Exception):
    pass


class Fitting:
    """Tests sets of answers, with a bound on the work for all of them together."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._work = _WORK_IN_ALL
        self._stop_at = 0

    def fits(self, answers: Sequence[Answer]) -> bool:
        """False only if it is proved that they cannot all be true."""
        return self._search(answers) is not False

    def surely_fits(self, answers: Sequence[Answer]) -> bool:
        """As `fits`, but the solver has the last word if it is ready."""
        found = self._search(answers)
        if found is None and not any(answer.doubted for answer in answers):
            return _solver_allows(self._rules, answers)
        return found is not False

    def _search(self, answers: Sequence[Answer]) -> bool | None:
        # Whatever else slips through, this keeps the computer from running out of squares.
        if too_many_misses(self._rules, trusted(answers)):
            return False
        if self._work <= 0:
            return None
        self._stop_at = self._work - _WORK_A_SEARCH
        evidence = Evidence(self._rules, answers)
        try:
            return self._lay(self._kinds(evidence), evidence.hits)
        except _GaveUpError:
            return None

    def _kinds(self, evidence: Evidence) -> list[_Kind]:
        alike = Counter(
            ship if evidence.named[ship.name] else Ship("", ship.length)
            for ship in self._rules.ships
        )
        self._work -= sum(len(evidence.grid.berths(ship.length)) for ship in alike)
        return [_Kind(count, ship.length, evidence.berths(ship)) for ship, count in alike.items()]

    def _lay(self, kinds: list[_Kind], hits: int) -> bool:
        """Whether these ships can be laid so as to cover these hits."""
        if not kinds:
            return not hits
        if hits.bit_count() > sum(kind.ships * kind.length for kind in kinds):
            return False
        kinds = kinds.copy()
        for number, berth in _fewest_choices(kinds, hits):
            self._work -= sum(len(kind.berths) for kind in kinds)
            if self._work < self._stop_at:
                raise _GaveUpError
            claimed = berth.claim(self._rules.touching)
            rest = [
                _Kind(left, kind.length, [b for b in kind.berths if not b.mask & claimed])
                for n, kind in enumerate(kinds)
                if (left := kind.ships - (n == number))
            ]
            if self._lay(rest, hits & ~berth.mask):
                return True
            # It leads nowhere for this ship's twins either.
            others = [other for other in kinds[number].berths if other is not berth]
            kinds[number] = kinds[number]._replace(berths=others)
        return False


def _fewest_choices(kinds: list[_Kind], hits: int) -> list[tuple[int, Berth]]:
    """Berths of which a layout must use one: all for one kind of ship, or all over one hit."""
    number = min(range(len(kinds)), key=lambda n: len(kinds[n].berths))
    for_ship = [(number, berth) for berth in kinds[number].berths]
    if not hits:
        return for_ship
    over_hits = [(n, b) for n, kind in enumerate(kinds) for b in kind.berths if b.mask & hits]
    once = twice = 0
    for _, berth in over_hits:
        twice |= once & berth.mask
        once |= berth.mask
    scarce = hits & ~once or hits & ~twice or hits
    for_hit = [(n, berth) for n, berth in over_hits if berth.mask & scarce & -scarce]
    for_hit.sort(key=lambda choice: -(choice[1].mask & hits).bit_count())
    return min(for_hit, for_ship, key=len)


def _solver_allows(rules: Rules, answers: Sequence[Answer]) -> bool:
    if not is_warm():
        return True
    try:
        check_possible(rules, trusted(answers))
    except ImpossibleError:
        return False
    return True
