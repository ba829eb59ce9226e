"""Seats, invites and rematches around a game: authorise, apply, commit, then publish."""

__all__: list[str] = []
