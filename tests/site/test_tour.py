"""The tour of tests/browser/tour, on the site's own screens."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import fire, heading
from tests.browser.tour.conftest import faults, page  # noqa: F401
from tests.browser.tour.touring import look, press, visits, words
from tests.site.unreliable_host import unreliable_host


@pytest.fixture
def host(site_folder, tmp_path):
    with unreliable_host(site_folder, tmp_path) as running:
        yield running


@visits("place", "games")
@pytest.mark.wide
def test_the_first_visit(host, page):  # noqa: F811
    def shows(key):
        expect(page.get_by_text(words(key)).first).to_be_visible()
        look(page)

    host.cut = (".bin",)
    for address, key in (("new/friend", "site-no-links"), ("join", "site-no-codes")):
        page.goto(f"{host.address}#/{address}")
        shows(key)
    shows("site-download-failed")
    host.cut, host.held = (), (".bin",)
    page.evaluate("location.hash = '#/'")
    press(page, "home-play")
    press(page, "placing-ready")
    shows("site-downloading")
    page.go_back()
    shows("saved-place-yours")
    press(page, "home-play")
    press(page, "placing-ready")
    host.release()
    page.locator(".first .armed").wait_for()
    page.go_back()
    shows("site-offline")
    page.reload()
    shows("saved-outline")
    shows("keeping-copy")
    page.goto(f"{host.address}#/games")
    heading(page).wait_for()


@pytest.mark.wide
def test_a_battle_under_the_notice_that_games_are_not_kept(host, page):  # noqa: F811
    page.add_init_script("IDBFactory.prototype.open = () => { throw new DOMException() }")
    page.goto(host.address)
    page.get_by_text(words("storage-off")).wait_for()
    press(page, "home-play")
    press(page, "placing-ready")
    fire(page, "A-1")
