"""A game that is shown while Python starts is one that Python would show."""

from playwright.sync_api import expect

from tests.browser.conftest import say
from tests.browser.driving import fire, heading, square, target, toasted
from tests.browser.histories import add_person, give_name, open_my_games
from tests.browser.transports import WIRE, InWorker, ask
from tests.site import browser_database as database
from tests.site.test_no_game_lost import shots, shows, start

KEY = "redpeg.v1.views redpeg /site/"
REMEMBERED = f"JSON.parse(localStorage[{KEY!r}] ?? '{{}}').games ?? []"


def before_python(page, address):
    """Another tab, whose worker waits for `tab.held[0].continue_()`."""
    tab = page.context.new_page()
    tab.held = []
    tab.route("**/site/worker.js*", lambda route: tab.held.append(route))
    tab.goto(address)
    return tab


def once_remembered(page):
    """What is kept, once it has caught up with the database."""
    (device,) = database.dump(page)["tables"]["devices"]["rows"]
    page.wait_for_function(f"() => ({REMEMBERED})[0]?.device?.version >= {device['version']}")
    return page.evaluate("(key) => localStorage[key]", KEY)


def shows_nothing_from(page, address, stale):
    """As after a browser was killed before it had written localStorage down."""
    page.evaluate("([key, stale]) => { localStorage[key] = stale }", [KEY, stale])
    with before_python(page, address) as tab:
        expect(tab.locator("main")).to_have_text(say("page-loading"))
        expect(tab.get_by_text(say("site-getting-ready"))).to_be_visible()


def test_a_game_is_shown_before_python_only_while_it_is_true_and_a_shot_waits(open_page):
    page = open_page(service_workers="block")
    page.context.add_init_script(path=WIRE)
    game = start(page, "classic").url
    first = once_remembered(page)

    # The shot is kept, but another tab takes that turn, so it is not fired in the next.
    with before_python(page, game) as tab:
        shows(tab, 0, 0)
        square(target(tab), "J-1").click(force=True)
        fire(page, "A-1")
        shows(page, 1, 1)
        tab.held[0].continue_()
        toasted(tab, say("error-turn-played"))
        shows(tab, 1, 1)
    with before_python(page, game) as tab:
        shows(tab, 1, 1)
        square(target(tab), "J-1").dblclick(force=True)
        expect(tab.get_by_text(say("site-getting-ready"))).to_be_visible()
        assert shots(page) == "mc"
        tab.held[0].continue_()
        shows(tab, 2, 2)
    shows(page, 2, 2)
    assert shots(page) == "mcmc"
    latest = once_remembered(page)
    shows_nothing_from(page, game, first)

    page.evaluate("([key, kept]) => { localStorage[key] = kept }", [KEY, latest])
    open_my_games(page)
    give_name(page, "history-give-name", "Ana")
    add_person(page, "Bo")
    as_bo = once_remembered(page)
    with before_python(page, game) as tab:
        expect(heading(tab)).to_have_text(say("game-whose", name="Ana"))
    shows_nothing_from(page, game, latest)

    people = ask(page, "GET /api/device")["people"]
    (owner,) = (it["id"] for it in people if it["name"] != "Bo")
    ask(page, f"DELETE /api/players/{owner}")
    shows_nothing_from(page, game, as_bo)

    one, other = InWorker("").ana_and_bo(page)
    page.goto(f"./#/seat/{one.id}/{one.token}/{other.token}")
    page.locator(".cover button").click()
    page.locator(".first .armed").wait_for()
    page.wait_for_function(f"() => ({REMEMBERED}).length === 0")
