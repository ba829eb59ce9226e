"""Salvo as a race.

Each side fires as fast as it has ships afloat, so by Lanchester's square law the winner is whoever
has the lower sum of the shots at which they sink ships. Every sinking counts alike, whoever leads.
"""

from collections.abc import Sequence

from redpeg.core.reports import Report, Result
from redpeg.core.rules import Rules


def is_race(rules: Rules) -> bool:
    """Whether every shot takes time, and a sinking slows the opponent."""
    return rules.salvo and rules.salvo_shots == "afloat" and not rules.extra_shot_on_hit


def cost_of(rules: Rules, fired: Sequence[Report]) -> float:
    """What a shooter wants less of: the shots, or in a race, the mean shot at which a ship sank."""
    if not is_race(rules):
        return len(fired)
    sinkings = (n for n, report in enumerate(fired, 1) if report.result is Result.SUNK)
    return sum(sinkings) / len(rules.ships)
