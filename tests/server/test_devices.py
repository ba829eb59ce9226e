"""A browser's players on a server: known by a cookie, and by nobody else."""

import secrets
from contextlib import closing

from tests.server.players import ok, refusal
from tests.server.running import ForkedServer
from tests.store.databases import sql
from tests.support import SHIPS


def browser(server):
    """A new one, with its cookie."""
    client = server.client()
    ok(client.get("/api/device", headers={"Device-Secret": secrets.token_hex(16)}))
    return client


def as_player(client, name):
    client.headers["Player"] = ok(client.post("/api/players", json={"name": name}))["chosen"]
    return client.headers["Player"]


def test_every_seat_comes_back_from_the_cookie_and_from_nothing_else(server, http):
    with closing(browser(server)) as mine, closing(browser(server)) as other:
        [cookie] = mine.cookies.jar
        assert (cookie.path, cookie.has_nonstandard_attr("HttpOnly")) == ("/api", True)
        player = as_player(mine, "Mia")
        made = [
            ok(mine.post(path, json=body))
            for path, body in [
                ("/api/games", {"opponent": "cadet"}),
                ("/api/games", {"name": "Captain M"}),
                ("/api/tables", {}),
                ("/api/calls", {}),
            ]
        ]
        listed = ok(mine.get("/api/device/games"))
        assert {it["id"]: it["tokens"] for it in listed} == {it["id"]: [it["token"]] for it in made}
        assert ok(other.get("/api/device/games")) == []
        assert ok(other.get(f"/api/device/games/{made[0]['id']}")) is None
        assert refusal(other.get(f"/api/players/{player}/history")) == (404, "no_player")
        assert refusal(http.get("/api/device/games")) == (401, "no_device")
        assert refusal(http.get("/api/device", headers={"Device-Secret": "own"})) == (
            401,
            "no_device",
        )
        guessed = {"kind": "match", "tokens": ["guess"]}
        as_player(other, "Leo")
        assert refusal(other.put(f"/api/device/games/{made[0]['id']}", json=guessed)) == (
            401,
            "bad_token",
        )

        invitation = {"invite": made[1]["invite"]}
        guest = ok(other.post(f"/api/games/{made[1]['id']}/join", json=invitation))
        assert [it["tokens"] for it in ok(other.get("/api/device/games"))] == [[guest["token"]]]
        assert (
            "Mia" not in other.get("/api/device/games").text + other.post("/api/device/save").text
        )
        stored = str(
            [sql(server.db, f"SELECT * FROM {it}") for it in ("items", "devices", "events")]
        )
        assert not [it for it in (cookie.value, *(game["token"] for game in made)) if it in stored]


def test_a_program_that_names_no_player_has_nothing_kept_and_sees_no_private_route(http):
    assert "set-cookie" not in http.post("/api/games").headers
    assert not [
        it for it in ok(http.get("/openapi.json"))["paths"] if "device" in it or "players" in it
    ]


def test_a_file_may_be_larger_than_any_other_request(server):
    with closing(browser(server)) as mine:
        as_player(mine, "Mia")
        padded = ok(mine.post("/api/device/save"))["text"] + " " * 10**6
        assert ok(mine.post("/api/device/load", content=padded))["damaged"] == 0


def test_an_erased_person_is_in_none_of_the_databases_files(tmp_path):
    with ForkedServer(tmp_path) as server, closing(browser(server)) as mine:
        player = as_player(mine, "Leonardo")
        setup = {"opponent": "shared", "name": "Leonardo", "second_name": "Mia"}
        made = ok(mine.post("/api/games", json=setup))
        for token in (made["token"], made["second_token"]):
            mine.headers["Authorization"] = f"Bearer {token}"
            ok(mine.put(f"/api/games/{made['id']}/fleet", json={"fleet": SHIPS}))
        ok(mine.post(f"/api/games/{made['id']}/resign"))

        def stored():
            return b"".join(it.read_bytes() for it in tmp_path.rglob("*") if it.is_file())

        assert b"Leonardo" in stored()
        [mia] = ok(mine.delete(f"/api/players/{player}"))["people"]
        assert b"Leonardo" not in stored()
        assert ok(mine.get(f"/api/players/{mia['id']}/history?today=2026-12-25"))["total"] == 1
