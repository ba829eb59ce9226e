"""The files in deploy/, as far as they can be tried without a Docker engine or a running systemd.

Their folders are moved under a temporary one, and everything listens on loopback.
"""

import json
import os
import re
import shutil
import socket
import ssl
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import pytest
import yaml
from websockets.sync.client import connect

from redpeg import Fleet
from tests.server.players import OTHER_SHIPS, Live, create, friends, ok, refusal
from tests.server.running import Server
from tests.support import CLASSIC, ROOT

DEPLOY = ROOT / "deploy"
DOCKERFILE = re.findall(r"^([A-Z]+) (.*)", (DEPLOY / "Dockerfile").read_text(), re.M)
INSTALL = [step for word, step in DOCKERFILE if word == "RUN" and "/opt/redpeg" in step]
UNIT = (DEPLOY / "redpeg.service").read_text()
PATH = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
# No admin endpoint, no ACME, and a CA of its own that nothing else trusts.
LOCAL_CADDY = """{
    admin off
    local_certs
    skip_install_trust
    ocsp_stapling off
    auto_https disable_redirects
    default_bind 127.0.0.1
    storage file_system storage
}
"""


def program(name):
    if not (found := shutil.which(name, path=PATH)):
        stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        stop(f"No {name} here. See tools/need.")
    return found


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=600, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done


def moved(text, root):
    return re.sub(r"/(opt|var|etc)/", lambda folder: f"{root}{folder[0]}", text)


def variables(lines):
    return dict(pair.split("=") for line in lines for pair in line.split())


def compose_services(folder, domain):
    shutil.copytree(DEPLOY, folder / "deploy")
    (folder / "deploy/.env").write_text(f"REDPEG_DOMAIN={domain}\nREDPEG_GAMES_PER_MINUTE=2\n")
    plugin = subprocess.run("docker compose version", shell=True, capture_output=True)
    compose = [program("docker-compose")] if plugin.returncode else ["docker", "compose"]
    return yaml.safe_load(run(*compose, "config", cwd=folder / "deploy").stdout)["services"]


def install(root):
    """The Dockerfile's own steps."""
    source = Path(moved(dict(DOCKERFILE)["WORKDIR"], root))
    source.mkdir(parents=True)
    for *names, target in (step.split() for word, step in DOCKERFILE if word == "COPY"):
        run("cp", "-R", *(ROOT / name for name in names), target, cwd=source)
    quick = {"PATH": PATH, "PYTHONPATH": "", "PIP_COMPILE": "false"}
    for step in INSTALL:
        run("sh", "-c", moved(step, root), cwd=source, env=os.environ | quick)
    shutil.rmtree(source)


class Deployed(Server):
    def __init__(self, folder, command, env):
        super().__init__(folder, env=env | {"REDPEG_HOST": "127.0.0.1", "REDPEG_PORT": "0"})
        self.command = command

    def launch(self, _):
        with self.log.open("ab") as log:
            env = os.environ | {"PYTHONPATH": ""} | self.env
            return subprocess.Popen(self.command, env=env, cwd=self.folder, stdout=log, stderr=log)


@contextmanager
def caddy_before(server, domain):
    """Gives a client that goes through it, and the trust that a socket needs."""
    folder = server.folder
    (folder / "Caddyfile").write_text(LOCAL_CADDY + (DEPLOY / "Caddyfile").read_text())
    upstream = f"127.0.0.1:{server.port}"
    env = {"HOME": str(folder), "REDPEG_DOMAIN": domain, "REDPEG_UPSTREAM": upstream}
    run(program("caddy"), "validate", "--config", "Caddyfile", cwd=folder, env=env)
    trust = ssl.create_default_context(cafile=folder / "storage/pki/authorities/local/root.crt")
    with (
        (folder / "caddy.log").open("wb") as log,
        subprocess.Popen([program("caddy"), "run"], cwd=folder, env=env, stderr=log) as caddy,
        httpx.Client(base_url=f"https://{domain}", verify=trust, trust_env=False) as http,
    ):
        try:
            http.timeout, deadline = 60, time.monotonic() + 60
            while not answers(http):
                alive = caddy.poll() is None and time.monotonic() < deadline
                assert alive, (folder / "caddy.log").read_text()
                time.sleep(0.05)
            yield http, trust
        finally:
            caddy.kill()


def answers(http):
    with suppress(httpx.TransportError):
        return ok(http.get("/healthz"))


def play_through_caddy(server, domain):
    site = f"https://{domain}"
    with server, caddy_before(server, domain) as (http, trust):
        http.headers["Origin"] = site
        assert "Redpeg" in http.get("/").text
        assert ok(http.get("/api/switch")) == {"url": None}
        host, guest = friends(http)
        assert ok(host.post("/links"))["watch_link"].startswith(f"{site}/#/")
        url = f"wss://{domain}/api/games/{host.id}/live"
        with connect(url, ssl=trust, origin=site, proxy=None) as guests_socket:
            guests_socket.send(json.dumps({"token": guest.token}))
            live, fleet = Live(guests_socket), Fleet.place(CLASSIC, OTHER_SHIPS)
            targets = [square for ship in OTHER_SHIPS for square in fleet.squares(ship)]
            for count, (target, reply) in enumerate(zip(targets, CLASSIC.squares, strict=False), 1):
                ok(host.fire(str(target)))
                view = live.until(lambda view, count=count: len(view["received"]) == count)
                if view["your_turn"]:
                    ok(guest.fire(str(reply)))
        assert (view["winner"], host.view()["winner"]) == ("opponent", "you")

        # Limits are for each player's own address, which the player cannot choose.
        create(http)
        forged = http.post("/api/games", headers={"X-Forwarded-For": "127.0.0.9"})
        assert refusal(forged) == (429, "too_many")
        neighbour = httpx.HTTPTransport(verify=trust, local_address="127.0.0.2")
        with httpx.Client(base_url=site, transport=neighbour, trust_env=False) as other:
            create(other)
        assert server.stop() == 0
    assert "Traceback" not in server.output
    assert Path(server.env["REDPEG_HOME"], "games.sqlite3").exists()


def free_domain():
    with socket.create_server(("127.0.0.1", 0)) as spare:
        return f"127.0.0.1:{spare.getsockname()[1]}"


@pytest.mark.wide
def test_the_image_and_the_unit_each_serve_a_whole_game_through_caddy(tmp_path):
    """One test, since the install is slow and each worker would repeat it."""
    analyse, domain = program("systemd-analyze"), free_domain()
    services = compose_services(tmp_path, domain)
    install(tmp_path)

    image = variables(moved(step, tmp_path) for word, step in DOCKERFILE if word == "ENV")
    assert "ports" not in services["redpeg"]
    assert services["caddy"]["environment"] == {
        "REDPEG_DOMAIN": domain,
        "REDPEG_UPSTREAM": f"redpeg:{image['REDPEG_PORT']}",
    }
    command = json.loads(moved(dict(DOCKERFILE)["CMD"], tmp_path))
    env = image | services["redpeg"]["environment"]
    play_through_caddy(Deployed(tmp_path / "compose", command, env), domain)

    shutil.rmtree(tmp_path / "var")
    unit, domain = moved(UNIT, tmp_path), free_domain()
    (tmp_path / "redpeg.service").write_text(unit)
    # An unknown setting is only a warning.
    assert "redpeg.service" not in run(analyse, "verify", tmp_path / "redpeg.service").stderr
    env = variables(re.findall(r"^Environment=(.*)", unit, re.M))
    env |= {"REDPEG_PUBLIC_URL": f"https://{domain}", "REDPEG_GAMES_PER_MINUTE": "2"}
    command = re.search(r"^ExecStart=(.*)", unit, re.M)[1].split()
    play_through_caddy(Deployed(tmp_path / "systemd", command, env), domain)


def test_the_manual_installs_for_systemd_by_the_dockerfiles_steps():
    manual = (ROOT / "docs/hosting.md").read_text(encoding="utf-8")
    assert [f"\n{step}\n" in manual for step in INSTALL] == [True, True]
