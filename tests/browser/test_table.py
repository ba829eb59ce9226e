"""At the table, in a real browser: the computer against a real board, and a kept grid."""

import json
import re

import pytest
from playwright.sync_api import expect

from redpeg import Fleet, Rules
from redpeg.core.ocean import Ocean
from redpeg.records import read_shots
from tests.browser.chromium import awaited
from tests.browser.conftest import on_the_site, say
from tests.browser.driving import YOU, about, answer, called, heard, starts, tap_twice, toasted
from tests.browser.fitting import check_fit
from tests.support import SHIPS

pytestmark = pytest.mark.usefixtures("transport")

VOICES = """
    window.said = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.getVoices = () => %s;
    speechSynthesis.speak = ({ text, voice }) => text && said.push(`${voice.name}: ${text}`);
"""
# A whole move in one trip to the browser. Gives the computer's next call, if it has one.
CLICK_THROUGH = """async (names) => {
    for (const name of names) {
        const keys = [...document.querySelectorAll(".dock button")];
        (document.querySelector(`.board.target [data-square="${name}"]`)
            ?? keys.find((key) => key.textContent === name)).click();
    }
    while (document.querySelector(".dock[aria-busy=true]"))
        await new Promise((done) => setTimeout(done, 5));
    return document.querySelector(".big-square")?.textContent;
}"""
RESULTS = {name: say("table-button-result", result=name) for name in ("miss", "hit", "sunk")}
CLOUD = {"name": "cloud", "lang": "en-US", "localService": False, "default": True}
LOCAL = {"name": "local", "lang": "en-GB", "localService": True}


def against_computer(page, game="classic", first="computer"):
    page.goto("./#/table/new/computer")
    if game not in ("classic", "quick", "salvo"):
        page.get_by_text(say("setup-other-games-and-house-rules")).click()
    page.get_by_role("radio", name=starts(say(f"preset-{game}"))).first.check()
    page.get_by_role("radio", name=say(f"setup-first-{first}"), exact=True).check()
    page.get_by_role("button", name=say("table-setup-computer-start")).click()
    idle(page)


def keep_grid(page, *shots, game="classic"):
    page.goto("./#/table/new/grid")
    if game != "classic":
        page.get_by_text(say("setup-other-games-and-house-rules")).click()
        page.get_by_role("radio", name=starts(say(f"preset-{game}"))).first.check()
    page.get_by_role("button", name=say("setup-start")).click()
    for shot in shots:
        name, result, *ship = shot.split()
        enter(page, name, RESULTS[result], *ship)


def idle(page):
    page.locator(".dock[aria-busy=false]").wait_for()


def key(page, name):
    return page.locator(".dock").get_by_role("button", name=starts(name))


def press(page, *names):
    """By keyboard."""
    for name in names:
        key(page, name).press("Enter")
        idle(page)


def square(page, name, board="target"):
    return page.locator(f".board.{board} [data-square='{name}']")


def enter(page, name, *keys):
    square(page, name).click()
    press(page, *keys)


def asks_if_right(page, name, *said):
    question = say("table-search-question", square=name, answer=answer(*said))
    expect(page.locator(".dock")).to_contain_text(question)


def call(page):
    return page.locator(".big-square").inner_text()


@pytest.mark.parametrize(
    ("transport", "preset", "size"),
    [
        pytest.param("server", "classic", "phone", marks=pytest.mark.wide),
        ("server", "salvo", "desktop"),
        pytest.param("server", "hard-salvo", "phone", marks=pytest.mark.wide),
    ],
    indirect=["transport"],
)
def test_a_whole_game_against_the_computer(open_page, transport, check_page, preset, size):
    page, rules = open_page(size), Rules.preset(preset)
    against_computer(page, preset)
    mine = Ocean(Fleet.place(rules, SHIPS))
    # Read from the store, to keep a whole game short.
    targets = list(Fleet.place(rules, transport.first_event(page)["computer"]["fleet"]).squares())
    calling = call(page)
    while targets:
        if calling:
            report, mine = mine.fire(calling)
            names = [RESULTS[report.result], *filter(None, [report.ship])]
        else:
            names = [str(targets.pop())]
        calling = awaited(page, CLICK_THROUGH, names)
    expect(page.locator("h1")).to_have_text(about("result-won-cheer", YOU))
    expect(page.locator(".board.target .ship.sunk")).to_have_count(5)
    if size == "desktop":
        check_page(page)
    press(page, say("table-button-play-again"))
    expect(page.locator("h1")).to_have_text(about("turn", YOU))
    expect(page.locator(".tally")).to_have_text(
        say("turn-shots-left", count=5) if rules.salvo else ""
    )


def test_by_touch_a_slip_is_caught_and_an_earlier_answer_corrected(phone, check_page):
    against_computer(phone, "salvo")
    first = call(phone)
    expect(phone.locator("#live")).to_contain_text(
        say("table-ask-calls-aloud", bot=say("bot-cadet"), square=first)
    )
    check_page(phone)
    for name in (RESULTS["sunk"], "Carrier"):
        key(phone, name).tap()
    words = say("untrue-not-sunk-yet", ship="Carrier", length=5, hits=1)
    expect(phone.locator(".why")).to_contain_text(words)
    expect(phone.locator("#live")).to_contain_text(words)
    press(phone, say("table-button-answer-again", square=first), RESULTS["miss"])
    second = call(phone)

    phone.reload()
    expect(phone.locator(".big-square")).to_have_text(second)
    expect(phone.locator(".tally")).to_have_text(say("turn-shots-left", count=4))
    phone.get_by_role("button", name=say("table-page-your-answers")).tap()
    square(phone, first, "ocean").tap()
    press(phone, RESULTS["hit"])
    check_page(phone)
    press(phone, "Carrier")
    expect(phone.locator(".dock")).to_contain_text(
        say("table-change-changed", call=called(first, "hit", "Carrier"))
    )
    expect(phone.locator(".big-square")).to_have_text(second)


def test_a_double_tap_does_not_answer_the_next_call(phone):
    against_computer(phone, "salvo")
    answered = phone.locator(".dock[aria-busy=false] .latest .call-line")
    tap_twice(phone, key(phone, RESULTS["miss"]), then=answered)
    idle(phone)
    expect(phone.locator(".table-log li")).to_have_count(1)


def test_calls_are_spoken_by_a_local_voice_until_muted(page):
    page.add_init_script(VOICES % json.dumps([CLOUD, LOCAL]))
    against_computer(page, "salvo")
    page.get_by_role("button", name=say("table-button-repeat", square=call(page))).click()
    spoken = [f"local: {call(page).replace('-', ', ')}{stop}" for stop in (".", "")]
    page.get_by_role("button", name=say("settings-sound")).click()
    press(page, RESULTS["miss"])
    assert page.evaluate("said") == spoken


def test_a_voice_that_works_over_the_internet_is_not_used(page):
    page.add_init_script(VOICES % json.dumps([CLOUD]))
    against_computer(page)
    assert page.evaluate("said") == []


def test_by_keyboard_the_focus_follows_the_turn_and_resigning_shows_the_fleet(page):
    against_computer(page, first="me")
    page.get_by_label(say("fire-type")).fill("j10")
    page.keyboard.press("Enter")
    expect(page.locator("#live")).to_contain_text(called("J-10", by=YOU))
    expect(page.locator(".dock")).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.get_by_label(say("fire-type"))).to_be_focused()
    page.get_by_role("button", name=say("resign-button")).click()
    page.get_by_role("button", name=say("resign-yes")).click()
    expect(page.locator(".board.target .ship")).to_have_count(5)
    page.get_by_role("link", name=say("table-button-done")).click()
    expect(page.locator(".home")).to_be_visible()
    page.goto("./#/history")
    page.get_by_text(say("history-finished")).click()
    expect(page.locator(".saved")).to_contain_text(
        say("result-won", who="bot", name="", bot="cadet")
    )


def test_a_second_window_cannot_overwrite_an_answer(page):
    # The site tells every window of a move, and this one is to have missed that.
    page.add_init_script(
        "Object.defineProperty(BroadcastChannel.prototype, 'onmessage', {set() {}})"
    )
    against_computer(page)
    first, other = call(page), page.context.new_page()
    other.goto(page.url)
    press(other, RESULTS["hit"], "Carrier")
    press(page, RESULTS["miss"])
    toasted(page, say("error-moved-on"))
    expect(page.locator(".table-log")).to_contain_text(called(first, "hit", "Carrier"))


@pytest.mark.parametrize("transport", ["server", "site"], indirect=True)
def test_a_wait_for_the_computer_is_said_and_a_move_whose_answer_is_lost_counts_once(
    page, transport
):
    transport.warm_up_for_the_first_call(page)
    against_computer(page)
    expect(page.locator("#live")).to_contain_text(
        say(f"table-page-{transport.solver_wait}", bot=say("bot-cadet"))
    )
    expect(page.locator(".big-call")).to_contain_text(say("table-ask-calls", bot=say("bot-cadet")))

    against_computer(page, "salvo", first="me")
    transport.lose_the_next_moves_answer(page)
    square(page, "B-7").click()
    expect(page.locator(".tally")).to_have_text(say("turn-shots-left", count=4))
    expect(page.locator(".table-log li")).to_have_text([starts(called("B-7", by=YOU))])


def test_a_kept_grid_finds_the_earlier_slip_and_is_listed_to_resume(phone, check_page):
    keep_grid(phone, "D-4 miss", "D-3 hit Carrier", "D-5 hit Carrier")
    expect(phone.locator(".why")).to_contain_text(
        say("untrue-miss-between", from_square="D-3", to_square="D-5", ship="Carrier", square="D-4")
    )
    check_page(phone)
    press(phone, say("table-button-search"))
    expect(phone.locator(".compare")).to_contain_text(
        say("table-search-ship", whose="theirs", ship="Carrier")
    )
    asks_if_right(phone, "D-4", "miss")
    press(phone, say("table-button-wrong"))
    phone.reload()
    expect(phone.locator(".big-call")).to_contain_text(say("table-ask-check"))
    press(phone, RESULTS["hit"], "Carrier")
    expect(phone.locator(".fleet")).to_contain_text(
        say("board-ship-hit", ship="Carrier", length=5, hits=3)
    )

    phone.goto("./#/table")
    phone.locator(".table-lobby").wait_for()
    check_page(phone)
    phone.get_by_role("link", name=say("page-home-link")).click()
    phone.locator(".home").get_by_role("link", name=say("table-page-shots-fired", count=3)).click()
    expect(phone.locator(".board .peg.hit")).to_have_count(3)


def test_a_slip_against_the_computer_is_found_with_the_answers_in_view(phone, check_page):
    against_computer(phone, "salvo")
    slip = call(phone)
    press(phone, RESULTS["hit"])
    check_fit(phone)
    press(phone, "Patrol boat")
    check_fit(phone)
    # The Patrol boat was really the Destroyer. Wherever the next call is, this cannot be true.
    press(phone, RESULTS["hit"], "Patrol boat")
    check_fit(phone)
    press(phone, say("table-button-search"))
    expect(phone.locator(".compare")).to_contain_text(
        say("table-search-ship", whose="yours", ship="Patrol boat")
    )
    expect(square(phone, slip, "ocean")).to_be_in_viewport(ratio=1)
    expect(square(phone, slip, "ocean")).to_contain_class("end")
    check_fit(phone)
    check_page(phone)
    square(phone, slip, "ocean").tap()
    expect(phone.locator(".big-call")).to_contain_text(say("table-ask-check"))
    press(phone, RESULTS["hit"], "Destroyer")
    expect(phone.locator(".table-log li")).to_have_count(2)
    expect(phone.locator(".table-log")).to_contain_text(called(slip, "hit", "Destroyer"))
    expect(phone.locator(".board.target")).to_be_visible()
    check_fit(phone)


def test_the_search_asks_about_every_answer_and_leads_to_a_peg_in_the_wrong_square(page):
    keep_grid(page, "J-1 miss", "E-4 hit Submarine", "D-5 hit Submarine")
    press(page, say("table-button-search"))
    for asked in (("E-4", "hit", "Submarine"), ("J-1", "miss")):
        asks_if_right(page, *asked)
        press(page, say("table-button-right"))
    expect(page.locator(".why")).to_contain_text(say("table-search-rules"))
    enter(page, "E-4")
    press(page, say("table-button-move-peg"))
    square(page, "D-4").click()
    expect(page.locator(".table-log li")).to_contain_text(["D-5", "D-4", "J-1"])
    expect(page.locator("h1")).to_have_text(say("table-page-grid-title"))


def test_water_round_a_wreck_is_explained_can_be_entered_and_follows_a_correction(phone):
    keep_grid(phone, "A-1 hit", "A-2 sunk", game="schiffe-versenken")
    expect(phone.locator(".square.water")).to_have_count(4)
    expect(phone.locator(".board .ship.sunk")).to_have_count(1)
    square(phone, "B-3").tap()
    expect(phone.locator(".big-call")).to_contain_text(say("table-ask-anyway"))
    check_fit(phone)
    expect(phone.locator(".tally")).to_have_text(say("table-page-shots-fired", count=2))
    press(phone, RESULTS["miss"])
    expect(phone.locator(".square.water")).to_have_count(3)

    enter(phone, "A-3", RESULTS["hit"], say("table-button-search"))
    asks_if_right(phone, "A-2", "sunk")
    press(phone, say("table-button-wrong"), RESULTS["hit"])
    expect(phone.locator(".square.water, .board .ship")).to_have_count(0)


@on_the_site
def test_a_finished_game_has_a_review_and_its_shots_can_be_saved(phone, check_page):
    keep_grid(phone, "D-4 hit Carrier", "J-1 miss")
    phone.get_by_role("button", name=say("table-end-button")).click()
    phone.get_by_role("button", name=say("table-end-yes")).click()
    with phone.expect_download() as saving:
        key(phone, say("table-button-save")).tap()
    shots = read_shots(saving.value.path().read_text(), Rules())
    assert [str(shot.square) for shot in shots] == ["D-4", "J-1"]
    check_fit(phone)
    phone.get_by_role("link", name=say("result-review")).tap()
    expect(phone.locator(".review-marks")).to_be_visible(timeout=300_000)
    check_page(phone)
    phone.reload()
    phone.get_by_role("link", name=say("review-page-back")).first.tap()
    expect(phone.locator(".ending")).to_be_visible()


def test_going_home_while_the_next_game_is_made_stays_at_home(page):
    keep_grid(page, "J-1 miss")
    for name in ("table-end-button", "table-end-yes"):
        page.get_by_role("button", name=say(name)).click()
    held = []
    page.route("**/api/tables", lambda route: held.append(route))
    with page.expect_request("**/api/tables"):
        key(page, say("table-button-play-again")).click()
    page.get_by_role("link", name=say("page-home-link")).click()
    expect(page.get_by_role("button", name=say("home-play"), exact=True)).to_be_visible()
    with page.expect_response("**/api/tables"):
        held[0].continue_()
    page.wait_for_timeout(300)
    assert page.url.endswith("#/")


def test_a_peg_in_the_wrong_square_is_moved_or_taken_out(page):
    keep_grid(page, "A-10 miss", "J-1 miss")
    enter(page, "A-10", say("table-button-move-peg"))
    square(page, "J-10").click()
    expect(square(page, "J-10")).to_have_accessible_name(called("J-10", "miss"))
    enter(page, "J-1", say("table-button-remove-peg"))
    expect(page.locator(".board .peg")).to_have_count(1)


def test_the_odds_come_after_the_solver_has_warmed_up(phone, transport, check_page):
    keep_grid(phone, "D-4 hit Carrier", "D-5 hit Carrier")
    transport.warm_up_for_the_next_hint(phone)
    press(phone, say("table-page-odds"))
    heard(phone, say("hint-card-warming-up"))
    expect(phone.locator(".hint-card")).to_contain_text("Carrier", timeout=300_000)
    expect(phone.locator(".square.hint")).to_have_accessible_name(re.compile(r"D-[36]\. \d+% "))
    check_page(phone)
    check_fit(phone)
    enter(phone, "D-6", RESULTS["miss"])
    expect(phone.locator(".heat")).to_have_count(0)

    press(phone, say("table-page-odds"))
    phone.locator(".square.hint").wait_for()
    enter(phone, "F-8", RESULTS["hit"], "Carrier")
    expect(phone.locator(".why")).to_be_visible()
    expect(phone.locator(".heat")).to_have_count(0)
