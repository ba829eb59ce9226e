"""Hints during a game, and a review after it."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from redpeg.coach.hints import Hint, hint
    from redpeg.coach.reviews import review

__all__ = ["Hint", "hint", "review"]


def __getattr__(name: str) -> object:
    """Imported when first used, so that `shapes` can be had without the solver."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{'reviews' if name == 'review' else 'hints'}"), name)
