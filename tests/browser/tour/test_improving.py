"""The tour: reviews, lessons, practice, the daily fleet and My games."""

import pytest
from playwright.sync_api import expect

from redpeg.games.daily.fleet import fleet_of
from tests.browser.driving import fire, sit, square
from tests.browser.histories import choose_person, win
from tests.browser.tour.touring import (
    COLD_SOLVER_MS,
    open_dialogs,
    press,
    tap_on,
    visit,
    visits,
    words,
)
from tests.server.players import friends
from tests.support import ROOT

pytestmark = pytest.mark.wide
RECORD = (ROOT / "tests/fixtures/record-v1-classic.txt").read_text()


def test_a_pasted_record(page):
    visit(page, "review")
    for text in ("", RECORD.replace("First: ", "First: 42 ")):
        page.locator("textarea").fill(text)
        press(page, "review-form-button")
        expect(page.locator(".problem")).not_to_be_empty()
    page.locator("textarea").fill(RECORD)
    press(page, "review-form-button")
    page.locator(".shot-verdict").wait_for(timeout=COLD_SOLVER_MS)
    for player in page.get_by_role("radio").all():
        player.check()
        for _ in range(12):
            press(page, "review-page-next")


@visits("learn/*", "practise/*")
def test_lessons_and_practice(page):
    visit(page, "learn")
    for lesson, taps in {"name": ["C-3"], "checkerboard": ["A-2", "D-1", "D-5"]}.items():
        visit(page, f"learn/{lesson}")
        for name in taps:
            square(page, name).tap()
        page.locator(".learn-words.done" if taps[1:] else ".gold").first.wait_for()
    keep = "(record) => localStorage.setItem('redpeg.v1.pasted-record', JSON.stringify(record))"
    page.evaluate(keep, RECORD)
    visit(page, "practise/1/review/record")
    page.locator(".practice").wait_for(timeout=COLD_SOLVER_MS)
    square(page, "E-7").tap()
    press(page, "practise-choose", square="E-7")
    press(page, "practise-again")


@visits("daily/*")
def test_the_daily_fleet(page):
    visit(page, "daily/2026-01-02")
    for place in fleet_of("2026-01-02").squares():
        fire(page, str(place))
    page.get_by_label(words("daily-share")).wait_for()
    visit(page, "daily")


@visits("history", "history/:")
def test_my_games(page, http):
    visit(page, "history")
    ana, bo = friends(http)
    win(ana, bo)
    sit(page, ana)
    visit(page, "history")
    page.locator(".skill-chart circle").wait_for(timeout=COLD_SOLVER_MS)
    tap_on(page, page.locator(".rounds a").first)
    page.locator(".shot-verdict").wait_for(timeout=COLD_SOLVER_MS)
    open_dialogs(page, "replay-title")


def test_two_people_on_one_device(page):
    visit(page, "")
    press(page, "home-play")
    press(page, "placing-ready")
    fire(page, "A-1")
    game = page.url.partition("#/")[2]
    visit(page, "new/shared")
    for field, name in zip(page.get_by_role("textbox").all(), ("Ana", "Bo"), strict=True):
        field.fill(name)
    press(page, "setup-start")
    tap_on(page, page.get_by_role("dialog").get_by_role("button", name="Ana"))
    page.locator(".cover").wait_for()
    visit(page, "history")
    choose_person(page, "Bo")
    open_dialogs(page, "history-add", "history-erase")
    visit(page, "")
    visit(page, game)
    press(page, "cover-lift", name="Ana")
    press(page, "resign-button")
    press(page, "resign-yes")
    page.locator(".result").wait_for()
    visit(page, "games")
