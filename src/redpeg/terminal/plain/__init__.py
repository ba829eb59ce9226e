"""The game line by line, for screen readers and pipes."""

__all__: list[str] = []
