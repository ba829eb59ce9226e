"""The page that takes the tour, and what it finds wrong."""

import re
from pathlib import Path

import pytest

from tests.browser.tour.touring import LANGUAGE, OWN_LETTERS, flush, look

NAMES = r"\b(Redpeg|Ana|Bo|Python|Wi-Fi|VPN|QR|Enter|R|CSV|A4|Letter|Hosting)\b"
FROM_A_RECORD = r'"(42 Sailor|Player [12])"'
ADDRESS, INVITE_CODE = r"(http://)?redpeg\.test\S*", r"\b[A-Z\d]{4}-[A-Z\d]{4}\b"
LATIN_FORM, LETTERS_OFFERED = r"^\([A-J]-\d+\)$", "^A B C D$"
ALLOWED = re.compile(
    f"{NAMES}|{FROM_A_RECORD}|{ADDRESS}|{INVITE_CODE}|{LATIN_FORM}|{LETTERS_OFFERED}"
)


@pytest.fixture(scope="session")
def server(plain_server):
    return plain_server


@pytest.fixture
def faults():
    """There must be none when a test ends."""
    found = []
    yield found
    assert not found, "\n".join(dict.fromkeys(found))


@pytest.fixture
def page(open_page, faults, request):
    def on_text(text):
        if OWN_LETTERS and re.search("[A-Za-z]", ALLOWED.sub("", text)):
            faults.append(text)

    page = open_page("phone", locale=LANGUAGE, viewport={"width": 320, "height": 568})
    page.faults, page.states, page.routes = faults, set(), set()
    page.leg = request.node.name.removeprefix("test_")
    page.expose_function("onText", on_text)
    for script in ("collect-text.js", "tour.js"):
        page.add_init_script(path=Path(__file__).with_name(script))
    yield page
    look(page)
    flush(page)
    assert getattr(request.function, "routes", set()) <= page.routes
