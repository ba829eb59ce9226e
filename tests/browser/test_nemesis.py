"""Nemesis in the page: what it remembers, for whom, and forgetting."""

import json

from playwright.sync_api import expect

from redpeg import Rules
from redpeg.bots.past_games import kind_of
from tests.browser.chromium import awaited
from tests.browser.conftest import say
from tests.browser.driving import button, fire, press
from tests.browser.fitting import check_fit
from tests.support import PRESETS, ROOT, SHIPS


def give_up(page, *squares):
    press(page, say("placing-ready"))
    page.locator(".first .armed").wait_for()
    for name in squares:
        fire(page, name)
    press(page, say("resign-button"))
    page.get_by_role("dialog").get_by_role("button", name=say("resign-yes")).click()


def remembers(page, count):
    expect(page.locator(".noticed")).to_contain_text(say("nemesis-studied", count=count))


def forget(page):
    press(page, say("nemesis-forget"))
    press(page, say("nemesis-forget-yes"))


def test_it_learns_each_game_once_says_what_it_noticed_and_forgets(phone, check_page):
    page, sent = phone, []
    page.on(
        "request", lambda r: '"memory"' in (r.post_data or "") and sent.append(r.post_data_json)
    )
    stored = (ROOT / "tests/fixtures/browser-nemesis-v1.json").read_text()
    page.goto("./#/new/computer")
    awaited(
        page,
        "async (it) => (await import('./static/lib/players/people.js')).writeFor('nemesis', it)",
        json.loads(stored),
    )
    page.reload()
    page.get_by_role("radio", name=say("bot-nemesis")).check()
    expect(page.locator(".memory-line")).to_contain_text(say("nemesis-remembers", count=3))
    check_page(page)
    press(page, say("setup-place-ships"))
    give_up(page, "A-1")
    assert [game["ships"] for game in sent[0]["memory"]] == [list(SHIPS.values())] * 3
    remembers(page, 4)
    expect(page.locator(".noticed")).to_contain_text(say("habit-same-fleet", count=3, games=4))
    check_page(page)
    check_fit(page)
    page.reload()
    remembers(page, 4)

    other = page.context.new_page()
    other.goto(page.url)
    remembers(other, 4)
    press(page, say("rematch-offer"))
    expect(button(page, say("placing-ready"))).to_be_visible()
    assert len(sent[1]["memory"]) == 4
    other.goto("./#/new/computer")
    forget(other)  # in mid-game
    expect(other.locator(".memory-line")).to_contain_text(say("nemesis-remembers", count=0))
    give_up(page, "A-1")
    remembers(page, 1)
    expect(page.locator(".noticed")).to_contain_text(say("nemesis-too-few"))

    press(page, say("nemesis-forget"))
    press(page, say("nemesis-forget-yes"))
    remembers(page, 0)
    page.reload()
    remembers(page, 0)
    press(page, say("rematch-offer"))
    expect(button(page, say("placing-ready"))).to_be_visible()
    assert sent[2]["memory"] == []

    page.goto("./#/table/new/computer")
    expect(page.get_by_role("radio", name=say("bot-admiral"))).to_be_checked()
    expect(page.get_by_role("radio", name=say("bot-nemesis"))).to_have_count(0)


def test_the_page_and_the_bot_agree_on_which_games_are_alike(page):
    page.goto("./")
    every = [*map(Rules.preset, PRESETS), Rules.from_dict({"touching": False, "corners": True})]
    kinds = awaited(
        page,
        """async (every) => {
            const { learn, memoryFor } = await import("./static/lib/players/nemesis.js");
            const { currentPerson } = await import("./static/lib/players/people.js");
            return every.map((rules, id) => {
                learn({ id, round: 1, rules, fleet: {}, fired: [], received: [] });
                return memoryFor(rules, currentPerson())[0].kind;
            });
        }""",
        [rules.to_dict() for rules in every],
    )
    assert kinds == [kind_of(rules) for rules in every]
