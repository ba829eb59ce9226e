"""What is kept of players outlasts the browser, its storage, a release and a move."""

import httpx
from playwright.sync_api import expect

from tests.browser import histories
from tests.browser.conftest import on_the_site, say
from tests.browser.driving import fire, heading, press, sit, target
from tests.browser.histories import add_person, has_rounds, load, open_my_games, save
from tests.browser.profiles import Profile
from tests.browser.transports import ask
from tests.server.players import friends, ok
from tests.store.databases import sql
from tests.support import SHIPS


def pegs(page):
    return target(page).locator(".peg")


def test_a_browser_killed_on_its_first_visit_keeps_every_daily_shot(browser, server, tmp_path):
    profile = Profile(browser.browser_type, tmp_path, server.site)
    page = profile.open().new_page()
    page.goto("./#/daily")
    for number in range(12):
        fire(page, f"{'AB'[number % 2]}-{number // 2 + 1}")
    profile.kill()
    with profile.open() as context:
        page = context.new_page()
        page.goto("./#/daily")
        expect(pegs(page)).to_have_count(12)


def test_every_seat_and_the_history_are_back_once_script_storage_is_erased(page, http, server):
    open_my_games(page)
    add_person(page, "Ana")
    ana, bo = friends(http)
    sit(page, ana)
    ok(bo.post("/resign"))
    for address, start in (
        ("new/computer", "setup-place-ships"),
        ("new/shared", "setup-start"),
        ("table/new/grid", "setup-start"),
    ):
        page.goto(f"./#/{address}")
        page.wait_for_function("() => !document.querySelector('.placing, .cover, .result')")
        press(page, say(start))
        page.wait_for_url(lambda url: "/new/" not in url)

    page.goto("about:blank")
    erased = {"origin": server.site, "storageTypes": "local_storage,indexeddb"}
    page.context.new_cdp_session(page).send("Storage.clearDataForOrigin", erased)
    page.goto("./")
    page.locator(".saved-games summary").click()
    expect(page.locator(".saved button")).to_have_count(4)
    page.locator(".saved a").filter(has_text=say("bot-cadet")).click()
    expect(heading(page)).to_have_text(say("placing-title"))
    open_my_games(page)
    expect(page.get_by_role("radio", name="Ana")).to_be_checked()
    has_rounds(page, 1)


def test_the_spare_secret_outlasts_a_cookie_that_has_just_been_set_again(page):
    def known():
        page.reload()
        expect(page.get_by_role("radio", name="Ana")).to_be_checked()

    open_my_games(page)
    add_person(page, "Ana")
    page.add_init_script("{ const { now } = Date; Date.now = () => now() + 2 * 3_600_000 }")
    for _ in range(2):
        page.context.clear_cookies()  # as a kill does to one that is not yet on disk
        known()
        known()


def test_a_browser_that_refuses_cookies_and_storage_is_told_and_can_play(page, server):
    def without_the_cookie(route):
        secret = {"device-secret": route.request.headers.get("device-secret", "")}
        answer = httpx.get(f"{server.url}/api/device", headers=secret, trust_env=False)
        route.fulfill(status=answer.status_code, json=answer.json())

    page.route("**/api/device", without_the_cookie)
    page.add_init_script("IDBFactory.prototype.open = () => { throw new DOMException() }")
    page.goto("./")
    expect(page.get_by_text(say("history-no-cookies"))).to_be_visible()
    press(page, say("home-play"))
    press(page, say("placing-ready"))
    fire(page, "A-1")
    page.reload()
    expect(pegs(page)).to_have_count(1)


def test_the_first_storage_comes_once_though_cut_short_and_in_two_tabs(phone, server, check_page):
    def lose_the_answer(route):
        url = route.request.url.replace(server.site, server.url)
        assert route.fetch(url=url, headers=route.request.all_headers()).ok
        route.abort()

    histories.restore_first_storage(phone)
    not_moved = say("history-not-moved", cause=say("connection-unreachable"))
    for cut in (lambda route: route.abort(), lose_the_answer):
        phone.route("**/adopt", cut, times=1)
        phone.goto("./")
        expect(phone.get_by_text(not_moved)).to_be_visible()
    other = phone.context.new_page()
    for tab in (other, phone):
        tab.goto("./?#/history", wait_until="commit")
    expect(other.get_by_role("radio")).to_have_count(2)
    histories.check_first_storage(phone)
    open_my_games(phone)
    check_page(phone)


@on_the_site
def test_six_games_go_from_the_site_to_a_server_and_back(transport, open_page, server, check_page):
    one, two = open_page("phone"), open_page("phone", base_url=server.site)
    solver = []
    one.context.on("request", lambda it: "runtime/solver" in it.url and solver.append(it.url))
    player = ask(one, "POST /api/players", {"name": "Ana"})["chosen"]
    for _ in range(6):
        made = ask(one, "POST /api/games", {"opponent": "cadet", "first": "me"}, player=player)
        path, token = f"/api/games/{made['id']}", made["token"]
        ask(one, f"PUT {path}/fleet", {"fleet": SHIPS}, token)
        ask(one, f"POST {path}/shots", {"square": "A-1"}, token)
        ask(one, f"POST {path}/resign", {}, token)

    load(two, b"[]")
    expect(two.locator(".problem")).to_have_text(say("games-file-error-wrong"))
    expect(load(two, save(one))).to_contain_text(say("games-file-added", count=6))
    expect(load(one, save(two))).to_contain_text(say("games-file-unchanged", count=6))
    for page in (one, two):
        open_my_games(page)
        expect(page.locator(".wins dd")).to_have_text(say("history-wins-of", won=0, played=6))
    expect(one.locator(".habits")).to_be_attached()
    assert solver == []  # on the site, no review that needs a download is made unasked

    damage = f"UPDATE events SET event = 'rubbish' WHERE log_id = '{made['id']}' AND version = 2"
    sql(str(server.folder / "games.sqlite3"), damage)
    save(two)
    note = two.locator("main .note")
    expect(note).to_contain_text(say("games-file-lost", count=1))
    expect(note).to_contain_text(f"{say('games-file-lost-part', what='game')} · Ana")
    check_page(two)
