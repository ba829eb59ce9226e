"""The web server: routes, sockets and limits. `static/` holds the browser game."""

__all__: list[str] = []
