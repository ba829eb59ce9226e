"""Each version of the site's database opens, with all else that the same release kept."""

import pytest
from playwright.sync_api import expect

from tests.browser import histories
from tests.browser.conftest import say
from tests.browser.driving import about, fire, heading, ocean, press, ships_on, target
from tests.browser.histories import fixture
from tests.browser.test_languages import choose
from tests.site import browser_database as database
from tests.support import words_in

FIRST, SECOND = (fixture(f"browser-database-v{version}.json") for version in (1, 2))
PLAYERS = about("saved-players", "<b>Zoë</b>", other_name="=Bo & {co}")


@pytest.fixture
def page(open_page):
    return open_page(service_workers="block")


def listed(page):
    return page.get_by_role("region", name=say("home-unfinished")).get_by_role("link")


def play_on(page):
    """Check the first database's games from the home page, and fire once more at the Sailor."""
    expect(listed(page)).to_have_count(3)
    listed(page).filter(has_text=PLAYERS).click()
    expect(heading(page)).to_have_text(say("cover-pass", name="=Bo & {co}"))
    page.go_back()
    listed(page).filter(has_text=say("table-page-grid-title")).click()
    expect(page.locator(".board .peg.miss")).to_have_count(1)
    page.go_back()
    listed(page).filter(has_text=say("bot-sailor")).click()
    expect(target(page).locator(".peg")).to_have_count(2)
    fire(page, "J-10")


def outline(dumped):
    return dumped["version"], {n: (t["key"], t["indexes"]) for n, t in dumped["tables"].items()}


@pytest.mark.wide
def test_the_first_database_and_history_open_in_two_tabs_and_only_a_draft_is_pruned(page):
    histories.restore_first_storage(page)
    database.restore(page, FIRST)
    other = page.context.new_page()
    for tab in (other, page):
        tab.goto("./#/history", wait_until="commit")
    expect(other.get_by_role("radio")).to_have_count(4)
    other.close()
    histories.check_first_storage(page)

    page.goto("./#/table/new/grid")
    press(page, say("setup-start"))
    expect(page.locator(".board.target")).to_be_visible()
    database.visit_without_starting(page)
    database.run(
        page,
        """const logs = (await done(open())).transaction("logs", "readwrite").objectStore("logs");
        for (const log of await done(logs.getAll())) logs.put({...log, at: 0});
        await new Promise((complete) => { logs.transaction.oncomplete = complete });""",
    )
    page.goto("./")
    play_on(page)
    dumped = database.dump(page)
    for name, key in (("logs", "id"), ("events", "log")):
        kept = {row[key] for row in FIRST["tables"][name]["rows"]}
        assert {row[key] for row in dumped["tables"][name]["rows"]} == kept
    assert dumped["tables"]["seats"]["rows"] == []
    # A change to the tables needs a new version, an upgrade and a fixture.
    assert outline(dumped) == outline(SECOND)


def test_a_language_its_row_letters_an_answer_due_and_an_unstarted_match_are_kept(page):
    stored = fixture("browser-letters-v1.json")
    database.restore(page, stored["database"])
    page.evaluate("(values) => Object.assign(localStorage, values)", stored["localStorage"])
    page.goto("./")
    russian = words_in("ru")
    page.locator(".saved a").filter(has_text=russian("calls-title")).click()
    expect(page.locator(".say")).to_contain_text(russian("answer", result="miss"))
    choose(page, "en")
    expect(page.locator(".dock")).to_contain_text("\N{CYRILLIC CAPITAL LETTER VE}-2")
    page.go_back()
    listed(page).filter(has_text=say("saved-place-yours")).click()
    expect(ocean(page).locator(".ship")).to_have_count(5)
    assert ships_on(ocean(page))["Patrol boat"] == ["I-8", "I-9"]


def test_the_second_database_opens_and_deleting_a_game_of_any_kind_leaves_no_log(page):
    database.restore(page, SECOND)
    histories.open_my_games(page)
    expect(page.get_by_role("radio")).to_have_count(2)
    histories.has_rounds(page, 2)
    page.goto("./#/daily/2026-12-25")
    expect(target(page).locator(".peg")).to_have_count(2)
    histories.open_my_games(page)
    page.get_by_text(say("history-finished")).click()
    page.locator(".saved a").filter(has_text=say("bot-nemesis")).click()
    expect(page.locator(".noticed")).to_contain_text(say("nemesis-studied", count=1))
    for key in ("rematch-offer", "round-earlier"):
        press(page, say(key))
    page.get_by_role("link", name=say("round-number", round=1)).click()
    expect(heading(page)).to_have_text(about("result-won", say("bot-nemesis")))
    page.get_by_role("link", name=say("round-back")).click()
    expect(heading(page)).to_have_text(say("placing-title"))

    home = page.context.new_page()
    home.goto("./")
    for left in (3, 2, 1):
        expect(home.locator(".saved button")).to_have_count(left)
        home.locator(".saved button").first.click()
        press(home, say("home-remove-yes"))
    expect(home.locator(".saved")).to_have_count(0)
    histories.open_my_games(home)
    home.get_by_text(say("history-finished")).click()
    home.locator(".saved button").click()
    press(home, say("home-remove-yes"))
    expect(home.get_by_text(say("history-finished-none"))).to_be_visible()
    expect(page.get_by_text(say("storage-no-game"))).to_be_visible()
    tables = database.dump(home)["tables"]
    assert [tables[name]["rows"] for name in ("logs", "events")] == [[], []]
