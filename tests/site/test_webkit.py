"""Safari's engine, which every browser on an iPhone or iPad uses."""

import os
import shutil

import pytest

from tests.site.other_browsers import on_a_server, on_the_site, visit
from tests.site.webdrivers import WEBKIT_PROGRAMS


@pytest.mark.wide
def test_webkit_plays_on_the_site_then_with_its_host_gone_and_on_a_server():
    if not all(map(shutil.which, WEBKIT_PROGRAMS)):
        stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        stop("No WebKit here. Run `tools/need webkit`.")
    with visit("webkit") as player:
        on_the_site(player)
        on_a_server(player)
