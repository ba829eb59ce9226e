"""The compiled planner, which looks past the likeliest square to the whole hunt."""

__all__: list[str] = []
