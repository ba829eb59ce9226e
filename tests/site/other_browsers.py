"""A visit in a browser other than Chromium. test_webkit.py makes it in WebKit, and this in both:

    .venv/bin/python -m tests.site.other_browsers [firefox] [webkit]

On Debian it needs firefox-esr, webkit2gtk-driver and xvfb. A failure's picture goes in
build/browsers.
"""

import base64
import json
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.browser.conftest import say, serve
from tests.server.running import Server
from tests.site import webdrivers
from tests.site.hosting import built_site, hosted
from tests.support import ROOT

PICTURES = ROOT / "build/browsers"
PEGS = "document.querySelectorAll('.first .board .square .peg').length"
FIRE = """[...document.querySelectorAll(".first .armed .square")]
    .find((square) => !square.querySelector(".peg"))
    ?.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }))"""
WATCH = """void (window.faults = [], onerror = (words) => void faults.push(words),
    onunhandledrejection = ({ reason }) => void faults.push(String(reason)))"""


class Player:
    def __init__(self, browser):
        self._browser, self.evaluate = browser, browser.evaluate

    def open(self, address):
        """Afresh, even if the page is open already."""
        self.leave()
        self._browser.goto(address)
        self.evaluate(WATCH)

    def leave(self):
        assert self.evaluate("JSON.stringify(window.faults ?? [])") == "[]"
        self._browser.goto("about:blank")

    def go(self, screen):
        self.evaluate(f"location.hash = '#/{screen}'")

    def until(self, expression):
        webdrivers.wait_for(expression, lambda: self.evaluate(f"Boolean({expression})"))

    def sees(self, selector):
        self.until(f"document.querySelector({selector!r})")

    def reads(self, words):
        self.until(f"document.body.innerText.includes({json.dumps(words)})")

    def press(self, key):
        self.until(
            f"""[...document.querySelectorAll("a, button:enabled")]
            .filter((it) => it.offsetParent && it.ariaDisabled !== "true")
            .filter((it) => [it.ariaLabel, it.textContent.trim()].includes({json.dumps(say(key))}))
            .some((it) => (it.click(), true))"""
        )

    def start_quick_game(self, opponent):
        self.go("new/computer")
        for choice in (f"input[value={opponent}]", "input[value=quick]"):
            self.sees(choice)
            self.evaluate(f"document.querySelector('{choice}').click()")
        self.press("setup-place-ships")
        self.press("placing-ready")

    def fire_until(self, expression):
        self.until(f"{expression} || ({FIRE}, false)")

    def play_to_the_end(self):
        self.fire_until("document.querySelector('.result')")


def on_the_site(player):
    with hosted(built_site()) as site:
        player.open(site)
        player.start_quick_game("admiral")
        player.fire_until(f"{PEGS} >= 2")
        player.press("hint-card-ask")
        player.sees(".square.hint")
        player.play_to_the_end()
        player.press("result-review")
        player.sees(".shot-verdict")
        player.go("daily")
        player.fire_until(f"document.querySelector('.daily') && {PEGS} === 1")
        daily, pegs = player.evaluate("`#/daily/${history.state.day}`"), player.evaluate(PEGS)
        player.go("")
        player.reads(say("site-offline"))

    player.open(site + daily)
    player.until(f"{PEGS} === {pegs}")
    player.go("history")
    player.sees("a[href^='#/history/']")
    player.evaluate("document.querySelector(`a[href^='#/history/']`).click()")
    player.sees(".shot-verdict")


def on_a_server(player):
    with TemporaryDirectory() as folder, serve(Server, Path(folder)) as server:
        player.open(server.url)
        player.start_quick_game("cadet")
        player.play_to_the_end()
        player.leave()


@contextmanager
def visit(name):
    """Gives a player in that browser. A failure tells what was on the screen."""
    with getattr(webdrivers, name)() as browser:
        player = Player(browser)
        try:
            yield player
        except Exception as error:
            PICTURES.mkdir(parents=True, exist_ok=True)
            (PICTURES / f"{name}.png").write_bytes(base64.b64decode(browser.picture()))
            error.add_note(player.evaluate("`${document.body.innerText}\\n${window.faults}`"))
            raise


if __name__ == "__main__":
    for name in sys.argv[1:] or ["firefox", "webkit"]:
        with visit(name) as player:
            on_the_site(player)
            on_a_server(player)
        print(f"{name}: played to the end")
