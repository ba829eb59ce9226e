"""Playing a friend by link, over a network that fails."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import say
from tests.browser.driving import (
    YOU,
    about,
    all_squares,
    button,
    called,
    deal,
    fire,
    heading,
    heard,
    ocean,
    press,
    ships_on,
    sit,
    square,
    squares_of,
    target,
    toasted,
)
from tests.server.players import OTHER_SHIPS, create, friends, ok
from tests.server.running import ForkedServer
from tests.support import SHIPS

MARKUP = "<img src=x onerror=alert(1)>"


class Line:
    """A page's sockets, with faults to order."""

    def __init__(self, page):
        self.sockets, self.loses = [], lambda message: False
        page.route_web_socket("**/live", self._connect)

    def _connect(self, socket):
        far_end = socket.connect_to_server()
        far_end.on_message(lambda text: self.loses(json.loads(text)) or socket.send(text))
        self.sockets.append(socket)

    def cut(self):
        self.sockets[-1].close(code=4000)


def test_two_browsers_play_a_whole_game_through_dropped_sockets(page, phone, check_page):
    ana, bo = page, phone
    lines = [Line(ana), Line(bo)]
    deal(ana, SHIPS)
    deal(bo, OTHER_SHIPS)
    ana.goto("/#/new/friend")
    assert not ana.evaluate("isSecureContext")
    ana.get_by_label(say("setup-your-name")).fill(MARKUP)
    ana.locator('input[value="salvo"]').check()
    press(ana, say("setup-get-link"))
    expect(ana.get_by_alt_text(say("link-qr-code"))).not_to_have_js_property("naturalWidth", 0)
    press(ana, say("link-copy"))
    expect(button(ana, say("link-copied"))).to_be_visible()
    check_page(ana)

    bo.goto(ana.get_by_label(say("invite-link")).input_value())
    expect(heading(bo)).to_have_text(say("join-invitation", name=MARKUP))
    expect(bo.get_by_text(say("rules-salvo"))).to_be_visible()
    check_page(bo)
    expect(heading(ana)).to_have_text(say("invite-title"))
    bo.get_by_label(say("setup-your-name")).fill("Bo")
    press(bo, say("join-button"))
    press(bo, say("placing-ready"))
    expect(heading(bo)).to_have_text(say("waiting-title"))
    check_page(bo)
    press(ana, say("placing-ready"))

    hits = iter(all_squares(squares_of(OTHER_SHIPS)))
    misses = (f"{row}-{column}" for row in "BC" for column in (10, 9, 8, 7))
    for turn, answers in enumerate((4, 3, 1)):
        for _ in range(5):
            fire(ana, next(hits))
        lines[turn % 2].cut()
        for _ in range(answers):
            fire(bo, next(misses))
    for name in hits:
        fire(ana, name)
    expect(heading(ana)).to_have_text(about("result-won-cheer", YOU))
    expect(heading(bo)).to_have_text(about("result-won", MARKUP))
    assert all(len(line.sockets) > 1 for line in lines)
    check_page(ana)
    check_page(bo)

    press(bo, say("rematch-offer"))
    press(ana, say("rematch-accept"))
    for player in (ana, bo):
        press(player, say("placing-ready"))
    expect(heading(bo)).to_have_text(about("turn", YOU))


@pytest.mark.parametrize("fault", ["lost update", "silent socket"])
def test_the_page_catches_up_by_itself(page, http, fault):
    ana, bo = friends(http)
    line = Line(page)
    page.clock.install()
    sit(page, bo)
    with ana.live():
        expect(page.locator(".presence")).to_contain_text(say("presence-here", name="Ana"))
    line.loses = lambda message: fault == "silent socket" or "type" not in message
    ok(ana.fire("A-1"))
    page.clock.run_for(4100 if fault == "lost update" else 8200)
    expect(heading(page)).to_have_text(about("turn", YOU))
    heard(page, called("A-1", "miss", by="Ana"))


def test_a_shot_whose_answer_is_lost_is_sent_again_and_counts_once(page, http):
    ana, _ = friends(http, rules="salvo")
    sit(page, ana)
    keys = []

    def lose_the_first_answer(route):
        keys.append(route.request.headers["idempotency-key"])
        if len(keys) > 1:
            return route.continue_()
        ok(ana.fire(route.request.post_data_json["square"], key=keys[0]))
        return route.abort()

    page.route("**/shots", lose_the_first_answer)
    fire(page, "A-1")
    page.locator(".first .armed").wait_for()
    assert keys == [keys[0]] * 2
    expect(page.locator(".shells")).to_have_text(say("turn-shots-left", count=4))
    assert page.evaluate("toasts") == []


def test_a_code_read_aloud_takes_the_seat_once(page, phone, http, check_page):
    ana, made = create(http, name="Ana")
    phone.goto("/#/join")
    phone.get_by_label(say("join-code")).fill("AAAA-AAAA")
    press(phone, say("join-find"))
    expect(phone.locator(".problem")).to_contain_text(say("error-bad-code"))
    check_page(phone)
    phone.get_by_label(say("join-code")).fill(ok(ana.post("/links"))["code"].lower())
    press(phone, say("join-find"))
    press(phone, say("join-button"))
    expect(heading(phone)).to_have_text(say("placing-title"))
    page.goto(f"/#/join/{made['id']}/{made['invite']}")
    expect(page.get_by_text(say("join-closed", name="Ana"))).to_be_visible()


def test_a_reaction_arrives_and_leaving_after_a_rematch_offer_is_told(
    page, phone, http, check_page
):
    ana, bo = friends(http)
    ok(ana.post("/resign"))
    sit(page, ana)
    sit(phone, bo)
    expect(page.locator(".presence")).to_contain_text(say("presence-here", name="Bo"))
    press(phone, say("game-react"))
    check_page(phone)
    press(phone, say("reaction-good-game"))
    toasted(page, say("game-said-by", name="Bo", words=say("reaction-good-game")))
    press(phone, say("rematch-offer"))
    expect(page.get_by_text(say("rematch-wanted", name="Bo"))).to_be_visible()
    phone.close()
    expect(page.locator(".presence")).to_contain_text(say("presence-away", name="Bo"))
    heard(page, say("presence-away", name="Bo"))


def test_the_win_is_claimed_when_the_opponent_has_long_gone(phone, http):
    _, bo = friends(http, turn_seconds=1)
    sit(phone, bo)
    press(phone, say("presence-claim"))
    expect(phone.locator(".verdict")).to_contain_text(
        about("result-won-cheer", YOU) + about("result-claimed", "Ana")
    )


def test_a_spectator_sees_only_the_calls_until_the_end(page, phone, http, check_page):
    ana, bo = friends(http)
    sit(page, ana)
    press(page, say("link-watch"))
    link = page.get_by_role("textbox", name=say("link-watch")).input_value()
    check_page(page)
    phone.goto(link)
    expect(heading(phone)).to_have_text(about("turn", "Ana"))
    expect(phone.get_by_text(say("presence-watching"))).to_be_visible()
    ok(ana.fire("J-3"))
    ok(bo.fire("J-10"))
    heard(phone, called("J-3", "hit", "Patrol boat", by="Ana"))
    expect(phone.locator(".board .peg")).to_have_count(2)
    expect(phone.locator(".ship, .fire")).to_have_count(0)
    check_page(phone)
    ok(bo.post("/resign"))
    expect(phone.locator(".ship")).to_have_count(10)
    expect(button(phone, say("rematch-offer"))).to_be_hidden()


def test_a_private_link_moves_my_seat_to_another_device(page, phone, http):
    sit(page, friends(http)[0])
    press(page, say("link-move"))
    link = page.get_by_label(say("link-private")).input_value()
    phone.goto(link + "x")
    expect(heading(phone)).to_have_text(say("page-failed"))
    phone.goto(link)
    fire(phone, "C-3")
    assert ships_on(ocean(phone)) == squares_of(SHIPS)
    assert link.rpartition("/")[2] not in phone.url
    expect(square(target(page), "C-3").locator(".peg")).to_have_count(1)


def test_a_private_server_explains_how_to_let_a_friend_in_and_survives_a_kill(
    open_page, check_page, tmp_path
):
    with ForkedServer(tmp_path) as server:
        page = open_page(base_url=server.url)
        page.goto("/#/new/friend")
        expect(button(page, say("lan-open"))).to_be_visible()
        expect(button(page, say("setup-get-link"))).to_have_count(0)
        check_page(page)

        page.goto("/")
        press(page, say("home-play"))
        press(page, say("placing-ready"))
        expect(heading(page)).to_have_text(about("turn", YOU))
        server.kill()
        expect(page.locator(".connection")).to_contain_text(say("connection-reconnecting"))
        square(target(page), "A-1").click()
        server.start()
        heard(page, called("A-1", by=YOU))
        heard(page, say("game-said-by", name=say("bot-cadet"), words=""))
        expect(page.locator(".connection")).to_be_empty()
