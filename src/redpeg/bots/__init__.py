"""Computer players. Each is given a View, never a Game."""

from redpeg.bots.levels import make_bot

__all__ = ["make_bot"]
