"""Opening My games with 100, 1,000 and 4,000 rounds, beside reading every one of them."""

import json
import statistics
import sys
import tempfile
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.browser import histories
from tests.browser.chromium import launch, unhurried
from tests.server.running import Server

SIZES = (100, 1000, 4000)
RUNS = 9
HOUR_MS = 3_600_000
OPEN = """async () => {
    const drawn = (part) => new Promise((resolve) => {
        const watcher = new MutationObserver(() => {
            if (document.querySelector(part)) resolve(watcher.disconnect());
        });
        watcher.observe(document, { childList: true, subtree: true });
    });
    location.hash = "#/";
    await drawn(".hero");
    const began = performance.now();
    location.hash = "#/history";
    await drawn(".rounds li");
    return performance.now() - began;
}"""
READ_ALL = """async () => {
    const { allRounds } = await import(new URL("lib/players/rounds.js", module.href));
    const began = performance.now();
    await allRounds();
    return performance.now() - began;
}"""


def file_of(count: int) -> Any:
    """The test fixture's rounds, repeated an hour apart."""
    whole = json.loads(histories.FILE.read_bytes())
    person = whole["history"]["people"][0]
    rounds = []
    for number in range(count):
        played = person["rounds"][number % len(person["rounds"])]
        at = person["rounds"][0]["at"] - number * HOUR_MS
        rounds.append(played | {"at": at, "key": f"{at:014}-1-{played['seat']}"})
    whole["history"]["people"] = [person | {"rounds": rounds}]
    return whole


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        pages: dict[int, Page] = {}
        for count in SIZES:
            page = pages[count] = unhurried(browser.new_page(base_url=server.url))
            histories.load(page, file_of(count))
            page.locator("main .note p").wait_for(timeout=300_000)
        # The sizes take turns, so that a busy moment is shared between them.
        runs = [
            [(page.evaluate(OPEN), page.evaluate(READ_ALL)) for page in pages.values()]
            for _ in range(RUNS)
        ]
        for count, times in zip(SIZES, zip(*runs, strict=True), strict=True):
            opened, read = map(statistics.median, zip(*times, strict=True))
            print(f"{count:>5} rounds: opens in {opened:.0f} ms; reading them all takes {read:.0f}")


if __name__ == "__main__":
    main()
