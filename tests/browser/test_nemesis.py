"""Nemesis in the page: what it says that it has noticed, and forgetting."""

from playwright.sync_api import expect

from tests.browser.conftest import say
from tests.browser.driving import give_up, press
from tests.browser.fitting import check_fit
from tests.browser.histories import choose_person, open_my_games, restore_first_storage


def remembers(page, count):
    expect(page.locator(".noticed")).to_contain_text(say("nemesis-studied", count=count))


def forget(page):
    press(page, say("nemesis-forget"))
    press(page, say("nemesis-forget-yes"))


def test_it_says_what_it_noticed_and_forgets(phone, check_page):
    page = phone
    restore_first_storage(page)
    open_my_games(page)
    choose_person(page, "Ana")
    page.goto("./#/new/computer")
    page.get_by_role("radio", name=say("bot-nemesis")).check()
    expect(page.locator(".memory-line")).to_contain_text(say("nemesis-remembers", count=3))
    check_page(page)
    press(page, say("setup-place-ships"))
    press(page, say("placing-ready"))
    give_up(page, "A-1")
    remembers(page, 4)
    expect(page.locator(".noticed")).to_contain_text(say("habit-same-fleet", count=3, games=4))
    check_page(page)
    check_fit(page)

    press(page, say("rematch-offer"))
    press(page, say("placing-ready"))
    game = page.url
    page.goto("./#/new/computer")
    forget(page)  # in mid-game
    expect(page.locator(".memory-line")).to_contain_text(say("nemesis-remembers", count=0))
    page.goto(game)
    give_up(page, "A-1")
    remembers(page, 1)
    expect(page.locator(".noticed")).to_contain_text(say("nemesis-too-few"))
    forget(page)
    remembers(page, 0)

    page.goto("./#/table/new/computer")
    expect(page.get_by_role("radio", name=say("bot-cadet"))).to_be_checked()
    expect(page.get_by_role("radio", name=say("bot-nemesis"))).to_have_count(0)
