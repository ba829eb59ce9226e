"""The full-screen game."""

__all__: list[str] = []
