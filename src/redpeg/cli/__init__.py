"""The command line: one file a command, each importing its heavy parts when it runs."""

__all__: list[str] = []
