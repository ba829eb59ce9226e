"""From the first screen to the last, as a player goes."""

import re

import pytest
from playwright.sync_api import expect

from redpeg.records import read_record
from tests.browser.chromium import awaited
from tests.browser.conftest import say
from tests.browser.driving import (
    YOU,
    about,
    all_squares,
    button,
    called,
    card,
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
    unfold,
)
from tests.server.players import OTHER_SHIPS
from tests.support import SHIPS

pytestmark = pytest.mark.usefixtures("transport")

# Fires along the rows through the page's own squares, without a round trip from Python for each.
SWEEP = """async () => {
  const tick = () => new Promise((done) => setTimeout(done, 5));
  while (!document.querySelector(".result")) {
    const squares = document.querySelector(".first .armed")?.querySelectorAll(".square") ?? [];
    [...squares].find((square) => !square.querySelector(".peg"))?.click();
    await tick();
  }
}"""


def test_the_first_shot_takes_three_taps(phone):
    phone.goto("./")
    for name in (say("home-play"), say("placing-ready"), say("fire-at", square="E-5")):
        button(phone, name).tap()
    expect(square(target(phone), "E-5").locator(".peg")).to_be_visible()
    expect(phone.locator(".call.opponent")).to_contain_text(re.compile(r"Cadet.*[A-J]-\d+\. "))


@pytest.mark.parametrize(
    ("transport", "size", "preset", "level"),
    [
        ("site", "phone", "classic", "captain"),
        ("server", "desktop", "salvo", "sailor"),
        pytest.param("server", "desktop", "classic", "captain", marks=pytest.mark.wide),
        pytest.param("server", "phone", "hard-salvo", "captain", marks=pytest.mark.wide),
    ],
    indirect=["transport"],
)
def test_each_game_is_played_to_the_end_against_the_computer(open_page, size, preset, level):
    title, bot = say(f"preset-{preset}"), say(f"bot-{level}")
    page = open_page(size)
    page.goto("./")
    page.get_by_role("link", name=say("home-change-label")).click()
    page.get_by_label(bot).check()
    unfold(page, "setup-other-games-and-house-rules")
    page.locator(f'input[value="{preset}"]').check()
    press(page, say("setup-place-ships"))
    press(page, say("placing-ready"))
    expect(button(page, say("game-rules", game=title))).to_be_visible()
    for name in ("J-10", "J-9"):
        fire(page, name)
    awaited(page, SWEEP)

    unfold(page, "result-more")
    with page.expect_download() as download:
        press(page, say("result-record"))
    game = read_record(download.value.path().read_bytes()).game
    view = game.view(0)
    assert game.rules.name == preset
    expect(heading(page)).to_have_text(
        about("result-won-cheer", YOU) if game.winner == 0 else about("result-won", bot)
    )
    hits = sum(report.result != "miss" for report in view.fired)
    figures = [str(len(view.fired)), str(hits), f"{int(100 * hits / len(view.fired) + 0.5)}%"]
    expect(page.locator(".figures").first.locator("dd")).to_have_text(figures)
    for owner, fleet in ((bot, view.enemy_fleet), (YOU, view.fleet)):
        shown = page.get_by_role("grid", name=about("result-fleet", owner))
        assert ships_on(shown) == squares_of(fleet.to_dict())

    press(page, say("rematch-offer"))
    press(page, say("placing-last-fleet"))
    assert ships_on(ocean(page)) == squares_of(view.fleet.to_dict())


def test_after_a_loss_and_a_reload_the_winners_fleet_is_shown_as_theirs(page, transport):
    ana, bo = transport.ana_and_bo(page)
    sit(page, bo)
    for mine, theirs in zip(all_squares(squares_of(OTHER_SHIPS)), range(17), strict=True):
        transport.fire(ana, mine)
        if theirs < 16:
            transport.fire(bo, f"{'IJ'[theirs % 2]}-{theirs // 2 + 1}")
    how = about("result-sunk", "Bo" if transport.one_device else YOU)
    heard(page, say("game-heading-aloud", heading=about("result-won", "Ana"), text=how))
    page.reload()
    expect(
        page.get_by_role("heading", name=f"{about('result-fleet', 'Ana')} {say('result-winner')}")
    ).to_be_visible()
    assert ships_on(page.get_by_role("grid", name=about("result-fleet", "Ana"))) == squares_of(
        SHIPS
    )
    # On one device the players keep their sides, whoever is looking.
    expect(page.locator(".score dd")).to_have_text(list("10" if transport.one_device else "01"))
    expect(page.get_by_role("link", name=say("result-review"))).to_have_attribute(
        "href", f"#/review/{bo.id}"
    )


def test_resigning_asks_first_and_the_home_page_lists_both_kinds_of_game(page, transport):
    for opponent in ("sailor", "captain"):
        sit(page, transport.match(page, opponent))
    press(page, say("resign-button"))
    press(page, say("resign-no"))
    expect(heading(page)).to_have_text(say("placing-title"))
    press(page, say("resign-button"))
    press(page, say("resign-yes"))
    expect(heading(page)).to_have_text(about("result-won", say("bot-captain")))
    page.get_by_role("link", name=say("page-home"), exact=True).click()
    card(page, say("history-title")).click()
    unfold(page, "history-finished")
    expect(page.locator(".saved")).to_contain_text(about("result-won", say("bot-captain")))
    page.go_back()
    expect(page.locator(".home .saved")).to_have_count(1)
    page.get_by_role("region", name=say("home-unfinished")).get_by_role(
        "link", name=about("saved-players", YOU, other_name=say("bot-sailor"))
    ).click()
    expect(heading(page)).to_have_text(say("placing-title"))


def test_a_game_is_started_and_played_by_keyboard_alone(page, transport):
    def tab_to(locator):
        expect(locator).to_be_visible()
        for _ in range(25):
            page.keyboard.press("Tab")
            if locator.evaluate("(it) => it === document.activeElement"):
                return
        raise AssertionError(f"Tab never reaches {locator}")

    def keys(names):
        for name in names.split():
            page.keyboard.press(name)

    transport.deal(page, OTHER_SHIPS)
    page.goto("./")
    tab_to(button(page, say("home-play")))
    keys("Enter")
    expect(page.locator(".ship")).to_have_count(5)
    tab_to(page.get_by_role("grid"))
    keys("PageDown ArrowRight ArrowRight Enter ArrowLeft ArrowLeft r Enter")
    assert ships_on(ocean(page))["Patrol boat"] == ["I-1", "J-1"]
    tab_to(button(page, say("placing-ready")))
    keys("Enter")
    tab_to(page.get_by_role("grid", name=say("board-target")))
    keys("Home ArrowUp Enter")
    heard(page, called("D-1", by=YOU))
    heard(page, say("game-said-by", name=say("bot-cadet"), words=""))
    tab_to(page.get_by_label(say("fire-type")))
    page.keyboard.type("j 10\n")
    heard(page, called("J-10", by=YOU))
    tab_to(button(page, say("resign-button")))
    keys("Enter")
    tab_to(button(page, say("resign-yes")))
    keys("Enter")
    expect(heading(page)).to_be_focused()
    expect(heading(page)).to_have_text(about("result-won", say("bot-cadet")))
