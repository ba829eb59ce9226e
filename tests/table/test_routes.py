"""The table's routes, on a real server."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from redpeg import Rules
from redpeg.messages import Message
from redpeg.records import read_shots
from tests.server.players import TINY, ok, refusal
from tests.table.routes import Client, calls, in_store, open_fixture


def test_a_game_and_the_computers_call_survive_a_killed_server(server, http):
    client = Client(http, opponent="sailor", rules="salvo", first="opponent")
    before = ok(client.move("answer", square=client.view()["calling"], result="miss"))
    server.kill()
    server.start()
    assert client.view() == before
    assert (before["shots_left"], len(before["received"])) == (4, 1)
    assert before["calling"] not in (None, before["received"][0]["square"])


def test_a_repeated_move_counts_once(http):
    client = Client(http, opponent="cadet", rules="salvo", first="me")
    with ThreadPoolExecutor(4) as threads:
        sent = threads.map(lambda _: client.send(version=0, move="fire", square="d4"), range(4))
        views = [ok(response) for response in sent]
    assert [(len(view["fired"]), view["shots_left"]) for view in views] == [(1, 4)] * 4
    ok(client.move("fire", square="A-1"))
    assert len(ok(client.send(version=0, move="fire", square="d4"))["fired"]) == 2


def test_of_two_windows_that_move_at_once_one_wins(http):
    client = Client(http, opponent="cadet", first="opponent")
    call = {"version": 0, "move": "answer", "square": client.view()["calling"]}
    answers = [
        {"result": "miss"},
        *({"result": "hit", "ship": s} for s in ("Carrier", "Destroyer")),
    ]
    with ThreadPoolExecutor(3) as threads:
        responses = list(threads.map(lambda answer: client.send(**call, **answer), answers))
    won, *lost = sorted(responses, key=lambda response: response.status_code)
    assert [refusal(response) for response in lost] == [(409, "conflict")] * 2
    assert client.view()["received"] == ok(won)["received"]


def test_windows_that_look_at_once_hear_one_call(http):
    client = Client(http, opponent="captain", first="opponent")
    with ThreadPoolExecutor(4) as threads:
        calls = set(threads.map(lambda _: client.view()["calling"], range(4)))
    assert calls == {client.view()["calling"]} != {None}


def test_an_untrue_answer_is_refused_with_its_doubts_and_changes_nothing(http):
    client = Client(http)
    before = ok(client.move("answer", square="A-1", result="hit", ship="patrol boat"))
    second = {"square": "A-2", "result": "hit", "ship": "Patrol boat"}
    refused = client.move("answer", **second)
    assert (refused.status_code, client.view()) == (422, before)
    assert refused.json()["error"] == {
        "code": "cannot_be_true",
        "message": str(Message("untrue-would-be-sunk", ship="Patrol boat", length=2)),
        "doubts": [["A-1"]],
        "ship": "Patrol boat",
    }
    assert ok(client.move("answer", **second, recheck=["A-1"]))["recheck"] == ["A-1"]
    assert refusal(client.hint()) == (409, "not_your_turn")


def test_the_fleet_is_sent_only_at_the_end(http):
    client = Client(http, opponent="cadet", first="opponent")
    calling = client.view()["calling"]
    during = client.move("answer", square=calling, result="miss").text
    fleet = ok(client.move("resign"))["enemy_fleet"]
    squares = {square for ends in fleet.values() for square in ends.split()} - {calling}
    assert len(fleet) == 5
    assert not [square for square in squares if square + '"' in during or square + " " in during]


def test_a_token_opens_only_its_own_table_and_is_not_stored(server, http):
    mine, other = Client(http), Client(http)
    assert refusal(http.get(mine.path, headers=other.headers)) == (401, "bad_token")
    assert refusal(http.get(mine.path)) == (401, "bad_token")
    assert refusal(http.get("/api/tables/nothing", headers=mine.headers)) == (404, "no_game")
    assert refusal(http.get(f"/api/games/{mine.id}", headers=mine.headers)) == (404, "no_game")
    stored = in_store(server, lambda store: store.read("table", mine.id))
    assert len(stored) == 1
    assert mine.headers["Authorization"].removeprefix("Bearer ") not in str(stored)


def test_a_stored_game_against_the_computer_opens_in_every_release(server, http):
    view = ok(open_fixture(server, http, "table-v1-computer.jsonl"))
    assert calls(view["received"]) == ["A-1 hit Skiff", "A-2 sunk Skiff", "A-3 miss"]
    assert calls(view["fired"]) == ["A-1 miss", "A-2 miss"]
    assert (view["version"], view["calling"], view["shots_left"]) == (9, "B-4", 1)
    assert view["ahead"] == {"you": 1, "opponent": 0}


def test_a_stored_kept_grid_opens_in_every_release(server, http):
    view = ok(open_fixture(server, http, "table-v1-kept.jsonl"))
    assert calls(view["fired"]) == ["D-6 hit", "D-5 sunk Patrol boat"]
    assert (view["preset"], view["ended"], view["version"]) == ("hard-salvo", "resigned", 6)


def test_a_game_from_a_later_release_says_to_upgrade(server, http):
    assert refusal(open_fixture(server, http, "table-v1-kept.jsonl", format=2)) == (422, "too_new")


@pytest.mark.parametrize(
    ("setup", "code"),
    [
        ({"opponent": "cmd:true"}, "unknown_bot"),
        ({"opponent": ""}, "unknown_bot"),
        ({"rules": "chess"}, "bad_rules"),
        ({"rules": {"rows": 1}}, "bad_rules"),
        ({"first": "you"}, "bad_request"),
    ],
)
def test_a_bad_setup_is_refused(http, setup, code):
    assert refusal(http.post("/api/tables", json=setup)) == (422, code)


MISS = {"move": "answer", "square": "A-1", "result": "miss"}


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ({"move": "dance"}, '"move" must be'),
        ({"move": "answer"}, '"square" is missing'),
        ({"move": "answer", "square": "A-1"}, '"result" is missing'),
        ({"move": "fire", "square": "A-1"}, Message("error-kept-grid-fire")),
        ({"move": "remove", "square": "A-1"}, Message("error-no-answer-yet", square="A-1")),
        (MISS | {"square": "K-1"}, "off the grid"),
        (MISS | {"square": "\ud800"}, "square"),
        (MISS | {"ship": "Carrier"}, "cannot name a ship"),
        (MISS | {"result": "hit"}, "needs the ship's name"),
        (MISS | {"result": "hit", "ship": "Canoe"}, 'no ship "Canoe"'),
        (MISS | {"recheck": ["B-2"]}, Message("error-no-answer-yet", square="B-2")),
        (MISS | {"replaces": "B-2"}, Message("error-no-answer-yet", square="B-2")),
        (MISS | {"version": 5}, Message("error-moved-on")),
        (MISS | {"version": -1}, '"version" must be'),
    ],
)
def test_a_bad_move_names_its_cause_and_changes_nothing(http, move, cause):
    client = Client(http)
    response = client.send(**{"version": 0} | move)
    assert refusal(response)[0] in (409, 422)
    assert str(cause) in response.json()["error"]["message"]
    assert client.view()["version"] == 0


def test_a_finished_grid_takes_no_more_shots(http):
    client = Client(http, rules=TINY)
    assert ok(client.move("answer", square="A-1", result="sunk", ship="Raft"))["winner"] == "you"
    assert refusal(client.move("answer", square="A-2", result="miss")) == (409, "game_over")
    assert refusal(client.move("resign")) == refusal(client.hint()) == (409, "game_over")


@pytest.mark.parametrize("path", ["tables", "calls"])
def test_only_its_own_token_deletes_a_game_and_then_it_is_gone(server, http, path):
    client, other = Client(http, path), Client(http, path)
    assert refusal(http.delete(client.path, headers=other.headers))[1] == "bad_token"
    assert ok(http.delete(client.path, headers=client.headers)) == {"erased": True}
    for send in (http.get, http.delete):
        assert refusal(send(client.path, headers=client.headers)) == (404, "no_game")
    kind = path.replace("tables", "table")
    stored = [in_store(server, lambda s, it=it: s.read(kind, it.id)) for it in (client, other)]
    assert list(map(len, stored)) == [0, 1]


def test_a_review_and_a_record_wait_for_the_end_and_show_only_the_fleet_that_is_known(http):
    client = Client(http, opponent="cadet", first="me")
    fired = ok(client.move("fire", square="A-1"))["fired"]
    review = partial(http.post, f"{client.path}/review", headers=client.headers)
    record = partial(http.get, f"{client.path}/record", headers=client.headers)
    assert refusal(review()) == refusal(record()) == (409, "not_over")
    fleet = ok(client.move("resign"))["enemy_fleet"]
    assert [shot.to_dict() for shot in read_shots(record().text, Rules())] == fired
    while (response := review()).status_code != 200:
        assert refusal(response) == (409, "warming_up")
    you, computer = response.json()["players"]
    assert ([shot["square"] for shot in you["shots"]], computer["shots"]) == (["A-1"], [])
    assert (you["fleet"], you["hiding"], computer["fleet"]) == (None, None, fleet)


def test_the_admiral_and_the_odds_come_once_the_solver_is_warm(server, http):
    kept, against = Client(http), Client(http, opponent="admiral", first="opponent")
    for square in ("D-4", "D-5"):
        ok(kept.move("answer", square=square, result="hit", ship="Carrier"))
    view = against.view()
    assert view["warming_up"] == (view["calling"] is None)
    while (response := kept.hint()).status_code != 200:
        assert refusal(response) == (409, "warming_up")
    hint = response.json()
    assert hint["square"] in ("D-3", "D-6")
    assert (hint["odds"]["D-3"], hint["exact"]) == (pytest.approx(0.75, abs=0.05), True)
    assert "Carrier" in hint["sentence"]
    assert against.view()["calling"]
    assert "could not choose" not in server.output
