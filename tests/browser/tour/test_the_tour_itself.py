"""The tour misses no route, and finds each kind of fault that it looks for."""

from importlib import import_module
from pathlib import Path

import pytest

from tests.browser.fitting import cut_off_text, small_window_faults
from tests.browser.tour.touring import (
    OWN_LETTERS,
    ROUTES,
    ROUTES_JS,
    flush,
    look,
    press,
    visit,
)
from tests.support import ROOT

pytestmark = pytest.mark.wide


def test_the_tour_has_a_leg_for_every_route():
    files = [*Path(__file__).parent.glob("test_*.py"), ROOT / "tests/site/test_tour.py"]
    modules = [import_module(".".join(it.relative_to(ROOT).with_suffix("").parts)) for it in files]
    assert len(ROUTES) == ROUTES_JS.partition("const ROUTES")[2].count("\n  [")
    legs = [leg for module in modules for leg in vars(module).values()]
    assert set(ROUTES) == {path for leg in legs for path in getattr(leg, "routes", ())}


def test_a_hidden_button_is_found_and_so_is_a_second_tap_that_gets_through(page, faults):
    visit(page, "rules")
    page.locator(".action-bar").evaluate("(bar) => { bar.style.position = 'static' }")
    assert "is hidden" in small_window_faults(page)[0]
    page.reload()
    press(page, "settings-title")
    page.evaluate("Event.prototype.stopImmediatePropagation = () => {}")
    look(page)
    assert ["a second tap reached" in fault for fault in faults] == [True]
    faults.clear()
    page.reload()


@pytest.mark.skipif(not OWN_LETTERS, reason="Only another alphabet shows it up.")
def test_a_word_that_misses_the_catalogue_is_found_wherever_it_is(page, faults):
    visit(page, "")
    page.evaluate("""() => {
        document.querySelector("h1").append("Text");
        document.querySelector("button").ariaLabel = "Label";
        document.title = "Title";
        document.styleSheets[0].insertRule('h1::after { content: "Style" }');
        speechSynthesis.speak(new SpeechSynthesisUtterance("Speech"));
    }""")
    flush(page)
    assert sorted(faults) == ["Label", "Speech", "Style", "Text", "Title"]
    faults.clear()
    page.reload()


def test_text_that_is_cut_off_spills_or_breaks_in_a_word_is_found(page):
    visit(page, "rules")
    page.locator("main").evaluate("""(main) => {
        main.innerHTML = "<p>один</p><button>два</button><p>три</p>";
        const styles = ["overflow: hidden; white-space: pre", "white-space: pre", ""];
        styles.forEach((it, i) => { main.children[i].style.cssText = `width: 1em; ${it}` });
    }""")
    assert cut_off_text(page) == ['"один" is cut off', '"два" is cut off', '"три" is broken in two']
    page.locator("main").evaluate("(main) => { main.textContent = 'Лучше было выстрелить в Г-4' }")
    assert ["at a square's dash" in fault for fault in cut_off_text(page)] == [True]
    page.reload()
