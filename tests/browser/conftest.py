"""A real server and a real Chromium. A page that logs an error or calls another host fails."""

import socket
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect

from redpeg.messages import Message
from tests.browser.chromium import HOST, SIZES, awaited, unhurried
from tests.browser.joined import JoinedServer
from tests.browser.transports import WIRE, InWorker, OverHttp
from tests.server.running import ForkedServer
from tests.site.hosting import built_site, hosted

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
PATIENCE_MS = 60_000
# Chromium logs each refused or dropped request, and each header that plain HTTP cannot honour.
NOT_FAULTS = ("Failed to load resource", "WebSocket connection to", "origin was untrustworthy")
# A toast fades after a few seconds, which a busy machine might miss.
KEEP_TOASTS = """window.toasts = [];
addEventListener("DOMContentLoaded", () => {
    const shelf = document.getElementById("toasts");
    const keep = () => shelf.textContent && toasts.push(shelf.textContent);
    if (shelf) new MutationObserver(keep).observe(shelf, {childList: true});
})"""

expect.set_options(timeout=PATIENCE_MS)


def say(key, /, **params):
    """A message's words, to find it by: `press(page, say("placing-ready"))`."""
    return str(Message(key, **params))


@contextmanager
def serve(kind, folder):
    """`server.site` is its address for pages, and `server.url` for Python."""
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    site = f"http://{HOST}:{port}"
    with kind(folder, env={"REDPEG_PUBLIC_URL": site}, port=port) as running:
        running.site = site
        yield running


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with serve(JoinedServer, tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture(scope="session")
def plain_server(tmp_path_factory):
    """Sends each module as it is written, for the tour and for the tests of loading."""
    with serve(ForkedServer, tmp_path_factory.mktemp("server")) as running:
        yield running


on_the_site = pytest.mark.parametrize("transport", ["site"], indirect=True)
"""For one test of each feature. The page is the same there, and only its transport differs."""


@pytest.fixture
def transport(request):
    """Where a test's pages come from: a server, unless the static site is asked for."""
    if getattr(request, "param", "server") == "server":
        yield OverHttp(*map(request.getfixturevalue, ("server", "http")))
    else:
        with hosted(built_site()) as address:
            yield InWorker(address)


@pytest.fixture
def open_page(browser, request):
    """`open_page("phone", color_scheme="dark")`: a blank page on a device of its own."""
    source = request.getfixturevalue(
        "transport" if "transport" in request.fixturenames else "server"
    )
    contexts, faults = [], []

    # The console tells of failed requests too, at far less cost than hearing of every request.
    def on_console(message):
        text, url = message.text, message.location["url"]
        missing = "status of 404" in text and "/static/" in url
        foreign = "ERR_NAME_NOT_RESOLVED" in text
        if missing or foreign or "status of 500" in text:
            faults.append(f"{text} for {url}")
        elif message.type == "error" and not any(words in text for words in NOT_FAULTS):
            faults.append(text)

    def open_page(size="desktop", **options):
        options = {"base_url": source.site, "reduced_motion": "reduce"} | SIZES[size] | options
        context = unhurried(browser.new_context(**options))
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(KEEP_TOASTS)
        if isinstance(source, InWorker):
            context.add_init_script(path=WIRE)
        context.on("console", on_console)
        context.on("weberror", lambda error: faults.append(error.error.stack or str(error.error)))
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(open_page):
    return open_page("desktop")


@pytest.fixture
def phone(open_page):
    return open_page("phone")


@pytest.fixture(scope="session")
def check_page():
    """`check_page(page)`: no sideways scroll, and nothing serious from axe, light or dark."""
    assert AXE.exists(), "axe-core is missing. Run `npm install --no-package-lock`."
    axe = AXE.read_text(encoding="utf-8")
    run = """async (options) => (await axe.run({...options, resultTypes: ["violations"]}))
        .violations.filter(({impact}) => impact === "serious" || impact === "critical")
        .flatMap(({id, nodes}) => nodes.map((n) => `${id}: ${n.html} ${n.failureSummary}`))"""
    pin = "(how) => document.querySelector('.action-bar')?.style.setProperty('position', how)"

    def check_page(page):
        width = page.evaluate("document.documentElement.scrollWidth")
        assert width <= page.viewport_size["width"]
        if not page.evaluate("'axe' in window"):
            page.evaluate(axe)
        page.emulate_media(color_scheme="dark")
        assert awaited(page, run, {"runOnly": ["color-contrast", "link-in-text-block"]}) == []
        page.emulate_media(color_scheme="light")
        # A choice that has yet to scroll out from under the pinned button is not a small target.
        page.evaluate(pin, "static")
        assert awaited(page, run, {"rules": {"target-size": {"enabled": True}}}) == []
        page.evaluate(pin, "")

    return check_page


@pytest.fixture
def http(server):
    """For setting a game up, and for playing the other side."""
    with httpx.Client(base_url=server.url, trust_env=False, timeout=60) as client:
        yield client
