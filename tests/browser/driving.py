"""Doing what a player does in the page, and reading what it shows."""

import re
from contextlib import contextmanager

from playwright.sync_api import expect

from redpeg import Fleet, Rules
from tests.browser.conftest import say

YOU = say("game-you")


def about(key, name, **params):
    """A message about a player: `about("turn", "Bo")`, `about("turn", YOU)`."""
    return say(key, who="you" if name == YOU else "other", name=name, **params)


def answer(result, ship=None):
    return (
        say("answer-with-ship", result=result, ship=ship) if ship else say("answer", result=result)
    )


def called(square, result=None, ship=None, *, by=None):
    """A call in words. With no result, just its beginning."""
    words = say("call", square=square, answer=answer(result, ship) if result else "")
    return say("game-said-by", name=by, words=words) if by else words


def button(page, name):
    return page.get_by_role("button", name=name, exact=isinstance(name, str))


def press(page, name):
    button(page, name).click()


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def card(page, title):
    """A link that has a line under its title."""
    return page.get_by_role("link", name=starts(title))


def unfold(page, key):
    page.locator("summary", has_text=say(key)).click()


def heading(page):
    return page.get_by_role("heading", level=1)


def target(page):
    return page.locator(".first .board")


def ocean(page):
    return page.locator(".second .board, .placing .board")


def square(grid, name):
    return grid.locator(f'[data-square="{name}"]')


def middle_of(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap(page, grid, name):
    """Touch the screen over a square, whatever is drawn there."""
    page.touchscreen.tap(*middle_of(square(grid, name)))


@contextmanager
def all_at_once(page):
    """The taps made inside come at one instant, for the tap guard, however slow the machine."""
    # First the screen settles, and a tap on the page's edge leaves no earlier one to follow.
    page.wait_for_timeout(400)
    page.mouse.click(0, 0)
    page.evaluate("window.tapTime = performance.now()")
    yield
    page.evaluate("delete window.tapTime")


def tap_twice(page, control, *, then):
    """Tap a control, and tap the same spot again as soon as the locator `then` is on show."""
    control.scroll_into_view_if_needed()
    with all_at_once(page):
        spot = middle_of(control)
        page.mouse.click(*spot)
        then.wait_for()
        page.mouse.click(*spot)


def ships_on(grid):
    """The squares under each ship, as a screen reader is told them."""
    labels = grid.locator(".square").evaluate_all("(all) => all.map((s) => s.ariaLabel)")
    ships, answers = {}, {answer(result).rstrip(".") for result in ("miss", "hit", "sunk")}
    for place, *said in (label.rstrip(".").split(". ") for label in labels):
        for name in set(said) - answers:
            ships.setdefault(name, []).append(place)
    return ships


def squares_of(fleet, rules="classic"):
    """`ships_on` for a fleet given by its ends."""
    placed = Fleet.place(Rules.preset(rules), fleet)
    return {name: [str(s) for s in placed.squares(name)] for name in fleet}


def all_squares(ships):
    return [place for places in ships.values() for place in places]


def fire(page, name):
    """Fire as soon as it is allowed: two taps on a phone, one click on a desktop."""
    page.locator(".first .armed").wait_for()
    spot = square(target(page), name)
    if page.viewport_size["width"] < 600:
        spot.tap(force=True)
        spot.tap(force=True)
    else:
        spot.click(force=True)
    spot.locator(".peg").wait_for(state="attached")


def give_up(page, *squares):
    """Fire at these squares, and resign."""
    page.locator(".first .armed").wait_for()
    for name in squares:
        fire(page, name)
    press(page, say("resign-button"))
    page.get_by_role("dialog").get_by_role("button", name=say("resign-yes")).click()


def sit(page, player):
    """Open a seat that was taken over HTTP, by its private link."""
    page.goto(f"./#/seat/{player.id}/{player.token}")
    page.wait_for_url(f"**/#/game/{player.id}")
    expect(heading(page)).to_be_visible()
    return page


def deal(page, fleet):
    """Make the page's shuffles come out as this fleet."""
    page.route("**/api/fleets", lambda route: route.fulfill(json={"fleet": fleet}))


def heard(page, words):
    """Wait for these words in the live region."""
    expect(page.locator("#live")).to_contain_text(words)


def toasted(page, words):
    """Wait until a toast has shown these words, even if it has faded since."""
    page.wait_for_function("(words) => toasts.some((it) => it.includes(words))", arg=words)


def starts(words):
    return re.compile(f"^{re.escape(words)}")
