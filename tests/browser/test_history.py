"""My games: each person's rounds are kept, shown, saved, loaded and erased."""

import copy
import json

from playwright.sync_api import expect

from tests.browser import histories
from tests.browser.conftest import on_the_site_too, say
from tests.browser.driving import all_squares, button, heading, press, sit, squares_of
from tests.server.players import OTHER_SHIPS, Player, create, friends, ok
from tests.support import SHIPS

CADET = say("bot-cadet")


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def rows(page):
    return page.locator(".rounds strong")


def outcome(result, name=None, bot=None):
    opponent = "bot" if bot else "person"
    return say("history-round", result=result, opponent=opponent, name=name or "", bot=bot or "")


def open_my_games(page):
    page.goto("./#/history")
    expect(heading(page)).to_have_text(say("history-title"))


def give_name(page, action, name):
    press(page, say(action))
    page.get_by_role("textbox").fill(name)
    press(page, say("history-name-save"))


def win(winner, loser):
    """The winner fires first, at `OTHER_SHIPS`, and the loser fires along the last two rows."""
    wasted = [f"{row}-{column}" for row in "JI" for column in range(1, 11)]
    for number, square in enumerate(all_squares(squares_of(OTHER_SHIPS))):
        if number:
            ok(loser.fire(wasted[number]))
        ok(winner.fire(square))


def as_saved_before(page, *games):
    """Only the seats are stored, as in a release with no history."""
    page.goto("./#/rules")
    page.evaluate("(games) => { localStorage['redpeg.v1.games'] = JSON.stringify(games) }", games)


def test_a_round_keeps_its_result_and_review_when_its_game_and_the_server_are_gone(phone, http):
    ana, bo = friends(http)
    win(ana, bo)
    as_saved_before(phone, {"id": ana.id, "tokens": [ana.token]})
    phone.goto("./")
    phone.locator(".saved b").wait_for()
    phone.locator(".saved button").click()
    press(phone, say("home-remove-yes"))
    expect(phone.locator(".saved")).to_have_count(0)
    assert ok(bo.send("DELETE"))["erased"]

    link(phone, say("history-title")).click()
    expect(rows(phone)).to_have_text([outcome("won", "Bo")])
    expect(phone.locator(".wins dd")).to_have_text(say("history-wins-of", won=1, played=1))
    expect(phone.locator(".skill-chart circle")).to_have_count(1)
    phone.route("**/api/**", lambda route: route.abort())
    link(phone, say("result-review")).click()
    expect(phone.locator(".review-summary")).to_contain_text(say("review-page-you-won", count=17))
    link(phone, say("history-back")).click()
    expect(rows(phone)).to_have_count(1)


def test_two_on_one_device_counts_once_for_both_and_erasing_one_leaves_the_other(phone, http):
    ana, made = create(http, opponent="shared", name="<b>Ana</b>", second_name="Bo")
    bo = Player(http, ana.id, made["second_token"])
    for number in range(2):
        if number:
            ok(ana.post("/rematch"))
        ok(ana.place(SHIPS))
        ok(bo.place(OTHER_SHIPS))
        ok(bo.post("/resign"))
    as_saved_before(phone, {"id": ana.id, "tokens": [ana.token, bo.token]})
    other_tab = phone.context.new_page()
    for tab in (phone, other_tab):
        tab.goto("./#/history", wait_until="commit")
    phone.get_by_role("radio", name="<b>Ana</b>").check()
    for tab in (phone, other_tab):
        expect(rows(tab)).to_have_text([outcome("won", "Bo")] * 2)
    expect(phone.locator(".wins dd")).to_have_text(say("history-wins-of", won=2, played=2))

    press(phone, say("history-erase"))
    press(phone, say("history-erase-yes"))
    expect(other_tab.get_by_role("radio")).to_have_count(2)
    phone.reload()
    expect(phone.get_by_text(say("history-empty"))).to_be_visible()
    expect(phone.get_by_role("radio")).to_have_count(2)
    give_name(phone, "history-give-name", " bo ")
    press(phone, say("history-join-yes"))
    expect(phone.get_by_role("radio")).to_have_count(1)
    expect(rows(phone)).to_have_text([outcome("lost", "<b>Ana</b>")] * 2)


@on_the_site_too
def test_a_game_counts_for_whoever_began_it(transport, phone):
    open_my_games(phone)
    give_name(phone, "history-give-name", "Ana")
    give_name(phone, "history-add", "Bo")
    expect(phone.get_by_role("radio", name="Bo")).to_be_checked()
    phone.get_by_role("button", name=say("preset-classic")).click()
    press(phone, say("placing-ready"))
    expect(button(phone, say("resign-button"))).to_be_visible()
    game = phone.url
    open_my_games(phone)
    phone.get_by_role("radio", name="Ana").check()
    phone.goto(game)
    press(phone, say("resign-button"))
    phone.get_by_role("dialog").locator(".primary").click()
    link(phone, say("page-home")).click()
    link(phone, say("home-history-of", name="Ana")).click()
    expect(phone.get_by_text(say("history-empty"))).to_be_visible()
    phone.get_by_role("radio", name="Bo").check()
    expect(rows(phone)).to_have_text([outcome("lost", bot="cadet")])


def test_lessons_are_offered_once_and_play_stays_in_view(phone, http):
    phone.set_viewport_size({"width": 375, "height": 553})
    phone.goto("./")
    expect(button(phone, say("home-play"))).to_be_in_viewport(ratio=1)
    expect(link(phone, say("home-offer"))).to_be_in_viewport()
    press(phone, say("home-offer-close"))
    phone.reload()
    expect(link(phone, say("home-lessons"))).to_be_in_viewport()
    expect(link(phone, say("home-offer"))).to_have_count(0)

    open_my_games(phone)
    give_name(phone, "history-add", "Bo")
    phone.goto("./")
    expect(link(phone, say("home-offer"))).to_be_visible()
    sit(phone, friends(http)[0]).goto("./")
    expect(link(phone, say("home-lessons"))).to_be_visible()
    expect(link(phone, say("home-offer"))).to_have_count(0)


def check_the_fixtures_games(page):
    open_my_games(page)
    page.get_by_role("radio", name="Ana").check()
    expect(page.locator(".wins dt")).to_have_text([CADET, "Bo"])
    expect(page.get_by_role("heading", name=say("history-rounds", count=9))).to_be_visible()
    expect(page.locator(".skill-chart circle")).to_have_count(9)
    expect(page.locator(".habits p")).not_to_have_count(0)
    press(page, say("history-more"))
    expect(rows(page)).to_have_count(9)
    expect(button(page, say("history-more"))).to_be_hidden()


def test_the_first_storage_opens_and_saves_as_the_first_file(phone, open_page, check_page):
    stored = json.loads(histories.STORAGE.read_bytes())
    histories.restore(phone, stored)
    check_the_fixtures_games(phone)
    check_page(phone)
    assert json.loads(histories.save(phone)) == json.loads(histories.FILE.read_bytes())

    # A change to the tables needs a new version, an upgrade and a fixture.
    def outline(dumped):
        return dumped["version"], {n: (t["key"], t["indexes"]) for n, t in dumped["tables"].items()}

    fresh = open_page("phone")
    open_my_games(fresh)
    assert outline(histories.dump(fresh)) == outline(stored)


def test_a_file_is_merged_without_loss_and_a_damaged_one_is_refused_whole(transport, phone):
    whole = json.loads(histories.FILE.read_bytes())

    def changed(change):
        file = copy.deepcopy(whole)
        change(file["history"], file["history"]["people"][-1]["rounds"][-1])
        return file

    for content, error in (
        (b"[]", "wrong"),
        (histories.FILE.read_bytes()[:-9], "damaged"),
        (changed(lambda history, _: history.update(version=2)), "too-new"),
        (changed(lambda _, last: last.update(at=1)), "damaged"),
        (changed(lambda _, last: last["rules"].update(rows=10**9)), "damaged"),
        (changed(lambda _, last: last.pop("record")), "damaged"),
    ):
        phone.goto("./#/rules")
        histories.load(phone, content)
        expect(phone.locator(".problem")).to_have_text(say(f"games-file-error-{error}"))
    press(phone, say("games-file-save"))
    expect(phone.locator("main .note")).to_have_text(say("games-file-none"))

    # Ana's other device, where she has an id of its own and only some of the rounds.
    part = copy.deepcopy(whole)
    ana = part["history"]["people"][0]
    ana.update(id="elsewhere", rounds=ana["rounds"][:4], values={"notes": {"b": [2], "c": 3}})
    part["history"]["people"] = [ana]
    for content, words in (
        (part, say("games-file-history-added", count=4)),
        (whole, say("games-file-history-added", count=6)),
        (whole, say("games-file-history-same")),
    ):
        phone.goto("./#/rules")
        histories.load(phone, content)
        expect(phone.locator("main .note")).to_have_text(words)
    check_the_fixtures_games(phone)
    expect(phone.get_by_role("radio")).to_have_count(2)
    saved = json.loads(histories.save(phone))["history"]["people"]
    assert [p["rounds"] for p in saved] == [p["rounds"] for p in whole["history"]["people"]]
    assert saved[0]["values"]["notes"] == {"a": 1, "b": [1, 2], "c": 3}


def test_few_reviews_are_made_unasked_and_none_that_needs_a_download(transport, phone):
    whole = json.loads(histories.FILE.read_bytes())
    ana = whole["history"]["people"][0]
    short = ana["rounds"][-1]
    times = [short["at"] + number for number in range(6)]
    ana["rounds"] = [short | {"at": at, "key": f"{at:014}-1-0", "marks": None} for at in times]
    requests = []
    phone.context.on("request", lambda request: requests.append(request.url))
    histories.load(phone, whole)
    phone.locator("main .note p").wait_for()
    open_my_games(phone)
    expect(phone.locator(".habits p")).not_to_have_count(0)
    expect(button(phone, say("history-skill-start"))).to_be_visible()
    expect(phone.locator(".skill-chart circle")).to_have_count(0 if transport.one_device else 5)
    assert not [url for url in requests if "runtime/solver" in url]
    press(phone, say("history-skill-start"))
    expect(phone.locator(".skill-chart circle")).to_have_count(6)
    assert any("runtime/solver" in url for url in requests) == transport.one_device
    phone.reload()
    expect(phone.locator(".skill-chart circle")).to_have_count(6)
    link(phone, say("practise-title")).first.click()
    total = short["marks"]["wasted"]
    expect(heading(phone)).to_have_text(say("practise-number", number=1, total=total))
