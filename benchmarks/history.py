"""My games with 100, 1,000 and 4,000 rounds, on a server and on the site. Run `make site` first."""

import statistics
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from redpeg import Rules
from redpeg.players.games_file import file_of, line_of
from redpeg.players.people import new_person
from redpeg.records import Record, write_record

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.browser import histories
from tests.browser.chromium import launch, unhurried
from tests.server.running import Server
from tests.site.hosting import built_site, hosted
from tests.support import played

SIZES = (100, 1000, 4000)
RUNS = 9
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


def round_line(number: int) -> str:
    """A whole game of its own, an hour before the last, and reviewed already."""
    game = played(Rules.preset("classic"), number, ("sailor", "sailor"))
    side = {
        "game": f"game-{number}",
        "number": 1,
        "seat": 0,
        "at": 1_790_000_000 - 3600 * number,
        "person": "ana",
        "shared": False,
        "bot": "sailor",
        "opponent": "",
        "opponent_id": None,
    }
    marks = [{"skill": 70, "wasted": 3}] * 2
    return line_of(
        {"round": {"record": write_record(Record(game)), "sides": [side], "marks": marks}}
    )


def loaded(browser: Browser, address: str, file: bytes) -> tuple[Page, float]:
    """A new device that has loaded the file, and how many seconds that took."""
    page = unhurried(browser.new_page(base_url=address, service_workers="block"))
    page.set_default_timeout(600_000)
    histories.open_my_games(page)  # so that Python has started
    note = histories.load(page, file)
    began = time.perf_counter()
    note.locator("p").first.wait_for()
    return page, time.perf_counter() - began


def main() -> None:
    ana = line_of({"person": new_person("ana", "Ana") | {"tries": {}, "nemesis": []}})
    lines = [round_line(number) for number in range(max(SIZES))]
    files = [file_of([ana, *lines[:count]]).encode() for count in SIZES]
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        hosted(built_site()) as site,
        sync_playwright() as playwright,
    ):
        for where, address in (("server", f"{server.url}/"), ("site", site)):
            with launch(playwright) as browser:
                devices = [loaded(browser, address, file) for file in files]
                # The sizes take turns, so that a busy moment is shared between them.
                runs = [[page.evaluate(OPEN) for page, _ in devices] for _ in range(RUNS)]
                for i, (page, seconds) in enumerate(devices):
                    histories.has_rounds(page, SIZES[i])
                    opened = statistics.median(run[i] for run in runs)
                    print(
                        f"{where}, {SIZES[i]:>5} rounds: opens in {opened:.0f} ms; "
                        f"{len(files[i]) / 1e6:.1f} MB load in {seconds:.1f} s",
                        flush=True,
                    )


if __name__ == "__main__":
    main()
