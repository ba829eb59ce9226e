"""My games, and whose each game is. The rules of what counts for whom are in tests/players."""

from playwright.sync_api import expect

from redpeg.coach import review
from redpeg.records import read_record
from tests.browser import histories
from tests.browser.conftest import on_the_site, say
from tests.browser.driving import about, button, card, give_up, heading, link, press, sit, square
from tests.browser.fitting import check_fit
from tests.browser.histories import add_person, choose_person, give_name, open_my_games, win
from tests.server.players import friends, ok


def rows(page):
    return page.locator(".rounds strong")


def outcome(result, name=None, bot=None):
    opponent = "bot" if bot else "person"
    return say("history-round", result=result, opponent=opponent, name=name or "", bot=bot or "")


def erase(page):
    press(page, say("history-erase"))
    press(page, say("history-erase-yes"))


def test_a_round_keeps_its_result_review_and_practice_when_its_game_is_gone(phone, http):
    ana, bo = friends(http)
    win(ana, bo)
    player = review(read_record(bo.send("GET", "/record").text))["players"][1]
    sit(phone, bo).goto("./#/")
    phone.locator(".saved button").click()
    press(phone, say("home-remove-yes"))
    expect(phone.locator(".saved")).to_have_count(0)
    assert ok(ana.send("DELETE"))["erased"]

    card(phone, say("history-title")).click()
    expect(rows(phone)).to_have_text([outcome("lost", "Ana")])
    expect(phone.locator(".wins dd")).to_have_text(say("history-wins-of", won=0, played=1))
    expect(phone.locator(".skill-chart circle")).to_have_count(1)
    link(phone, say("result-review")).click()
    expect(phone.get_by_role("radio", name=say("game-you"), exact=True)).to_be_checked()
    practice = link(phone, say("practise-title")).get_attribute("href")
    link(phone, say("history-back")).click()

    first = player["shots"][player["practice"][0] - 1]
    link(phone, say("practise-title")).tap()
    task = say("practise-task", number=first["number"], square=first["square"])
    expect(phone.locator(".learn-words")).to_have_text(task)
    link(phone, say("practise-leave")).tap()
    expect(rows(phone)).to_have_count(1)

    erase(phone)
    expect(rows(phone)).to_have_count(0)
    phone.goto(f"./{practice}")
    expect(phone.get_by_text(say("history-no-round"))).to_be_visible()


@on_the_site
def test_nobody_plays_or_forgets_as_someone_else_unawares(transport, phone):
    open_my_games(phone)
    for name in ("Mia", "Leo"):
        add_person(phone, name)
    phone.goto("./#/new/computer")
    phone.get_by_role("radio", name=say("bot-nemesis")).check()
    press(phone, say("setup-place-ships"))
    press(phone, say("placing-ready"))
    expect(heading(phone)).to_have_text(about("turn", "Leo"))
    open_my_games(phone)
    choose_person(phone, "Mia")

    phone.goto("./#/")
    leos = phone.get_by_role("link", name=about("saved-players", "Leo", other_name="Nemesis"))
    leos.click()
    expect(heading(phone)).to_have_text(say("game-whose", name="Leo"))
    phone.go_back()
    expect(link(phone, say("daily-player", name="Mia"))).to_be_in_viewport()
    leos.click()
    button(phone, say("cover-lift", name="Leo")).dblclick()
    give_up(phone, "A-1")
    press(phone, say("nemesis-forget"))
    expect(phone.get_by_role("dialog")).to_contain_text(say("nemesis-forget-title-of", name="Leo"))
    press(phone, say("nemesis-forget-no"))
    link(phone, say("page-home")).click()
    card(phone, say("home-history-of", name="Leo")).click()
    expect(rows(phone)).to_have_text([outcome("lost", bot="nemesis")])
    choose_person(phone, "Mia")
    expect(phone.get_by_text(say("history-empty"))).to_be_visible()


def test_someone_erased_in_one_tab_leaves_nothing_to_the_others(phone):
    open_my_games(phone)
    for name in ("Mia", "<b>Leo</b>"):
        add_person(phone, name)
    battle, daily, watching = (phone.context.new_page() for _ in range(3))
    battle.goto("./")
    press(battle, say("home-play"))
    press(battle, say("placing-ready"))
    battle.locator(".first .armed").wait_for()
    daily.goto("./#/daily")
    daily.locator(".first .armed").wait_for()
    watching.goto("./#/review")
    watching.get_by_label(say("review-form-paste")).fill("Player 1: Leo")
    open_my_games(watching)

    erase(phone)
    expect(watching.get_by_role("radio")).to_have_count(1)
    expect(battle.get_by_text(say("error-no-game"))).to_be_visible()
    square(daily, "E-5").tap()
    press(daily, say("fire-at", square="E-5"))
    expect(daily.get_by_text(say("error-no-player"))).to_be_visible()
    daily.reload()
    daily.locator(".first .armed").wait_for()
    expect(daily.locator(".first .peg")).to_have_count(0)
    kept = phone.evaluate("JSON.stringify(localStorage)")
    assert [it for it in ("Leo", ".fleet.", ".choice") if it in kept] == []


def test_a_lesson_that_back_leads_to_is_not_finished_for_someone_else(page):
    page.goto("./#/learn/checkerboard")
    for name in ("A-2", "D-1", "D-5"):
        square(page, name).click()
    page.locator(".learn-words.done").wait_for()
    open_my_games(page)
    add_person(page, "Mia")
    page.go_back()
    expect(page.locator(".gold").first).to_be_visible()
    page.goto("./#/learn")
    expect(page.locator(".learn-list li")).to_have_count(4)
    expect(page.get_by_role("img", name=say("learn-finished"))).to_have_count(0)


def test_whoever_played_with_no_name_is_asked_for_and_two_people_can_be_joined(phone, http):
    ana, bo = friends(http)
    ok(bo.post("/resign"))
    sit(phone, ana).goto("./#/new/shared")
    expect(heading(phone)).to_have_text(say("setup-shared"))
    for field, name in zip(phone.get_by_role("textbox").all(), ("Ana", "Cy"), strict=True):
        field.fill(name)
    press(phone, say("setup-start"))
    expect(phone.get_by_role("dialog")).to_contain_text(say("setup-earlier-games"))
    check_fit(phone)
    press(phone, say("page-close"))  # which is no answer, and starts nothing
    press(phone, say("setup-start"))
    press(phone, "Ana")
    expect(heading(phone)).to_have_text(say("cover-pass", name="Ana"))
    open_my_games(phone)
    expect(phone.get_by_role("radio")).to_have_count(2)
    expect(phone.get_by_role("radio", name="Ana")).to_be_checked()
    expect(rows(phone)).to_have_text([outcome("won", "Bo")])

    choose_person(phone, "Cy")
    give_name(phone, "history-rename", " ana ")
    press(phone, say("history-join-yes"))
    expect(phone.get_by_role("radio")).to_have_count(1)
    expect(rows(phone)).to_have_count(1)


def test_lessons_are_offered_once_and_play_stays_in_view(phone, http):
    phone.set_viewport_size({"width": 375, "height": 553})
    phone.goto("./")
    expect(button(phone, say("home-play"))).to_be_in_viewport(ratio=1)
    expect(link(phone, say("home-offer"))).to_be_in_viewport()
    with phone.expect_response("**/api/players/*"):
        press(phone, say("home-offer-close"))
    phone.reload()
    expect(card(phone, say("home-lessons"))).to_be_visible()
    expect(link(phone, say("home-offer"))).to_have_count(0)

    open_my_games(phone)
    give_name(phone, "history-give-name", "Ana")
    phone.get_by_role("radio").wait_for()
    add_person(phone, "Bo")
    phone.goto("./#/")
    expect(link(phone, say("home-offer"))).to_be_visible()
    sit(phone, friends(http)[0]).goto("./#/")
    expect(card(phone, say("home-lessons"))).to_be_visible()
    expect(link(phone, say("home-offer"))).to_have_count(0)


def test_few_reviews_are_made_unasked(phone):
    whole = histories.fixture(histories.FILE.name)
    whole["history"]["people"][1:] = []
    rounds = whole["history"]["people"][0]["rounds"]
    rounds[:] = [it | {"marks": None} for it in sorted(rounds, key=lambda it: it["shots"])[:6]]
    expect(histories.load(phone, whole)).to_contain_text(say("games-file-history-added", count=6))
    open_my_games(phone)
    expect(button(phone, say("history-skill-start"))).to_be_visible()
    expect(phone.locator(".skill-chart circle")).to_have_count(5)
    press(phone, say("history-skill-start"))
    expect(phone.locator(".skill-chart circle")).to_have_count(6)
    phone.route("**/review", lambda route: route.abort())
    phone.reload()
    expect(phone.locator(".skill-chart circle")).to_have_count(6)
