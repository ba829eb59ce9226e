"""Two players on one device never see each other's fleet."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import say
from tests.browser.driving import (
    about,
    button,
    called,
    deal,
    fire,
    heading,
    heard,
    ocean,
    press,
    ships_on,
    square,
    squares_of,
    tap_twice,
    target,
    unfold,
)
from tests.browser.fitting import check_fit
from tests.server.players import OTHER_SHIPS, ok
from tests.support import SHIPS


def covered_for(page, name):
    expect(heading(page)).to_have_text(say("cover-pass", name=name))
    assert page.locator(".ship, .square").count() == 0
    expect(page.locator("#live")).to_be_empty()


def shared_game(http, rules):
    """Ana and Bo, as functions that fire, and the game's link. Ana starts."""
    setup = {"opponent": "shared", "first": "me", "name": "Ana", "second_name": "Bo"}
    game = ok(http.post("/api/games", json=setup | {"rules": rules}))
    path, tokens = f"/api/games/{game['id']}", [game["token"], game["second_token"]]

    def player(token):
        seat = {"Authorization": f"Bearer {token}"}
        ok(http.put(f"{path}/fleet", json={"fleet": OTHER_SHIPS}, headers=seat))
        return lambda name: ok(http.post(f"{path}/shots", json={"square": name}, headers=seat))

    return *map(player, tokens), "/".join(["/#/seat", game["id"], *tokens])


def test_the_cover_holds_through_reloads_and_the_back_button(phone, check_page):
    page = phone
    page.goto("/")
    page.get_by_role("link", name=say("setup-shared")).click()
    for label, name in (
        (say("setup-player", number=1), "Ana"),
        (say("setup-player", number=2), "Bo"),
    ):
        page.get_by_role("textbox", name=label).fill(name)
    check_page(page)
    press(page, say("setup-start"))
    for name, fleet in (("Ana", SHIPS), ("Bo", OTHER_SHIPS)):
        covered_for(page, name)
        deal(page, fleet)
        press(page, say("cover-lift", name=name))
        expect(page.locator(".ship")).to_have_count(5)
        assert ships_on(ocean(page)) == squares_of(fleet)
        expect(button(page, say("placing-last-fleet"))).to_have_count(0)
        press(page, say("placing-ready"))

    covered_for(page, "Ana")
    check_page(page)
    press(page, say("cover-lift", name="Ana"))
    expect(heading(page)).to_have_text(about("turn", "Ana"))
    page.reload()
    covered_for(page, "Ana")
    press(page, say("cover-lift", name="Ana"))
    expect(button(page, say("hint-card-ask"))).to_be_hidden()
    fire(page, "J-3")
    expect(ocean(page).locator(".ship")).to_have_count(0)
    press(page, say("cover-pass", name="Bo"))
    covered_for(page, "Bo")

    press(page, say("cover-lift", name="Bo"))
    heard(page, called("J-3", "hit", "Patrol boat", by="Ana"))
    assert ships_on(ocean(page)) == squares_of(OTHER_SHIPS)
    page.go_back()
    expect(button(page, say("home-play"))).to_be_visible()
    page.go_forward()
    covered_for(page, "Bo")

    press(page, say("cover-lift", name="Bo"))
    fire(page, "J-10")
    page.reload()
    covered_for(page, "Ana")
    press(page, say("cover-lift", name="Ana"))
    press(page, say("resign-button"))
    press(page, say("resign-yes"))
    expect(heading(page)).to_have_text(about("result-won-cheer", "Bo"))
    press(page, say("rematch-offer"))
    covered_for(page, "Ana")


def test_in_harder_salvo_a_device_being_passed_does_not_tell_which_ship_was_hit(page, http):
    setup = {"opponent": "shared", "rules": "hard-salvo", "first": "opponent", "name": "Ana"}
    game = ok(http.post("/api/games", json=setup))
    ana, bo = ({"Authorization": f"Bearer {game[key]}"} for key in ("token", "second_token"))
    path = f"/api/games/{game['id']}"
    for seat in (ana, bo):
        ok(http.put(f"{path}/fleet", json={"fleet": OTHER_SHIPS}, headers=seat))
    for seat, shots in ((bo, "J3 J4 H4 A1 A2"), (ana, "A1 A2 A3")):
        for name in shots.split():
            ok(http.post(f"{path}/shots", json={"square": name}, headers=seat))
    page.goto(f"/#/seat/{game['id']}/{game['token']}/{game['second_token']}")
    press(page, say("cover-lift", name="Ana"))
    ships = page.locator(".second-list")
    expect(ships.locator(".pegged")).to_have_count(1)
    fire(page, "A-4")
    expect(ships.locator(".pegged")).to_have_count(0)
    expect(ships.locator(".sunk")).to_have_count(1)
    # The answers prove where the sunk ship lies, so it alone is drawn.
    expect(ocean(page).locator(".ship")).to_have_attribute("data-ship", "Patrol boat")


def test_the_name_over_a_fleet_is_its_owners_and_each_player_keeps_a_side(page, http):
    ana, _, link = shared_game(http, "salvo")
    for column in range(1, 6):
        ana(f"A-{column}")
    page.goto(link)
    page.evaluate("""window.headings = new Set();
        new MutationObserver(() => {
            const heading = document.querySelector(".battle:has(.ship) h1");
            if (heading) headings.add(heading.textContent);
        }).observe(document.body, {subtree: true, childList: true})""")
    press(page, say("cover-lift", name="Bo"))
    heard(page, called("A-2", by="Ana"))
    assert page.evaluate("[...headings]") == [about("turn", "Bo")]
    expect(page.locator(".call .caller")).to_have_text(["Ana", "Bo"])
    press(page, say("resign-button"))
    press(page, say("resign-yes"))
    expect(page.locator(".score dt")).to_have_text(["Ana", "Bo"])


def test_two_players_need_two_names(phone):
    phone.goto("/#/new/shared")
    one, two = (phone.get_by_role("textbox").nth(i) for i in (0, 1))
    for names in (("Ana", " ANA"), (say("setup-player", number=2), "\u3164")):
        one.fill(names[0])
        two.fill(names[1])
        press(phone, say("setup-start"))
        expect(phone.locator(".form-submit")).to_contain_text(say("setup-names-same"))
    two.fill("Bo")
    press(phone, say("setup-start"))
    expect(phone.locator(".cover")).to_be_visible()


def test_face_up_no_fleet_is_shown_after_placing_and_turns_pass_by_themselves(page, check_page):
    page.goto("/#/new/shared")
    unfold(page, "setup-more")
    page.get_by_role("switch", name=say("setup-face-up")).check()
    press(page, say("setup-start"))
    one, two = (say("setup-player", number=number) for number in (1, 2))
    deal(page, OTHER_SHIPS)
    for name in (one, two):
        press(page, say("cover-lift", name=name))
        expect(page.locator(".ship")).to_have_count(5)
        page.evaluate("""new MutationObserver(() => {
            window.shown ||= document.querySelector(".battle .ship");
        }).observe(document.body, {subtree: true, childList: true})""")
        press(page, say("placing-ready"))
    waters = page.get_by_role("grid", name=about("board-watched", two))
    place = waters.bounding_box()
    fire(page, "J-3")
    page.locator(".seat-1").wait_for()
    assert waters.bounding_box() == place
    fire(page, "A-1")
    page.locator(".seat-0").wait_for()
    assert page.evaluate("window.shown") is None
    page.reload()
    expect(heading(page)).to_have_text(about("turn", one))
    expect(square(target(page), "J-3").locator(".peg.hit")).to_be_visible()
    expect(square(ocean(page), "A-1").locator(".peg.miss")).to_be_visible()
    expect(page.locator(".ship")).to_have_count(0)
    check_page(page)


def test_a_long_name_is_not_broken_and_pushes_no_button_out_of_view(phone):
    name = "Wolfeschlegelsteinhausen"
    lines = """(heading, name) => {
        const [range, text] = [new Range(), heading.firstChild];
        range.setStart(text, text.data.indexOf(name));
        range.setEnd(text, text.data.indexOf(name) + name.length);
        return range.getClientRects().length;
    }"""
    phone.goto("/#/new/shared")
    phone.get_by_role("textbox").first.fill(name)
    press(phone, say("setup-start"))
    for action in (say("cover-lift", name=name), say("placing-ready")):
        button(phone, action).wait_for()
        check_fit(phone)
        assert heading(phone).evaluate(lines, name) == 1
        press(phone, action)


@pytest.mark.parametrize("announce", ["sunk", "unnamed", "none"])
def test_face_up_a_players_waters_tell_no_more_on_their_own_turn(page, http, announce):
    ana, bo, link = shared_game(http, {"announce": announce, "touching": False})
    for name, miss in zip(["B6", "B7", "B8", "H4"], ["A1", "A2", "A3", "A4"], strict=True):
        ana(name), bo(miss)
    page.add_init_script("localStorage['redpeg.v1.setting.faceUp'] = true")
    page.goto(link)
    waters = page.get_by_role("grid", name=about("board-watched", "Bo"))
    ships = page.get_by_role("list", name=about("board-ships", "Bo"))

    def shown():
        drawn = waters.locator(".ship").evaluate_all("(all) => all.map((it) => it.outerHTML)")
        return drawn, ships.inner_html()

    page.locator(".seat-0").wait_for()
    on_anas_turn = shown()
    fire(page, "A-1")
    page.locator(".seat-1").wait_for()
    assert shown() == on_anas_turn


def test_a_second_tap_on_fire_does_not_pass_nor_one_on_pass_lift_the_cover(phone, http):
    phone.goto(shared_game(http, "classic")[2])
    press(phone, say("cover-lift", name="Ana"))
    pass_on = button(phone, say("cover-pass", name="Bo"))
    tap_twice(phone, button(phone, say("fire-at", square="E-5")), then=pass_on)
    tap_twice(phone, pass_on, then=phone.locator(".cover"))
    covered_for(phone, "Bo")
