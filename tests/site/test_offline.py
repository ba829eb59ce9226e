"""The service worker: playing with no network, downloads that are cut short, and new versions."""

import json
import re
import shutil
import time
from collections import Counter
from contextlib import suppress

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import awaited
from tests.browser.conftest import say
from tests.browser.driving import button, fire, heading, press, target
from tests.browser.test_languages import change_language, choose
from tests.site.test_solver_in_play import start_game
from tests.site.unreliable_host import unreliable_host
from tests.support import words_in
from tools.site.build import write_page

SERVER = "https://games.example.org"
SCRIPT = "/redpeg/service-worker.js"
TINY = """localStorage["redpeg.v1.choice"] = JSON.stringify({bot: "admiral", rules: {
    rows: 3, columns: 3, ships: [{name: "Tug", length: 2}], salvo: false, announce: "ship",
    touching: true, extra_shot_on_hit: false}})"""
UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") await new Promise((go) => { worker.onstatechange = go });
    return registration.waiting ? "whole" : "not whole";
}"""


@pytest.fixture(scope="module")
def next_version(site_folder, tmp_path_factory):
    """The same Python, and a page that knows of a server."""
    folder = tmp_path_factory.mktemp("next")
    shutil.copytree(site_folder / "runtime", folder / "runtime")
    write_page(folder, SERVER)
    return folder


@pytest.fixture
def host(site_folder, tmp_path):
    with unreliable_host(site_folder, tmp_path) as running:
        yield running


@pytest.fixture
def page(open_page, host):
    return open_page(base_url=host.address)


def works_offline(page):
    return page.get_by_text(say("site-offline"))


def go_offline(page, host):
    host.go_away()
    page.context.set_offline(True)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def version(page):
    return page.locator("html").get_attribute("data-version")


def expect_new_version(page, old):
    """Chromium lets a version take over once the old worker has gone idle. A debugger keeps it from
    doing so if it had a request at that moment, so this stops it as the browser otherwise would.
    """
    devtools = page.context.new_cdp_session(page)
    devtools.send("ServiceWorker.enable")
    for _ in range(3):
        with suppress(AssertionError):
            expect(page.locator("html")).not_to_have_attribute("data-version", old, timeout=12_000)
            return
        devtools.send("ServiceWorker.stopAllWorkers")
    expect(page.locator("html")).not_to_have_attribute("data-version", old)


def files_of(site, languages=("en",)):
    """Those that a device needs, if it has used these languages."""
    paths = [path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file()]
    wanted = tuple(f"messages/{code}" for code in languages)
    return [it for it in paths if it.startswith(wanted) or not re.match(r"messages/.*\.json", it)]


def stored(page):
    return awaited(
        page,
        """async () => Object.fromEntries(await Promise.all(
        (await caches.keys()).filter((name) => name.startsWith("redpeg.files")).map(async (name) =>
            [name.split("/").at(-2), (await (await caches.open(name)).keys()).length])))""",
    )


def test_one_visit_fetches_each_file_once_and_then_a_whole_game_needs_no_network(
    page, host, site_folder, check_page
):
    page.goto("./")
    expect(works_offline(page)).to_be_visible()
    check_page(page)
    expected = {f"/redpeg/{path}".removesuffix("index.html") for path in files_of(site_folder)}
    assert set(host.asked) == expected
    assert {path for path, times in Counter(host.asked).items() if times > 1} <= {SCRIPT}

    page.evaluate(TINY)
    go_offline(page, host)
    page.goto("sheet.html")
    expect(page.locator(".sheet")).to_be_visible()
    page.goto("./")
    press(page, say("home-play"))
    press(page, say("placing-ready"))
    press(page, say("hint-card-ask"))
    page.locator(".square.hint").wait_for()
    review = page.get_by_role("link", name=say("result-review"), exact=True)
    for name in (f"{row}-{column}" for row in "ABC" for column in (1, 2, 3)):
        page.locator(".first .armed").or_(review).wait_for()
        if review.is_visible():
            break
        # The last shot takes the grid away, so its peg is not waited for.
        shots = target(page).locator(".peg").count()
        target(page).locator(f'[data-square="{name}"]').click(force=True)
        target(page).locator(".peg").nth(shots).or_(review).first.wait_for(state="attached")
    review.click()
    page.locator(".shot-verdict").wait_for()


@pytest.mark.wide
def test_a_download_that_was_cut_short_is_completed_later_and_keeps_what_it_had(page, host):
    host.cut = ("runtime/solver",)
    page.goto("./")
    deadline = time.monotonic() + 120
    while not any("runtime/solver" in path for path in host.asked):
        assert time.monotonic() < deadline
        expect(works_offline(page)).to_be_hidden()
        page.wait_for_timeout(100)
    press(page, say("home-play"))
    press(page, say("placing-ready"))
    fire(page, "A-1")
    page.goto("./#/")
    expect(works_offline(page)).to_be_hidden()
    page.goto("about:blank")

    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    host.cut, host.asked = (), []
    page.goto("./")
    expect(works_offline(page)).to_be_visible()
    (fetched,) = set(host.asked) - {SCRIPT}
    assert "runtime/solver" in fetched


@pytest.mark.wide
def test_a_new_version_arrives_whole_and_waits_until_no_tab_is_in_a_game(
    page, host, next_version, tmp_path_factory
):
    page.goto("./")
    expect(works_offline(page)).to_be_visible()
    old = version(page)
    press(page, say("home-play"))
    press(page, say("placing-ready"))
    fire(page, "A-1")
    game = page.url

    # A host in the middle of an upload: one file is of the right size, but is not the build's.
    damaged = shutil.copytree(next_version, tmp_path_factory.mktemp("damaged") / "site")
    sheet = damaged / "sheet.html"
    sheet.write_bytes(sheet.read_bytes().replace(b"Redpeg", b"Oldpeg"))
    host.publish(damaged)
    host.asked = []
    assert awaited(page, UPDATE) == "not whole"
    host.publish(next_version)
    assert awaited(page, UPDATE) == "whole"
    assert [path for path in host.asked if "/runtime/" in path] == []

    other = page.context.new_page()
    other.goto("./")
    expect(works_offline(other)).to_be_visible()
    fire(page, "A-2")
    assert (version(page), version(other)) == (old, old)
    other.goto("./#/rules")
    expect(heading(other)).to_have_text(say("how-to-title"))
    other.close()

    go_offline(page, host)
    page.get_by_role("link", name=say("page-home-link")).click()
    expect_new_version(page, old)
    expect(works_offline(page)).to_be_visible()
    assert stored(page) == {"redpeg": len(files_of(next_version)) - 1}
    page.goto(game)
    fire(page, "A-3")
    expect(target(page).locator(".peg")).to_have_count(3)


@pytest.mark.wide
def test_a_page_left_at_home_is_updated_and_a_copy_in_another_folder_is_not(
    page, host, site_folder, next_version
):
    host.publish(site_folder, "copy")
    for address in ("../copy/", "./"):
        page.goto(address)
        expect(works_offline(page)).to_be_visible()
    old = version(page)
    host.publish(next_version)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect_new_version(page, old)
    for title, path in (("setup-friend", "new/friend"), ("join-title", "join")):
        link = page.get_by_role("link", name=say(title))
        expect(link).to_have_attribute("href", f"{SERVER}/#/{path}")
    page.goto("./#/join/id/invite")
    expect(page.locator("main a").first).to_have_attribute("href", f"{SERVER}/#/join/id/invite")

    go_offline(page, host)
    page.goto("../copy/")
    expect(button(page, say("home-play"))).to_be_visible()
    assert version(page) == old
    assert stored(page)["copy"] == len(files_of(site_folder)) - 1


@pytest.mark.wide
def test_each_language_that_was_used_works_offline_even_after_an_update(page, host, next_version):
    russian = words_in("ru")
    page.goto("./")
    expect(works_offline(page)).to_be_visible()
    old = version(page)
    choose(page, "ru")
    expect(page.get_by_text(russian("site-offline"))).to_be_visible()
    host.publish(next_version)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect_new_version(page, old)

    go_offline(page, host)
    page.goto("./#/rules")
    page.reload()
    expect(heading(page)).to_have_text(russian("how-to-title"))
    assert stored(page) == {"redpeg": len(files_of(next_version, ("en", "ru"))) - 1}
    change_language(page, "Deutsch")
    expect(page.get_by_text(russian("settings-language-failed"))).to_be_visible()
    press(page, "English")
    expect(heading(page)).to_have_text(say("how-to-title"))


@pytest.mark.wide
def test_a_half_downloaded_version_that_the_host_has_replaced_gives_way(page, host, next_version):
    host.cut = (".bin",)
    page.goto("./")
    old = version(page)
    press(page, say("home-play"))
    expect(page.get_by_text(say("site-download-failed"))).to_be_visible()
    host.publish(next_version)
    assert awaited(page, UPDATE) == "not whole"
    host.cut = ()
    page.goto("./#/")
    expect_new_version(page, old)
    expect(page.locator(".saved")).to_have_count(1)


@pytest.mark.wide
@pytest.mark.parametrize("service_workers", ["allow", "block"])
def test_the_admiral_gets_ready_though_the_host_has_replaced_its_pack(
    open_page, host, site_folder, tmp_path_factory, service_workers
):
    newer = tmp_path_factory.mktemp("newer")
    runtime = shutil.copytree(site_folder / "runtime", newer / "runtime")
    index = json.loads((runtime / "packs.json").read_bytes())
    solver = index["solver"][0]
    solver["name"] = (runtime / solver["name"]).rename(runtime / "solver-newer.bin").name
    (runtime / "packs.json").write_text(json.dumps(index))
    write_page(newer)

    host.cut = ("runtime/solver",)
    page = open_page(base_url=host.address, service_workers=service_workers)
    start_game(page, "admiral")
    fire(page, "A-1")
    old = version(page)
    host.publish(newer)
    host.cut = ()
    expect_new_version(page, old)
    fire(page, "J-9")  # which must wait for the reply
