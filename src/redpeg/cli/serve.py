"""`redpeg serve`: the game server."""

import sys
import threading
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

import typer

from redpeg.core.errors import RedpegError

if TYPE_CHECKING:
    from redpeg.server.context import Context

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
    import webbrowser

    from redpeg.server.addresses import EVERY_INTERFACE, url_of
    from redpeg.server.app import create_app
    from redpeg.server.listeners import listen
    from redpeg.server.running import run
    from redpeg.server.settings import DEFAULT_PORT, read_settings

    settings = read_settings(host=host or ("0.0.0.0" if lan else None), port=port, db=db)
    if lan and settings.loopback_only:
        raise RedpegError(f"--lan cannot go with --host {host}, which only this machine can reach.")
    listener = listen(settings)
    port = listener.getsockname()[1]
    url = url_of("127.0.0.1" if settings.host in EVERY_INTERFACE else settings.host, port)

    def ready(context: "Context") -> None:
        if settings.port is None and port != DEFAULT_PORT:
            print(f"Port {DEFAULT_PORT} is busy, so Redpeg has taken port {port}.")
        print(f"Redpeg is at {url}")
        print(f"Games are kept in {context.store.name}")
        _tell_of_friends(context, port)
        print("Press Ctrl-C to stop.", flush=True)
        if open_browser:
            # A text-mode browser would keep this call until it was closed.
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

    run(create_app(settings), settings, listener, ready)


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
