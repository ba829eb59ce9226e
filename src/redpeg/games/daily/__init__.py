"""The daily fleet. It has no log: a day and a try's shots give the whole game."""

__all__: list[str] = []
