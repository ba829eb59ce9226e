"""What two friends meet: stale commands, lost seats, earlier rounds, clocks and deleting."""

import time

import pytest
from websockets.exceptions import ConnectionClosed

from redpeg.messages import Message
from tests.server.players import Player, create, friends, join, ok, refusal
from tests.store.databases import sql
from tests.support import SHIPS


def as_of(player):
    """The header of a command made on the view as it is now."""
    return {"Game-Version": str(player.view()["version"])}


def rematch(loser, winner):
    for player, path in ((loser, "/resign"), (loser, "/rematch"), (winner, "/rematch")):
        ok(player.post(path))


def recover(http, player, **body):
    return http.post(f"/api/games/{player.id}/recover", json=body)


def test_a_shot_for_a_turn_that_has_been_played_spends_no_other(http):
    host, guest = friends(http)
    old = as_of(host)
    ok(guest.post("/reactions", reaction="hello"))
    first = host.send("POST", "/shots", {"square": "A-1"}, **old, **{"Idempotency-Key": "k"})
    ok(guest.fire("A-1"))
    again = host.send("POST", "/shots", {"square": "A-1"}, **old, **{"Idempotency-Key": "k"})
    assert ok(again) == ok(first)
    assert refusal(host.send("POST", "/shots", {"square": "B-2"}, **old)) == (409, "conflict")
    assert len(host.view()["fired"]) == 1
    assert refusal(host.send("POST", "/resign", **{"Game-Version": "-1"})) == (422, "bad_request")
    ok(host.send("POST", "/resign", **old))


def test_no_command_for_one_round_counts_in_the_next(http):
    host, guest = friends(http, turn_seconds=60)
    old = as_of(host)
    rematch(host, guest)
    before = host.view()
    for command in (
        ("PUT", "/fleet", {"fleet": SHIPS}),
        ("POST", "/shots", {"square": "A-1"}),
        ("POST", "/resign"),
        ("POST", "/claim"),
        ("DELETE", ""),
    ):
        assert refusal(host.send(*command, **old)) == (409, "conflict")
    assert host.view() == before
    ok(guest.post("/resign"))
    ok(guest.post("/rematch"))
    for method in ("POST", "DELETE"):
        assert refusal(host.send(method, "/rematch", **old)) == (409, "conflict")


@pytest.mark.parametrize("command", [("POST", "/resign"), ("DELETE", "")])
def test_calling_off_a_game_that_a_friend_has_just_joined_resigns_nothing(http, command):
    host, made = create(http)
    old = as_of(host)
    ok(join(http, made))
    answer = host.send(*command, **old)
    assert answer.json()["error"]["message"] == str(Message("error-just-joined", name="Bo"))
    assert ok(host.send("PUT", "/fleet", {"fleet": SHIPS}, **old))["ended"] is None


def test_an_offerer_is_told_of_a_refusal_but_not_of_their_own_withdrawal(http):
    host, guest = friends(http)
    ok(host.post("/resign"))
    for dropper, declined in ((guest, True), (host, False)):
        assert not ok(host.post("/rematch"))["rematch_declined"]
        ok(dropper.send("DELETE", "/rematch"))
        assert [player.view()["rematch_declined"] for player in (host, guest)] == [declined, False]


def test_every_finished_round_can_be_seen_as_it_ended_and_no_other(http):
    host, guest = friends(http)
    ok(host.fire("A-1"))
    ended = ok(host.post("/resign"))
    for player in (host, guest):
        ok(player.post("/rematch"))
    rematch(guest, host)
    ok(guest.place(SHIPS))
    assert ok(host.send("GET", "/rounds/1")) | {"version": ended["version"]} == ended
    assert ok(host.spectator().send("GET", "/rounds/2"))["score"] == {"you": 1, "opponent": 1}
    assert refusal(host.send("GET", "/rounds/3")) == (409, "not_over")
    assert refusal(host.send("GET", "/rounds/0")) == (409, "no_record")


def test_a_socket_does_not_stop_the_clock(http):
    for setup in ({"opponent": "cadet"}, {"claim_after": 5}, {"turn_seconds": 0}):
        assert http.post("/api/games", json={"turn_seconds": 5} | setup).status_code == 422
    host, guest = friends(http, turn_seconds=1)
    with host.live() as live:
        assert live.next()["time_left"] in (0, 1)
        for _ in range(300):
            if guest.view()["claim_in"] == 0:
                break
            time.sleep(0.1)
        assert ok(guest.post("/claim"))["winner"] == "you"


def test_a_secret_word_recovers_its_own_seat_and_cannot_be_guessed_for_long(http):
    host, guest = friends(http)
    assert refusal(recover(http, guest, word="")) == (403, "bad_word")
    for easy in ("cat", "  "):
        assert refusal(guest.send("PUT", "/word", {"word": easy})) == (422, "bad_input")
    assert refusal(guest.spectator().send("PUT", "/word", {"word": "mine"})) == (403, "spectator")
    ok(host.send("PUT", "/word", {"word": "the host's"}))
    assert ok(guest.send("PUT", "/word", {"word": "Purple Égret"}))["has_word"]
    token = ok(recover(http, guest, word="purpleegret"))["token"]
    assert Player(http, guest.id, token).view()["fleet"] == guest.view()["fleet"]
    assert guest.view()["other_device_at"]
    assert host.spectator().view()["other_device_at"] is None
    for guess in ("the host's", host.token, *"xyz"):
        assert refusal(recover(http, guest, word=guess)) == (403, "bad_word")
    too_soon = recover(http, guest, word="Purple Égret")
    assert refusal(too_soon) == (429, "too_many")
    assert 0 < int(too_soon.headers["Retry-After"]) <= 60
    code = ok(host.post("/links"))["way_back"]["code"]
    ok(recover(http, guest, word="Purple Égret", code=code))
    token = ok(recover(http, host, seat=0, word="the host's"))["token"]
    with Player(http, host.id, token).live() as live:
        assert live.next()["seat"] == 0
        ok(host.send("PUT", "/word", {"word": "a new one"}))
        with pytest.raises(ConnectionClosed, match="4401"):
            live.until(lambda _: False)


def test_the_cookie_of_release_1_recovers_its_seat_and_opens_nothing_else(http):
    (host, guest), (other, _) = friends(http), friends(http)
    path = f"/api/games/{host.id}"

    def with_cookie(token):
        return {"Cookie": f"redpeg_seat={token}"}

    for player in (host, guest):
        answer = http.post(f"{path}/recover", json={}, headers=with_cookie(player.token))
        assert ok(answer) == {"token": player.token}
    for headers in ({}, with_cookie(other.token)):
        assert refusal(http.post(f"{path}/recover", json={}, headers=headers)) == (401, "bad_token")
    assert refusal(http.get(path, headers=with_cookie(host.token))) == (401, "bad_token")


def test_a_friends_game_goes_when_both_have_deleted_it(http, server):
    host, guest = friends(http)
    watcher = guest.spectator()
    assert refusal(watcher.send("DELETE")) == (403, "spectator")
    with host.live() as own, watcher.live() as watching:
        assert ok(host.send("DELETE")) == {"erased": False}
        for command in (("GET",), ("DELETE",), ("POST", "/rematch"), ("GET", "/record")):
            assert refusal(host.send(*command)) == (404, "no_game")
        held = [{"id": host.id, "token": player.token} for player in (host, guest)]
        [left] = ok(http.post("/api/summaries", json={"games": held}))["games"]
        assert (left["winner"], left["ended"]) == ("you", "resigned")
        assert guest.view()["opponent_deleted"]
        assert guest.send("GET", "/record").status_code == 200
        assert refusal(guest.post("/rematch")) == (409, "no_rematch")
        assert ok(guest.send("DELETE")) == {"erased": True}
        for live in (own, watching):
            with pytest.raises(ConnectionClosed, match="4404"):
                live.until(lambda _: False)
    assert sql(server.db, f"SELECT * FROM events WHERE log_id = '{host.id}'") == []


@pytest.mark.parametrize("opponent", ["friend", "shared", "cadet"])
def test_a_game_that_nobody_else_has_goes_at_once(http, opponent):
    host, made = create(http, opponent=opponent, first="opponent")
    ok(host.place(SHIPS))
    assert ok(host.send("DELETE")) == {"erased": True}
    assert refusal(host.send("GET")) == (404, "no_game")
    assert refusal(join(http, {"invite": "none"} | made)) == (404, "no_game")
