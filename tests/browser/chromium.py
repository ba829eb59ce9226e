"""Starting Chromium for the tests, the benchmarks and the docs' pictures."""

import os
import shutil

HOST = "redpeg.test"
"""Mapped to loopback. Like a home-network address, and unlike localhost, it is not "secure"."""

SIZES = {
    "desktop": {"viewport": {"width": 1280, "height": 800}},
    "phone": {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True},
}
_LONGEST_SCRIPT_MS = 240_000
# The headless shell is the same engine without the browser's own windows, and is quicker.
_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
_UNWANTED = [
    # Each of these starts a process for every window, for parts of it that no test sees.
    "InitialWebUI,PreloadTopChromeWebUI,SpareRendererForSitePerProcess,WebUIReloadButton",
    "WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,WebUIOmniboxPopup",
    # This list replaces Playwright's own, so it repeats those that bear on these tests.
    "AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,PaintHolding",
    "DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades",
    "AimEnabled,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch",
]
_FLAGS = [
    f"--disable-features={','.join(_UNWANTED)}",
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
]
THRIFTY = [
    # A test's page is gone before optimised code would repay its compiling.
    "--js-flags=--no-maglev --no-turbofan --no-wasm-tier-up --no-wasm-dynamic-tiering"
    " --single-threaded --min-semi-space-size=16",
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
    "--audio-buffer-size=8192",
]
"""Flags that save the tests some CPU time. A benchmark must not use them."""


def launch(playwright, *flags):
    return playwright.chromium.launch(**launch_options(*flags))


def launch_options(*flags):
    """The browser named by REDPEG_CHROMIUM, or one on PATH, or else Playwright's own."""
    path = os.environ.get("REDPEG_CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)
    unwanted = ["--hide-scrollbars"]  # on a desktop, scrollbars take up room
    return {"executable_path": path, "args": [*_FLAGS, *flags], "ignore_default_args": unwanted}


def awaited(page, function, given=None):
    """`page.evaluate` with a time limit. That has none, and a promise may never settle."""
    boxed = f"async (given) => [await ({function})(given)]"
    return page.wait_for_function(boxed, arg=given, timeout=_LONGEST_SCRIPT_MS).json_value()[0]


def unhurried(page):
    """Date each tap as if the player had looked first, so that the tap guard lets a script by.

    Takes a page or a context. While `window.tapTime` is set, taps carry that time instead.
    """
    page.add_init_script("""{
        let looking = 0;
        addEventListener("pointerdown", (event) => {
            looking += 1000;
            const value = window.tapTime ?? event.timeStamp + looking;
            Object.defineProperty(event, "timeStamp", {value});
        }, true);
    }""")
    return page
