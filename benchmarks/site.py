"""The static site in Chromium, beside stock Pyodide and native code. Run `make site` first."""

import argparse
import shutil
import sys
from collections import defaultdict
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Browser, BrowserContext, Page, sync_playwright

ROOT = Path(__file__).parent.parent
sys.path.insert(0, str(ROOT))

from benchmarks import site_cases  # noqa: E402
from benchmarks.site_hosts import Host, SlowHost, as_sent  # noqa: E402
from tests.browser.chromium import launch, launch_options, unhurried  # noqa: E402
from tests.browser.conftest import say, serve  # noqa: E402
from tests.browser.driving import button, fire, press  # noqa: E402
from tests.browser.test_whole_games import SWEEP  # noqa: E402
from tests.server.running import Server  # noqa: E402
from tests.site.hosting import hosted  # noqa: E402
from tests.site.in_pyodide import in_pyodide  # noqa: E402

SITE, PYODIDE = ROOT / "dist/site", ROOT / "node_modules/pyodide"
STOCK_FILES = ("pyodide.mjs", "pyodide.asm.*", "python_stdlib.zip", "pyodide-lock.json")
STOCK_WORKER = """import { loadPyodide } from "./pyodide.mjs";
const start = performance.now();
await loadPyodide();
postMessage(performance.now() - start);"""
TIME_STOCK = """new Promise((resolve) => {
    new Worker("stock.js", { type: "module" }).onmessage = ({ data }) => resolve(data);
})"""
WATCH = """window.longest = 0;
new PerformanceObserver((tasks) => {
    longest = Math.max(longest, ...tasks.getEntries().map((task) => task.duration));
}).observe({ type: "longtask" });
window.when = (found) => new Promise((resolve) => {
    const watcher = new MutationObserver(look);
    function look() {
        if (!found()) return;
        watcher.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))); // once drawn
    }
    watcher.observe(document, { subtree: true, childList: true, attributes: true });
    look();
});
window.shot = (async () => {
    if (!location.hash.startsWith("#/game/")) return;
    const armed = () => document.querySelector(".first .armed");
    const aim = await when(armed);
    const square = armed().querySelector(".square:not(:has(.peg))");
    square.click();
    const answer = await when(() => square.querySelector(".peg"));
    await when(armed);
    return [aim, answer];
})();"""


def sizes(files: list[Path]) -> str:
    gzipped, plain = sum(len(as_sent(it)) for it in files), sum(it.stat().st_size for it in files)
    return f"{gzipped / 1000:,.0f} KB ({plain / 1000:,.0f} from a plain host)"


def row(measure: str, figure: str, baseline: str, target: str) -> None:
    print(f"| {measure} | {figure} | {baseline} | {target} |", flush=True)


def compare(measure: str, site: float, baseline: float, name: str, target: str) -> None:
    figure = f"{site:,.0f} ms, {site / baseline:.2f} times"
    row(measure, figure, f"{baseline:,.1f} ms, {name}", target)


def first_visit(page: Page, site: str, stock_files: list[Path]) -> None:
    """Leaves the page in a game against `cadet`."""
    page.goto(site)
    press(page, say("home-play"))
    press(page, say("placing-shuffle"))
    row("Home and placing, with Python held back", sizes(Host.sent), "", "200 KB")
    Host.python_may_load.set()
    press(page, say("placing-ready"))
    fire(page, "E-5")
    stock = f"{sizes(stock_files)}, stock Pyodide"
    row(
        "To a first shot against `cadet`, with NumPy held back", sizes(Host.sent), stock, "4,500 KB"
    )
    Host.solver_may_load.set()
    press(page, say("hint-card-ask"))
    page.locator(".square.hint").wait_for()
    page.get_by_text(say("site-offline")).wait_for(state="attached")
    page.locator(".first .armed").wait_for()
    unsent = {path for path in SITE.rglob("*") if path.is_file()} - {*Host.sent}
    row("In all", sizes([*Host.sent, *unsent]), stock, "9,000 KB")


def slow_visit(browser: Browser, stock_folder: Path) -> None:
    """The player presses each button as soon as it is there."""
    for file in (*SITE.rglob("*"), *stock_folder.iterdir()):
        if file.is_file():
            as_sent(file)  # so that no visit waits for gzip
    with hosted(SITE, SlowHost) as site, unhurried(browser.new_context()) as context:
        context.set_default_timeout(120_000)
        page = context.new_page()
        page.goto(site, wait_until="commit")
        button(page, say("home-play")).wait_for()
        home = page.evaluate("performance.now()")
        press(page, say("home-play"))
        press(page, say("placing-ready"))
        fire(page, "E-5")
        ours = page.evaluate("performance.now()")
    with hosted(stock_folder, SlowHost) as stock, browser.new_page() as page:
        page.goto(stock)
        theirs = page.evaluate(TIME_STOCK)
    row("At 1.6 Mbit/s, to the home page", f"{home:,.0f} ms", "", "")
    compare("At 1.6 Mbit/s, to a first shot's answer", ours, theirs, "`loadPyodide()`", "")


def cached_starts(context: BrowserContext, game: str, stock: str, rounds: int) -> None:
    def timed(address: str, script: str) -> Any:
        with context.new_page() as page:
            page.goto(address, wait_until="commit")
            return page.evaluate(script)

    # The first rounds let the browser cache what it compiles, for both.
    times = [(*timed(game, "shot"), timed(stock, TIME_STOCK)) for _ in range(2 + rounds)][2:]
    aim, answer, theirs = map(median, zip(*times, strict=True))
    compare("From opening to being able to aim", aim, theirs, "`loadPyodide()`", "0.25 times")
    compare("From opening to that shot's answer", answer, theirs, "`loadPyodide()`", "0.78 times")


def solver(context: BrowserContext, site: str, games: int) -> None:
    ours, native = defaultdict(list), defaultdict(list)
    with context.new_page() as page:
        in_browser = in_pyodide(page, site, site_cases)
        for seed in range(1 + games):
            both = in_browser(site_cases.game_and_review, seed), site_cases.game_and_review(seed)
            for times, found in zip((ours, native), both, strict=True):
                for name, seconds in found.items() if seed else ():  # the first warms up
                    times[name] += [1000 * each for each in seconds]
    p99s = (quantiles(times["moves"], n=100)[-1] for times in (ours, native))
    compare("`admiral`'s p99 move", *p99s, "native", "5 times")
    reviews = (median(times["reviews"]) for times in (ours, native))
    compare("A whole Classic review", *reviews, "native", "5 times")


def longest_task(context: BrowserContext, address: str) -> str:
    with context.new_page() as page:
        page.goto(address)
        page.get_by_role("link", name=say("home-change-label")).click()
        page.get_by_label(say("bot-admiral")).check()
        press(page, say("setup-place-ships"))
        press(page, say("placing-ready"))
        press(page, say("hint-card-ask"))
        page.locator(".square.hint").wait_for()
        page.evaluate(SWEEP)
        page.get_by_role("link", name=say("result-review")).click()
        page.locator(".shot-verdict").wait_for()
        longest = page.evaluate("longest")
    return f"{longest:.0f} ms" if longest else "under 50 ms"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--rounds", type=int, default=9, choices=range(1, 14), help="starts of each"
    )
    parser.add_argument("--games", type=int, default=20)
    options = parser.parse_args()
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder = Path(scratch, "stock")
        folder.mkdir()
        stock_files = [file for name in STOCK_FILES for file in PYODIDE.glob(name)]
        for file in stock_files:
            shutil.copy(file, folder)
        (folder / "stock.js").write_text(STOCK_WORKER)
        (folder / "index.html").write_text("<!doctype html>")
        with (
            hosted(SITE, Host) as site,
            hosted(folder, Host) as stock,
            # A profile on disk, since a private window caches less.
            playwright.chromium.launch_persistent_context(
                Path(scratch, "profile"), reduced_motion="reduce", **launch_options()
            ) as context,
        ):
            context.set_default_timeout(60_000)
            context.add_init_script(WATCH)
            unhurried(context)
            row("Measure", "The site", "Baseline", "Target")
            print("|---|---|---|---|")
            with context.new_page() as page:
                first_visit(page, site, stock_files)
                game = page.url
            with launch(playwright) as browser:
                slow_visit(browser, folder)
            cached_starts(context, game, stock, options.rounds)
            solver(context, site, options.games)
            ours = longest_task(context, site)
            with serve(Server, Path(scratch)) as server:
                served = longest_task(context, server.site)
            row("The page's longest task", ours, f"{served}, with a server", "No freeze")


if __name__ == "__main__":
    main()
