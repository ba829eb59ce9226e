"""The home page's offers: to keep games safe, and to bring those of another folder."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import say
from tests.browser.driving import button, heading, press
from tests.browser.histories import fixture
from tests.site import browser_database as database
from tests.site.test_stored_formats import play_on


def offer(page):
    return page.locator(".keeping-offer")


def check_nothing_is_offered(page):
    """Another screen fetches all the words, so an offer would wait only for these two answers."""
    page.goto("./#/rules")
    expect(heading(page)).to_have_text(say("how-to-title"))
    page.go_back()
    button(page, say("home-play")).wait_for()
    page.evaluate("indexedDB.databases().then(() => navigator.storage.persisted())")
    expect(offer(page)).to_be_empty()


def test_safari_offers_its_home_screen_before_python_has_come_and_once(open_page, check_page):
    page = open_page("phone", service_workers="block", viewport={"width": 375, "height": 553})
    page.add_init_script("navigator.standalone = false")
    page.context.route("**/site/worker.js*", lambda route: None)
    page.goto("./")
    expect(offer(page)).to_have_text(say("keeping-home-screen"))
    expect(button(page, say("home-play"))).to_be_in_viewport(ratio=1)
    check_page(page)
    press(page, say("home-play"))
    expect(offer(page)).to_be_hidden()
    page.go_back()
    offer(page).get_by_role("button").tap()
    page.reload()
    check_nothing_is_offered(page)


@pytest.mark.wide
def test_another_folders_games_are_offered_and_then_a_spare_copy(open_page):
    page = open_page(service_workers="block")
    page.add_init_script("navigator.storage.persist = async () => false")
    database.restore(page, fixture("browser-database-v1.json"), "../old/")
    before = database.dump(page)
    page.goto("./")
    expect(offer(page)).to_contain_text(say("keeping-other-folder", folder="/old/"))
    button(page, say("keeping-bring")).dblclick()
    expect(offer(page)).to_contain_text(say("games-file-added", count=3))
    play_on(page)

    page.goto("./#/")
    expect(offer(page)).to_contain_text(say("keeping-copy"))
    with page.expect_download() as download:
        press(page, say("keeping-save"))
    expect(offer(page)).to_contain_text(download.value.suggested_filename)
    offer(page).get_by_role("button").click()
    check_nothing_is_offered(page)
    database.visit_without_starting(page, "../old/")
    assert database.dump(page) == before
