"""Append-only logs of events, on SQLite or PostgreSQL. It knows nothing of what they mean."""

__all__: list[str] = []
