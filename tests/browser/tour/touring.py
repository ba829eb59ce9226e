"""A tour of every screen, in Russian on the smallest phone. At each stop:

- a Latin word or square in the page has missed the catalogue or the row letters;
- no text is cut off, and no word or square is broken in two;
- the next action, the latest words and the grid are in view in each small window;
- a second tap reaches nothing that the first one brought up.

docs/reference/translating.md says how to take it in another language, and how to keep its pictures.
"""

import os
import re
from pathlib import Path

from redpeg.messages import Wording
from tests.browser.chromium import awaited
from tests.browser.driving import heading
from tests.browser.fitting import cut_off_text, small_window_faults
from tests.support import ROOT, words_in

LANGUAGE = os.environ.get("TOUR_LANGUAGE", "ru")
PICTURES = os.environ.get("TOUR_PICTURES")
WORDING = Wording(LANGUAGE, LANGUAGE)
OWN_LETTERS = not WORDING.row_letters.isascii()
ROUTES_JS = (ROOT / "src/redpeg/web/static/routes.js").read_text(encoding="utf-8")
ROUTES = re.findall(r'^  \["([^"]*)", ', ROUTES_JS, re.M)
COLD_SOLVER_MS = 300_000

words = words_in(LANGUAGE)


def visits(*routes):
    """Says which of the paths in routes.js a leg of the tour stops at."""

    def mark(leg):
        leg.routes = set(routes)
        return leg

    return mark


def route_of(url):
    address = url.partition("#/")[2]
    patterns = {path: path.replace("/*", "(/.*)?").replace(":", "[^/]+") for path in ROUTES}
    return next((path for path in ROUTES if re.fullmatch(patterns[path], address)), None)


def look(page):
    """A stop on the tour. A state is measured in the other windows only the first time."""
    if page.url == "about:blank":
        return
    if spot := page.evaluate("tour.slip()"):
        page.touchscreen.tap(*spot)
        if reached := page.evaluate("tour.slipped()"):
            page.faults.append(f"{page.url}: a second tap reached {reached}")
    page.routes.add(route_of(page.url))
    page.faults.extend(f"{page.url}: {fault}" for fault in cut_off_text(page))
    if (state := page.evaluate("tour.state()")) not in page.states:
        page.states.add(state)
        page.faults.extend(small_window_faults(page))
        if PICTURES:
            _take_pictures(page)


def _take_pictures(page):
    whole = not page.locator("dialog, .screenful").count()
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        path = Path(PICTURES, scheme, f"{page.leg}-{len(page.states):02}.png")
        page.screenshot(path=path, full_page=whole)


def flush(page):
    awaited(page, "async () => { window.collectText?.(); await window.onText?.('') }")


def choose_own_letters(page):
    if OWN_LETTERS:
        page.locator(f".letters [value={LANGUAGE}]").check()


def press(page, key, **params):
    tap_on(page, page.get_by_role("button", name=words(key, **params), exact=True).last)


def tap_on(page, control):
    control.wait_for()
    look(page)
    control.tap()


def visit(page, address):
    look(page)
    flush(page)
    page.goto("about:blank")
    page.goto(f"/#/{address}")
    heading(page).wait_for()
    look(page)


def open_dialogs(page, *keys):
    for key in keys:
        press(page, key)
        page.get_by_role("dialog").wait_for()
        press(page, "page-close")
