"""Summaries and the home page, at their usual size and at ten times that, beside a full replay."""

import asyncio
import json
import statistics
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from playwright.sync_api import sync_playwright

from redpeg import Fleet, Rules
from redpeg.games.match.setup import Setup
from redpeg.service import InlineWorkers, MemoryStore, Service
from redpeg.store.sql import open_store

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.browser.chromium import launch
from tests.server.running import Server

RULES = Rules.preset("classic")
SHOTS = 90
RUNS = 5
Held = list[tuple[str, str]]


async def store_games(db: Path, games: int, rounds: int) -> Held:
    """Each round is resigned after `SHOTS` shots. They are played in memory, which is quicker."""
    rng, held, memory = Random(1), [], MemoryStore()
    async with open_store(db) as store:
        matches = Service(memory, InlineWorkers(), store.lobby).matches
        matches.friends.look_elsewhere = lambda _: asyncio.sleep(0)
    for _ in range(games):
        made = await matches.create(Setup(RULES))
        await matches.friends.invites.join(made["id"], made["invite"], None, None)
        held.append((made["id"], made["token"]))
        seats = [await matches.seat(made["id"], number) for number in (0, 1)]
        for number in range(rounds):
            for seat in seats if number else ():
                await seat.rematch()
            for seat in seats:
                await seat.place(Fleet.random(RULES, rng).to_dict())
            first = seats[0].match.round.first
            for shot in range(SHOTS):
                await seats[(first + shot) % 2].fire(RULES.squares[-1 - shot // 2])
            if not seats[0].match.round.ended:
                await seats[0].resign()
    async with open_store(db) as store:
        copies = []
        for game_id, token in held:
            first_entry, *rest = await memory.read("match", game_id)
            copy = await store.create("match", first_entry.event)
            await asyncio.gather(*(store.append(copy, e.version, e.event) for e in rest))
            copies.append((copy, token))
    return copies


async def summary_ms(db: Path, held: Held) -> float:
    """CPU time, on a server that has none of the games in memory."""
    async with open_store(db) as store:
        matches, began = Service(store, InlineWorkers(), store.lobby).matches, time.process_time()
        await matches.summaries(held)
        return 1000 * (time.process_time() - began)


def home_page_ms(folder: Path, held: Held) -> list[float]:
    """From the start of navigation until Play is drawn, and until the games are listed."""
    games = json.dumps([{"id": game_id, "tokens": [token]} for game_id, token in held])
    watch = """window.drawn = {};
        new MutationObserver(() => {
            for (const part of [".hero .primary", ".saved b"])
                if (document.querySelector(part)) drawn[part] ??= performance.now();
        }).observe(document, { childList: true, subtree: true });"""
    with Server(folder) as server, sync_playwright() as playwright:
        page, runs = launch(playwright).new_page(), []
        # The quickest way to hold so many seats is to bring them as release 1.0.0 kept them.
        page.goto(f"{server.url}/#/rules")
        page.evaluate("(games) => { localStorage['redpeg.v1.games'] = games }", games)
        page.goto(server.url)
        page.locator(".saved b").first.wait_for(timeout=300_000)
        page.add_init_script(watch)
        for _ in range(RUNS):
            page.goto(server.url)
            page.wait_for_function("() => Object.keys(drawn).length === 2")
            runs.append(page.evaluate("Object.values(drawn)"))
    return [statistics.median(times) for times in zip(*runs, strict=True)]


def main() -> None:
    for games, rounds in ((1, 20), (1, 200), (50, 1), (500, 1)):
        with tempfile.TemporaryDirectory() as name:
            db = Path(name) / "games.sqlite3"
            held = asyncio.run(store_games(db, games, rounds))
            # The copies have no outlines, so the first look replays them, and stores some.
            replay = asyncio.run(summary_ms(db, held))
            right, wrong = (
                statistics.median(asyncio.run(summary_ms(db, asked)) for _ in range(RUNS))
                for asked in (held, [(game_id, "wrong") for game_id, _ in held])
            )
            play, listed = home_page_ms(Path(name), held)
        print(
            f"{games:>3} games of {rounds:>3} rounds: replay {replay:.0f} ms, "
            f"summaries {right:.1f}, wrong tokens {wrong:.1f}; Play {play:.0f}, list {listed:.0f}"
        )


if __name__ == "__main__":
    main()
