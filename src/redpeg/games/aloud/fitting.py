"""Whether any fleet could have given some answers.

The solver can tell too, but only once it is compiled, and only when no answer is in doubt. So a
plain search goes first, and the solver gets the few positions that are too hard for it.
"""

from collections.abc import Sequence

from redpeg.core.laying import GaveUpError, Search, groups_on
from redpeg.core.reports import Report, Result
from redpeg.core.rules import Rules, holes
from redpeg.games.aloud.answers import Answer, target_grid, trusted
from redpeg.solver import ImpossibleError
from redpeg.solver.query import check_possible

_WORK_A_SEARCH, _WORK_IN_ALL = 300_000, 3_000_000  # places looked at


class Fitting:
    """Tests sets of answers, with a bound on the work for all of them together."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._work = _WORK_IN_ALL

    def fits(self, answers: Sequence[Answer], ask_solver: bool = False) -> bool:
        """False only if it is proved that they cannot all be true."""
        found = self._search(answers)
        if found is None and ask_solver and not any(answer.doubted for answer in answers):
            return _solver_allows(self.rules, answers)
        return found is not False

    def _search(self, answers: Sequence[Answer]) -> bool | None:
        # Whatever else slips through, this keeps the computer from running out of squares.
        if too_many_misses(self.rules, trusted(answers)):
            return False
        if self._work <= 0:
            return None
        target = target_grid(self.rules, answers)
        groups = groups_on(target)
        looked_at = sum(len(target.grid.berths(group.kind.length)) for group in groups)
        search = Search(target, _WORK_A_SEARCH - looked_at, every_ship=True)
        try:
            return search.lay(groups) is not None
        except GaveUpError:
            return None
        finally:
            self._work -= _WORK_A_SEARCH - search.work


def too_many_misses(rules: Rules, reports: Sequence[Report]) -> bool:
    misses = sum(report.result is Result.MISS for report in reports)
    return misses > len(rules.squares) - holes(rules)


def _solver_allows(rules: Rules, answers: Sequence[Answer]) -> bool:
    try:
        check_possible(rules, trusted(answers))
    except ImpossibleError:
        return False
    return True
