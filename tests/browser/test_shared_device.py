"""Two players on one device never see each other's fleet."""

from playwright.sync_api import expect

from tests.browser.driving import (
    button,
    deal,
    fire,
    heading,
    heard,
    ocean,
    press,
    ships_on,
    squares_of,
)
from tests.server.players import OTHER_SHIPS
from tests.support import SHIPS


def covered_for(page, name):
    expect(heading(page)).to_have_text(f"Pass to {name}")
    assert page.locator(".ship, .square").count() == 0
    expect(page.locator("#live")).to_be_empty()


def test_the_cover_holds_through_reloads_and_the_back_button(phone, check_page):
    page = phone
    page.goto("/")
    page.get_by_role("link", name="Two on one device").click()
    for label, name in (("Player 1", "Ana"), ("Player 2", "Bo")):
        page.get_by_role("textbox", name=label).fill(name)
    check_page(page)
    press(page, "Start")
    for name, fleet in (("Ana", SHIPS), ("Bo", OTHER_SHIPS)):
        covered_for(page, name)
        deal(page, fleet)
        press(page, f"I am {name}")
        expect(page.locator(".ship")).to_have_count(5)
        assert ships_on(ocean(page)) == squares_of(fleet)
        expect(button(page, "Last fleet")).to_have_count(0)
        press(page, "Ready")

    covered_for(page, "Ana")
    check_page(page)
    press(page, "I am Ana")
    expect(heading(page)).to_have_text("Ana\u2019s turn")
    page.reload()
    covered_for(page, "Ana")
    press(page, "I am Ana")
    expect(button(page, "Hint")).to_be_hidden()
    fire(page, "J-3")
    expect(ocean(page).locator(".ship")).to_have_count(0)
    press(page, "Pass to Bo")
    covered_for(page, "Bo")

    press(page, "I am Bo")
    heard(page, "Ana: J-3. Hit. Patrol boat.")
    assert ships_on(ocean(page)) == squares_of(OTHER_SHIPS)
    page.go_back()
    expect(button(page, "Play")).to_be_visible()
    page.go_forward()
    covered_for(page, "Bo")

    press(page, "I am Bo")
    fire(page, "J-10")
    page.reload()
    covered_for(page, "Ana")
    press(page, "I am Ana")
    press(page, "Resign")
    press(page, "Yes, resign")
    expect(heading(page)).to_have_text("Bo won!")
    press(page, "Rematch")
    covered_for(page, "Ana")
