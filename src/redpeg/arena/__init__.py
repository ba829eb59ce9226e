"""Bots against fleets and each other. Its interface is the command line and the bot protocol."""

__all__: list[str] = []
