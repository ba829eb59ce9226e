"""The solver as a player of the site meets it: fetched when needed, and never in the way."""

from http.server import SimpleHTTPRequestHandler
from threading import Event

import pytest
from playwright.sync_api import expect

from redpeg import Rules
from redpeg.records import Record, write_record
from tests.browser.chromium import awaited
from tests.browser.conftest import say
from tests.browser.driving import fire, press, toasted
from tests.site.hosting import hosted
from tests.support import played

START_REVIEW = """async ([module, record]) => {
    const exported = Object.values(await import(new URL(module, location.href)));
    const worker = exported.find((it) => it?.send);
    const stop = new AbortController();
    window.review = { stop, share: 0, answer: "none yet" };
    const watcher = { signal: stop.signal, onProgress: (share) => (review.share = share) };
    const request = { method: "POST", path: "/api/reviews", query: {}, headers: {} };
    const ask = () => worker.send({ ...request, body: new Blob([record]), watcher })
        .catch((error) => (error.code === "warming_up" ? ask() : Promise.reject(error)));
    ask().then((answer) => (review.answer = answer));
}"""

# In the kernels, each sum of eight 16-bit lanes becomes a difference.
MISCOUNT = """() => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = (bytes, imports) => {
        for (let at = 0; !imports && at < bytes.length; at += 1) {
            if (bytes[at] === 0xfd && bytes[at + 1] === 0x8e && bytes[at + 2] === 1)
                bytes[at + 1] = 0x91;
        }
        return instantiate(bytes, imports);
    };
}"""


@pytest.fixture(scope="module")
def long_record():
    """Some 1,300 shots, which take far longer to review than any test here runs."""
    return write_record(Record(played(Rules(rows=26, columns=26), 1, ("random", "random"))))


@pytest.fixture
def patchy(site_folder, open_page):
    """A page whose host will not send the solver until `page.mended` is set."""
    mended, asked = Event(), Event()

    class Patchy(SimpleHTTPRequestHandler):
        def do_GET(self):
            if "/solver-" in self.path and not mended.is_set():
                asked.set()
                self.send_error(503)
            else:
                super().do_GET()

        def log_message(self, *_):
            pass

    with hosted(site_folder, Patchy) as address:
        page = open_page(base_url=address, service_workers="block")
        page.mended, page.asked_for_solver = mended, asked
        yield page


def start_game(page, opponent="cadet"):
    page.goto("./")
    page.get_by_role("link", name=say("home-change-label")).click()
    page.get_by_label(say(f"bot-{opponent}")).check()
    press(page, say("setup-place-ships"))
    press(page, say("placing-ready"))


@pytest.mark.wide
def test_a_shot_is_answered_while_a_review_runs_and_a_review_can_be_stopped(
    page, site_folder, long_record
):
    start_game(page)
    [module] = (it for it in site_folder.glob("site/*.js") if 'idempotency-key":' in it.read_text())
    awaited(page, START_REVIEW, [f"site/{module.name}", long_record])
    page.wait_for_function("() => review.share > 0")
    fire(page, "E-5")
    fire(page, "J-9")  # which must wait for the reply
    assert page.evaluate("() => review.answer") == "none yet"
    page.evaluate("() => review.stop.abort()")
    page.wait_for_function("() => review.answer === null")


def test_the_review_screen_shows_its_progress(phone, check_page, long_record):
    phone.goto("./#/review")
    file = {"name": "game.txt", "mimeType": "text/plain", "buffer": long_record.encode("utf-16")}
    phone.locator("[type=file]").set_input_files(file)
    bar = phone.get_by_role("progressbar", name=say("review-page-working")).element_handle()
    first = bar.evaluate("(bar) => bar.value")
    phone.wait_for_function("([bar, first]) => bar.value > first", arg=[bar, first])
    check_page(phone)


@pytest.mark.wide
def test_a_hint_says_that_the_download_failed_and_works_when_asked_again(patchy):
    start_game(patchy)
    fire(patchy, "A-1")
    fire(patchy, "J-9")  # which must wait for the reply
    assert not patchy.asked_for_solver.is_set()
    press(patchy, say("hint-card-ask"))
    toasted(patchy, say("error-solver-download"))
    patchy.mended.set()
    press(patchy, say("hint-card-ask"))
    expect(patchy.get_by_text(say("hint-card-key"), exact=True)).to_be_visible()


@pytest.mark.wide
def test_the_admiral_waits_out_a_failed_download(patchy):
    start_game(patchy, "admiral")
    fire(patchy, "A-1")
    waiting = say("presence-downloading", bot="admiral")
    expect(patchy.locator("main").get_by_text(waiting)).to_be_visible()
    assert patchy.asked_for_solver.wait(60)
    patchy.mended.set()
    fire(patchy, "J-9")  # which must wait for the reply


@pytest.mark.wide
def test_a_browser_that_counts_wrongly_says_so_and_gives_no_odds(open_page):
    page = open_page(service_workers="block")
    start_game(page)
    page.locator(".first .armed").wait_for()
    page.workers[0].evaluate(MISCOUNT)
    press(page, say("hint-card-ask"))
    toasted(page, say("site-solver-wrong"))
    fire(page, "A-1")
    expect(page.locator(".storage-notice")).to_have_text(say("site-solver-wrong"))
    expect(page.locator(".square.hint")).to_have_count(0)
