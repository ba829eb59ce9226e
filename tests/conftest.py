import gc
import os
from contextlib import ExitStack
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# The tests start hundreds of processes, and each would compile every module afresh.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# The terminal game would otherwise speak this machine's language.
os.environ["LANGUAGE"] = "en"
# NumPy's idle threads spin for a while in each process that imports it.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

_chromium = SimpleNamespace(browser=None, running=ExitStack(), wanted_next=False)


def pytest_collection_finish():
    gc.freeze()  # or every full collection would go through all that the tests import


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_teardown(nextitem):
    _chromium.wanted_next = nextitem is not None and "browser" in nextitem.fixturenames


@pytest.fixture(scope="module")
def browser():
    """Kept while the next test wants it. Playwright holds the event loop, which others need."""
    from playwright.sync_api import sync_playwright

    from tests.browser.chromium import THRIFTY, launch

    if not _chromium.browser:
        _chromium.browser = launch(_chromium.running.enter_context(sync_playwright()), *THRIFTY)
    yield _chromium.browser
    if not _chromium.wanted_next:
        _chromium.browser = None
        _chromium.running.close()


@pytest.fixture(autouse=True, scope="session")
def _own_data_folder(tmp_path_factory):
    """Keeps every test, and every process that it starts, away from the user's real games."""
    os.environ["REDPEG_HOME"] = str(tmp_path_factory.mktemp("home"))
