"""`redpeg` and `redpeg serve`: the game server."""

import sys
import threading
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

import typer

from redpeg.core.errors import RedpegError, cause_of

if TYPE_CHECKING:
    from redpeg.server.context import Context
    from redpeg.server.neighbours import Neighbours
    from redpeg.server.settings import Settings

LanOption = Annotated[
    bool, typer.Option("--lan", help="Let in other devices on your home network.")
]


def serve(
    host: Annotated[
        str | None, typer.Option(help="The address to listen on. [default: 127.0.0.1]")
    ] = None,
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, help="The port. [default: 8765, or the next one free]"),
    ] = None,
    lan: LanOption = False,
    db: Annotated[
        str | None,
        typer.Option(
            metavar="PATH_OR_URL",
            help="An SQLite file or a postgresql:// URL. [default: in your data folder]",
        ),
    ] = None,
    open_browser: Annotated[
        bool, typer.Option("--open", help="Open the game in your browser.")
    ] = False,
) -> None:
    """Run the game server."""
    from redpeg.server.neighbours import Neighbours

    settings = _settings(lan, host, port, db)
    with Neighbours(settings.db) as neighbours:
        _run(settings, neighbours, open_browser)


def open_game(lan: bool) -> None:
    """Open the server that has this database already, unless an address is asked for."""
    import webbrowser

    from redpeg.server.neighbours import Neighbours

    settings, running = _settings(lan), []
    with Neighbours(settings.db) as neighbours:
        if settings.model_fields_set.isdisjoint({"host", "port"}):
            with suppress(OSError):  # `_join` meets it again, and says so
                running = neighbours.addresses()
        if not running:
            _run(settings, neighbours, open_browser=True)
            return
    print(f"Redpeg is already running at {running[0]}", flush=True)
    webbrowser.open(running[0])


def _settings(
    lan: bool, host: str | None = None, port: int | None = None, db: str | None = None
) -> "Settings":
    from redpeg.server.settings import read_settings

    settings = read_settings(host=host or ("0.0.0.0" if lan else None), port=port, db=db)
    if lan and settings.loopback_only:
        raise RedpegError(f"--lan cannot go with --host {host}, which only this machine can reach.")
    return settings


def _run(settings: "Settings", neighbours: "Neighbours", open_browser: bool) -> None:
    import webbrowser

    from redpeg.server.addresses import EVERY_INTERFACE, url_of
    from redpeg.server.app import create_app
    from redpeg.server.listeners import listen
    from redpeg.server.running import run
    from redpeg.server.settings import DEFAULT_PORT

    listener = listen(settings)
    port = listener.getsockname()[1]
    url = url_of("127.0.0.1" if settings.host in EVERY_INTERFACE else settings.host, port)

    def ready(context: "Context") -> None:
        if settings.port is None and port != DEFAULT_PORT:
            print(f"Port {DEFAULT_PORT} is busy, so Redpeg has taken port {port}.")
        print(f"Redpeg is at {url}")
        print(f"Games are kept in {context.store.name}")
        _join(neighbours, url)
        _tell_of_friends(context, port)
        print("Press Ctrl-C to stop.", flush=True)
        if open_browser:
            # A text-mode browser would keep this call until it was closed.
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

    run(create_app(settings), settings, listener, ready)


def _join(neighbours: "Neighbours", url: str) -> None:
    try:
        others = neighbours.join(url)
    except OSError as error:  # a server with a read-only disk must still serve
        print(f"A second redpeg will not find this one: {neighbours.folder}: {cause_of(error)}.")
    else:
        if others:
            print(f"The same games are also served at {' and '.join(others)}")


def _tell_of_friends(context: "Context", port: int) -> None:
    from redpeg.server.addresses import shared_urls

    urls = shared_urls(context.settings, port)
    if urls:
        import segno

        print(f"Friends can play at {urls[0]}")
        with suppress(UnicodeEncodeError):  # a console without block characters
            segno.make_qr(urls[0]).terminal(sys.stdout, compact=True)
        if urls[1:]:
            print(f"If they cannot connect, try {' or '.join(urls[1:])}")
    elif context.settings.private:
        print('To let in your home network, choose "Play a friend" there, or start it with --lan.')
    elif not context.settings.loopback_only:
        print("This machine is on no network yet, so friends cannot reach it.")
