"""The tour: games at the table, and Call your shots."""

from string import ascii_uppercase

import pytest

from tests.browser.driving import deal, square, tap
from tests.browser.tour.touring import (
    COLD_SOLVER_MS,
    WORDING,
    choose_own_letters,
    press,
    tap_on,
    visit,
    visits,
    words,
)
from tests.support import SHIPS

pytestmark = pytest.mark.wide


def answer(page, result, ship=None):
    for name in filter(
        None, [words("table-button-result", result=result), ship and WORDING.ship(ship)]
    ):
        tap_on(page, page.locator(".dock").get_by_role("button", name=name).first)
        page.locator("[aria-busy=false]").wait_for()


def test_the_computer_against_a_real_board(page):
    visit(page, "table/new/computer")
    page.locator("[value=opponent]").check()
    choose_own_letters(page)
    press(page, "table-setup-computer-start")
    shown = page.locator(".big-square").inner_text()
    called = ascii_uppercase[WORDING.row_letters.index(shown[0])] + shown[1:]
    answer(page, "sunk", "Carrier")
    page.get_by_text(words("table-refused-answer")).first.wait_for()
    press(page, "table-button-answer-again", square=called)
    answer(page, "miss")
    press(page, "resign-button")
    press(page, "resign-yes")
    page.get_by_text(words("table-button-play-again")).wait_for()
    assert page.evaluate("spoken")
    visit(page, "table")


@visits(":/:/review", "table/:/*")
def test_a_target_grid_kept_against_a_person(page):
    visit(page, "table/new/grid")
    choose_own_letters(page)
    press(page, "setup-start")
    for name, *told in (("D-4", "miss"), ("D-3", "hit", "Carrier"), ("D-5", "hit", "Carrier")):
        square(page, name).tap()
        answer(page, *told)
    press(page, "table-button-search")
    press(page, "table-button-wrong")
    answer(page, "hit", "Carrier")
    square(page, "D-5").tap()
    press(page, "table-button-remove-peg")
    press(page, "table-page-odds")
    page.locator(".square.hint").wait_for(timeout=COLD_SOLVER_MS)
    press(page, "table-end-button")
    press(page, "table-end-yes")
    tap_on(page, page.get_by_role("link", name=words("result-review"), exact=True))
    page.locator(".review-marks").wait_for(timeout=COLD_SOLVER_MS)
    visit(page, "")


@visits("calls", "calls/:/*")
def test_call_your_shots(page):
    deal(page, SHIPS)
    visit(page, "calls")
    press(page, "setup-place-ships")
    page.locator("[value=opponent]").check()
    page.locator("[value=salvo]").check()
    choose_own_letters(page)
    press(page, "setup-place-ships")
    press(page, "placing-ready")
    press(page, "calls-show-ocean")
    grid = page.locator(".table-board:not([hidden])")
    for name in ("H-1", "I-1", "B-1", "B-2", "B-3"):
        tap(page, grid, name)
        press(page, "calls-confirm", square=name)
        page.locator(".say").wait_for()
    tap(page, grid, "C-1")
    tap(page, grid, "H-1")
    press(page, "calls-move")
    tap(page, grid, "C-1")
    press(page, "calls-confirm-move", square="C-1")
    press(page, "calls-say-my-turn")
    tap(page, grid, "A-1")
    answer(page, "miss")
    press(page, "table-button-change-label", square="C-1")
    press(page, "calls-take-back")
    page.locator(".dock > .note:not(:empty)").wait_for()
    tap(page, grid, "B-1")
    press(page, "calls-give-up")
    press(page, "calls-give-up-me")
    page.get_by_text(words("table-button-play-again")).wait_for()
    visit(page, "")
