"""The `redpeg serve` command. Even with --lan, these tests stay on loopback."""

import os
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, suppress
from types import SimpleNamespace
from unittest.mock import MagicMock

import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from redpeg import RedpegError
from redpeg.cli.serve import open_game, serve
from redpeg.server.addresses import home_addresses
from redpeg.server.neighbours import Neighbours
from redpeg.server.settings import DEFAULT_PORT, read_settings
from tests.server.home import CABLE, WIFI, HomeServer
from tests.server.players import OTHER_SHIPS, create, friends, ok, refusal
from tests.server.running import ForkedServer, Server
from tests.support import SHIPS, run_cli


def test_it_listens_on_loopback_moves_off_a_busy_port_and_opens_the_browser(tmp_path):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\nprintf %s "$1" > {opened}.new; mv {opened}.new {opened}\n')
    browser.chmod(0o755)
    with ExitStack() as stack:
        with suppress(OSError):  # it may be busy already
            stack.enter_context(socket.create_server(("127.0.0.1", DEFAULT_PORT)))
        server = Server(tmp_path, "--open", env={"BROWSER": str(browser)}, port=None)
        with server, server.client() as http:
            assert ok(http.get("/api/options"))["address"] is None
            listening = psutil.Process(server.process.pid).net_connections()
            assert {connection.laddr.ip for connection in listening} == {"127.0.0.1"}
            deadline = time.monotonic() + 30
            while not opened.exists() and time.monotonic() < deadline:
                time.sleep(0.01)
    assert f"{DEFAULT_PORT} is busy, so Redpeg has taken port {server.port}" in server.output
    assert opened.read_text() == server.url
    assert (tmp_path / "games.sqlite3").exists()


@pytest.fixture
def second_run(tmp_path, monkeypatch):
    """Runs `redpeg`, and gives the address that it opened, or None if it would serve."""

    def run(lan=False, **env):
        with monkeypatch.context() as changed:
            for name, value in ({"HOME": tmp_path} | env).items():
                changed.setenv(f"REDPEG_{name}", str(value))
            changed.setattr("redpeg.cli.serve._run", start := MagicMock())
            changed.setattr("webbrowser.open", browser := MagicMock())
            open_game(lan)
        assert start.called != browser.called
        return browser.call_args[0][0] if browser.called else None

    return run


def test_a_second_run_opens_the_server_on_its_database_while_that_lives(
    tmp_path, second_run, capsys
):
    with ForkedServer(tmp_path) as server:
        assert second_run() == server.url
        assert f"already running at {server.url}" in capsys.readouterr().out
        (tmp_path / "link").symlink_to(tmp_path / "games.sqlite3")
        assert second_run(HOME=tmp_path / "other", DB=tmp_path / "link") == server.url
        assert second_run(HOME=tmp_path / "other") is None
        assert second_run(lan=True) is second_run(PORT=0) is second_run(HOST="127.0.0.1") is None
        server.kill()
        with socket.create_server(("127.0.0.1", server.port)):  # another program takes its port
            assert second_run() is None
    assert not list(tmp_path.glob("*-servers/*.address"))


def test_serve_always_starts_and_any_server_that_is_left_is_found(tmp_path, second_run):
    with ForkedServer(tmp_path) as first, ForkedServer(tmp_path) as second:
        assert f"also served at {first.url}" in second.output
        assert second_run() == first.url
        first.stop()
        assert second_run() == second.url


def test_a_damaged_note_is_not_opened(tmp_path, second_run):
    with Neighbours(str(tmp_path / "games.sqlite3")) as neighbours:
        neighbours.join("http://127.0.0.1:1")
        next(neighbours.folder.glob("*.address")).write_bytes(b"\xff\0")
        assert second_run() is None


def test_a_server_that_cannot_leave_a_note_says_so_and_serves(tmp_path):
    (tmp_path / "games.sqlite3-servers").touch()
    with ForkedServer(tmp_path) as server, server.client() as http:
        assert http.get("/api/options").is_success
        assert "will not find this one" in server.output


def test_two_started_at_once_end_with_one_server(tmp_path):
    env = os.environ | {"REDPEG_HOME": str(tmp_path), "REDPEG_WARM_UP": "false", "BROWSER": "true"}
    command = [sys.executable, "-m", "redpeg"]
    with ExitStack() as stack:
        runs = []
        for _ in range(2):
            run = subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True)
            runs.append(stack.enter_context(run))
            stack.callback(run.kill)
        said = {next(it for it in run.stdout if " at http" in it): run for run in runs}
        opened, serving = sorted(said)
        assert opened == serving.replace("is at", "is already running at")
        assert (said[opened].wait(30), said[serving].poll()) == (0, None)


def test_a_clean_stop_closes_the_sockets_and_a_start_returns_to_the_position(tmp_path):
    with ForkedServer(tmp_path) as server, server.client() as http:
        player, _ = create(http, opponent="captain", first="opponent", rules="salvo")
        ok(player.place(SHIPS))
        with player.live() as live:
            before = live.until(lambda view: view["your_turn"])
            assert server.stop() == 0
            with pytest.raises(ConnectionClosed, match="1012"):
                live.until(lambda _: False)
        assert not (tmp_path / "games.sqlite3-wal").exists()
        server.start()
        assert player.view() == before


def test_lan_prints_its_addresses_and_answers_to_any_name(tmp_path):
    with HomeServer(tmp_path, "--lan") as server, server.client() as http:
        best, other = (f"http://{host}:{server.port}" for host in (WIFI, CABLE))
        assert ok(http.get("/api/options"))["address"] == best
        assert ok(http.get("/api/switch")) == {"url": None}
        assert server.output.index(best) < server.output.index("█") < server.output.index(other)
        http.headers["Host"] = "den.local:8765"
        assert ok(create(http)[0].post("/links"))["invite_link"].startswith(
            "http://den.local:8765/#"
        )


@pytest.mark.parametrize(
    ("default", "order"),
    [
        ("10.1.2.3", ["Wi-Fi", "Ethernet 2", "docker0", "utun3"]),
        ("172.17.0.1", ["docker0", "Ethernet 2", "Wi-Fi", "utun3"]),
        ("192.168.200.2", ["Ethernet 2", "Wi-Fi", "docker0", "utun3"]),
        (None, ["Ethernet 2", "Wi-Fi", "docker0", "utun3"]),
    ],
)
def test_the_default_routes_address_comes_first_unless_it_is_a_vpns(default, order, monkeypatch):
    cards = {
        "lo": "127.0.0.1",
        "utun3": "192.168.200.2",
        "docker0": "172.17.0.1",
        "Ethernet 2": "192.168.56.1",
        "eth1": "169.254.3.4",
        "off": "192.168.9.9",
        "Wi-Fi": "10.1.2.3",
    }
    entries = {n: [SimpleNamespace(family=socket.AF_INET, address=a)] for n, a in cards.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
    states = {name: SimpleNamespace(isup=name != "off") for name in cards}
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    monkeypatch.setattr(socket, "socket", MagicMock())
    probe = socket.socket().__enter__()
    probe.getsockname.return_value = (default, 1)
    probe.connect.side_effect = None if default else OSError("Network is unreachable")
    assert home_addresses() == [cards[name] for name in order]


def test_behind_a_proxy_the_public_address_is_allowed_and_shared(tmp_path):
    env = {"REDPEG_PUBLIC_URL": "https://Games.example.org:443/"}
    with ForkedServer(tmp_path, env=env) as server, server.client() as http:
        options = ok(http.get("/api/options", headers={"Host": "games.example.org"}))
        assert options["address"] == "https://games.example.org"
        assert refusal(http.get("/", headers={"Host": "other.example.org"})) == (400, "bad_host")
        with create(http)[0].live(origin="https://games.example.org") as live:
            assert live.next()["phase"] == "placing"


def test_a_hint_comes_from_the_view_alone_and_the_admiral_plays(tmp_path):
    moved = OTHER_SHIPS | {"Patrol boat": "A-1 A-2"}
    with Server(tmp_path) as server, server.client() as http:
        admiral, _ = create(http, opponent="admiral", first="opponent")
        ok(admiral.place(SHIPS))
        with admiral.live() as live:
            assert not live.until(lambda view: view["your_turn"], timeout=300)["warming_up"]
        assert ok(admiral.post("/hint"))["exact"]
        hints = []
        for hidden in (OTHER_SHIPS, moved):
            host, _ = friends(http, (SHIPS, hidden), rules="salvo", hints=True)
            ok(host.fire("H-5"))
            hints.append(ok(host.post("/hint")))
    assert hints[0] == hints[1]
    assert hints[0]["square"] in ("G-5", "I-5", "H-4", "H-6")


def test_a_bad_database_is_one_clear_line(tmp_path):
    done = run_cli("serve", "--port", 0, "--db", tmp_path)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "Cannot open the database" in done.stderr


def test_bad_flags_and_settings_name_their_cause(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as busy, pytest.raises(RedpegError, match="busy"):
        serve(port=busy.getsockname()[1])
    with pytest.raises(RedpegError, match="--lan cannot"):
        serve(lan=True, host="127.0.0.1")
    wrong = {"PORT": "http", "BODY_BYTES": "0", "PUBLIC_URL": "example.org/x"}
    for name, value in (wrong | {"TRUSTED_PROXIES": "::1, localhost"}).items():
        monkeypatch.setenv(f"REDPEG_{name}", value)
        with pytest.raises(RedpegError, match=f"REDPEG_{name} cannot be"):
            read_settings()
        monkeypatch.setenv(f"REDPEG_{name}", "")
    monkeypatch.setenv("REDPEG_PORT", "1")
    monkeypatch.setenv("REDPEG_DB", "a")
    settings = read_settings(port=2, host=None)
    assert (settings.port, settings.db, settings.host) == (2, "a", "127.0.0.1")
