"""Keeping a device's players in the store: each change is committed before it is shown."""

__all__: list[str] = []
