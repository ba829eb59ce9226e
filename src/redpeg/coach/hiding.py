"""How well a fleet was hidden: the captain's mean shots to sink it."""

from collections.abc import Callable
from functools import lru_cache
from math import sqrt
from random import Random
from statistics import fmean, variance
from typing import Any

from redpeg.bots.captain import Captain
from redpeg.core.fleet import Fleet
from redpeg.core.rules import Rules
from redpeg.core.solo import shots_to_sink

_CLASSIC_GAMES = 60


def hiding(fleet: Fleet) -> dict[str, Any]:
    own, usual = _trials(fleet.rules, lambda _: fleet), _against_shuffled(fleet.rules)
    gap = fmean(own) - fmean(usual)
    doubt = 2 * sqrt(variance(own) / len(own) + variance(usual) / len(usual))
    word = "an average" if abs(gap) <= doubt else "a good" if gap > 0 else "an easy"
    return {
        "shots": fmean(own),
        "usual": fmean(usual),
        "games": len(own),
        "sentence": (
            f"Captain needs about {fmean(own):.0f} shots to sink this fleet, "
            f"and {fmean(usual):.0f} for a shuffled one: {word} hiding place."
        ),
    }


@lru_cache(maxsize=16)
def _against_shuffled(rules: Rules) -> list[int]:
    return _trials(rules, lambda seed: Fleet.random(rules, Random(seed)), times=2)


def _trials(rules: Rules, fleet_for: Callable[[int], Fleet], times: int = 1) -> list[int]:
    # A game's cost grows with the grid and the fleet, and a review must stay quick.
    cost = (len(rules.squares) / 100) ** 2 * (len(rules.ships) / 5) ** 2
    games = times * max(2, int(_CLASSIC_GAMES / max(1.0, cost)))
    return [len(shots_to_sink(Captain(rules, seed), fleet_for(seed))) for seed in range(games)]
