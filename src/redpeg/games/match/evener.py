"""The bonus shots that would make a one-sided match more even."""

from redpeg.core.turns import Bonus
from redpeg.games.match.state import HOST, Match

ONE_SIDED = 3
"""So many wins in a row, with the same bonus shots."""
_STEPS: tuple[Bonus, ...] = ((1, 0), (2, 0), (4, 0), (0, 0), (0, 4), (0, 2), (0, 1))
"""From the most help for the host to the most for the guest."""


def evener_bonus(match: Match) -> Bonus | None:
    """One step in the loser's favour, once a finished round has made the match one-sided."""
    now = match.round
    played = [it for it in (*match.earlier, now) if it.game][-ONE_SIDED:]
    alike = [it for it in played if (it.winner, it.bonus) == (now.winner, now.bonus)]
    if now.winner is None or len(alike) < ONE_SIDED or now.bonus not in _STEPS:
        return None
    step = _STEPS.index(now.bonus) + (1 if now.winner == HOST else -1)
    return _STEPS[step] if 0 <= step < len(_STEPS) else None
