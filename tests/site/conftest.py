"""The built site on a plain file server, with the browser tests' pages and checks for faults."""

from types import SimpleNamespace

import pytest

from tests.browser.conftest import check_page, open_page, page, phone  # noqa: F401
from tests.site.hosting import built_site, hosted


@pytest.fixture(scope="session")
def site_folder():
    """Copy it to alter it."""
    return built_site()


@pytest.fixture(scope="session")
def site(site_folder):
    """Its address, which is also every page's base: `page.goto("./#/table")`."""
    with hosted(site_folder) as address:
        yield address


@pytest.fixture(scope="session")
def server(site):
    """All that `open_page` asks of a server."""
    return SimpleNamespace(site=site)
