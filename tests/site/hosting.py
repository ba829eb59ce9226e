"""A plain file server on loopback, with the site in a folder of it."""

from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from tests.support import ROOT


def built_site():
    folder = ROOT / "dist/site"
    assert folder.exists(), "The site is not built. Run `make site`."
    return folder


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def hosted(folder, handler=_Quiet):
    """Gives the site's address. Loopback counts as secure, as HTTPS does."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(handler, directory=folder.parent)) as host:
        # Shutting down waits for the next poll.
        Thread(target=host.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{host.server_port}/{folder.name}/"
        finally:
            host.shutdown()
