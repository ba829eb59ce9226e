"""How the page's files arrive from a server, and what it says when they do not."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import say
from tests.browser.driving import button, card, fire, heading, press, toasted


@pytest.fixture
def server(plain_server):
    return plain_server


def test_all_that_the_first_shot_needs_is_under_200_kb(page):
    page.goto("/")
    press(page, say("home-play"))
    press(page, say("placing-ready"))
    fire(page, "A-1")
    sizes = page.evaluate("performance.getEntries().map((entry) => entry.transferSize ?? 0)")
    assert 20_000 < sum(sizes) < 200_000


@pytest.mark.parametrize("path", ["/", "/static/sheet.html"])
def test_a_catalogue_that_fails_to_load_leaves_a_page_that_says_so(browser, server, path):
    with browser.new_page() as page:
        page.route("**/messages/en.json", lambda route: route.abort())
        page.goto(server.site + path)
        expect(page.locator("#not-loaded")).to_be_visible()


@pytest.mark.parametrize(
    ("lack", "told"),
    [
        ("delete window.HTMLDialogElement", True),
        ("delete AbortSignal.timeout", True),  # iOS 15
        ("CSS.supports = () => false", True),  # Chrome 104
        ("delete window.WebAssembly", False),
    ],
)
def test_a_browser_is_told_if_it_is_too_old_for_a_servers_page(page, lack, told):
    page.add_init_script(lack)
    page.goto("/")
    expect(page.locator("#too-old") if told else button(page, say("home-play"))).to_be_visible()


def test_the_catalogue_is_fetched_once_and_before_the_scripts_that_read_it(page):
    asked = []
    page.on("request", lambda request: asked.append(request.url.rpartition("/")[2]))
    page.goto("/")
    expect(button(page, say("home-play"))).to_be_visible()
    assert asked.count("en.json") == 1
    assert asked.index("en.json") < asked.index("messages.js")


@pytest.mark.parametrize("path", ["/", "/static/index.html"])
def test_the_page_works_from_a_folder_of_its_host(page, server, path):
    outside = []

    def serve(route):
        _, folder, rest = route.request.url.partition("/games/redpeg/")
        if not folder:
            outside.append(route.request.url)
            return route.abort()
        headers = route.request.headers | {"origin": server.url}
        return route.fulfill(response=route.fetch(url=f"{server.url}/{rest}", headers=headers))

    page.route("**/*", serve)
    page.goto(f"/games/redpeg{path}")
    page.get_by_role("link", name=say("table-lobby-title")).click()
    page.get_by_role("link", name=say("table-lobby-sheet")).click()
    expect(page.locator(".sheet")).to_be_visible()
    page.get_by_role("link", name=say("sheet-back")).click()
    expect(heading(page)).to_have_text(say("table-lobby-title"))
    assert outside == []


def test_a_screen_that_failed_while_the_server_was_away_opens_once_it_is_back(page):
    page.goto("/")
    expect(button(page, say("home-play"))).to_be_visible()
    page.context.set_offline(True)
    card(page, say("table-lobby-title")).click()
    expect(page.get_by_text(say("page-file-missing"))).to_be_visible()
    press(page, say("page-try-again"))
    toasted(page, say("connection-unreachable"))
    page.context.set_offline(False)
    page.get_by_role("link", name=say("page-home"), exact=True).click()
    card(page, say("table-lobby-title")).click()
    expect(heading(page)).to_have_text(say("table-lobby-title"))


def test_a_slow_screen_says_that_it_is_loading(page):
    page.route("**/home/home.js", lambda route: None)
    page.goto("/", wait_until="domcontentloaded")
    expect(page.get_by_text(say("page-loading"))).to_be_visible()
