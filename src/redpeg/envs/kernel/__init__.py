"""The compiled part of the batched environment, alone in a folder so that its cache lasts."""

__all__: list[str] = []
