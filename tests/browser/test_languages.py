"""Choosing a language, and games that cross from one to another."""

# ruff: noqa: RUF001

import json
import re

import pytest
from playwright.sync_api import expect

from redpeg.messages import Wording, languages
from tests.browser.conftest import on_the_site, say
from tests.browser.driving import button, fire, heading, ocean, press, sit, square, target
from tests.browser.histories import win
from tests.browser.test_table import VOICES
from tests.server.players import friends, ok
from tests.support import SHIPS, words_in


def change_language(page, name):
    """By its place, as someone who cannot read the page would."""
    page.locator("#tools button").last.click()
    page.locator("dialog .stack button").first.click()
    press(page, name)


def choose(page, language):
    change_language(page, words_in(language)("language-name"))
    expect(page.locator("html")).to_have_attribute("lang", language)


def type_shot(page, words, text):
    field = page.get_by_label(words("fire-type"))
    field.fill(text)
    field.press("Enter")


def stored(page):
    return page.evaluate("({ ...localStorage })")


@pytest.mark.parametrize(
    ("wanted", "language"), [(["de-AT", "fr"], "de"), (["ja", "ES-mx"], "es"), (["ja"], "en")]
)
def test_only_the_browsers_best_language_is_loaded(page, wanted, language):
    asked = []
    page.on("request", lambda it: asked.extend(re.findall(r"messages/(\w+)\.json", it.url)))
    page.add_init_script(f"Object.defineProperty(navigator, 'languages', {{value: {wanted}}})")
    page.goto("./")
    expect(button(page, words_in(language)("home-play"))).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", language)
    assert asked == [language]


@on_the_site
def test_a_game_goes_on_through_a_change_of_language_and_only_the_setting_is_stored(
    open_page, transport
):
    page, french, russian = open_page(locale="fr-CA"), words_in("fr"), words_in("ru")
    transport.deal(page, SHIPS)
    page.goto("./")
    press(page, french("home-play"))
    press(page, french("placing-ready"))
    fire(page, "C-3")
    page.locator(".first .armed").wait_for()
    before = stored(page)

    choose(page, "ru")
    expect(square(ocean(page), "A-1")).to_have_attribute("aria-label", re.compile("^А-1"))
    expect(page.locator("main")).to_contain_text(russian("bot-cadet"))
    after = stored(page)
    changed = {key for key in after if after[key] != before.get(key)}
    assert changed - {"redpeg.v1.listed"} == {"redpeg.v1.setting.language"}

    page.reload()
    page.locator(".first .armed").wait_for()
    type_shot(page, russian, "в3")
    expect(page.locator("#toasts")).to_contain_text("В-3")
    expect(target(page).locator(".peg")).to_have_count(1)
    change_language(page, russian("settings-language-auto"))
    expect(button(page, french("resign-button"))).to_be_visible()


def test_a_language_that_cannot_be_loaded_changes_nothing(page):
    page.goto("./#/rules")
    page.route("**/messages/de.json", lambda route: route.abort())
    change_language(page, "Deutsch")
    expect(page.get_by_text(say("settings-language-failed"))).to_be_visible()
    expect(page.locator("dialog .stack [lang]")).to_have_count(len(languages()) + 1)
    assert "redpeg.v1.setting.language" not in stored(page)


def test_two_friends_see_one_square_in_their_own_letters(open_page, http):
    german, russian = words_in("de"), words_in("ru")
    ana, bo = (
        sit(open_page(locale=locale), player)
        for locale, player in zip(("ru", "de"), friends(http), strict=True)
    )
    ana.locator(".first .armed").wait_for()
    type_shot(ana, russian, "b2")
    expect(ana.locator("#toasts")).to_contain_text(russian("error-foreign-letter", text='"B"'))
    type_shot(ana, russian, "в 2")
    expect(ana.locator(".log li")).to_contain_text([re.compile(r"В-2.*\(C-2\)")])
    expect(bo.locator(".log li")).to_contain_text(["C-2"])

    bo.locator(".first .armed").wait_for()
    type_shot(bo, german, "А1")
    expect(bo.locator("#toasts")).to_contain_text(german("error-foreign-letter", text='"А"'))
    type_shot(bo, german, "a1")
    for page, words in ((ana, russian), (bo, german)):
        answer = words("answer-with-ship", result="hit", ship="Carrier")
        call = words("call", square="A-1", answer=answer)
        expect(page.locator(".log li").first).to_contain_text(call)


@pytest.mark.parametrize("letters", ["ru", "en"])
def test_a_game_called_aloud_asks_for_its_letters_and_keeps_them(open_page, letters):
    page, russian = open_page(locale="ru"), words_in("ru", letters)
    voices = [{"name": it, "lang": f"{it}-XX", "localService": True} for it in ("en", "ru", "de")]
    page.add_init_script(VOICES % json.dumps(voices))
    page.goto("./#/table/new/computer")
    page.locator("[value=opponent]").check()
    press(page, russian("table-setup-computer-start"))
    expect(page.locator(".problem")).to_have_text(russian("setup-letters-missing"))
    page.locator(f".letters [value={letters}]").check()
    press(page, russian("table-setup-computer-start"))
    call = page.locator(".big-square").inner_text().strip()
    assert call[0] in Wording("ru", letters).row_letters
    page.wait_for_function("() => said.length")
    assert {it.partition(":")[0] for it in page.evaluate("said.splice(0)")} == {"ru"}

    choose(page, "de")
    page.reload()
    expect(page.locator(".big-square")).to_have_text(call)
    # A German voice cannot be trusted with Russian letters.
    expect(page.locator("button.big-square")).to_have_count(int(letters == "en"))
    page.goto("./#/")
    expect(page.locator(".saved")).to_contain_text(words_in("de")("table-page-title", bot="cadet"))


def test_a_kept_review_is_worded_again_in_a_new_language(page, http):
    ana, bo = friends(http)
    win(ana, bo)
    sit(page, ana)
    page.goto("./#/history")
    page.locator(".skill-chart circle").wait_for()
    page.locator(".rounds a").first.click()
    comment = page.locator(".shot-comment")
    expect(comment).to_contain_text(re.compile("[a-z]"))
    choose(page, "ru")
    expect(heading(page)).to_have_text(words_in("ru")("review-page-title"))
    expect(comment).to_have_text(re.compile("^[^A-Za-z]+$"))


def test_a_ship_in_house_rules_is_stored_under_one_name_in_every_language(open_page, http):
    page, german = open_page(locale="de"), words_in("de")
    page.goto("./#/new/computer")
    page.locator(".rules-picker summary").click()
    page.locator("[value=house]").check()
    press(page, german("house-add-ship"))
    names = page.locator(".house-ship .input")
    expect(names.last).to_have_value(f"{german('ship-ship')} 6")
    names.nth(0).fill(german("ship-cruiser"))
    names.nth(1).fill("Möwe")
    with page.expect_response("**/api/games") as made:
        press(page, german("setup-place-ships"))
    game = made.value.json()
    token = {"Authorization": f"Bearer {game['token']}"}
    ships = ok(http.get(f"/api/games/{game['id']}", headers=token))["rules"]["ships"]
    assert [ships[i]["name"] for i in (0, 1, 2, 5)] == ["Cruiser", "Möwe", "Destroyer", "Ship 6"]
