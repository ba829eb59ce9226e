"""The tour: games with a friend, on one device and against the computer."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import deal, fire, heading, ocean, sit, square, tap, target
from tests.browser.tour.touring import (
    COLD_SOLVER_MS,
    look,
    open_dialogs,
    press,
    tap_on,
    visit,
    visits,
    words,
)
from tests.server.players import OTHER_SHIPS, create, friends, join, ok
from tests.support import SHIPS

pytestmark = pytest.mark.wide


def test_inviting_placing_and_waiting(page, http):
    ana, made = create(http, name="Ana", turn_seconds=120)
    deal(page, OTHER_SHIPS)
    sit(page, ana)
    open_dialogs(page, "resign-call-off", "word-set")
    press(page, "link-copy")
    press(page, "invite-place-ships")
    expect(page.locator(".ship")).to_have_count(5)
    press(page, "placing-turn")
    for name in ("J-3", "H-5", "J-3"):
        tap(page, ocean(page), name)
    press(page, "placing-shuffle")
    expect(page.locator(".placing-status")).to_have_text(words("placing-all-set"))
    ok(join(http, made))
    press(page, "placing-ready")
    expect(heading(page)).to_have_text(words("waiting-title"))
    visit(page, "")
    page.locator(".saved button").click()
    press(page, "home-remove-yes")


@visits("game/:", "review/*", "")
def test_a_game_with_a_friend_from_the_invitation_to_the_review(page, http):
    ana, made = create(http, name="Ana", rules="salvo", hints=True, turn_seconds=600, bonus=[0, 1])
    ok(ana.place(SHIPS))
    visit(page, f"join/{made['id']}/{made['invite']}")
    deal(page, OTHER_SHIPS)
    press(page, "join-button")
    press(page, "placing-ready")
    target(page).wait_for()
    for name in ("J-3", "J-4", "A-1", "A-2", "H-3"):
        ok(ana.fire(name))
    fire(page, "A-1")
    look(page)
    square(target(page), "A-1").tap(force=True)
    press(page, "hint-card-ask")
    page.locator(".square.hint").wait_for(timeout=COLD_SOLVER_MS)
    open_dialogs(page, "resign-button", "link-watch", "link-move", "game-react")
    press(page, "game-rules", game=words("preset-salvo"))
    press(page, "page-close")
    press(page, "game-react")
    press(page, "reaction-hello")
    ok(ana.post("/resign"))
    press(page, "rematch-offer")
    press(page, "rematch-withdraw")
    tap_on(page, page.get_by_role("link", name=words("result-review"), exact=True))
    page.locator(".shot-verdict").wait_for(timeout=COLD_SOLVER_MS)
    visit(page, "")
    page.locator(".saved").wait_for()


@visits("watch/:/:")
def test_watching(page, http):
    ana, bo = friends(http, fleets=())
    page.goto(ok(ana.post("/links"))["watch_link"])
    expect(heading(page)).to_have_text(words("waiting-spectator-title"))
    look(page)
    for player in (ana, bo):
        ok(player.place(SHIPS))
    ok(ana.fire("A-1"))
    page.locator(".board .peg").first.wait_for()
    look(page)
    ok(bo.post("/resign"))
    page.get_by_text(words("result-accuracy")).first.wait_for()


def test_two_on_one_device(page):
    visit(page, "new/shared")
    for field, name in zip(page.get_by_role("textbox").all(), ("Ana", "Bo"), strict=True):
        field.fill(name)
    press(page, "setup-start")
    for name in ("Ana", "Bo"):
        press(page, "cover-lift", name=name)
        press(page, "placing-ready")
    press(page, "cover-lift", name="Ana")
    fire(page, "A-1")
    press(page, "cover-pass", name="Bo")
    visit(page, "")


@visits("seat/:/:/*", "round/:/:/*")
def test_a_lost_seat_a_second_seat_and_an_earlier_round(page, http):
    ana, bo = friends(http)
    visit(page, f"game/{ana.id}")
    for player in (ana, bo):
        visit(page, f"seat/{player.id}/{player.token}")
    for player, move in ((bo, "/resign"), (bo, "/rematch"), (ana, "/rematch")):
        ok(player.post(move))
    visit(page, f"round/{ana.id}/1")


def test_a_game_against_the_computer(page):
    visit(page, "")
    press(page, "home-play")
    press(page, "placing-ready")
    fire(page, "A-1")
    fire(page, "A-2")
    press(page, "resign-button")
    press(page, "resign-yes")
    page.get_by_text(words("result-accuracy")).first.wait_for()
    visit(page, "")
