"""The tour: choosing a game, and the pages that say why one cannot start."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import heading
from tests.browser.tour.touring import (
    WORDING,
    choose_own_letters,
    look,
    open_dialogs,
    press,
    visit,
    visits,
    words,
)
from tests.server.players import ok

pytestmark = pytest.mark.wide


@visits("rules", "new/:", "join/*", "table", "table/new/*")
def test_the_pages_before_a_game(page):
    for address in ("rules", "new/shared", "new/friend", "no/such/page", "game/lost", "join"):
        visit(page, address)
    page.get_by_role("textbox").fill("0000")
    press(page, "join-find")
    expect(page.locator(".problem")).not_to_be_empty()
    open_dialogs(page, "settings-title")

    visit(page, "new/computer")
    page.locator(".setup-more summary").click()
    page.locator(".setup-more [value='0']").check()
    look(page)
    page.locator(".rules-picker summary").click()
    page.locator("[value=house]").check()
    press(page, "house-add-ship")
    page.locator(".house-ship .input").last.fill(WORDING.ship("Carrier"))
    page.get_by_text(words("house-name-taken")).wait_for()

    visit(page, "table/new/grid")
    visit(page, "table")
    page.locator("summary").click()
    page.locator("details p").wait_for()
    look(page)
    page.get_by_role("link", name=words("table-lobby-sheet")).click()
    choose_own_letters(page)
    page.locator(".sheet").wait_for()


def test_a_server_that_is_closed_to_friends_or_gone(page, http):
    options = ok(http.get("/api/options")) | {"address": None}
    page.route("**/api/options", lambda route: route.fulfill(json=options))
    visit(page, "new/friend")
    visit(page, "table")
    page.locator("summary").click()
    page.locator("details code").wait_for()
    page.route("**/api/options", lambda route: route.abort())
    visit(page, "new/friend")
    expect(heading(page)).to_have_text(words("page-failed"))
