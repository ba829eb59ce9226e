"""My games and the games file as a player uses them, and what release 1.0.0 kept of players."""

import json

from playwright.sync_api import expect

from tests.browser.conftest import say
from tests.browser.driving import all_squares, heading, link, press, squares_of
from tests.server.players import OTHER_SHIPS, ok
from tests.site import browser_database
from tests.support import ROOT

FIXTURES = ROOT / "tests/fixtures"
FILE = FIXTURES / "games-file-history-v1.json"
_RESTORE = """
const opening = indexedDB.open("redpeg.history", given.version);
opening.onupgradeneeded = () => {
    for (const [name, { key, indexes, keys, rows }] of Object.entries(given.tables)) {
        const table = opening.result.createObjectStore(name, { keyPath: key });
        for (const index of indexes) table.createIndex(...index);
        rows.forEach((row, i) => table.put(row, key ? undefined : keys[i]));
    }
};
(await done(opening)).close();
Object.assign(localStorage, given.local);
"""
_ALL_GONE = """async () => !(await indexedDB.databases()).some((it) => it.name === "redpeg.history")
    && !Object.keys(localStorage).some((key) => /people|person|fleet/.test(key))"""


def fixture(name):
    return json.loads((FIXTURES / name).read_bytes())


def win(winner, loser):
    """The winner fires first, at `OTHER_SHIPS`, and the loser fires along the last two rows."""
    wasted = [f"{row}-{column}" for row in "JI" for column in range(1, 11)]
    for number, square in enumerate(all_squares(squares_of(OTHER_SHIPS))):
        if number:
            ok(loser.fire(wasted[number]))
        ok(winner.fire(square))


def open_my_games(page):
    page.goto("./#/history")
    expect(heading(page)).to_have_text(say("history-title"))


def give_name(page, action, name):
    press(page, say(action))
    page.get_by_role("textbox").fill(name)
    press(page, say("history-name-save"))


def add_person(page, name):
    give_name(page, "history-add", name)
    expect(page.get_by_role("radio", name=name, exact=True)).to_be_checked()


def choose_person(page, name):
    """In My games. The picker is drawn again once the choice is kept."""
    radio = page.get_by_role("radio", name=name, exact=True).element_handle()
    if not radio.is_checked():
        radio.click()
        page.wait_for_function("(radio) => !radio.isConnected", arg=radio)


def has_rounds(page, count):
    expect(page.get_by_role("heading", name=say("history-rounds", count=count))).to_be_visible()


def load(page, content):
    """Load a games file, given as data or as bytes. Gives the note of what came of it."""
    data = content if isinstance(content, bytes) else json.dumps(content).encode()
    page.goto("./#/games")
    with page.expect_file_chooser() as chooser:
        press(page, say("games-file-load"))
    chooser.value.set_files({"name": "games.json", "mimeType": "text/plain", "buffer": data})
    return page.locator("main .note")


def save(page):
    page.goto("./#/games")
    with page.expect_download() as download:
        press(page, say("games-file-save"))
    return download.value.path().read_bytes()


def restore_first_storage(page):
    """Ana and Bo with their rounds, and her daily tries and Nemesis. Redpeg is not started."""
    stored = fixture("browser-history-v1.json")
    key = f"redpeg.v1.person.{fixture(FILE.name)['history']['people'][0]['id']}"
    more = {"daily": fixture("daily-tries-v1.json"), "nemesis": fixture("browser-nemesis-v1.json")}
    stored["local"][key] = json.dumps(json.loads(stored["local"].get(key, "{}")) | more)
    stored["local"]["redpeg.v1.fleet.3x3.true.Tug2"] = '{"Tug": "A-1 A-2"}'  # of either of them
    browser_database.visit_without_starting(page)
    browser_database.run(page, _RESTORE, stored)


def check_first_storage(page):
    """All of it has come, once, and the browser's own copy has gone."""
    open_my_games(page)
    choose_person(page, "Bo")
    has_rounds(page, 1)
    choose_person(page, "Ana")
    expect(page.locator(".wins dt")).to_contain_text([say("bot-cadet"), "Bo"])
    expect(page.locator(".skill-chart circle")).to_have_count(9)
    expect(page.locator(".habits p")).not_to_have_count(0)
    expect(page.get_by_text(say("history-streak-best", count=2))).to_be_visible()
    press(page, say("history-more"))
    expect(link(page, say("result-review"))).to_have_count(9)
    has_rounds(page, 9)
    page.goto("./#/daily/2026-12-22")
    expect(page.locator(".first .peg")).to_have_count(2)
    page.goto("./#/new/computer")
    page.get_by_role("radio", name=say("bot-nemesis")).check()
    expect(page.locator(".memory-line")).to_contain_text(say("nemesis-remembers", count=3))
    assert browser_database.run(page, f"return ({_ALL_GONE})()")
