"""The routes, a router to a file. `app.py` includes them."""

__all__: list[str] = []
