"""What is kept of the people who play on one device, and its rules. Pure: it changes `Items`."""

__all__: list[str] = []
