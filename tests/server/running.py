"""A real `redpeg serve` process on a free loopback port."""

import multiprocessing
import os
import re
import subprocess
import sys
import time
from pathlib import Path
from unittest.mock import patch

import httpx

from redpeg.web import STATIC

_PRELOADED = [
    "redpeg.cli.main",
    "redpeg.server.app",
    "redpeg.server.running",
    "uvloop",
    "uvicorn.protocols.websockets.websockets_sansio_impl",
    "pytest",
    __name__,
]


class Server:
    """`with Server(tmp_path) as server:` gives `server.url`. A restart keeps the port and games."""

    def __init__(self, folder, *args, env=None, port=0):
        self.folder, self.args, self.port = Path(folder), args, port
        self.folder.mkdir(parents=True, exist_ok=True)
        self.log = self.folder / "server.log"
        # The solver is compiled when first needed, rather than by every server that a test starts.
        self.env = {"REDPEG_HOME": str(self.folder), "REDPEG_WARM_UP": "false"} | (env or {})
        self.process = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def output(self):
        """All that it has printed or logged, over every restart."""
        return self.log.read_text(encoding="utf-8")

    def client(self):
        return httpx.Client(base_url=self.url, timeout=60, trust_env=False)

    def start(self):
        self.log.touch()
        before = len(self.output)
        port = [] if self.port is None else ["--port", self.port]
        self.process = self.launch(["serve", *map(str, (*port, *self.args))])
        deadline = time.monotonic() + 120
        while "Ctrl-C" not in (said := self.output[before:]):
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise AssertionError(f"The server did not start:\n{self.output}")
            time.sleep(0.01)
        self.port = int(re.search(r"Redpeg is at http://\S+:(\d+)", said)[1])
        return self

    def launch(self, args):
        env = os.environ | {"PYTHONIOENCODING": "utf-8"} | self.env
        with self.log.open("ab") as log:
            command = [sys.executable, "-m", "redpeg", *args]
            return subprocess.Popen(command, env=env, stdout=log, stderr=log)

    def kill(self):
        """SIGKILL."""
        self.process.kill()
        self.process.wait()

    def stop(self):
        """SIGTERM. Gives the exit status."""
        self.process.terminate()
        try:
            return self.process.wait(30)
        finally:
            self.kill()

    __enter__ = start

    def __exit__(self, *_):
        self.stop()


class ForkedServer(Server):
    """The same command, forked from a process that has done its imports, so it starts at once."""

    static = STATIC

    def launch(self, args):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(_PRELOADED)
        given = (args, os.environ | self.env, self.log, self.static)
        process = context.Process(target=_run, args=given)
        process.start()
        return _Forked(process)


class _Forked:
    """A forked process with the methods of a `Popen`."""

    def __init__(self, process):
        self._process, self.kill, self.terminate = process, process.kill, process.terminate

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout=None):
        self._process.join(timeout)
        return self.poll()


def _run(args, env, log, static):
    from redpeg.cli.main import main

    with log.open("ab") as output:
        os.dup2(output.fileno(), 1)
        os.dup2(output.fileno(), 2)
    os.environ.update(env)
    sys.argv[1:] = args
    with patch("redpeg.server.page.STATIC", static):
        main()
