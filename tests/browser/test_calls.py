"""Call your shots, in a real browser. Only the page is used, so any transport will do."""

import pytest
from playwright.sync_api import expect

from redpeg import Rules
from tests.browser.chromium import awaited
from tests.browser.conftest import on_the_site, say
from tests.browser.driving import (
    YOU,
    about,
    all_squares,
    answer,
    button,
    called,
    deal,
    heading,
    heard,
    ships_on,
    starts,
    tap,
    tap_twice,
    toasted,
)
from tests.browser.fitting import check_fit
from tests.server.players import OTHER_SHIPS

SMALL_PHONE = {"width": 375, "height": 553}
RESULTS = {name: say("table-button-result", result=name) for name in ("miss", "hit", "sunk")}
SQUARES = [str(place) for place in Rules.preset("classic").squares]
# What each answer is pegged by.
KEYS = {answer("miss"): [RESULTS["miss"]]} | {
    answer(result, ship.name): [RESULTS[result], ship.name]
    for result in ("hit", "sunk")
    for ship in Rules.preset("classic").ships
}
# A whole move in one trip to the browser. It is made by mouse, which need not aim first.
CLICK_THROUGH = """async (names) => {
    for (const name of names) {
        const keys = [...document.querySelectorAll(".dock button")];
        const spot = document.querySelector(`.table-board:not([hidden]) [data-square="${name}"]`)
            ?? keys.find((key) => key.textContent === name);
        spot.dispatchEvent(new PointerEvent("pointerdown", {pointerType: "mouse", bubbles: true}));
        spot.click();
    }
    while (document.querySelector(".dock[aria-busy=true]"))
        await new Promise((done) => setTimeout(done, 5));
    return document.querySelector(".say b")?.textContent;
}"""


class Phone:
    def __init__(self, page, game="classic", first="friend", helped=None):
        self.page = page
        if not page.url.endswith("#/calls"):
            page.goto("./#/calls")
        if game == "hard-salvo":
            page.get_by_text(say("setup-other-games-and-house-rules")).click()
        page.get_by_role("radio", name=starts(say(f"preset-{game}"))).first.check()
        page.get_by_role("radio", name=say(f"setup-first-{first}"), exact=True).check()
        if helped:
            page.get_by_text(say("calls-setup-bonus"), exact=True).click()
            who = page.get_by_role("group", name=say("setup-bonus"))
            who.get_by_role("radio", name=say(f"setup-first-{helped}"), exact=True).check()
            page.get_by_role("radio", name=say("setup-bonus-level", every=1)).check()
            page.reload()  # the form is as it was left
        button(page, say("setup-place-ships")).click()
        self.hide()

    def hide(self):
        self.page.locator(".placing .ship").first.wait_for()
        self.ships = ships_on(self.page.locator(".placing .board"))
        self.water = [place for place in SQUARES if place not in all_squares(self.ships)]
        expect(button(self.page, say("placing-ready"))).to_be_in_viewport(ratio=1)
        button(self.page, say("placing-ready")).click()
        self.page.locator(".dock[aria-busy=false]").wait_for()

    @property
    def grid(self):
        return self.page.locator(".table-board:not([hidden]) .board")

    def do(self, *names):
        """Picks these squares and presses these buttons. Gives the words to say, if any."""
        return awaited(self.page, CLICK_THROUGH, names)

    def tap(self, name):
        self.page.locator(".dock").get_by_role("button", name=name, exact=True).tap()

    def says(self, words):
        expect(self.page.locator(".say b")).to_have_text(words)
        expect(self.page.locator(".say-row")).to_be_in_viewport(ratio=1)

    def has_turn(self, yours, shots):
        expect(heading(self.page)).to_have_text(about("turn", YOU) if yours else say("turn-theirs"))
        expect(self.page.locator(".tally")).to_have_text(say("turn-shots-left", count=shots))

    def hides_fleet(self):
        expect(self.page.locator(".table-board.ocean")).to_be_hidden()


@pytest.fixture
def phone(open_page):
    return open_page("phone", viewport=SMALL_PHONE)


def salvo(caller, owner, squares):
    owner.hides_fleet()
    owner.do(say("calls-show-ocean"))
    for fired, place in enumerate(squares):
        caller.has_turn(True, len(squares) - fired)
        owner.has_turn(False, len(squares) - fired)
        words = owner.do(place)
        caller.do(place, *KEYS[words])
    owner.says(words)
    owner.do(say("calls-say-my-turn"))


@pytest.mark.usefixtures("transport")
@on_the_site  # Ana's: the phones share nothing
def test_two_phones_play_a_whole_salvo_game_and_mend_their_slips(
    phone, open_page, server, check_page
):
    ana = Phone(phone, "salvo", "me")
    small = {"width": 320, "height": 568}
    other = open_page("phone", base_url=server.site, viewport=small)
    deal(other, OTHER_SHIPS)  # in a corner, Ana's slip could be caught too soon
    bo = Phone(other, "salvo")
    boat, *_ = order = ["Patrol boat", "Destroyer", "Submarine", "Battleship", "Carrier"]
    targets = [place for name in order for place in bo.ships[name]]

    # Bo taps the wrong square, and moves it. Ana pegs the sinking as a miss.
    bo.do(say("calls-show-ocean"), bo.water[0])
    bo.says(answer("miss"))
    button(bo.page, say("table-button-change-label", square=bo.water[0])).first.tap()
    bo.tap(say("calls-move"))
    tap(bo.page, bo.grid, targets[0])
    bo.tap(say("calls-confirm-move", square=targets[0]))
    bo.says(answer("hit", boat))
    check_page(bo.page)
    ana.do(targets[0], RESULTS["hit"], boat)
    assert bo.do(targets[1]) == answer("sunk", boat)
    ana.do(targets[1], RESULTS["miss"])
    for place in targets[2:4]:
        ana.do(place, *KEYS[bo.do(place)])
    ana.do(bo.water[0], *KEYS[bo.do(bo.water[0])])
    bo.do(say("calls-say-my-turn"))
    bo.has_turn(True, 4)
    ana.has_turn(False, 5)
    ana.do(targets[1], RESULTS["sunk"], boat)
    expect(ana.page.locator(".dock")).to_contain_text(say("table-change-shots-left", count=4))
    check_page(ana.page)

    salvo(bo, ana, ana.water[:4])
    salvo(ana, bo, targets[4:9])
    salvo(bo, ana, ana.water[4:6])
    salvo(ana, bo, targets[9:14])
    salvo(bo, ana, ana.water[6:7])
    bo.do(say("calls-show-ocean"))
    for place in targets[14:]:
        ana.do(place, *KEYS[bo.do(place)])
    expect(heading(ana.page)).to_have_text(about("result-won-cheer", YOU))
    bo.says(answer("sunk", "Carrier"))
    bo.tap(say("calls-say-finish"))
    expect(bo.page.locator(".ending")).to_contain_text(about("result-sunk", YOU))
    check_page(bo.page)

    for player in (ana, bo):
        player.tap(say("table-button-play-again"))
        player.hide()
        player.has_turn(player is bo, 5)


@pytest.mark.usefixtures("transport")
def test_a_finger_aims_first_and_the_answer_outlasts_a_reload_that_hides_the_fleet(phone):
    me = Phone(phone)
    place = me.ships["Destroyer"][0]
    me.tap(say("calls-show-ocean"))
    for aimed in (me.water[-1], place):
        tap(phone, me.grid, aimed)
        expect(button(phone, say("calls-confirm", square=aimed))).to_be_in_viewport(ratio=1)
    expect(phone.locator(".table-log li")).to_have_count(0)
    tap(phone, me.grid, place)
    me.says(answer("hit", "Destroyer"))
    heard(phone, say("calls-say-aloud", square=place, answer=answer("hit", "Destroyer")))
    check_fit(phone)
    tap(phone, me.grid, me.water[0])
    toasted(phone, say("error-not-their-turn"))

    phone.reload()
    me.says(answer("hit", "Destroyer"))
    me.hides_fleet()
    me.tap(say("calls-say-my-turn"))
    phone.reload()
    expect(button(phone, say("table-page-odds"))).to_be_in_viewport(ratio=1)
    me.do("A-1", RESULTS["miss"])
    me.hides_fleet()


def test_a_square_called_twice_is_refused_and_a_call_is_taken_back(phone, check_page):
    me = Phone(phone, "hard-salvo")
    first, second = me.ships["Patrol boat"]
    me.do(say("calls-show-ocean"))
    check_page(phone)
    typed = phone.get_by_label(say("calls-type"))
    typed.fill(first.lower().replace("-", ""))
    typed.press("Enter")
    me.says(answer("hit"))
    typed.fill(first)
    typed.press("Enter")
    toasted(phone, say("error-called-already", square=first, answer=answer("hit")))
    assert me.do(second) == answer("sunk", "Patrol boat")
    me.do(first)
    expect(phone.locator(".dock")).to_contain_text(say("calls-earlier"))
    me.has_turn(False, 3)
    check_page(phone)
    check_fit(phone)
    me.tap(say("calls-take-back"))
    expect(phone.locator(".dock")).to_contain_text(
        say("calls-tell-them", call=called(second, "hit"))
    )
    me.has_turn(False, 4)
    check_fit(phone)


def test_the_game_is_offered_listed_resumed_and_given_up(phone, check_page):
    phone.goto("./#/")
    phone.get_by_role("link", name=starts(say("calls-title"))).click()
    button(phone, say("setup-place-ships")).click()
    expect(phone.locator(".problem")).to_have_text(say("calls-setup-first-missing"))
    check_page(phone)
    Phone(phone)
    phone.go_back()
    listed = say("saved-state", state=say("turn-theirs"), game=say("preset-classic"))
    phone.locator(".home").get_by_role("link", name=listed).click()
    button(phone, say("calls-give-up")).click()
    check_page(phone)
    button(phone, say("calls-give-up-them")).click()
    expect(phone.locator(".ending")).to_contain_text(say("calls-they-gave-up"))
    phone.get_by_role("link", name=say("table-button-done")).click()
    expect(phone.locator(".home")).to_be_visible()
    phone.goto("./#/history")
    phone.get_by_text(say("history-finished")).click()
    expect(phone.locator(".saved")).to_contain_text(about("result-won-cheer", YOU))


def test_bonus_shots_are_shown_kept_for_the_next_game_and_told_in_the_review(phone):
    me, line = Phone(phone, "quick", "me", helped="me"), phone.locator(".bonus-line")
    rule = say("bonus-rule", name=say("game-you"), count=1)
    expect(line).to_have_text(rule)
    me.do("A-1", RESULTS["miss"])
    expect(line).to_contain_text(say("bonus-now", name=say("game-you")))
    check_fit(phone)
    me.do("B-2", RESULTS["miss"])
    expect(heading(phone)).to_have_text(say("turn-theirs"))
    expect(phone.locator(".table-log").get_by_role("img", name=say("bonus-shot"))).to_have_count(1)
    button(phone, say("calls-give-up")).click()
    button(phone, say("calls-give-up-me")).click()
    phone.get_by_role("link", name=say("result-review")).click()
    expect(phone.locator(".review-summary")).to_contain_text(rule, timeout=300_000)
    phone.go_back()
    me.tap(say("table-button-play-again"))
    me.hide()
    expect(line).to_have_text(rule)


def test_a_double_tap_does_not_open_the_ocean_grid(phone):
    me = Phone(phone, first="me")
    me.do("A-1")
    offered = phone.locator(".dock[aria-busy=false][data-look=swapping]")
    tap_twice(phone, button(phone, RESULTS["miss"]), then=offered)
    me.hides_fleet()


def test_a_call_entered_in_two_tabs_counts_once(phone):
    me, other = Phone(phone, "salvo"), phone.context.new_page()
    other.goto(phone.url)
    button(other, say("calls-show-ocean")).last.click()
    me.do(say("calls-show-ocean"), me.water[0])
    awaited(other, CLICK_THROUGH, [me.water[0]])
    expect(other.locator(".tally")).to_have_text(say("turn-shots-left", count=4))
    expect(other.locator(".dock")).to_contain_text(answer("miss"))


def test_an_earlier_slip_is_found_and_the_odds_follow_the_target_grid(phone):
    me = Phone(phone, "salvo", "me")
    me.do("D-4", RESULTS["miss"])
    for place in ("D-3", "D-5"):
        me.do(place, RESULTS["hit"], "Carrier")
    me.do(say("table-button-search"), "D-4")
    expect(heading(phone)).to_have_text(say("table-page-checking"))
    me.do(RESULTS["hit"], "Carrier")
    me.has_turn(True, 2)
    me.do(say("table-page-odds"))
    expect(phone.locator(".hint-card")).to_contain_text("Carrier", timeout=300_000)
