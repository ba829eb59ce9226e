"""The button that opens a private server to the home network."""

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.conftest import say
from tests.browser.driving import button, press
from tests.browser.fitting import check_fit
from tests.server.home import CABLE, WIFI, HomeServer


@pytest.fixture
def server(tmp_path):
    with HomeServer(tmp_path) as running:
        running.site = running.url
        yield running


@pytest.mark.wide
def test_the_owner_opens_moves_and_closes_the_home_network(server, open_page, check_page):
    page = open_page("phone", viewport={"width": 375, "height": 553})
    page.goto("/#/new/friend")
    expect(page.get_by_text(say("lan-warning"))).to_be_in_viewport(ratio=1)
    expect(button(page, say("lan-open"))).to_be_in_viewport(ratio=1)
    check_page(page)
    check_fit(page)
    server.move_to()
    press(page, say("lan-open"))
    expect(page.get_by_text(say("lan-no-network"))).to_be_visible()
    check_fit(page)

    server.move_to(WIFI, CABLE)
    press(page, say("lan-open"))
    expect(page.get_by_text(say("lan-is-open", address=f"{WIFI}:{server.port}"))).to_be_visible()
    check_page(page)
    check_fit(page)
    press(page, say("setup-get-link"))
    link = page.get_by_label(say("invite-link"))
    assert link.input_value().startswith(f"http://{WIFI}:{server.port}/#/join/")

    page.get_by_text(say("lan-trouble")).click()
    press(page, say("lan-use", address=CABLE))
    expect(page.get_by_text(say("lan-is-open", address=f"{CABLE}:{server.port}"))).to_be_visible()
    assert httpx.get(link.input_value(), trust_env=False).url.host == CABLE
    press(page, say("lan-close"))
    expect(button(page, say("lan-open"))).to_be_visible()
    with pytest.raises(httpx.ConnectError):
        httpx.get(f"http://{CABLE}:{server.port}", trust_env=False)


@pytest.mark.wide
def test_a_page_that_cannot_reach_the_switch_says_what_to_ask_for(server, open_page):
    page = open_page()
    page.route(lambda url: not url.startswith(f"{server.url}/"), lambda route: route.abort())
    page.goto("/#/new/friend")
    expect(page.get_by_text("redpeg --lan")).to_be_visible()
    expect(button(page, say("lan-open"))).to_have_count(0)
    page.get_by_text(say("town-title")).click()
    page.get_by_role("link", name=say("calls-title")).click()
    page.wait_for_url("**/#/calls")
