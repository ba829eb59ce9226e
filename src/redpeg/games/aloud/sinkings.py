"""A wrong answer moves a sinking: whoever goes by the pegs calls "sunk" too late or too soon."""

from collections.abc import Sequence

from redpeg.core.reports import Report, Result, announce_hit
from redpeg.core.rules import Rules
from redpeg.core.squares import Square
from redpeg.games.aloud.answers import Answer
from redpeg.games.aloud.fitting import Fitting


def moved_sinkings(
    fitting: Fitting, answers: Sequence[Answer], slip: Square, sunk_as: Report | None = None
) -> list[Square]:
    """Each hit after the slip that makes the answers fit if "hit" and "sunk" are swapped on it.

    With `sunk_as`, only those that would then be the sinking which that report tells of.
    """
    rules, found = fitting.rules, []
    longest = max(ship.length for ship in rules.ships)
    time = [answer.square for answer in answers].index(slip)
    for later in range(time + 1, len(answers)):
        report = answers[later].report
        near, far = sorted(abs(a - b) for a, b in zip(report.square, slip, strict=True))
        if (
            near == 0
            and far < longest
            and any(
                fitting.fits([*answers[:later], Answer(swapped), *answers[later + 1 :]])
                for swapped in _swapped(rules, report)
                if not sunk_as or (swapped.result, swapped.ship) == (sunk_as.result, sunk_as.ship)
            )
        ):
            found.append(report.square)
    return found


def _swapped(rules: Rules, report: Report) -> list[Report]:
    if report.result is Result.MISS:
        return []
    names = [report.ship] if report.ship else [ship.name for ship in rules.ships]
    said = (announce_hit(rules, report.square, it, report.result is Result.HIT) for it in names)
    return [other for other in dict.fromkeys(said) if other != report]
