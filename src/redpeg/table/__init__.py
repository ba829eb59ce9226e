"""Games played beside a real board, where some answers come from a person and may be wrong."""

__all__: list[str] = []
