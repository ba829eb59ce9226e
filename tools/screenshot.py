"""Makes the pictures of the page in docs/images. Run: python -m tools.screenshot"""

import base64
import tempfile
from pathlib import Path

import httpx
from playwright.sync_api import Browser, Page, sync_playwright

from tests.browser.chromium import SIZES, launch, unhurried
from tests.browser.conftest import say
from tests.browser.driving import fire, press, sit, tap, target, unfold
from tests.server.players import friends, ok
from tests.server.running import Server

IMAGES = Path(__file__).parents[1] / "docs" / "images"
FLEETS = (
    {
        "Carrier": "B-2 B-6",
        "Battleship": "D-9 G-9",
        "Destroyer": "I-4 I-6",
        "Submarine": "E-2 G-2",
        "Patrol boat": "E-5 E-6",
    },
    {
        "Carrier": "H-4 H-8",
        "Battleship": "B-8 E-8",
        "Destroyer": "D-3 D-5",
        "Submarine": "G-1 I-1",
        "Patrol boat": "A-1 A-2",
    },
)
ROUNDS = "E5 C3, F6 F4, B4 H8, D4 G7, D5 F9, D3 E9, G3 C7, F10 J2, I9 A9, C8 D4, H6 B3, H7 B4"
FRAME = '<body style="background:#12305a;display:inline-flex;gap:24px;padding:24px">'


def photograph(page: Page) -> str:
    return "data:image/png;base64," + base64.b64encode(page.screenshot()).decode()


def save_side_by_side(browser: Browser, name: str, height: int, pictures: list[str]) -> None:
    sheet, style = browser.new_page(), f"height:{height}px;border-radius:18px"
    sheet.set_content(FRAME + "".join(f'<img src="{it}" style="{style}">' for it in pictures))
    sheet.locator("body").screenshot(path=IMAGES / name)


def quick_game(page: Page) -> list[str]:
    page.goto("/#/new/computer")
    page.locator("[value=quick]").check()
    unfold(page, "setup-more")
    page.locator(".setup-more [value='0']").check()
    page.locator(".setup-more [value='2']").check()
    press(page, say("setup-place-ships"))
    page.locator(".ship").first.wait_for()
    placing = photograph(page)
    press(page, say("placing-ready"))
    for square in ("C-3", "D-4", "B-2", "E-5", "B-5"):
        fire(page, square)
    page.locator(".bonus-line.due").wait_for()
    playing = photograph(page)
    page.goto("/#/")
    page.locator(".saved b").wait_for()
    return [photograph(page), placing, playing]


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder) as server,
        httpx.Client(base_url=server.url, trust_env=False) as http,
        sync_playwright() as playwright,
    ):
        players = friends(http, FLEETS, hints=True)
        for shots in ROUNDS.split(","):
            for player, square in zip(players, shots.split(), strict=True):
                ok(player.fire(square))
        browser = launch(playwright)
        common = {"base_url": server.url, "reduced_motion": "reduce", "device_scale_factor": 2}
        desktop = sit(browser.new_page(**common, **SIZES["desktop"]), players[0])
        phone = sit(browser.new_page(**common, **SIZES["phone"], color_scheme="dark"), players[1])
        tap(phone, target(phone), "B-5")
        for page in (desktop, phone):
            page.get_by_text(say("presence-here", name="").strip()).first.wait_for()
        save_side_by_side(browser, "game.png", 720, [photograph(desktop), photograph(phone)])
        child = unhurried(browser.new_context(**common, **SIZES["phone"])).new_page()
        save_side_by_side(browser, "phone.png", 560, quick_game(child))


if __name__ == "__main__":
    main()
