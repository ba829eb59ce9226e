"""Whatever happens to the tab, the browser, the worker or the storage, a game is still there."""

import pytest
from playwright.sync_api import expect

from redpeg import Fleet, Rules
from tests.browser.conftest import say
from tests.browser.driving import YOU, about, fire, heading, press, square, target, toasted
from tests.browser.profiles import Profile
from tests.browser.transports import WIRE
from tests.site import browser_database as database
from tests.site.hosting import hosted

# One of the computer's next shots is written, and its transaction kept from ever completing.
STALL = """(which) => new Promise((stalled) => {
    const { add } = IDBObjectStore.prototype;
    let shots = 0;
    IDBObjectStore.prototype.add = function (row) {
        const spin = () => { this.count().onsuccess = spin; };
        if (row.event.includes('"key":null') && ++shots === which) {
            spin();
            postMessage({ stalled: true });
        }
        return add.call(this, row);
    };
    stalled();
})"""
OVERFILL = """
const opening = indexedDB.open("ballast");
opening.onupgradeneeded = () => opening.result.createObjectStore("ballast");
try {
    const transaction = (await done(opening)).transaction("ballast", "readwrite");
    transaction.objectStore("ballast").put(new Uint8Array(1e6), 1);
    return await new Promise((resolve) => {
        transaction.onabort = transaction.oncomplete = () => resolve(transaction.error?.name);
    });
} catch (error) { return error.name; }
"""
NO_DATABASE = (
    """IDBFactory.prototype.open = () => { throw new DOMException("", "SecurityError") }"""
)
NO_LOCAL_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("", "SecurityError"); } })"""


@pytest.fixture
def page(open_page):
    """With no service worker, which would fetch and check the whole site for each test."""
    return open_page(service_workers="block")


def start(page, preset="salvo"):
    page.goto("./#/new/computer")
    for value in (preset, "me"):  # either may be folded away
        page.locator(f'input[value="{value}"]').dispatch_event("click")
    press(page, say("setup-place-ships"))
    press(page, say("placing-ready"))
    page.locator(".first .armed").wait_for()
    return page


def shows(page, fired, received):
    expect(target(page).locator(".peg")).to_have_count(fired)
    expect(page.locator(".log li.opponent")).to_have_count(received)
    expect(heading(page)).to_have_text(about("turn", YOU))


def shots(page):
    """In the store: "m" for each of mine, and "c" for each of the computer's."""
    fired = (event for event in database.events(page) if event["type"] == "fired")
    return "".join("m" if event["key"] else "c" for event in fired)


def miss_five(page):
    """So that no ship is sunk, and the computer has five shots."""
    fleet = Fleet.place(Rules.preset("salvo"), database.events(page)[0]["bot_fleet"])
    *first, last = map(str, sorted(set(fleet.rules.squares) - set(fleet.squares()))[:5])
    for name in first:
        fire(page, name)
    # Its peg is not waited for, since the computer may stall before the page has looked.
    page.locator(".first .armed").wait_for()
    square(target(page), last).click(force=True)


def stall(page, which):
    """Then `window.stalled` says when the computer has got that far."""
    page.workers[0].evaluate(STALL, which)
    page.evaluate(
        "wire.workers[0].addEventListener('message', (m) => window.stalled ||= m.data.stalled)"
    )


def stop_in_the_computers_turn(page):
    page.context.add_init_script(path=WIRE)
    stall(start(page), 3)
    miss_five(page)
    page.wait_for_function("() => window.stalled")


def resume_from_home(page, address="./"):
    page.goto(address)
    # A killed browser may not have written down that the placing was finished, and list that too.
    page.get_by_role("region", name=say("home-unfinished")).locator("a[href*=game]").click()
    return page


def notice(page):
    return page.locator(".storage-notice")


@pytest.mark.wide
def test_a_killed_browser_keeps_its_daily_shots_and_a_game_in_mid_turn(browser, site, tmp_path):
    profile = Profile(browser.browser_type, tmp_path, site)
    page = profile.open(service_workers="block").new_page()
    stop_in_the_computers_turn(page)
    profile.kill()

    page = resume_from_home(profile.open(service_workers="block").new_page())
    shows(page, 5, 5)
    assert shots(page) == "mmmmmccccc"
    page.goto("./#/daily")
    page.locator(".daily").wait_for()
    for number in range(12):
        fire(page, f"{'AB'[number % 2]}-{number // 2 + 1}")
    expect(page.locator(".daily-tally")).not_to_contain_text(say("daily-par-coming"))
    tally = page.locator(".daily-tally").inner_text()
    assert say("daily-par-failed") not in tally
    profile.kill()

    with profile.open(service_workers="block") as context:
        page = context.new_page()
        page.goto("./#/daily")
        expect(target(page).locator(".peg")).to_have_count(12)
        expect(page.locator(".daily-tally")).to_have_text(tally)


def test_two_tabs_keep_up_with_one_game_and_the_computer_fires_once(page):
    page.add_init_script(path=WIRE)
    other = start(page, "classic").context.new_page()
    other.goto(page.url)
    for count, tab in enumerate([page, other] * 2, 1):
        fire(tab, f"A-{count}")
        for watching in (page, other):
            shows(watching, count, count)
    assert shots(page) == "mc" * 4

    # A tab that is closed in the computer's turn leaves the rest of it to the other.
    stall(page, 1)
    square(target(page), "A-5").click(force=True)
    page.wait_for_function("() => window.stalled")
    page.close()
    other.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    shows(other, 5, 5)
    assert shots(other) == "mc" * 5


@pytest.mark.wide
def test_a_worker_that_dies_is_replaced_and_each_move_counts_once(page):
    def lose_the_next_answer():
        page.evaluate("""() => { wire.change.resign = () => {
            delete wire.change.resign;
            wire.workers.at(-1).terminate();
            return null;
        } }""")

    stop_in_the_computers_turn(page)
    page.evaluate("wire.workers[0].terminate()")
    shows(page, 5, 5)

    # Pyodide cannot survive an exception that passes through its own frames.
    page.workers[-1].evaluate("""() => {
        console.error = () => {};
        onunhandledrejection = (event) => event.preventDefault();
        Date.now = () => { throw new Error("A fatal error.") };
    }""")
    fire(page, "J-10")
    lose_the_next_answer()
    press(page, say("resign-button"))
    press(page, say("resign-yes"))
    expect(heading(page)).to_have_text(about("result-won", say("bot-cadet")))
    assert [event["type"] for event in database.events(page)[-2:]] == ["fired", "lost"]
    assert shots(page) == "mmmmmcccccm"
    assert page.evaluate("[wire.workers.length, toasts]") == [4, []]


def test_a_download_that_fails_is_said_and_tried_again(page):
    page.context.route("**/runtime/**", lambda route: route.abort())
    page.goto("./#/table/new/grid")
    press(page, say("setup-start"))
    expect(page.locator(".problem")).to_have_text(say("worker-failed"))
    page.context.unroute("**/runtime/**")
    press(page, say("setup-start"))
    expect(page.locator(".board.target")).to_be_visible()


@pytest.mark.wide
def test_a_full_device_says_so_and_the_game_goes_on_once_there_is_room(page):
    def set_quota(**size):
        devtools.send("Storage.overrideQuotaForOrigin", {"origin": page.evaluate("origin"), **size})

    devtools = page.context.new_cdp_session(page)
    database.visit_without_starting(page)
    set_quota(quotaSize=500_000)
    start(page, "classic")
    fire(page, "A-1")
    shows(page, 1, 1)
    set_quota(quotaSize=1)
    # Chromium goes by the room that it last found, until a write is too big for that.
    assert database.run(page, OVERFILL) == "QuotaExceededError"
    square(target(page), "A-2").click(force=True)
    expect(notice(page)).to_have_text(say("storage-error-full"))
    toasted(page, say("storage-error-full"))
    game = page.url
    page.goto("./#/daily")
    page.evaluate("toasts.length = 0")
    page.locator(".daily .armed").wait_for()
    square(target(page), "A-2").click(force=True)
    toasted(page, say("storage-error-full"))
    expect(target(page).locator(".peg")).to_have_count(0)
    page.goto(game)
    page.reload()
    shows(page, 1, 1)

    set_quota()
    fire(page, "A-2")
    shows(page, 2, 2)
    expect(notice(page)).to_be_empty()
    assert shots(page) == "mcmc"


@pytest.mark.wide
def test_with_no_storage_at_all_the_player_is_told_and_can_play(phone, check_page):
    phone.add_init_script(f"{NO_DATABASE}; {NO_LOCAL_STORAGE}")
    fire(start(phone, "classic"), "A-1")
    shows(phone, 1, 1)
    expect(notice(phone)).to_have_text(say("storage-off"))
    check_page(phone)
    notice(phone).get_by_role("button").tap()
    expect(notice(phone)).to_be_empty()
    phone.reload()
    expect(phone.locator("main")).to_contain_text(say("storage-no-game"))


@pytest.mark.wide
def test_games_need_no_local_storage_and_outlast_a_closed_connection(page):
    page.add_init_script(NO_LOCAL_STORAGE)
    page.add_init_script("navigator.storage.persist = async () => { window.asked = true }")
    page.goto("./")
    expect(heading(page)).to_be_visible()
    assert page.evaluate("window.asked") is None
    start(page, "classic")
    assert page.evaluate("window.asked")
    page.workers[0].evaluate("""() => {
        const { transaction } = IDBDatabase.prototype;
        IDBDatabase.prototype.transaction = function (...args) {
            IDBDatabase.prototype.transaction = transaction;
            this.close();
            return this.transaction(...args);
        };
    }""")
    fire(page, "A-1")
    shows(page, 1, 1)
    assert page.evaluate("toasts") == []
    shows(resume_from_home(page.context.new_page()), 1, 1)


@pytest.mark.wide
def test_a_later_release_is_never_blocked_and_its_database_is_left_alone(page):
    start(page, "classic")
    database.run(page, "(await done(open(given))).close()", 999)
    before = database.dump(page)
    square(target(page), "A-1").click(force=True)
    expect(notice(page)).to_have_text(say("storage-error-newer"))
    page.reload()
    expect(notice(page)).to_have_text(say("storage-off-newer"))
    fire(start(page, "classic"), "A-1")
    assert database.dump(page) == before


def test_an_opening_that_another_tab_blocks_says_so_and_goes_on_when_it_closes(page):
    other = page.context.new_page()
    database.visit_without_starting(other)
    database.run(
        other, f"window.held = await done(open()); indexedDB.deleteDatabase({database.NAME})"
    )
    page.goto("./")
    expect(notice(page)).to_have_text(say("storage-waiting"))
    other.close()
    expect(page.get_by_role("button", name=say("home-play"), exact=True)).to_be_visible()
    expect(notice(page)).to_be_empty()


@pytest.mark.wide
def test_copies_of_the_site_in_two_folders_keep_their_own_games(open_page, site_folder, tmp_path):
    for name in ("one", "two"):
        (tmp_path / name).symlink_to(site_folder)
    with hosted(tmp_path / "one") as address:
        page = open_page(base_url=address)
        fire(start(page, "classic"), "A-1")
        page.goto("../two/#/table/new/grid")
        press(page, say("setup-start"))
        page.locator(".board.target").wait_for()
        page.goto("../two/")
        listed = page.get_by_role("region", name=say("home-unfinished")).get_by_role("link")
        expect(listed).to_contain_text([say("table-page-grid-title")])
        expect(listed).to_have_count(1)
        database.run(page, "(await done(open(given))).close()", 999)
        shows(resume_from_home(page), 1, 1)
