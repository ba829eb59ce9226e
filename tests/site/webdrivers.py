"""Firefox and WebKitGTK, which Playwright can drive only in builds of its own."""

import json
import os
import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

import httpx
from websockets.sync.client import connect

PATIENCE_SECONDS = 120
WEBKIT_PROGRAMS = ("WebKitWebDriver", "Xvfb")
# There is no graphics card, no desktop, and no need of a proxy.
_BARE = {
    "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
    "WEBKIT_DISABLE_DMABUF_RENDERER": "1",
    "GDK_BACKEND": "x11",
    "GIO_USE_PROXY_RESOLVER": "dummy",
    "NO_AT_BRIDGE": "1",
    "LANGUAGE": "en",
}


@contextmanager
def _running(command, **options):
    """It ends with all that it has started."""
    options = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL} | options
    with subprocess.Popen(command, start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


@contextmanager
def _listening(command, env=None):
    """Runs a command that names a `{port}`, and gives the port once it is open."""
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    with _running([word.format(port=port) for word in command], env=env):
        wait_for(f"{command[0]} to start", lambda: _is_open(port))
        yield port


@contextmanager
def _screen():
    """Gives its display. Xvfb picks a free one, and names it once it is ready."""
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1024x768x24"]
    with _running(command, stdout=subprocess.PIPE) as xvfb:
        yield f":{int(xvfb.stdout.readline())}"


@contextmanager
def _still_desktop():
    """Gives the environment of a new user who wants less motion, which is costly to draw."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as home:
        Path(home, "gtk-3.0").mkdir()
        Path(home, "gtk-3.0/settings.ini").write_text("[Settings]\ngtk-enable-animations=0\n")
        yield {f"XDG_{kind}_HOME": home for kind in ("CONFIG", "CACHE", "DATA")}


def _is_open(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def wait_for(what, condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited too long for {what}")
        time.sleep(0.1)


@contextmanager
def firefox():
    """By WebDriver BiDi, which Firefox speaks without a driver."""
    command = ["firefox-esr", "--headless", "--remote-debugging-port={port}", "--profile"]
    with (
        TemporaryDirectory(ignore_cleanup_errors=True) as profile,
        _listening([*command, profile]) as port,
        connect(f"ws://127.0.0.1:{port}/session", max_size=None, proxy=None) as link,
    ):

        def ask(method, **params):
            link.send(json.dumps({"id": 1, "method": method, "params": params}))
            response = json.loads(link.recv(PATIENCE_SECONDS))
            assert response["type"] == "success", response
            return response["result"]

        def evaluate(expression):
            target = {"context": tab}
            done = ask("script.evaluate", expression=expression, target=target, awaitPromise=True)
            assert done["type"] == "success", done
            return done["result"].get("value")

        ask("session.new", capabilities={})
        tab = ask("browsingContext.create", type="tab")["context"]
        yield SimpleNamespace(
            evaluate=evaluate,
            goto=lambda url: ask("browsingContext.navigate", context=tab, url=url, wait="complete"),
            picture=lambda: ask("browsingContext.captureScreenshot", context=tab)["data"],
        )


@contextmanager
def webkit():
    """WebKitGTK, by classic WebDriver."""
    command = ["WebKitWebDriver", "--port={port}"]
    with (
        _screen() as display,
        _still_desktop() as desktop,
        _listening(command, os.environ | _BARE | desktop | {"DISPLAY": display}) as port,
        httpx.Client(trust_env=False, timeout=PATIENCE_SECONDS) as client,
    ):

        def ask(path, method="POST", **body):
            url = f"http://127.0.0.1:{port}/session{path}"
            response = client.request(method, url, json=body if method == "POST" else None)
            assert response.is_success, response.text
            return response.json()["value"]

        session = ask("", capabilities={})
        at = f"/{session['sessionId']}"
        yield SimpleNamespace(
            evaluate=lambda code: ask(f"{at}/execute/sync", script=f"return {code}", args=[]),
            goto=lambda url: ask(f"{at}/url", url=url),
            picture=lambda: ask(f"{at}/screenshot", "GET"),
        )
