"""The arena's report, which is opened as a file."""

import pytest
from playwright.sync_api import expect

from redpeg.records import read_record
from tests.arena.writing import python_bot, small_rules
from tests.browser.chromium import awaited
from tests.browser.conftest import AXE
from tests.commands import run_here
from tests.support import run_cli


@pytest.fixture
def report(browser, tmp_path):
    args = ("--games", 1, "--seed", 1, "--workers", 1, "--html", "r.html", "--records", ".")
    done = run_cli("arena", "<b>&amp;<!--=captain", "random", "sailor", *args, cwd=tmp_path)
    assert done.returncode == 0
    with browser.new_context(viewport={"width": 375, "height": 553}) as context:
        page, faults = context.new_page(), []
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: faults.append(message.text))
        page.on("request", lambda r: r.url.endswith("r.html") or faults.append(r.url))
        page.clock.install()
        page.goto((tmp_path / "r.html").as_uri())
        yield page, read_record(next(tmp_path.glob("1-*_v_2-random*")))
        assert faults == []


def test_a_game_is_stepped_played_and_paused_as_its_record_says(report):
    page, record = report
    history, call, pegs = record.game.history, page.locator("#call"), page.locator("#watch circle")
    page.get_by_label("Bot").select_option("random")
    expect(page.locator("#game option")).to_have_count(2)
    expect(page.locator("#watch figcaption")).to_have_text([f"Fleet of {n}" for n in record.names])
    expect(page.locator(".hull")).to_have_count(10)

    page.get_by_role("button", name="Step").click()
    for key in ("ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"):
        page.keyboard.press(key)
    third = history[2][1]
    expect(call).to_have_text(f"<b>&amp;<!--, shot 2: {third.square}. {third}")
    expect(page.locator("#watch figure").nth(1).locator("circle")).to_have_count(2)

    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    page.get_by_role("button", name="Play").click()
    page.clock.run_for(1000)
    page.get_by_role("button", name="Pause").click()
    page.clock.run_for(1000)
    expect(pegs).to_have_count(5)

    page.keyboard.press("End")
    expect(pegs).to_have_count(len(history))
    expect(call).to_contain_text(f"{record.names[record.game.winner]} wins.")
    # Every hit lies on a hull, and no miss does.
    assert page.evaluate("""() => [...document.querySelectorAll("#watch circle")].every((peg) => {
        const {e: x, f: y} = peg.parentNode.transform.baseVal[0].matrix;
        const hulls = [...peg.ownerSVGElement.querySelectorAll(".hull")];
        return hulls.some((hull) => hull.isPointInStroke({x, y})) !== peg.matches(".miss");
    })""")

    assert page.locator("html").evaluate("(root) => root.scrollWidth === root.clientWidth")
    assert page.locator("#watch").bounding_box()["height"] <= 553
    page.clock.resume()
    page.evaluate(AXE.read_text())
    assert awaited(page, "async () => (await axe.run('#watch')).violations") == []


def test_a_class_with_long_names_has_every_column_in_view(browser, tmp_path):
    names = [f"Wilhelmina Featherstonehaugh{number:02}" for number in range(15)]
    bots = [python_bot(tmp_path), *(f"{name}=random" for name in names)]
    args = ("--rules", small_rules(tmp_path), "--games", 1, "--workers", 1, "--debug")
    done = run_here("arena", *bots, *args, "--html", "r.html", "--csv", "r.csv", cwd=tmp_path)
    assert done.returncode == 0
    with browser.new_context() as context:
        page = context.new_page()
        page.goto((tmp_path / "r.html").as_uri())
        expect(page.locator(".marks tbody th")).to_have_text(["mine"])
        # On a phone, only the cross table may scroll sideways.
        for width, tables in [(1440, ".scroll"), (375, ".scroll:has(.standings)")]:
            page.set_viewport_size({"width": width, "height": 553})
            for part in page.locator(f"html, {tables}").all():
                assert part.evaluate("(it) => it.scrollWidth - it.clientWidth") == 0
