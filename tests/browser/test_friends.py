"""Two friends, careless with their fingers, their links and their phones."""

from playwright.sync_api import expect

from redpeg.records import read_record
from tests.browser.conftest import say
from tests.browser.driving import (
    YOU,
    about,
    button,
    heading,
    link,
    ocean,
    press,
    ships_on,
    sit,
    square,
    tap_twice,
    target,
    toasted,
)
from tests.browser.fitting import check_fit
from tests.server.players import create, friends, join, ok, refusal
from tests.store.databases import sql
from tests.support import SHIPS

# The page connects afresh when it is back online, and from then on to no game.
CUT_SOCKETS = """() => {
    window.WebSocket = class extends WebSocket { constructor(url) { super(`${url}-gone`); } };
    dispatchEvent(new Event("online"));
}"""


def invite_of(made):
    return f"/#/join/{made['id']}/{made['invite']}"


def hold(page, *players):
    """Open the home page of a browser that has these seats."""
    for player in players:
        sit(page, player)
    page.goto("/#/")


def test_both_see_the_clock_and_an_open_page_does_not_stop_it(page, phone, http):
    page.goto("/#/new/friend")
    page.get_by_text(say("setup-more")).click()
    page.locator('input[value="120"]').check()
    press(page, say("setup-get-link"))
    expect(page.get_by_text(say("rules-turn-seconds", unit="minute", count=2))).to_be_visible()

    ana, bo = friends(http, turn_seconds=600)
    sit(page, ana)
    sit(phone, bo)
    for player, key in ((page, "clock-yours"), (phone, "clock-theirs")):
        expect(player.locator(".presence")).to_contain_text(say(key, name="Ana", time="9:"))
    check_fit(phone)

    phone.route("**/api/games/*", lambda route: route.abort())
    phone.evaluate(CUT_SOCKETS)
    expect(phone.locator(".presence")).to_have_text(say("clock-waits"), use_inner_text=True)
    phone.unroute("**/api/games/*")
    expect(phone.locator(".presence")).to_contain_text(say("clock-theirs", name="Ana", time="9:"))
    page.goto("/#/")
    expect(page.locator(".saved", has_text=say("clock-yours", time="9 min"))).to_be_visible()

    ana, bo = friends(http, turn_seconds=1)
    sit(page, ana)
    sit(phone, bo)
    expect(page.locator(".presence")).to_contain_text(say("clock-yours-up", name="Bo"))
    expect(button(phone, say("presence-claim"))).to_be_visible()
    for player in (page, phone):
        check_fit(player)
    page.goto("/#/")
    expect(page.locator(".saved", has_text=say("clock-up"))).to_be_visible()
    sit(page, ana)
    press(phone, say("presence-claim"))
    expect(page.locator(".verdict")).to_contain_text(about("result-claimed", YOU))


def test_a_join_whose_answer_was_lost_is_mine_when_i_open_the_link_again(phone, http):
    _, made = create(http)

    def lose_the_answer(route):
        key = route.request.headers["idempotency-key"]
        body, path = route.request.post_data_json, f"/api/games/{made['id']}/join"
        ok(http.post(path, json=body, headers={"Idempotency-Key": key}))
        route.abort()

    phone.route("**/join", lose_the_answer)
    phone.goto(invite_of(made))
    phone.get_by_label(say("word-new")).fill("pancake")
    press(phone, say("join-button"))
    expect(phone.get_by_text(say("connection-retrying"))).to_be_visible()
    again = phone.context.new_page()
    phone.close()
    again.goto(invite_of(made))
    expect(heading(again)).to_have_text(say("placing-title"))
    expect(button(again, say("word-change"))).to_be_visible()


def test_a_code_that_expires_on_the_form_is_asked_for_again(phone, http, server):
    ana, made = create(http, name="Ana", bonus=[0, 2])
    phone.goto(f"/#/join/{ok(ana.post('/links'))['code']}")
    expect(phone.get_by_text(say("bonus-rule", name=say("game-you"), count=2))).to_be_visible()
    phone.get_by_label(say("word-new")).fill("pancake")
    sql(str(server.folder / "games.sqlite3"), f"DELETE FROM codes WHERE log_id = '{made['id']}'")
    press(phone, say("join-button"))
    expect(phone.locator(".problem")).to_have_text(say("error-bad-code"))
    phone.get_by_label(say("join-code")).fill(ok(ana.post("/links"))["code"])
    press(phone, say("join-button"))
    expect(button(phone, say("word-change"))).to_be_visible()


def test_a_host_who_opens_their_own_invitation_with_storage_erased_has_their_seat(
    page, http, server
):
    (ana, made), (old, made_by_release) = create(http), create(http)
    sit(page, ana)
    page.evaluate("localStorage.clear()")
    cookie = {"name": "redpeg_seat", "value": old.token}
    page.context.add_cookies([cookie | {"url": f"{server.site}/api/games/{old.id}/recover"}])
    for invited in (made, made_by_release):
        page.goto("about:blank")
        page.goto(invite_of(invited))
        expect(heading(page)).to_have_text(say("invite-title"))


def test_a_lost_seat_comes_back_by_its_secret_word(open_page, http, check_page):
    in_chat, real = open_page("phone"), open_page("phone")
    ana, made = create(http, name="Ana")
    ok(ana.place(SHIPS))
    in_chat.goto(invite_of(made))
    for word, fault in (("cat", say("error-word-short", count=4)), ("Pancake", "")):
        in_chat.get_by_label(say("word-new")).fill(word)
        press(in_chat, say("join-button"))
        if fault:
            expect(in_chat.locator(".problem")).to_have_text(fault)
            check_fit(in_chat)
    press(in_chat, say("placing-ready"))
    expect(heading(in_chat)).to_have_text(about("turn", "Ana"))
    expect(button(in_chat, say("word-set"))).to_be_hidden()
    fleet = ships_on(ocean(in_chat))

    expired = f"/#/join/{ana.id}/AAAA-AAAA"
    for address in (
        in_chat.url,
        invite_of(made),
        expired,
        ok(ana.post("/links"))["way_back"]["link"],
    ):
        real.goto("about:blank")
        real.goto(address)
        expect(heading(real)).to_have_text(say("word-title"))
    real.get_by_label(say("word-yours")).fill("waffle")
    press(real, say("word-submit"))
    expect(real.locator(".problem")).to_have_text(say("word-who-first"))
    real.get_by_label(say("word-guest")).check()
    press(real, say("word-submit"))
    expect(real.locator(".problem")).to_have_text(say("error-wrong-word"))
    check_fit(real)
    check_page(real)
    real.get_by_label(say("word-yours")).fill("pancake ")
    press(real, say("word-submit"))
    expect(heading(real)).to_have_text(about("turn", "Ana"))
    assert ships_on(ocean(real)) == fleet

    expect(in_chat.get_by_role("dialog", name=say("arrival-title"))).to_be_visible()
    check_fit(in_chat)
    press(in_chat, say("arrival-mine"))
    in_chat.reload()
    expect(heading(in_chat)).to_have_text(about("turn", "Ana"))
    expect(in_chat.get_by_role("dialog")).to_have_count(0)
    ok(ana.post("/resign"))
    in_chat.get_by_text(say("result-more")).click()
    press(in_chat, say("word-change"))
    in_chat.get_by_label(say("word-new")).fill("maple syrup")
    ok(ana.post("/rematch"))
    press(real, say("rematch-accept"))
    expect(in_chat.locator(".placing")).to_be_visible()
    press(in_chat, say("word-save"))
    expect(real.get_by_text(say("error-shut-out"))).to_be_visible()


def test_the_host_can_go_back_to_the_code_set_a_word_and_is_asked_again(phone, http):
    ana, made = create(http)
    sit(phone, ana)
    expect(phone.locator(".code")).to_be_visible()
    check_fit(phone)
    press(phone, say("invite-place-ships"))
    expect(phone.locator(".ship")).to_have_count(5)
    fleet = ships_on(ocean(phone))
    check_fit(phone)
    press(phone, say("invite-show"))
    expect(phone.locator(".code")).to_be_visible()
    press(phone, say("invite-place-ships"))
    assert ships_on(ocean(phone)) == fleet

    phone.context.set_offline(True)
    press(phone, say("word-set"))
    check_fit(phone)
    phone.get_by_label(say("word-new")).fill("marmalade")
    press(phone, say("word-save"))
    expect(phone.get_by_role("dialog")).to_contain_text(say("connection-retrying"))
    phone.context.set_offline(False)
    expect(button(phone, say("word-set"))).to_be_hidden()

    press(phone, say("resign-call-off"))
    ok(join(http, made))
    expect(phone.locator(".presence")).to_contain_text("Bo")
    press(phone, say("resign-call-off-yes"))
    expect(phone.get_by_text(about("resign-detail", "Bo"))).to_be_visible()
    press(phone, say("resign-no"))
    assert (ana.view()["ended"], ana.view()["has_word"]) == (None, True)
    press(phone, say("link-back"))
    code = phone.get_by_role("dialog").locator(".code").inner_text()
    assert ok(http.post("/api/invites/preview", json={"code": code}))["id"] == ana.id


def test_a_link_that_leads_nowhere_says_why_and_offers_no_second_try(page, http):
    ana, made = create(http, name="Ana")
    ok(ana.post("/resign"))
    for address, words in (
        (invite_of(made)[:-3], say("error-bad-invite")),
        (invite_of(made), say("join-cancelled", name="Ana")),
        (f"/#/join/{ana.id[:12]}", say("error-bad-invite")),
        (f"/#/seat/{ana.id}/{ana.token[:9]}", say("error-bad-token")),
        (f"/#/watch/{ana.id}", say("page-not-found")),
        (f"/#/game/{ana.id[:12]}", say("error-no-game")),
    ):
        page.goto(address)
        expect(page.get_by_text(words)).to_be_visible()
        expect(button(page, say("page-try-again"))).to_have_count(0)


def test_a_shot_held_up_offline_does_not_spend_a_later_turn(page, http):
    ana, bo = friends(http)
    sit(page, ana)
    held = []
    page.route("**/shots", lambda route: held.append(route))
    page.locator(".first .armed").wait_for()
    with page.expect_request("**/shots"):
        square(target(page), "E-5").click()
    for player in (ana, bo):
        ok(player.fire("A-1"))
    expect(target(page).locator(".peg")).to_have_count(1)
    held[0].continue_()
    toasted(page, say("error-turn-played"))
    assert (len(ana.view()["fired"]), ana.view()["your_turn"]) == (1, True)


def test_a_refused_rematch_is_told_and_every_round_stays_in_reach(page, phone, http, check_page):
    ana, bo = friends(http)
    ok(ana.fire("J-3"))
    ok(bo.post("/resign"))
    sit(page, ana)
    sit(phone, bo)
    press(page, say("rematch-offer"))
    expect(button(phone, say("rematch-decline"))).to_be_visible()
    check_fit(phone)
    press(phone, say("rematch-decline"))
    expect(page.get_by_text(say("rematch-declined", name="Bo"))).to_be_visible()
    ok(ana.post("/rematch"))
    tap_twice(phone, button(phone, say("rematch-accept")), then=phone.locator(".placing"))
    assert not bo.view()["ready"]["you"]
    ok(ana.post("/resign"))
    for player in (ana, bo):
        ok(player.post("/rematch"))

    expect(phone.get_by_text(say("placing-title"))).to_be_visible()
    phone.reload()
    press(phone, say("round-earlier"))
    link(phone, say("round-number", round=1)).click()
    expect(heading(phone)).to_have_text(about("result-won", "Ana"))
    phone.reload()
    expect(phone.locator(".ship")).to_have_count(10)
    check_fit(phone)
    check_page(phone)
    expect(link(phone, say("result-review"))).to_have_attribute("href", f"#/review/{bo.id}/1")
    phone.get_by_text(say("result-more")).click()
    with phone.expect_download() as download:
        press(phone, say("result-record"))
    assert len(read_record(download.value.path().read_bytes()).game.history) == 1
    link(phone, say("round-back")).click()
    expect(heading(phone)).to_have_text(say("placing-title"))

    page.goto(ok(ana.post("/links"))["watch_link"])
    expect(page.get_by_text(say("watch-score", score="Ana 1 \u2013 1 Bo"))).to_be_visible()
    press(page, say("round-earlier"))
    link(page, say("round-number", round=1)).click()
    link(page, say("result-review")).click()
    expect(page.locator(".review")).to_be_visible()
    link(page, say("review-page-back")).first.click()
    expect(heading(page)).to_have_text(say("waiting-spectator-title"))


def test_the_home_page_keeps_up_and_puts_first_the_games_that_need_me(phone, http, check_page):
    (ana, bo), (loser, winner), (waiting, _) = friends(http), friends(http), friends(http)
    ok(loser.post("/resign"))
    ok(waiting.fire("A-1"))
    phone.clock.install()
    hold(phone, bo, winner, waiting)
    rows = phone.get_by_role("region", name=say("home-unfinished")).locator("b")
    expect(rows).to_have_count(3)
    assert sorted(rows.all_inner_texts()) == [*[say("turn-theirs")] * 2, about("result-won", YOU)]
    ok(ana.fire("A-1"))
    ok(loser.post("/rematch"))
    phone.clock.run_for(4100)
    expect(rows.filter(has_text=say("turn-theirs"))).to_have_count(1)
    states = rows.all_inner_texts()
    assert set(states[:2]) == {about("turn", YOU), say("saved-rematch-wanted")}
    assert states[2] == say("turn-theirs")
    check_page(phone)


def test_deleting_a_game_resigns_it_and_a_damaged_one_is_marked_alone(phone, http, server):
    (ana, bo), (damaged, _) = friends(http), friends(http)
    db = str(server.folder / "games.sqlite3")
    hold(phone, ana, damaged)
    sql(db, f"INSERT INTO events VALUES ('{damaged.id}', 5, 0, 'rubbish')")
    phone.reload()
    for state, warning in (
        (say("saved-damaged"), say("home-remove-unreadable")),
        (about("turn", YOU), say("home-remove-resigns", name="Bo")),
    ):
        row = phone.locator(".saved", has_text=state)
        row.get_by_role("button").click()
        expect(phone.get_by_text(warning)).to_be_visible()
        check_fit(phone)
        press(phone, say("home-remove-yes"))
        expect(row).to_have_count(0)
    assert refusal(ana.send("GET")) == (404, "no_game")
    sit(phone, bo)
    expect(phone.get_by_text(say("rematch-deleted", name="Ana"))).to_be_visible()
    expect(button(phone, say("rematch-offer"))).to_be_hidden()
    check_fit(phone)
