"""Whatever is sent, the answer is a clear refusal, never a 500."""

import json
import socket
import time

import pytest
import schemathesis
from hypothesis import Phase, given, settings
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from redpeg.messages import Message
from tests.server.players import Player, create, friends, ok, refusal

NOT_FOUND = str(Message("error-not-found"))
JSON = {"Content-Type": "application/json"}
AWKWARD = [
    '"\\u0000"',
    '"\\ud800"',
    "9" * 5000,
    "1e999",
    "NaN",
    "[" * 900 + "]" * 900,
    "[" * 99_000,
]
CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]


def test_awkward_values_in_every_field(http):
    host, _ = friends(http)
    game, before = f"/api/games/{host.id}", host.view()
    bodies = {
        "/api/games": [
            '{"name": @}',
            '{"opponent": @}',
            '{"turn_seconds": @}',
            "{@: 1}",
            '{"rules": @}',
            '{"rules": {@: 1}}',
            '{"rules": {"rows": @}}',
            '{"rules": {"ships": [{"name": @, "length": 2}]}}',
        ],
        "/api/invites/preview": ['{"code": @}', '{"id": @, "invite": "x"}'],
        f"{game}/join": ['{"invite": @}'],
        f"{game}/shots": ["@", '{"square": @}'],
        f"{game}/reactions": ['{"reaction": @}'],
        f"{game}/fleet": ['{"fleet": {@: "A-1"}}', '{"fleet": {"Carrier": @}}'],
    }
    headers = JSON | {"Authorization": f"Bearer {host.token}"}
    for path, templates in bodies.items():
        for body in (template.replace("@", value) for template in templates for value in AWKWARD):
            method = "PUT" if path.endswith("fleet") else "POST"
            status, _ = refusal(http.request(method, path, content=body, headers=headers))
            assert 400 <= status < 500, (path, body[:60])
    assert host.view() == before


def test_a_refusal_names_its_cause(http):
    for response, expected, cause in (
        (http.post("/api/games", content="{", headers=JSON), (400, "bad_json"), "JSON"),
        (http.post("/api/games", content=b"\xff\xfe\xfd", headers=JSON), (400, "bad_json"), "JSON"),
        (http.post("/api/games", data={"a": "b"}), (422, "bad_request"), "Content-Type"),
        (http.post("/api/games", json={"oponent": "x"}), (422, "bad_request"), "oponent"),
        (http.post("/api/games", json={"first": "us"}), (422, "bad_request"), "'random'"),
        (http.post("/api/games", json={"name": "x" * 31}), (422, "bad_input"), "1 to 30"),
        (http.post("/api/games/x/shots", json={}), (422, "bad_request"), "square"),
        (http.get("/api/games/x/join"), (405, "bad_method"), "method"),
        (http.get("/docs"), (404, "not_found"), NOT_FOUND),
        (http.get("/static/%00"), (404, "not_found"), NOT_FOUND),
        (http.get("/static/%2e%2e/app.py"), (404, "not_found"), NOT_FOUND),
    ):
        assert refusal(response) == expected
        assert cause in response.text


def test_a_large_body_is_refused_whether_or_not_it_says_its_size(http):
    for path in ("/api/games", "/api/games/x/shots"):
        for content in (b" " * 700_000, iter([b" " * 70_000] * 10)):
            assert refusal(http.post(path, content=content, headers=JSON)) == (413, "too_large")


def test_a_shot_that_arrives_in_pieces_is_a_shot(http):
    def pieces():
        yield b'{"square": '
        time.sleep(0.05)
        yield b'"A-1"}'

    host, _ = friends(http)
    headers = JSON | {"Authorization": f"Bearer {host.token}"}
    fired = http.post(f"/api/games/{host.id}/shots", content=pieces(), headers=headers)
    assert [ok(fired)] == host.view()["fired"]


def test_a_client_that_leaves_in_mid_body_is_no_error(http, server):
    with socket.create_connection(("127.0.0.1", server.port)) as connection:
        head = "POST /api/games/x/shots HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{"
        connection.sendall(head.encode())
        ok(http.get("/healthz"))
    ok(http.get("/healthz"))
    assert http.head("/healthz").status_code == 200
    assert "Traceback" not in server.output


def test_other_sites_are_kept_out(http):
    for host in ("elsewhere.test", "localhost.elsewhere.test", "[", "x@localhost"):
        assert refusal(http.get("/", headers={"Host": host})) == (400, "bad_host")
    for host in ("localhost:8765", "[::1]:8765", "LOCALHOST"):
        ok(http.get("/healthz", headers={"Host": host}))
    foreign = http.post("/api/games", headers={"Origin": "http://elsewhere.test"})
    assert refusal(foreign) == (403, "bad_origin")
    assert create(http)[0].send("GET").headers["cache-control"] == "no-store"


def test_the_page_is_compressed_revalidated_and_locked_down(http):
    page = http.get("/")
    assert (page.headers["content-encoding"], page.headers["cache-control"]) == ("gzip", "no-cache")
    policy = page.headers["content-security-policy"]
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy
    assert http.get("/", headers={"If-None-Match": page.headers["etag"]}).status_code == 304


@pytest.mark.wide
def test_every_route_keeps_to_its_description(http, server):
    spec = ok(http.get("/openapi.json"))
    assert "ValidationError" not in json.dumps(spec)
    for result in schemathesis.openapi.from_dict(spec).get_all_operations():
        operation = result.ok()
        host, _ = friends(http)
        if operation.path.startswith("/api/tables"):
            table = ok(http.post("/api/tables", json={"opponent": "sailor"}))
            host = Player(http, table["id"], table["token"])
        if operation.path.startswith("/api/calls"):
            calls = ok(http.post("/api/calls"))
            host = Player(http, calls["id"], calls["token"])
        cases = operation.as_strategy() | operation.as_strategy(GenerationMode.NEGATIVE)

        @settings(max_examples=6, phases=[Phase.generate])
        @given(cases)
        def call(host, case):
            if "{id}" in case.path:
                case.path_parameters = {**(case.path_parameters or {}), "id": host.id}
            headers = {"Authorization": f"Bearer {host.token}"}
            case.call_and_validate(base_url=server.url, headers=headers, checks=CHECKS)

        call(host)
