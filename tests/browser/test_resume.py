"""Coming back to a game, whatever state the browser's storage is in."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import say
from tests.browser.driving import (
    YOU,
    about,
    button,
    fire,
    heading,
    ocean,
    press,
    ships_on,
    target,
)

NO_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Refused", "SecurityError"); } })"""
FULL_STORAGE = "Storage.prototype.setItem = () => { throw new DOMException('Full'); }"


def position(page):
    expect(heading(page)).to_have_text(about("turn", YOU))
    return ships_on(ocean(page)), page.locator(".log, .shells, .calls").all_inner_texts()


@pytest.mark.parametrize("script", ["", NO_STORAGE, FULL_STORAGE], ids=["sound", "none", "full"])
def test_a_reload_returns_to_the_same_position_and_turn(page, script):
    page.add_init_script(script)
    page.goto("/#/new/computer")
    page.locator('input[value="salvo"]').check()
    press(page, say("setup-place-ships"))
    press(page, say("placing-ready"))
    for column in range(1, 7):
        fire(page, f"C-{column}")
    before = position(page)
    page.reload()
    assert position(page) == before
    expect(target(page).locator(".peg")).to_have_count(6)


@pytest.mark.parametrize(
    "junk",
    [
        "{not json",
        "null",
        json.dumps([None, 7, {"id": "../x", "tokens": ["t"]}, {"id": "gone", "tokens": ["t"]}]),
        json.dumps({"rules": {"ships": 3}, "bot": [], "Carrier": "A-1 Z-99", "fleet": 1}),
    ],
    ids=["torn", "null", "list", "object"],
)
def test_damaged_storage_is_ignored(page, junk):
    # Whatever the page has not yet written reads as junk.
    page.add_init_script(
        f"""const read = Storage.prototype.getItem;
        Storage.prototype.getItem = (key) => read.call(localStorage, key) ?? {json.dumps(junk)};"""
    )
    page.goto("/")
    expect(
        page.get_by_text(say("home-last-choice", game=say("preset-classic"), bot=say("bot-cadet")))
    ).to_be_visible()
    press(page, say("home-play"))
    press(page, say("placing-ready"))
    expect(button(page, say("fire-at", square="E-5"))).to_be_visible()


def test_back_from_a_form_is_not_undone_when_its_game_is_made_late(page):
    held = []
    page.route("**/api/games", lambda route: held.append(route))
    page.goto("./#/table")
    page.goto("./#/new/computer")
    with page.expect_request("**/api/games"):
        press(page, say("setup-place-ships"))
    page.go_back()
    expect(heading(page)).to_have_text(say("table-lobby-title"))
    held[0].continue_()
    page.wait_for_function("() => Object.keys(localStorage).some((it) => it.endsWith('.choice'))")
    assert page.evaluate("location.hash") == "#/table"
