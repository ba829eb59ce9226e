"""The house rules form says what is wrong beside the field, and forgets nothing that was typed."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import on_the_site, say
from tests.browser.driving import button, press, target

PLAY = say("setup-place-ships")


def open_form(page):
    page.goto("./#/new/computer")
    page.get_by_text(say("setup-other-games-and-house-rules")).click()
    choose(page, "house")


def choose(page, value):
    page.locator(f"[value={value}]").check()


def field(page, key, **params):
    return page.get_by_label(say(key, **params), exact=True)


def test_each_fault_stands_beside_its_field_and_goes_when_it_is_mended(phone, check_page):
    open_form(phone)
    choose(phone, "fixed")
    name, length = (field(phone, key, number=2) for key in ("house-ship-name", "house-ship-length"))
    for wrong, typed, fault in (
        (field(phone, "house-rows"), "30", say("house-range", least=2, most=26)),
        (field(phone, "house-columns"), "ten", say("house-range", least=2, most=26)),
        (field(phone, "house-salvo-shots"), "11", say("house-range", least=2, most=10)),
        (name, " \u200d", say("house-name-blank")),
        (name, "CARRIER ", say("house-name-taken")),
        (name, "x" * 31, say("setup-name-long", most=30)),
        (length, "11", say("house-ship-range", most=10)),
    ):
        right = wrong.input_value()
        wrong.fill(typed)
        press(phone, PLAY)
        expect(wrong).to_have_accessible_description(fault)
        expect(wrong).to_be_focused()
        expect(wrong).to_be_in_viewport()
        wrong.fill(right)
        expect(phone.get_by_text(fault)).to_have_count(0)
    choose(phone, "none")
    expect(phone.locator("[value=none]")).to_have_accessible_description(say("house-salvo-told"))
    check_page(phone)


def test_a_fleet_that_does_not_fit_is_refused_until_the_form_changes(phone):
    open_form(phone)
    field(phone, "house-rows").fill("2")
    field(phone, "house-columns").fill("5")
    refusal = say("error-no-fit", rows=2, columns=5)
    expect(phone.locator(".house-fault")).to_have_text(refusal)
    press(phone, PLAY)
    expect(phone.locator(".form-submit")).to_contain_text(refusal)
    field(phone, "house-rows").fill("5")
    expect(phone.get_by_text(refusal)).to_have_count(0)


@pytest.mark.usefixtures("transport")
@on_the_site
def test_typed_rules_outlast_a_preset_and_are_then_played(phone):
    open_form(phone)
    field(phone, "house-ship-name", number=2).fill("<i>Sea Cat</i>")
    phone.keyboard.press("Enter")
    expect(field(phone, "house-ship-length", number=2)).to_be_focused()
    press(phone, say("house-remove-ship", number=5))
    press(phone, say("page-less", label=say("house-rows")))
    choose(phone, "corners")
    choose(phone, "fixed")
    press(phone, say("page-more", label=say("house-salvo-shots")))
    choose(phone, "schiffe-versenken")
    press(phone, PLAY)
    expect(phone.locator(".ship")).to_have_count(10)

    phone.goto("./#/new/computer")
    choose(phone, "house")
    press(phone, PLAY)
    expect(phone.locator(".square")).to_have_count(9 * 10)
    ships = ["Carrier", "<i>Sea Cat</i>", "Destroyer", "Submarine"]
    expect(phone.locator(".ship-button")).to_have_text(ships)
    press(phone, say("placing-ready"))
    target(phone).wait_for()
    press(phone, say("house-rules"))
    for sentence in (say("rules-fixed-salvo", count=4), say("rules-corners")):
        expect(phone.get_by_role("dialog")).to_contain_text(sentence)


def test_house_rules_can_start_again_from_a_preset(phone):
    open_form(phone)
    field(phone, "house-rows").fill("7")
    choose(phone, "sea-battle")
    choose(phone, "house")
    expect(field(phone, "house-rows")).to_have_value("7")
    button(phone, say("house-start-again", game=say("preset-sea-battle"))).click()
    expect(field(phone, "house-rows")).to_have_value("10")
    expect(phone.locator(".house-ship")).to_have_count(10)
