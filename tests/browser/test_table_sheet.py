"""The printable sheet."""

import re

import pytest
from playwright.sync_api import expect

from redpeg import Rules
from redpeg.messages import languages
from tests.browser.conftest import say

# Boxes that run past the sheet, or over one another, would still print on one page.
CLASHES = """() => {
    const sheet = document.querySelector(".sheet").getBoundingClientRect();
    const boxes = [...document.querySelectorAll(".sheet section")]
        .map((section) => section.getBoundingClientRect());
    const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom - 1
        && b.top < a.bottom - 1;
    return boxes.filter((a) => a.bottom > sheet.bottom + 1 || a.right > sheet.right + 1
        || boxes.some((b) => a !== b && meet(a, b))).length;
}"""


def check_print(page):
    page.emulate_media(media="print")
    assert page.evaluate(CLASHES) == 0
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1, paper


def test_the_sheet_has_both_grids_and_the_fleet_on_one_page_of_either_size(phone, check_page):
    phone.goto("/#/table")
    phone.get_by_role("link", name=say("table-lobby-sheet")).click()
    for grid in (say("board-target"), say("board-ocean")):
        labels = phone.get_by_role("img", name=grid).locator("text")
        expect(labels).to_have_text([*"ABCDEFGHIJ", *map(str, range(1, 11))])
    fleet = ["Carrier5", "Battleship4", "Destroyer3", "Submarine3", "Patrol boat2"]
    expect(phone.locator(".sheet-fleet li")).to_have_text(fleet * 2)
    check_page(phone)

    check_print(phone)


@pytest.mark.parametrize("preset", ["sea-battle", "schiffe-versenken"])
def test_a_game_for_paper_has_a_sheet_with_its_own_fleet_and_rules(page, preset):
    page.goto("/static/sheet.html")
    page.get_by_role("radio", name=say(f"preset-{preset}")).check()
    page.reload()
    fleet = [ship.name for ship in Rules.preset(preset).ships]
    expect(page.locator(".sheet-fleet li")).to_have_text(fleet * 2)
    rules = page.locator(".sheet-rules")
    for key in ("hide-apart", "call-again", "answer-unnamed", "water", "win"):
        expect(rules).to_contain_text(say(f"sheet-rule-{key}", count=10))
    expect(rules).not_to_contain_text(say("preset-salvo"))
    check_print(page)


@pytest.mark.wide
@pytest.mark.parametrize("language", [code for code in languages() if code != "en"])
def test_every_sheet_fits_one_page_in_every_language(open_page, language):
    page = open_page(locale=language)
    page.goto("/static/sheet.html")
    page.locator("[value=classic]").wait_for()
    for letters in page.locator(f".letters [value={language}]").all():
        letters.check()
    for game in page.locator("aside > .choices input").all():
        page.emulate_media(media="screen")
        game.check()
        check_print(page)
    assert game.input_value() == "schiffe-versenken"
