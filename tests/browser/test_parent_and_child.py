"""The quick game, bonus shots, and the forms that set them up."""

from playwright.sync_api import expect

from redpeg import Fleet, Rules
from tests.browser.conftest import say
from tests.browser.driving import (
    YOU,
    about,
    button,
    fire,
    give_up,
    heading,
    link,
    press,
    sit,
    square,
    target,
)
from tests.browser.fitting import cut_off_text
from tests.server.players import OTHER_SHIPS, create, friends, ok
from tests.support import SHIPS


def choice(page, group, name):
    return page.get_by_role("group", name=say(group)).get_by_role("radio", name=name)


def test_a_quick_game_with_bonus_shots_from_the_form_to_my_games(open_page, check_page):
    page = open_page("phone", viewport={"width": 375, "height": 553})
    page.goto("./#/new/computer")
    choice(page, "setup-game", say("preset-quick")).check()
    page.get_by_text(say("setup-more")).click()
    choice(page, "setup-bonus", say("setup-first-me")).check()
    choice(page, "setup-bonus-amount", say("setup-bonus-level", every=2)).check()
    page.goto("./#/rules")
    expect(heading(page)).to_have_text(say("how-to-title"))
    page.go_back()
    page.reload()
    expect(page.get_by_text(say("setup-bonus-about", every=2))).to_be_visible()
    press(page, say("setup-place-ships"))
    press(page, say("placing-ready"))

    line = page.locator(".bonus-line")
    expect(line).to_contain_text(say("bonus-rule", name=YOU, count=2))
    assert square(target(page), "F-6").bounding_box()["width"] >= 38
    for name in ("A-1", "A-2"):
        fire(page, name)
    expect(line).to_contain_text(say("bonus-now", name=YOU))
    check_page(page)
    give_up(page, "A-3")
    page.get_by_text(say("result-more")).click()
    expect(page.get_by_role("img", name=say("bonus-shot"))).to_have_count(1)

    link(page, say("page-home")).click()
    expect(page.locator(".hero")).to_contain_text(say("home-with-bonus"))
    page.get_by_role("link", name=say("history-title")).click()
    expect(page.locator(".wins")).to_contain_text(say("history-helped", helped="you"))
    page.get_by_text(say("history-finished")).click()
    page.locator(".saved button").focus()
    page.keyboard.press("Enter")
    button(page, say("home-remove-yes")).press("Enter")
    expect(page.get_by_text(say("history-finished-none"))).to_be_visible()
    expect(heading(page)).to_be_focused()


def test_a_one_sided_match_is_evened_only_as_both_have_seen(phone, http):
    ana, bo = friends(http)
    for _ in range(2):
        for player, move in ((bo, "/resign"), (bo, "/rematch"), (ana, "/rematch")):
            ok(player.post(move))
        for player in (ana, bo):
            ok(player.place(SHIPS))
    ok(bo.post("/resign"))
    sit(phone, bo)
    phone.get_by_role("switch", name=say("rematch-even")).check()
    press(phone, say("rematch-offer"))
    expect(phone.locator(".action-bar .note")).to_contain_text(say("bonus-rule", name=YOU, count=4))
    ok(ana.post("/rematch", bonus=[0, 2]))
    expect(phone.locator(".action-bar .note")).to_contain_text(say("bonus-rule", name=YOU, count=2))
    press(phone, say("rematch-accept"))
    button(phone, say("placing-ready")).wait_for()
    assert ana.view()["bonus"]["opponent"]["every"] == 2


def test_a_ship_lost_early_in_a_salvo_is_still_told_and_a_long_name_is_whole(open_page, http):
    name = "Maximilianovich"
    ana, made = create(http, name=name, rules="salvo", opponent="shared", first="me")
    bo = type(ana)(http, ana.id, made["second_token"])
    ok(ana.place(SHIPS))
    ok(bo.place(OTHER_SHIPS))
    page = open_page("phone", viewport={"width": 320, "height": 568})
    page.goto(f"./#/seat/{ana.id}/{ana.token}/{bo.token}")
    button(page, say("cover-lift", name=name)).wait_for()
    assert cut_off_text(page) == []
    press(page, say("cover-lift", name=name))
    expect(heading(page)).to_have_text(about("turn", name))
    assert cut_off_text(page) == []
    for spot in (*Fleet.place(Rules(), OTHER_SHIPS).squares("Patrol boat"), "E-5", "E-6", "E-7"):
        fire(page, str(spot))
    press(page, say("cover-pass", name="Player 2"))
    press(page, say("cover-lift", name="Player 2"))
    told = say("game-sunk-earlier", ships=["Patrol boat"])
    expect(heading(page)).to_have_text(about("turn", "Player 2"))
    expect(page.locator(".call.opponent")).to_contain_text(told)


def test_all_five_ships_and_the_odds_can_be_read_in_a_short_window(open_page):
    page = open_page("desktop", viewport={"width": 1366, "height": 650})
    page.goto("./")
    press(page, say("home-play"))
    expect(page.locator(".ship-button").last).to_be_in_viewport(ratio=1)
    press(page, say("placing-ready"))
    page.set_viewport_size({"width": 375, "height": 553})
    press(page, say("hint-card-ask"))
    size = page.locator(".heat").first.evaluate("(it) => parseFloat(getComputedStyle(it).fontSize)")
    assert size >= 12
    expect(target(page).locator(".rows")).to_have_attribute("translate", "no")
