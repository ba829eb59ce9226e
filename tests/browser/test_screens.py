"""Every screen is accessible and light, and the settings on it do what they say."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import awaited
from tests.browser.conftest import say
from tests.browser.driving import button, fire, heading, heard, press, sit, square, target
from tests.server.players import OTHER_SHIPS, create, friends, ok

COUNT_SOUNDS = """window.sounds = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) { window.sounds += 1; start.call(this, when); }"""
KEEP_AUDIO = """window.AudioContext = class extends AudioContext {
    constructor() { super(); window.audio = this; }
}"""


@pytest.mark.parametrize("size", ["phone", pytest.param("desktop", marks=pytest.mark.wide)])
def test_axe_finds_nothing_serious(open_page, http, check_page, size):
    page = open_page(size)
    ana, bo = friends(http, fleets=(), rules="salvo", hints=True)
    sit(page, ana)
    expect(page.locator(".ship")).to_have_count(5)
    check_page(page)
    for player in (ana, bo):
        ok(player.place(OTHER_SHIPS))
    for player, shots in ((ana, "J3 J4 A1 B6 B7"), (bo, "J3 J4 A1 B6")):
        for name in shots.split():
            ok(player.fire(name))
    heard(page, say("game-said-by", name="Bo", words="B-6"))
    check_page(page)
    for dialog in (say("game-rules", game=say("preset-salvo")), say("resign-button")):
        press(page, dialog)
        check_page(page)
        press(page, say("page-close"))
    for address, title in (
        ("", f"{say('home-hide')} {say('home-sink')}"),
        ("new/computer", say("setup-computer")),
        ("new/friend", say("setup-friend")),
        ("table/new/computer", say("table-setup-computer")),
        ("rules", say("how-to-title")),
        ("no/such/page", say("page-failed")),
    ):
        page.goto(f"/#/{address}")
        expect(heading(page)).to_have_text(title)
        check_page(page)
    press(page, say("settings-title"))
    check_page(page)


def test_how_to_play_leads_back_to_the_game_or_on_to_a_new_one(phone, http):
    phone.goto("/#/rules")
    expect(phone.get_by_role("link", name=say("how-to-choose"))).to_be_in_viewport()
    sit(phone, friends(http)[0])
    press(phone, say("settings-title"))
    phone.get_by_role("link", name=say("how-to-title")).click()
    phone.reload()
    press(phone, say("how-to-back"))
    expect(target(phone)).to_be_visible()


def test_sound_is_woken_by_any_tap_after_the_browser_has_stopped_it(phone, http):
    phone.add_init_script(KEEP_AUDIO)
    sit(phone, friends(http)[0])
    fire(phone, "A-1")
    awaited(phone, "() => audio.suspend()")
    heading(phone).tap()
    phone.wait_for_function("() => audio.state === 'running'")


def test_the_mute_switch_silences_the_game_and_is_remembered(page, http):
    page.add_init_script(COUNT_SOUNDS)
    sit(page, friends(http, rules="salvo")[0])
    fire(page, "A-1")
    assert page.evaluate("sounds") > 0
    press(page, say("settings-sound"))
    page.reload()
    expect(button(page, say("settings-sound"))).to_have_attribute("aria-pressed", "false")
    fire(page, "A-2")
    assert page.evaluate("sounds") == 0


@pytest.mark.parametrize(("wish", "moves"), [("no-preference", True), ("reduce", False)])
def test_nothing_moves_for_a_player_who_asks_for_reduced_motion(open_page, wish, moves):
    page = open_page("phone", reduced_motion=wish)
    page.goto("/")
    expect(button(page, say("home-play"))).to_be_visible()
    assert page.evaluate("document.getAnimations().length > 0") is moves


def test_a_hint_waits_for_the_solver_then_shows_a_square_a_heat_map_and_a_sentence(
    phone, http, check_page
):
    # The solver itself is tested elsewhere, and would take this test's time to compile.
    warming = {"status": 409, "json": {"error": {"code": "warming_up", "message": "Soon."}}}
    odds = {"A-1": 0.1, "B-2": 0.25, "D-6": 0.62, "J-10": 0}
    hint = {
        "square": "D-6",
        "reason": "It lies along row D.",
        "margin": 0,
        "reliable": True,
        "odds": odds,
    }
    answers = iter([warming, {"json": hint}])
    phone.route("**/hint", lambda route: route.fulfill(**next(answers)))
    sit(phone, friends(http, hints=True)[0])
    press(phone, say("hint-card-ask"))
    heard(phone, say("hint-card-warming-up"))
    heard(phone, say("hint-card-try", square="D-6"))
    heard(phone, hint["reason"])
    expect(target(phone).locator(".heat")).to_have_text(["10", "25", "62"])
    expect(square(target(phone), "D-6")).to_contain_class("hint")
    check_page(phone)
    press(phone, say("fire-at", square="D-6"))
    expect(phone.locator(".heat, .hint-card:visible")).to_have_count(0)


def test_nothing_in_the_log_shows_through_a_hint(page, http):
    hint = {
        "square": "D-6",
        "reason": "It lies along row D.",
        "margin": 0,
        "reliable": True,
        "odds": {},
    }
    page.route("**/hint", lambda route: route.fulfill(json=hint))
    players = friends(http, hints=True)
    for column in range(1, 9):
        for player in players:
            ok(player.fire(f"J-{column}"))
    sit(page, players[0])
    press(page, say("hint-card-ask"))
    heard(page, say("hint-card-try", square="D-6"))
    words = page.locator(".hint-head")
    over_the_log = words.screenshot()
    page.locator(".log").evaluate("(log) => { log.style.visibility = 'hidden' }")
    assert words.screenshot() == over_the_log


def test_the_admiral_is_on_offer_and_says_when_it_is_warming_up(page, http):
    page.goto("/#/new/computer")
    expect(page.get_by_role("radio", name=say("bot-admiral"))).to_be_visible()
    # A real admiral would start the compiler, so another bot's view stands in for its own.
    me, _ = create(http, opponent="cadet")
    cold = me.view() | {"bot": "admiral", "warming_up": True}
    page.route_web_socket("**/live", lambda socket: None)
    page.route(f"**/api/games/{me.id}", lambda route: route.fulfill(json=cold))
    sit(page, me)
    expect(page.locator(".presence")).to_contain_text(say("presence-warming-up", bot="admiral"))
    heard(page, say("presence-warming-up", bot="admiral"))


def test_a_phone_on_its_side_shows_a_full_size_grid_and_the_ready_button(open_page, http):
    page = open_page("phone", viewport={"width": 640, "height": 360})
    sit(page, create(http, opponent="cadet")[0])
    for part in (page.locator(".board-case"), button(page, say("placing-ready"))):
        expect(part).to_be_in_viewport(ratio=0.99)
    assert page.locator(".board-case").bounding_box()["width"] >= 300
