"""What a released page kept in the browser, and the links that it gave out, still work."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import open_page
from tests.browser.driving import button, fire, heading, ocean, press, ships_on, square, target
from tests.browser.joined import JoinedServer
from tests.release.stored import SETTINGS, read_json, restore

__all__ = ["open_page"]

STORED = read_json("browser-storage-v1.json")
GAMES = read_json("midplay-v1.json")
LOAD_ONCE = """(stored) => {
    if (localStorage.length) return;
    Object.assign(localStorage, stored.localStorage);
    Object.assign(sessionStorage, stored.sessionStorage);
}"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("midplay")
    restore("midplay-v1.sql", str(folder / "games.sqlite3"))
    with JoinedServer(folder, env=SETTINGS) as running:
        running.site = running.url
        yield running


@pytest.fixture
def page(open_page):
    """A browser that holds what the released page stored."""
    page = open_page()
    page.add_init_script(f"({LOAD_ONCE})({json.dumps(STORED)})")
    return page


def go(page, link, game=None):
    page.goto(f"/#/{link.format(**GAMES.get(game, {}))}")


def pegs(page):
    return page.locator(".board.target .peg")


def listed_on(page):
    page.locator(".saved").or_(page.get_by_text("There are none.")).first.wait_for()
    for more in page.locator(".saved-games summary").all():
        more.click()
        page.locator(".saved-games details .saved").first.wait_for()
    return page.locator(".saved a").evaluate_all("(all) => all.map((link) => link.hash)")


def test_the_home_page_or_my_games_lists_every_game_and_table(page):
    page.goto("/")
    page.locator(".saved button").first.wait_for()
    listed = listed_on(page)
    page.goto("/#/history")
    page.get_by_text("Open or delete a finished game").click()
    listed += listed_on(page)
    for kind in ("game", "table"):
        for saved in json.loads(STORED["localStorage"][f"redpeg.v1.{kind}s"]):
            assert f"#/{kind}/{saved['id']}" in listed


def test_a_saved_game_opens_with_the_settings_that_were_chosen(page):
    go(page, "game/{id}", "mid_salvo")
    expect(pegs(page)).to_have_count(2)
    expect(button(page, "Sound")).to_have_attribute("aria-pressed", "false")
    page.locator(".first .armed").wait_for()
    square(target(page), "E-5").click()
    expect(button(page, "Fire at E-5")).to_be_visible()
    expect(pegs(page)).to_have_count(2)
    press(page, "Settings")
    expect(page.get_by_label("Show their misses")).to_be_checked()
    expect(page.get_by_label("Aim first with a mouse")).to_be_checked()


def test_a_shared_game_keeps_both_seats(page):
    go(page, "game/{id}", "shared_device")
    press(page, "I am Cy")
    expect(heading(page)).to_be_visible()
    expect(ocean(page).locator(".peg")).to_have_count(1)
    assert ships_on(ocean(page)) == {"Raft": ["B-1", "C-1"], "Buoy": ["A-4"]}


@pytest.mark.parametrize(("game", "asked"), [("kept_grid", "A-1"), ("computer_table", "{call_1}")])
@pytest.mark.parametrize("link", ["table/{id}", "table/{id}/{token}"])
def test_a_table_asks_again_for_its_doubted_answer(page, open_page, game, asked, link):
    page = open_page() if "token" in link else page
    go(page, link, game)
    expect(page.locator(".dock")).to_contain_text(asked.format(**GAMES[game]))


def test_a_fleet_half_arranged_is_as_it_was_left(page):
    page.goto(f"/#{STORED['draft']['link']}")
    expect(ocean(page).locator(".ship")).to_have_count(5)
    assert ships_on(ocean(page)) == STORED["draft"]["ships"]


def test_play_uses_the_house_rules_and_opponent_last_chosen_and_offers_the_last_fleet(page):
    page.goto("/")
    with page.expect_request("**/api/games") as sent:
        press(page, "Play")
    choice = json.loads(STORED["localStorage"]["redpeg.v1.choice"])
    body = sent.value.post_data_json
    assert {"rules": body["rules"], "bot": body["opponent"], "first": body["first"]} == choice
    expect(ocean(page).locator(".ship")).to_have_count(5)
    press(page, "Last fleet")
    assert ships_on(ocean(page)) == STORED["last_fleet"]


def test_an_invitation_opens_with_the_kept_name_and_can_be_taken(page, open_page):
    by_code = open_page()
    go(by_code, "join/{code}", "open_invite")
    expect(heading(by_code)).to_contain_text("Di")
    go(page, "join/{id}/{invite}", "open_invite")
    expect(page.get_by_label("Your name")).to_have_value("Éa <b>")
    press(page, "Join the game")
    expect(button(page, "Ready")).to_be_visible()


def test_the_pasted_record_and_an_earlier_round_are_reviewed(page):
    for link, first_shot in {"review/record": "B-3", "review/{id}": "B-1"}.items():
        go(page, link, "second_round")
        expect(page.locator(".shot-verdict")).to_contain_text(first_shot, timeout=300_000)


def test_watch_and_seat_links_need_no_storage(open_page):
    watcher, player = open_page(), open_page()
    go(watcher, "watch/{id}/{watch_key}", "second_round")
    expect(watcher.locator(".board .peg")).to_have_count(1)
    go(player, "seat/{id}/{token}", "second_round")
    fire(player, "C-1")
    expect(watcher.locator(".board .peg")).to_have_count(2)


def test_a_seat_link_can_carry_both_seats(open_page):
    go(page := open_page(), "seat/{id}/{token}/{guest}", "shared_device")
    expect(button(page, "I am Cy")).to_be_visible()


@pytest.mark.parametrize(
    ("link", "title"),
    [
        ("rules", "How to play"),
        ("review", "Review a game"),
        ("join", "Join with a code"),
        ("new/computer", "Play the computer"),
        ("new/friend", "Play a friend"),
        ("new/shared", "Two on one device"),
        ("table", "At the table"),
    ],
)
def test_a_bookmarked_screen_opens(page, link, title):
    go(page, link)
    expect(heading(page)).to_have_text(title)
