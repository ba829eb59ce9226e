"""The planner's constants. Their values are in `planner`, so changing one compiles nothing."""

from typing import NamedTuple


class Tuning(NamedTuple):
    delay: float
    """Shots lost in each shot that a ship stays unfound, as finishing it shows its surroundings."""
    delay_per_square: float
    """The same again, for each square that the ship has over 2."""
    patience: float
    """How much more each shot of a sweep counts than the one before it."""
    finishing: float
    """The share of the misses in finishing a ship that a sweep is charged. The rest are repaid."""
    edges: float
    """What a placement along an edge counts for in a hunt for several ships, where others are 1."""
    saving: float
    """The share that is believed of what a miss saves the hunt, which will change again."""
    likely_anyway: float
    """What a miss earns for being likely to hold another ship, for each shot left in the hunt."""
    doubt: float
    """In shots: how much dearer than the best a sweep may be, and still have a say in prices."""
    cheapest_miss: float
    """The least that a miss costs, whatever it is thought to earn."""
    is_race: bool
    """Whether every sinking should come early, and not only the last."""
