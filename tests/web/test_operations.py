"""The site's worker answers the table of operations. Here it runs natively."""

import json

import pytest

from redpeg.service import Service
from redpeg.web.in_browser import Responder
from tests.service.asking import new_service
from tests.support import SHIPS

pytestmark = pytest.mark.anyio


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
async def ask():
    responder = Responder(new_service())

    async def ask(route, body=None, token="", query=None, **headers):
        method, path = route.split()
        headers = {key.replace("_", "-"): value for key, value in headers.items()}
        headers["authorization"] = f"Bearer {token}"
        request = {"method": method, "path": path, "query": query or {}, "headers": headers}
        return json.loads(await responder.respond(json.dumps(request), json.dumps(body).encode()))

    return ask


async def test_every_command_counts_once_when_it_is_sent_twice(ask):
    made = (await ask("POST /api/games", {"opponent": "shared", "first": "me"}))["result"]
    game, one, two = f"/api/games/{made['id']}", made["token"], made["second_token"]
    commands = [
        (two, f"PUT {game}/fleet", {"fleet": SHIPS}),
        (one, f"PUT {game}/fleet", {"fleet": SHIPS}),
        (one, f"POST {game}/shots", {"square": "A-1"}),
        (one, f"POST {game}/resign", None),
        (one, f"POST {game}/rematch", None),
    ]
    for version, (token, route, body) in enumerate(commands, 1):
        sent = {"game_version": str(version), "idempotency_key": f"key {version}"}
        first, second = [await ask(route, body, token, **sent) for _ in range(2)]
        assert first["result"] == second["result"]
        assert (await ask(f"GET {game}", None, one))["result"]["version"] == version + 1
    early = await ask(f"POST {game}/rematch", None, one, idempotency_key="new")
    assert early["error"]["code"] == "not_over"
    # A key is its own seat's.
    resigned = await ask(f"POST {game}/resign", None, two, idempotency_key="key 4")
    assert resigned["result"]["winner"] == "opponent"


async def test_what_needs_a_second_device_says_so(ask):
    for route, body in [("POST /api/games", {}), ("POST /api/invites/preview", {"code": "x"})]:
        message = (await ask(route, body))["error"]["message"]
        assert message == {"$message": ["worker-one-device", {}]}


async def test_a_bad_request_names_its_cause(ask):
    for cause, route, body, query in [
        ("seed", "POST /api/games", {"opponent": "cadet", "seed": 1}, None),
        ("claim_after", "POST /api/games", {"claim_after": 60}, None),
        ("name", "POST /api/games", {"opponent": "cadet", "name": 7}, None),
        ("at most 200", "POST /api/games", {"name": "x" * 201}, None),
        ("at least 1", "POST /api/games", {"turn_seconds": 0}, None),
        ("whole number", "POST /api/games", {"turn_seconds": True}, None),
        ("'random'", "POST /api/tables", {"first": []}, None),
        ("object", "POST /api/tables", [], None),
        ("square", "POST /api/games/x/shots", {"square": 7}, None),
        ("fleet", "PUT /api/games/x/fleet", {"fleet": []}, None),
        ("version", "POST /api/tables/x/moves", {"move": "resign"}, None),
        (
            "recheck.0",
            "POST /api/tables/x/moves",
            {"version": 0, "move": "answer", "recheck": [1]},
            None,
        ),
        ("round", "GET /api/games/x/record", None, {"round": "last"}),
        ("games.0", "POST /api/summaries", {"games": [None]}, None),
    ]:
        error = (await ask(route, body, query=query))["error"]
        assert (error["code"], cause in error["message"]) == ("bad_request", True), error
    assert (await ask("POST /api/chess"))["error"]["code"] == "not_found"


async def test_a_fault_is_logged_and_the_player_is_given_plain_words(ask, monkeypatch, caplog):
    monkeypatch.setattr(Service, "require_solver", None)
    error = (await ask("POST /api/practice/choice", {"square": "A-1"}))["error"]
    assert error["message"] == {"$message": ["worker-error-unexpected", {}]}
    assert "TypeError" in caplog.text
