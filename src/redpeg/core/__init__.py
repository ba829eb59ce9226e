"""The rules engine: standard library only, with no I/O, clock or global randomness."""

__all__: list[str] = []
