"""The file servers from which site.py visits the site."""

import gzip
import time
from contextlib import suppress
from functools import cache
from http.server import SimpleHTTPRequestHandler
from pathlib import Path
from threading import Event, Lock

BYTES_PER_SECOND = 1_600_000 / 8
_ROUND_TRIP_SECONDS = 0.15
_PIECE = 4096


@cache
def as_sent(file: Path) -> bytes:
    """Gzipped where that helps, as most hosts would."""
    content = file.read_bytes()
    return min(content, gzip.compress(content, 6), key=len)


class _Cacheable(SimpleHTTPRequestHandler):
    def end_headers(self) -> None:
        self.send_header("Cache-Control", "max-age=600")  # as GitHub Pages does
        super().end_headers()

    def log_message(self, *_: object) -> None:
        pass


class Host(_Cacheable):
    """Sends files as they are, and notes each one that it sends."""

    sent: list[Path] = []  # noqa: RUF012
    python_may_load, solver_may_load = Event(), Event()

    def do_GET(self) -> None:
        if "/runtime/" in self.path:
            self.python_may_load.wait()
        if "/runtime/solver-" in self.path:
            self.solver_may_load.wait()
        super().do_GET()

    def copyfile(self, source, output) -> None:
        self.sent.append(Path(source.name))
        super().copyfile(source, output)


class SlowHost(_Cacheable):
    """At the end of one slow line, which all its responses share."""

    _line, _free_at = Lock(), 0.0

    def do_GET(self) -> None:
        time.sleep(_ROUND_TRIP_SECONDS)
        file = Path(self.translate_path(self.path))
        file = file / "index.html" if file.is_dir() else file
        if not file.exists():
            self.send_error(404)
            return
        body = as_sent(file)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(file))
        self.send_header("Content-Length", str(len(body)))
        if len(body) < file.stat().st_size:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        due = time.monotonic()
        with suppress(ConnectionError):  # the visit is over
            for start in range(0, len(body), _PIECE):
                piece = body[start : start + _PIECE]
                with self._line:
                    due = max(SlowHost._free_at, due) + len(piece) / BYTES_PER_SECOND
                    SlowHost._free_at = due
                time.sleep(max(0, due - time.monotonic()))
                self.wfile.write(piece)
