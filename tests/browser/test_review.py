import pytest
from playwright.sync_api import expect

from redpeg import Rules
from redpeg.core.text import quoted
from redpeg.records import Record, read_record, write_record
from redpeg.threads import THREADS
from tests.browser.chromium import SIZES
from tests.browser.conftest import on_the_site, say
from tests.browser.fitting import check_fit
from tests.support import ROOT, played

pytestmark = pytest.mark.usefixtures("transport")

RECORD = (ROOT / "tests/fixtures/record-v1-classic.txt").read_text()
COLD_SOLVER_MS = 180_000
TAKE_EVERY_THREAD = """async ([body, count]) => {
    Object.assign(window, { others: new AbortController(), begun: [] });
    const [headers, signal] = [{ Accept: "application/x-ndjson" }, others.signal];
    while (begun.length < count) {
        const asked = await fetch("api/reviews", { method: "POST", body, headers, signal });
        if (asked.status !== 409) begun.push(asked); // or else the solver is warming up
    }
}"""


def paste(page, text):
    page.goto("./#/review")
    page.get_by_label(say("review-form-paste")).fill(text)
    page.get_by_role("button", name=say("review-form-button"), exact=True).click()


def test_a_pasted_record_can_be_stepped_and_scrubbed_through(page, check_page):
    game = read_record(RECORD).game
    shots = game.view(1).fired
    paste(page, RECORD.replace("First: ", "First: nobody "))
    cause = say("error-unknown-player", text=quoted("nobody Sailor"))
    expect(page.locator(".problem")).to_have_text(say("error-at-line", line=5, cause=cause))
    check_page(page)
    check_fit(page)

    paste(page, RECORD)
    first = say("review-page-shot-number", number=1, total=len(game.view(0).fired))
    card = page.locator(".shot-verdict")
    expect(card).to_contain_text(first, timeout=COLD_SOLVER_MS)
    page.get_by_role("radio", name="Sailor").check()
    page.get_by_role("button", name=say("review-page-next")).click()
    expect(card).to_contain_text(f"{shots[1].square}. {shots[1]}")
    expect(page.locator("#live")).to_contain_text(f"{shots[1].square}. {shots[1]}")
    page.get_by_role("slider").press("End")
    expect(page.locator(".sea .peg")).to_have_count(len(shots) - 1)
    page.locator(".lesson", has_text=say("lesson-title-no-room")).get_by_role("button").click()
    expect(card).to_contain_text(say("review-comment-no-room"))
    check_page(page)
    check_fit(page)
    page.set_viewport_size(SIZES["phone"]["viewport"])
    check_page(page)

    page.get_by_role("switch", name=say("review-page-show-ships")).check()
    expect(page.locator(".sea .ship")).to_have_count(5)
    page.reload()
    expect(card).to_contain_text(first)


def test_a_faulty_line_is_shown_and_selected_and_the_text_is_kept(phone, check_page):
    number, line = 26, RECORD.splitlines()[25]
    faulty = RECORD.replace(line, f"{line} Splash?")
    box = phone.get_by_label(say("review-form-paste"))
    phone.goto("./#/review")
    file = {"name": "game.txt", "mimeType": "text/plain", "buffer": faulty.encode()}
    phone.locator("[type=file]").set_input_files(file)
    start = say("error-at-line", line=number, cause="")
    expect(phone.locator(".problem")).to_contain_text(start, timeout=COLD_SOLVER_MS)
    expect(phone.locator(".faulty-line")).to_have_text(f"{line} Splash?")
    selected = box.evaluate("(box) => box.value.slice(box.selectionStart, box.selectionEnd)")
    assert selected == f"{line} Splash?"
    check_page(phone)
    phone.reload()
    expect(box).to_have_value(faulty)

    phone.get_by_text(say("review-form-example")).click()
    example = phone.locator("details pre").inner_text()
    paste(phone, example)
    expect(phone.locator(".shot-verdict")).to_contain_text("D-4", timeout=COLD_SOLVER_MS)
    phone.go_back()
    expect(box).to_have_value(example)


def test_a_long_review_shows_its_place_in_the_queue_and_then_its_progress(phone):
    record = write_record(Record(played(Rules(rows=26, columns=26), 1, shots=400)))
    phone.goto("./")
    phone.evaluate(TAKE_EVERY_THREAD, [record, THREADS - 1])
    paste(phone, record)
    expect(phone.get_by_text(say("review-page-queued", place=1))).to_be_in_viewport()
    phone.evaluate("() => others.abort()")
    bar = phone.get_by_role("progressbar", name=say("review-page-working"))
    expect(bar).to_be_in_viewport(timeout=COLD_SOLVER_MS)


def test_an_uploaded_record_may_be_saved_as_windows_saves_it(page):
    saved = RECORD.replace("Sailor", "Zoë").replace("\n", "\r\n").encode("utf-16")
    page.goto("./#/review")
    page.locator("[type=file]").set_input_files(
        {"name": "game.txt", "mimeType": "text/plain", "buffer": saved}
    )
    expect(page.get_by_text(say("review-page-won", name="Zoë", count=41))).to_be_visible(
        timeout=COLD_SOLVER_MS
    )


@on_the_site
def test_a_game_is_reviewed_from_its_end_screen(page):
    page.goto("./")
    page.get_by_role("button", name=say("home-play"), exact=True).click()
    page.get_by_role("button", name=say("placing-ready")).click()
    page.locator('.board.target [data-square="E-5"]').click()
    expect(page.locator('.board.target [data-square="E-5"] .peg')).to_be_visible()
    page.get_by_role("button", name=say("resign-button")).click()
    page.get_by_role("button", name=say("resign-yes")).click()
    page.get_by_role("link", name=say("result-review")).click()
    expect(page.locator(".shot-verdict")).to_contain_text("E-5.", timeout=COLD_SOLVER_MS)
    hiding = page.locator(".lesson", has_text=say("review-page-hiding"))
    expect(hiding).to_contain_text(say("bot-captain"))
    expect(page.get_by_text(say("review-page-bot-won-early", bot="cadet"))).to_be_visible()
    expect(page.get_by_role("radio", name=say("game-you"), exact=True)).to_be_checked()


def test_a_record_can_be_watched(open_page, check_page):
    page, history = open_page("phone"), read_record(RECORD).game.history
    paste(page, RECORD)
    page.get_by_role("button", name=say("replay-title")).click(timeout=COLD_SOLVER_MS)
    dialog = page.get_by_role("dialog")
    pegs, slider = dialog.locator(".sea .peg"), dialog.get_by_role("slider")
    expect(dialog.locator(".ship")).to_have_count(10)
    expect(pegs.nth(1)).to_be_attached()
    dialog.get_by_role("button", name=say("replay-pause")).click()
    slider.press("Home")
    for _ in range(3):
        dialog.get_by_role("button", name=say("review-page-next")).click()
    expect(pegs).to_have_count(3)
    expect(dialog).to_contain_text(f"{history[2][1].square}. {history[2][1]}")
    slider.press("End")
    expect(pegs).to_have_count(len(history))
    check_page(page)
    check_fit(page)
    dialog.get_by_role("button", name=say("replay-play")).click()
    expect(pegs).not_to_have_count(len(history))
