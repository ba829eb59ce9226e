"""The compiled counter and sampler. A change to any file here compiles them afresh."""

__all__: list[str] = []
