import pytest
from playwright.sync_api import expect

from redpeg.coach import review
from redpeg.games.lessons.views import LESSONS, lesson_view
from redpeg.records import read_record
from tests.browser.conftest import on_the_site, say
from tests.browser.driving import button, heading, press, square, tap
from tests.browser.fitting import check_fit
from tests.browser.test_review import COLD_SOLVER_MS, RECORD, paste

# The first tap of each goes against its lesson.
TAPS = {
    "checkerboard": "A-1 B-1 A-2 D-1 D-5",
    "follow": "C-4 A-3 B-4 B-5 B-2 C-5 E-5 F-5",
    "name": "C-3 B-2 D-2 A-2 E-2 E-4 E-6 A-6",
    "spread": "G-7 C-2 F-2 B-7 G-6",
}


def link(page, key):
    return page.get_by_role("link", name=say(key), exact=True)


def says(page, lesson, taps):
    view = lesson_view(lesson, taps)
    expect(page.locator(".learn-words")).to_have_text(f"{view['news']}{view['task']}")
    expect(page.locator(".gold")).to_have_count(len(view["gold"]))
    expect(page.locator(".sea .peg")).to_have_count(len(view["fired"]))


def test_the_four_lessons_are_played_through_on_a_phone(phone, check_page):
    phone.goto("./#/learn")
    link(phone, "learn-start").tap()
    for lesson in LESSONS:
        expect(heading(phone)).to_have_text(say(f"learn-title-{lesson}"))
        says(phone, lesson, [])
        check_fit(phone)
        taps = TAPS[lesson].split()
        for count, name in enumerate(taps, 1):
            for _ in range(2):
                tap(phone, phone, name)
            says(phone, lesson, taps[:count])
        check_fit(phone)
        if lesson == "name":
            check_page(phone)
        link(phone, "learn-play" if lesson == "spread" else "learn-next").tap()
    phone.wait_for_url("**/#/")
    phone.goto("./#/learn")
    expect(phone.get_by_role("img", name=say("learn-finished"))).to_have_count(4)
    check_page(phone)


@pytest.mark.usefixtures("transport")
@on_the_site
def test_a_lesson_works_by_keyboard_and_keeps_its_place(page):
    page.goto("./#/learn/checkerboard")
    grid = page.get_by_role("grid")
    grid.press("ArrowRight")
    grid.press("Enter")
    says(page, "checkerboard", ["A-2"])
    page.reload()
    says(page, "checkerboard", ["A-2"])
    link(page, "learn-skip").press("Enter")
    says(page, "follow", [])
    page.go_back()
    says(page, "checkerboard", ["A-2"])
    grid.focus()
    for key in ("Home", *["ArrowDown"] * 3, "Enter", "End", "Enter"):
        page.keyboard.press(key)
    expect(link(page, "learn-next")).to_be_focused()
    button(page, say("learn-again")).press("Enter")
    says(page, "checkerboard", [])
    expect(grid).to_be_focused()


@pytest.mark.usefixtures("transport")
def test_wasted_shots_are_practised_with_the_odds_hidden_until_a_choice(phone, check_page):
    player = review(read_record(RECORD))["players"][0]
    wasted = [player["shots"][number - 1] for number in player["practice"]]
    first, words = wasted[0], phone.locator(".learn-words")

    def is_asked(number):
        shot = wasted[number - 1]
        task = say("practise-task", number=shot["number"], square=shot["square"])
        expect(words).to_have_text(task, timeout=COLD_SOLVER_MS)
        expect(heading(phone)).to_have_text(
            say("practise-number", number=number, total=len(wasted))
        )
        expect(phone.locator(".sea .peg")).to_have_count(shot["number"] - 1)
        expect(phone.locator(".heat, .sea .hint")).to_have_count(0)

    def choose(name, verdict):
        square(phone, name).tap()
        press(phone, say("practise-choose", square=name))
        expect(words).to_contain_text(say("practise-verdict", verdict=verdict))
        expect(phone.locator(".heat")).to_have_count(len(first["odds"]))

    paste(phone, RECORD)
    phone.get_by_role("radio", name="Captain").check(timeout=COLD_SOLVER_MS)
    link(phone, "practise-title").tap()
    is_asked(1)
    expect(phone.locator(".sea .ship:not(.sunk)")).to_have_count(0)
    check_fit(phone)
    choose(first["square"], first["verdict"])
    expect(words).to_contain_text(first["comment"])
    check_fit(phone)
    check_page(phone)
    press(phone, say("practise-again"))
    is_asked(1)
    # The least likely square that is still sound.
    sound = {s: p for s, p in first["odds"].items() if p > 0.61 * first["best_chance"]}
    choose(min(sound, key=sound.get), "good")
    expect(button(phone, say("practise-next"))).to_be_focused()
    phone.keyboard.press("Enter")
    is_asked(2)
    expect(phone.get_by_role("grid")).to_be_focused()
    phone.reload()
    is_asked(2)
    first = wasted[1]
    choose(first["best"], "best")
    press(phone, say("practise-next"))
    for number in range(3, len(wasted) + 1):
        is_asked(number)
        button(phone, say("practise-skip")).press("Enter")
    expect(phone.locator("main")).to_contain_text(say("practise-result", count=1, total=2))
    phone.go_back()
    expect(heading(phone)).to_have_text(say("review-page-title"))
