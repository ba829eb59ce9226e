"""Hints during a game, and a review after it."""

from redpeg.coach.hints import Hint, hint
from redpeg.coach.reviews import review

__all__ = ["Hint", "hint", "review"]
