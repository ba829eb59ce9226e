"""The site's first screens, before Python has arrived."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import HOST, awaited
from tests.browser.conftest import say
from tests.browser.driving import button, fire, heading, middle_of, ocean, press, ships_on, square
from tests.site.unreliable_host import unreliable_host

SMALL = {"width": 375, "height": 553}
PACKS = (".bin", "/runtime/xz-")
"""Python's archives, and their decoder."""


@pytest.fixture
def host(site_folder, tmp_path):
    with unreliable_host(site_folder, tmp_path) as running:
        running.held = PACKS
        yield running


@pytest.fixture
def phone(open_page, host):
    page = open_page("phone", base_url=host.address, viewport=SMALL)
    page.goto("./")
    return page


def placed(page):
    expect(page.locator(".placing .ship")).to_have_count(5)
    return ships_on(ocean(page))


def drag_a_ship(page):
    """Moves the Patrol boat to where nothing lies, and gives the new layout."""
    before = placed(page)
    taken = {name for squares in before.values() for name in squares}
    free = next(
        f"{row}-{column}"
        for row, below in zip("ABCDEFGHI", "BCDEFGHIJ", strict=True)
        for column in range(1, 10)
        if not taken & {f"{row}-{column}", f"{row}-{column + 1}", f"{below}-{column}"}
    )
    page.mouse.move(*middle_of(square(ocean(page), before["Patrol boat"][0])))
    page.mouse.down()
    page.mouse.move(*middle_of(square(ocean(page), free)), steps=3)
    page.mouse.up()
    assert placed(page)["Patrol boat"][0] == free
    return placed(page)


def stored_games(page):
    return awaited(
        page,
        """async () => {
        const done = (request) => new Promise((give) => { request.onsuccess = give })
            .then(() => request.result);
        const database = await done(indexedDB.open("redpeg /redpeg/"));
        return done(database.transaction("logs").objectStore("logs").count());
    }""",
    )


def test_home_and_placing_are_under_200_kb_and_only_ready_waits(phone, host, check_page):
    press(phone, say("home-play"))
    first = placed(phone)
    expect(button(phone, say("placing-ready"))).to_be_in_viewport(ratio=1)
    press(phone, say("placing-shuffle"))
    assert placed(phone) != first
    layout = drag_a_ship(phone)
    page_files = [host.folder / it[1:] for it in host.asked if not any(p in it for p in PACKS)]
    sizes = [(path / "index.html" if path.is_dir() else path).stat().st_size for path in page_files]
    assert 50_000 < sum(sizes) < 200_000

    press(phone, say("placing-ready"))
    expect(phone.get_by_text(say("site-downloading"))).to_be_visible()
    phone.wait_for_function("() => Math.abs(document.querySelector('progress').value - 0.5) < 0.01")
    check_page(phone)
    phone.go_back()
    expect(phone.get_by_role("progressbar")).to_be_hidden()
    expect(phone.locator(".saved")).to_have_count(1)
    press(phone, say("home-play"))
    assert placed(phone) == layout
    press(phone, say("placing-ready"))
    phone.reload()
    assert placed(phone) == layout

    button(phone, say("placing-ready")).dblclick(force=True)
    host.release()
    fire(phone, "A-1")
    assert ships_on(ocean(phone)) == layout
    assert stored_games(phone) == 1


def test_two_on_one_device_start_placing_and_a_failed_download_is_told_and_tried_again(phone, host):
    host.cut = PACKS
    host.release()
    phone.goto("./#/new/shared")
    expect(heading(phone)).to_have_text(say("setup-shared"))
    for field, name in zip(phone.get_by_role("textbox").all(), ("Ana", "Bo"), strict=True):
        field.fill(name)
    press(phone, say("setup-start"))
    press(phone, say("cover-lift", name="Ana"))
    placed(phone)
    press(phone, say("placing-ready"))
    expect(phone.get_by_text(say("site-download-failed"))).to_be_visible()
    host.cut = ()
    expect(heading(phone)).to_have_text(say("cover-pass", name="Bo"))


def test_over_plain_http_it_plays_and_the_list_of_games_fills_in_without_a_jump(open_page, host):
    host.release()
    page = open_page("phone", base_url=host.address.replace("127.0.0.1", HOST))
    page.goto("./")
    assert page.evaluate("[navigator.serviceWorker, crypto.subtle]") == [None, None]
    for resigns in (True, False):
        press(page, say("home-play"))
        press(page, say("placing-ready"))
        fire(page, "A-1")
        if resigns:
            press(page, say("resign-button"))
            press(page, say("resign-yes"))
            page.get_by_text(say("result-accuracy")).first.wait_for()
        page.goto("./#/")

    waiting = []
    page.context.route("**/site/worker.js*", lambda route: waiting.append(route))
    page.reload()
    expect(page.get_by_text(say("saved-outline"))).to_have_count(1)
    tops = "(cards) => cards.map((card) => card.offsetTop)"
    before = page.locator(".link-card").evaluate_all(tops)
    waiting[0].continue_()
    expect(page.get_by_text(say("saved-outline"))).to_have_count(0)
    expect(page.locator(".saved")).to_have_count(1)
    assert page.locator(".link-card").evaluate_all(tops) == before
    expect(page.get_by_text(say("site-offline"))).to_have_count(0)


def test_with_no_server_a_child_is_offered_other_ways_to_play_together(phone, check_page):
    together = phone.get_by_role("region", name=say("home-together")).get_by_role("link")
    expect(together).to_have_count(3)
    hashes = together.evaluate_all("(all) => all.map((link) => link.hash)")
    assert hashes == ["#/new/shared", "#/calls", "#/table"]
    for address, words in (("new/friend", "site-no-links"), ("join", "site-no-codes")):
        phone.goto(f"./#/{address}")
        expect(phone.get_by_text(say(words))).to_be_visible()
        links = phone.locator("main a").evaluate_all("(all) => all.map((link) => link.hash)")
        assert links == ["#/new/shared", "#/calls"]
        check_page(phone)
        phone.go_back()
    licences = phone.get_by_role("link", name=say("site-licences"))
    assert "Pyodide" in phone.request.get(licences.get_attribute("href")).text()
    phone.goto("./#/table")
    expect(heading(phone)).to_have_text(say("table-lobby-title"))
    expect(phone.get_by_text(say("table-lobby-phone"))).to_have_count(0)


@pytest.mark.parametrize(
    "ageing",
    [
        "delete window.WebAssembly",
        "delete window.HTMLDialogElement",
        "CSS.supports = (what) => !what.includes(':has')",
    ],
)
def test_a_browser_that_is_too_old_is_told_so_and_downloads_no_python(open_page, host, ageing):
    page = open_page("phone", base_url=host.address)
    page.add_init_script(ageing)
    page.goto("./")
    expect(page.locator("#too-old")).to_be_visible()
    expect(page.get_by_role("button")).to_have_count(0)
    assert [path for path in host.asked if "worker.js" in path] == []


def test_chromium_reads_the_manifest_and_each_icon_is_its_stated_size(phone):
    found = phone.context.new_cdp_session(phone).send("Page.getAppManifest")
    assert found["errors"] == []
    icons = {icon["src"]: icon["sizes"] for icon in json.loads(found["data"])["icons"]}
    icons[phone.locator("[rel=apple-touch-icon]").get_attribute("href")] = "180x180"
    measure = """async (src) => {
        const image = Object.assign(new Image(), { src });
        await image.decode();
        return `${image.width}x${image.height}`;
    }"""
    assert {src: awaited(phone, measure, src) for src in icons} == icons
    assert sorted(icons.values()) == ["180x180", "192x192", "512x512", "512x512"]
