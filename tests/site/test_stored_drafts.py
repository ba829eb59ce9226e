"""The choices, drafts and caches that release 2.0.0 keeps in the browser's own storage."""

from playwright.sync_api import expect

from tests.browser.conftest import say
from tests.browser.driving import card
from tests.browser.histories import fixture
from tests.site import browser_database as database

_STORE = "(all) => Object.entries(all).forEach(([name, kept]) => Object.assign(window[name], kept))"


def test_the_home_page_and_a_form_are_as_they_were_left_before_python_has_come(open_page):
    page = open_page(service_workers="block")
    idle = {"content_type": "text/javascript", "body": ""}
    page.context.route("**/site/worker.js*", lambda route: route.fulfill(**idle))
    database.visit_without_starting(page)
    page.evaluate(_STORE, fixture("browser-storage-v2.json"))
    page.goto("./")
    for words in (
        say("home-last-choice", game=say("preset-quick"), bot="sailor"),
        say("home-with-bonus"),
        say("daily-player", name="Ana"),
    ):
        expect(page.locator(".hero")).to_contain_text(words)
    expect(page.locator(".saved")).to_have_count(3)
    card(page, say("setup-shared")).click()
    second = page.get_by_role("textbox", name=say("setup-player", number=2))
    expect(second).to_have_value("Grandpa")
