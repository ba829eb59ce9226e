"""The routes of Call your shots, on a real server."""

from tests.server.players import ok, refusal
from tests.support import SHIPS
from tests.table.routes import Client, calls, open_fixture


def test_a_game_survives_a_killed_server_and_a_repeated_call_counts_once(server, http):
    client = Client(http, "calls", rules="salvo", first="opponent")
    ok(client.move("fleet", fleet=SHIPS))
    before = ok(client.send(version=1, move="receive", square="d4"))
    server.kill()
    server.start()
    assert ok(client.send(version=1, move="receive", square="d4")) == client.view() == before
    assert (calls(before["received"]), before["shots_left"]) == (["D-4 hit Destroyer"], 4)
    assert refusal(client.send(version=1, move="receive", square="d5")) == (409, "conflict")


def test_bad_requests_are_refused_and_change_nothing(http):
    assert refusal(http.post("/api/calls", json={"first": "random"})) == (422, "bad_request")
    client = Client(http, "calls")
    assert refusal(client.move("fleet"))[1] == "bad_fleet"
    before = ok(client.move("fleet", fleet=SHIPS))
    for move, body, code in [
        ("fire", {"square": "A-1"}, "bad_request"),
        ("receive", {}, "bad_request"),
        ("receive", {"square": "A-1"}, "not_your_turn"),
        ("take_back", {"square": "A-1"}, "not_called"),
        ("answer", {"square": "K-1", "result": "miss"}, "off_grid"),
        ("answer", {"square": "A-1", "result": "hit"}, "bad_answer"),
        ("answer", {"square": "A-1", "result": "sunk", "ship": "Carrier"}, "cannot_be_true"),
        ("resign", {"side": "both"}, "bad_request"),
    ]:
        assert client.move(move, **body).json()["error"]["code"] == code
    assert client.view() == before


def test_only_the_games_own_token_shows_its_fleet(http):
    client, other = Client(http, "calls"), Client(http, "calls")
    assert refusal(http.get(client.path, headers=other.headers))[1] == "bad_token"
    assert refusal(http.get(f"/api/tables/{client.id}", headers=client.headers))[1] == "no_game"


def test_a_stored_game_opens_in_every_release(server, http):
    view = ok(open_fixture(server, http, "calls-v1.jsonl", "calls", "calls"))
    assert calls(view["received"]) == [
        "H-1 hit Patrol boat",
        "I-1 sunk Patrol boat",
        "B-2 miss",
        "B-3 miss",
        "D-4 hit Destroyer",
    ]
    assert calls(view["fired"]) == ["D-4 hit Carrier", "D-3 hit Carrier", "D-5 hit Carrier"]
    assert (view["fleet"], view["first"], view["version"]) == (SHIPS, "opponent", 17)
    assert (view["winner"], view["ended"]) == ("you", "resigned")


def test_a_stored_game_with_bonus_shots_opens_in_every_release(server, http):
    view = ok(open_fixture(server, http, "calls-v2-bonus.jsonl", "calls", "calls"))
    assert view["bonus"] == {
        "you": {"every": 2, "shots": [2]},
        "opponent": {"every": 0, "shots": []},
    }
    assert (view["preset"], view["turn"]) == ("quick", "opponent")
    assert view["order"] == ["you", "opponent", "you", "you"]


def test_a_game_from_a_later_release_says_to_upgrade(server, http):
    opened = open_fixture(server, http, "calls-v1.jsonl", "calls", "calls", format=3)
    assert refusal(opened) == (422, "too_new")
