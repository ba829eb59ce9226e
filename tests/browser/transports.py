"""The two ways in which the page reaches the service, with what a test needs to stand between."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Page

from tests.browser.chromium import HOST, awaited
from tests.server.players import OTHER_SHIPS, create, friends, ok
from tests.site import browser_database
from tests.support import SHIPS

WIRE = Path(__file__).with_name("worker-wire.js")
_WARMING = {"error": {"code": "warming_up", "message": "Warming up."}}
_NOT_CALLED_YET = {"warming_up": True, "calling": None}


class OverHttp:
    one_device = False
    solver_wait = "warming-up"

    def __init__(self, server, http):
        self.site, self._server, self._http = server.site, server, http

    def match(self, page, opponent):
        """A new match's first seat, which `sit` can take."""
        return create(self._http, opponent=opponent)[0]

    def ana_and_bo(self, page):
        """The seats at a match with `SHIPS` and `OTHER_SHIPS` placed, and Ana to fire."""
        return friends(self._http)

    def fire(self, player, square):
        ok(player.fire(square))

    def first_event(self, page):
        with closing(sqlite3.connect(self._server.folder / "games.sqlite3")) as database:
            query = "select event from events where log_id = ? and version = 1"
            (event,) = database.execute(query, [page.url.rpartition("/")[2]]).fetchone()
        return json.loads(event)

    def deal(self, page, fleet):
        page.route("**/api/fleets", lambda route: route.fulfill(json={"fleet": fleet}))

    def lose_the_next_moves_answer(self, page):
        def lose_answer(route):
            assert self._fetch(route).ok
            route.abort()

        page.route("**/moves", lose_answer, times=1)

    def warm_up_for_the_first_call(self, page):
        def not_yet(route):
            route.fulfill(json=self._fetch(route).json() | _NOT_CALLED_YET)

        page.route("**/api/tables/*", not_yet, times=1)

    def warm_up_for_the_next_hint(self, page):
        page.route("**/hint", lambda route: route.fulfill(status=409, json=_WARMING), times=1)

    def _fetch(self, route):
        return route.fetch(url=route.request.url.replace(self._server.site, self._server.url))


class InWorker:
    """The static site, at an address that is not secure, where no service worker slows a test."""

    one_device = True
    """So two people share it, and the page calls both by name."""
    solver_wait = "downloading"

    def __init__(self, address):
        self.site = address.replace("127.0.0.1", HOST)

    def match(self, page, opponent):
        made = ask(page, "POST /api/games", {"opponent": opponent, "first": "me"})
        return _Player(page, made["id"], made["token"])

    def ana_and_bo(self, page):
        setup = {"opponent": "shared", "first": "me", "name": "Ana", "second_name": "Bo"}
        made = ask(page, "POST /api/games", setup)
        players = [_Player(page, made["id"], made[key]) for key in ("token", "second_token")]
        for player, fleet in zip(players, (SHIPS, OTHER_SHIPS), strict=True):
            player.send("PUT", "fleet", fleet=fleet)
        return players

    def fire(self, player, square):
        player.send("POST", "shots", square=square)

    def first_event(self, page):
        return browser_database.events(page)[0]

    def deal(self, page, fleet):
        page.route("**/fleets/*", lambda route: route.fulfill(json=[fleet]))
        _change(page, "fleets", f"return {json.dumps({'result': {'fleet': fleet}})}")

    def lose_the_next_moves_answer(self, page):
        # With no locks here, the page would wait a long time before it gave the worker up.
        crash = "wire.workers.at(-1).dispatchEvent(new ErrorEvent('error'))"
        _change(page, "moves", f"delete wire.change.moves; {crash}")

    def warm_up_for_the_first_call(self, page):
        changed = f"{{result: {{...response.result, ...{json.dumps(_NOT_CALLED_YET)}}}}}"
        # The site asks for the view again as soon as it has drawn it.
        twice = "if (wire.seen) delete wire.change.view; wire.seen = true"
        _change(page, "view", f"{twice}; return {changed}")

    def warm_up_for_the_next_hint(self, page):
        _change(page, "hint", f"delete wire.change.hint; return {json.dumps(_WARMING)}")


class _Player(NamedTuple):
    page: Page
    id: str
    token: str

    def send(self, method, path, **body):
        ask(self.page, f"{method} /api/games/{self.id}/{path}", body, self.token)


def ask(page, route, body=None, token=None, **headers):
    """Have the site's worker do one of its operations."""
    _open(page)
    request = [*route.split(), body, {"authorization": f"Bearer {token}", **headers}]
    response = awaited(page, "(all) => wire.ask(...all)", request)
    assert "result" in response, response
    return response["result"]


def _change(page, name, script):
    _open(page)
    page.evaluate(f"() => {{ wire.change.{name} = (response) => {{ {script} }} }}")


def _open(page):
    if page.url == "about:blank":
        page.goto("./#/rules")
        page.wait_for_function("() => wire.workers.length")
