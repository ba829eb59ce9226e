"""Kills Chromium at random moments, and counts what was shown and then lost or doubled.

Half the kills are on the site, so run `make site` first.
"""

import argparse
import json
import sys
import time
from collections import Counter
from collections.abc import Iterator
from datetime import date, timedelta
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from threading import Event, Timer

from playwright.sync_api import Error, Page, sync_playwright

from redpeg.games.daily.fleet import fleet_of
from redpeg.games.tokens import digest

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.browser.conftest import say, serve
from tests.browser.driving import fire, give_up, press
from tests.browser.histories import open_my_games
from tests.browser.profiles import Profile
from tests.server.running import Server
from tests.site.hosting import built_site, hosted

KILLS_PER_PROFILE = 10
PLAY_SECONDS, START_SECONDS = 3, 4
KEEP_FILE = """const { createObjectURL } = URL;
URL.createObjectURL = (file) => createObjectURL((window.saved = file));"""

Thing = tuple[str, str]
"""A shot, a round or a person, and which. No two in a profile are alike."""


def misses() -> Iterator[tuple[str, str]]:
    """Days and squares, so that no try ever ends."""
    for number in count():
        day = (date(2026, 1, 2) + timedelta(number)).isoformat()
        fleet = fleet_of(day)
        yield from ((day, str(it)) for it in fleet.rules.squares if it not in fleet.squares())


class Player:
    """Plays in one profile, and remembers what it has seen."""

    def __init__(self, profile: Profile, rng: Random) -> None:
        self.profile, self.rng = profile, rng
        self.shown: set[Thing] = set()
        self.lost: set[Thing] = set()
        self.doubled: set[Thing] = set()
        self._misses, self._names = misses(), (f"Child {number}" for number in count())

    def fire_daily(self, page: Page) -> Iterator[Thing]:
        for _ in range(4):
            day, square = next(self._misses)
            if not page.url.endswith(day):
                page.goto(f"./#/daily/{day}")
                page.wait_for_function("(day) => history.state?.day === day", arg=day)
            fire(page, square)
            yield "shots", f"{day} {square}"

    def finish_round(self, page: Page) -> Iterator[Thing]:
        page.goto("./#/")
        press(page, say("home-play"))
        press(page, say("placing-ready"))
        page.wait_for_url("**/#/game/*")
        give_up(page)
        page.locator(".result").wait_for()
        yield "rounds", page.url.rpartition("/")[2]

    def add_person(self, page: Page) -> Iterator[Thing]:
        open_my_games(page)
        press(page, say("history-add"))
        page.get_by_role("textbox").fill(name := next(self._names))
        press(page, say("history-name-save"))
        page.get_by_role("radio", name=name, exact=True).wait_for()
        yield "people", name

    def live_until_killed(self, first: bool) -> None:
        """Some lives are timed from the start, and so may end before the page is ready."""
        page, killed = self._open(), Event()

        def kill() -> None:
            killed.set()
            self.profile.kill()

        early = first or self.rng.random() < 0.2
        if not early:
            self._check(page)
        seconds = self.rng.uniform(0, PLAY_SECONDS + early * START_SECONDS)
        # The worst moment is just after something is shown, so half the kills wait for one.
        on_sight, deadline = self.rng.random() < 0.5, time.monotonic() + seconds
        timer = Timer(seconds, kill)
        if not on_sight:
            timer.start()
        try:
            for thing in self._play(page):
                self.shown.add(thing)
                if on_sight and time.monotonic() > deadline:
                    return kill()
        except (Error, AssertionError):
            if not killed.is_set():
                timer.cancel()
                raise
            timer.join()

    def last_look(self) -> None:
        page = self._open()
        self._check(page)
        page.context.close()

    def _play(self, page: Page) -> Iterator[Thing]:
        while True:
            yield from self.rng.choice([self.fire_daily, self.finish_round, self.add_person])(page)

    def _open(self) -> Page:
        page = self.profile.open().new_page()
        page.add_init_script(KEEP_FILE)
        return page

    def _check(self, page: Page) -> None:
        """By the games file, which has all that is kept."""
        page.goto("./#/games")
        press(page, say("games-file-save"))
        page.locator("main .note p").first.wait_for()
        text = page.evaluate("window.saved?.text()")
        kept = Counter(things_in(json.loads(text)["parts"] if text else []))
        self.lost |= self.shown - set(kept)
        self.doubled |= {thing for thing, times in kept.items() if times > 1}


def things_in(parts: list[dict]) -> Iterator[Thing]:
    people, games, rounds = (
        [it[what] for it in parts if what in it] for what in ("person", "game", "round")
    )
    ids = {digest(game["tokens"][0])[:20]: game["id"] for game in games}
    for person in people:
        yield "people", person["name"]
        for day, one in person["tries"].items():
            yield from (("shots", f"{day} {square}") for square in one["shots"])
    for played in rounds:
        yield from (("rounds", ids.get(side["game"], side["game"])) for side in played["sides"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--profiles", type=int, default=5, help="on each, killed ten times apiece")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    rng, faults = Random(options.seed), set()
    with (
        TemporaryDirectory() as scratch,
        hosted(built_site()) as site,
        serve(Server, Path(scratch, "server")) as server,
        sync_playwright() as playwright,
    ):
        for where, address in (("server", server.site), ("site", site)):
            shown, lost, doubled = Counter(), set(), set()
            for number in range(options.profiles):
                folder = Path(scratch, f"{where}-{number}")
                player = Player(Profile(playwright.chromium, folder, address), rng)
                for life in range(KILLS_PER_PROFILE):
                    player.live_until_killed(first=not life)
                player.last_look()
                shown.update(what for what, _ in player.shown)
                lost |= {(number, *it) for it in player.lost}
                doubled |= {(number, *it) for it in player.doubled}
            kills, faults = options.profiles * KILLS_PER_PROFILE, faults | lost | doubled
            print(
                f"{where}: {kills} kills; shown {dict(shown)}; "
                f"lost {len(lost)}, doubled {len(doubled)}",
                flush=True,
            )
    if faults:
        sys.exit(f"By profile: {sorted(faults)}")


if __name__ == "__main__":
    main()
