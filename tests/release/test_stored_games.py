"""The games that a released server stored open as they were, count a repeat once, and play on.

midplay-v1.sql is its database, and midplay-v1.json has each game's secrets. Each line of
midplay-v1.jsonl is a later `request`, with the `response` that the same release gave. `$name`
stands for a secret, and a line may also have:

keep    {name: field}: the values in this response that later lines call `$name`
varies  the fields, such as "received[].square", whose values depend on chance or the clock
wait    true if the response comes only in time, as after a bot's turn
"""

import json
import time
from contextlib import ExitStack
from string import Template

import pytest
from websockets.sync.client import connect

from tests.release.stored import FIXTURES, SETTINGS, read_json, restore
from tests.server.running import ForkedServer
from tests.store.databases import DATABASES, new_database

GAMES = read_json("midplay-v1.json")
LINES = (FIXTURES / "midplay-v1.jsonl").read_text(encoding="utf-8").splitlines()
WORDING = ("message", "text")
PATIENCE_SECONDS = 30


@pytest.fixture(scope="module", params=DATABASES)
def server(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("midplay")
    db = new_database(request, folder)
    restore("midplay-v1.sql", db)
    with ForkedServer(folder, "--db", db, env=SETTINGS) as running:
        yield running


def send(http, sockets, request):
    """Gives the JSON or the text of the response, or the first message of a socket left open."""
    if "socket" in request:
        url = f"ws://{http.base_url.netloc.decode()}{request['path']}"
        live = sockets.enter_context(connect(url, proxy=None))
        live.send(request["send"])
        return json.loads(live.recv(PATIENCE_SECONDS))
    method, path, headers = request["method"], request["path"], request["headers"]
    got = http.request(method, path, headers=headers, content=request["body"])
    return got.json() if "json" in got.headers["Content-Type"] else got.text


def differences(old, new, varies, field=""):
    """What `new` has lost or changed. It may have more fields, and other wording."""
    if field in varies or field.rpartition(".")[2] in WORDING:
        return
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            if key in new:
                yield from differences(value, new[key], varies, f"{field}.{key}".lstrip("."))
            else:
                yield f"{field or 'the response'} has lost {key}: {new}"
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for pair in zip(old, new, strict=True):
            yield from differences(*pair, varies, f"{field}[]")
    elif old != new:
        yield f"{field} was {old!r}, and is {new!r}"


def replay(http, sockets, line, names):
    exchange = json.loads(Template(line).safe_substitute(names))
    deadline = time.monotonic() + (PATIENCE_SECONDS if exchange.get("wait") else 0)
    while True:
        got = send(http, sockets, exchange["request"])
        names |= {name: got[field] for name, field in exchange.get("keep", {}).items()}
        then = json.loads(Template(line).substitute(names))["response"]
        expected = then["json"] if "json" in then else then["plain"]
        faults = list(differences(expected, got, exchange.get("varies", ())))
        if not faults or time.monotonic() > deadline:
            return faults
        time.sleep(0.05)


@pytest.mark.parametrize("game", GAMES)
def test_a_stored_game_opens_counts_a_repeat_once_and_plays_on(server, game):
    names = GAMES[game] | {"origin": server.url}
    lines = [line for line in LINES if json.loads(line)["scene"] == game]
    assert lines
    with server.client() as http, ExitStack() as sockets:
        for line in lines:
            assert replay(http, sockets, line, names) == [], json.loads(line)["request"]
