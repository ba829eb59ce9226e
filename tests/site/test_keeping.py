"""The home page's offers: to keep games safe, and to bring those of another folder."""

from playwright.sync_api import expect

from tests.browser.conftest import say
from tests.browser.driving import button, press
from tests.browser.histories import fixture
from tests.site import browser_database as database
from tests.site.test_stored_formats import play_on


def offer(page):
    return page.locator(".keeping-offer")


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
    offer(page).wait_for(state="attached")
    page.evaluate("Promise.all([indexedDB.databases(), navigator.storage.persisted()])")
    expect(offer(page)).to_be_empty()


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
    page.evaluate("Promise.all([indexedDB.databases(), navigator.storage.persisted()])")
    expect(offer(page)).to_be_empty()
    database.visit_without_starting(page, "../old/")
    assert database.dump(page) == before
