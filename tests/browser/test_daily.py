"""The daily fleet, played in the page."""

from datetime import UTC, datetime

from playwright.sync_api import expect

from redpeg.games.daily.fleet import fleet_of
from tests.browser.conftest import say
from tests.browser.driving import button, fire, heading, press, target, toasted
from tests.browser.fitting import check_fit

DAY = "2026-12-25"
SHIPS = [str(square) for square in fleet_of(DAY).squares()]
WATER = [str(it) for it in fleet_of(DAY).rules.squares if str(it) not in SHIPS]
# Unlike Playwright's clock, this leaves the tap guard's timers alone.
CALENDAR = """Date = class extends Date {
    constructor(...given) { super(...(given.length ? given : [Number(localStorage.now)])); }
    static now() { return Number(localStorage.now); }
}"""


def set_clock(page, *when):
    page.evaluate("(now) => localStorage.now = now", datetime(*when, tzinfo=UTC).timestamp() * 1000)


def open_daily(open_page, *when):
    """A phone in New York, five hours behind the time given."""
    page = open_page("phone", timezone_id="America/New_York")
    page.goto("./#/rules")
    set_clock(page, *when)
    page.context.add_init_script(CALENDAR)
    page.goto("./#/daily")
    page.reload()
    expect(heading(page)).to_have_text(say("daily-title"))
    return page


def shows(page, words):
    expect(page.locator("main")).to_contain_text(words)


def has_pegs(page, count):
    expect(target(page).locator(".peg")).to_have_count(count)


def type_shots(page, squares):
    field = page.get_by_label(say("fire-type"))
    for square in squares:
        field.fill(square)
        field.press("Enter")
        page.locator(f'[data-square="{square}"] .peg').wait_for(state="attached")


def test_a_try_is_resumed_past_midnight_and_shared(open_page, check_page):
    page = open_daily(open_page, 2026, 12, 26, 4, 50)
    shows(page, "25 December 2026")
    check_fit(page)
    fire(page, WATER[0])
    fire(page, SHIPS[0])
    check_page(page)

    set_clock(page, 2026, 12, 26, 5, 10)
    page.reload()
    has_pegs(page, 2)
    type_shots(page, SHIPS[1:])
    expect(heading(page)).to_have_text(say("daily-sunk", count=18))
    expect(page.locator(".verdict.cheer")).to_contain_text(say("daily-streak", count=1))
    check_fit(page)
    check_page(page)
    lines = page.get_by_label(say("daily-share")).input_value()
    assert say("daily-sunk", count=18) in lines
    assert lines.endswith(f"/#/daily/{DAY}")
    assert not [square for square in SHIPS + WATER if square in lines]
    press(page, say("daily-share-copy"))
    expect(button(page, say("link-copied"))).to_be_visible()

    press(page, say("daily-today"))
    shows(page, "26 December 2026")
    has_pegs(page, 0)
    page.goto(f"./#/daily/{DAY}")
    expect(heading(page)).to_have_text(say("daily-sunk", count=18))


def test_two_windows_share_one_try_and_no_shot_waits_for_par(open_page):
    page = open_daily(open_page, 2026, 12, 25, 15)
    page.context.route("**/par", lambda route: None)
    other = page.context.new_page()
    other.goto("./#/daily")
    other.locator(".first .armed").wait_for()
    fire(page, WATER[0])
    other.evaluate("dispatchEvent(new Event('focus'))")
    has_pegs(other, 1)

    held = []
    page.route("**/shots", lambda route: held.append(route), times=1)
    page.get_by_label(say("fire-type")).fill(SHIPS[0])
    with page.expect_request("**/shots"):
        page.keyboard.press("Enter")
    fire(other, WATER[1])
    held[0].continue_()
    toasted(page, say("daily-moved-on"))
    has_pegs(page, 2)
    shows(page, say("daily-par-coming"))


def test_other_days(open_page):
    page = open_daily(open_page, 2026, 12, 26, 4, 59)
    # Left open past midnight with no shot fired, it moves on to the new day.
    set_clock(page, 2026, 12, 26, 5, 1)
    page.route("**/par", lambda route: route.fulfill(json={"par": 17}))
    fire(page, "A-1")
    shows(page, "26 December 2026")

    page.get_by_text(say("daily-earlier")).click()
    page.get_by_role("link", name="25 Dec 2026").click()
    shows(page, say("daily-late"))
    check_fit(page)
    type_shots(page, SHIPS)
    shows(page, say("daily-at-par", par=17))
    expect(page.locator("main")).not_to_contain_text(say("daily-streak", count=1))
    assert say("daily-share-late") in page.get_by_label(say("daily-share")).input_value()

    page.goto("./#/daily/2026-12-27")
    shows(page, say("daily-error-early"))
    page.goto("./#/daily/2026-02-30")
    shows(page, say("page-not-found"))
