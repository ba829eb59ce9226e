import json
import re

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from redpeg import Fleet
from tests.server.players import OTHER_SHIPS, Player, create, friends, join, ok
from tests.store.databases import sql
from tests.support import CLASSIC, SHIPS


def close_code(socket):
    with pytest.raises(ConnectionClosed) as caught:
        socket.recv(30)
    return caught.value.rcvd.code


def test_every_tab_hears_a_shot_and_a_ping_reveals_a_dropped_view(http):
    host, guest = friends(http)
    with guest.live() as tab, guest.live() as other_tab:
        held = tab.next()["version"]
        report = ok(host.fire("A-1"))
        assert other_tab.until(lambda view: view["your_turn"])["received"] == [report]
        tab.until(lambda view: view["your_turn"])
        tab.socket.send("not json")
        tab.socket.send('{"type": "ping"}')
        assert tab.until(lambda said: "type" in said) == {"type": "pong", "version": held + 1}


def test_one_who_offers_a_rematch_then_leaves_is_shown_as_away(http):
    host, guest = friends(http)
    with host.live() as live:
        assert not live.next()["opponent_here"]
        with guest.live():
            live.until(lambda view: view["opponent_here"])
            ok(guest.post("/resign"))
            ok(guest.post("/rematch"))
        assert live.until(lambda view: not view["opponent_here"])["rematch"] == "opponent"
    with host.spectator().live() as watching:
        watching.next()
        assert not guest.view()["opponent_here"]


def test_bad_sockets_are_closed_having_been_told_nothing(http):
    host, _ = create(http)
    firsts = {"[": 4400, '{"token": 7}': 4400, '{"token": "\\ud800"}': 4401, "x" * 2000: 1009}
    for first, code in firsts.items():
        with host.open_socket() as socket:
            socket.send(first)
            assert close_code(socket) == code
    with Player(http, "%00", host.token).live() as live:
        assert close_code(live.socket) == 4404


def test_a_socket_opens_only_from_our_own_page(http, server):
    host, _ = create(http)
    for origin in ("http://elsewhere.test", "null", "http://127.0.0.1:1"):
        with pytest.raises(InvalidStatus, match="403"), host.live(origin=origin):
            pass
    with host.live(origin=server.url) as live:
        assert live.next()["id"] == host.id


def test_no_byte_sent_before_the_end_holds_an_unhit_enemy_square(http, server):
    hidden = set(map(str, Fleet.place(CLASSIC, OTHER_SHIPS).squares()))
    mine = set(map(str, Fleet.place(CLASSIC, SHIPS).squares()))
    water = [square for square in map(str, CLASSIC.squares) if square not in hidden | mine]
    host, made = create(http)
    guest = Player(http, host.id, ok(join(http, made))["token"])
    spectator, called = guest.spectator(), set()

    def squares_in(*texts):
        return set(re.findall(r"(?<![\w-])[A-J]-\d+(?![\w-])", " ".join(texts)))

    with host.live() as live, spectator.live() as watching:
        ok(guest.place(OTHER_SHIPS))
        answers = [host.place(SHIPS)]
        for square, reply in zip(sorted(hidden)[:-1], water, strict=False):
            called.update((square, reply))
            answers += [host.fire(square), host.fire(square), host.send("GET", "/record")]
            answers += [guest.fire(reply), host.send("GET")]
            for socket in (live, watching):
                socket.until(lambda view: len(view["order"]) == len(called))
            sent = [f"{answer.headers} {answer.text}" for answer in answers]
            assert squares_in(*sent, *live.heard) - mine == called
            assert squares_in(spectator.send("GET").text, *watching.heard) == called
        ok(host.fire(sorted(hidden)[-1]))
        end = watching.until(lambda view: view["winner"])
        assert (end["fleet"], end["enemy_fleet"]) == (SHIPS, OTHER_SHIPS)
    assert not squares_in(server.output)


def test_no_secret_is_stored_or_logged(http, server):
    host, made = create(http)
    code = ok(host.post("/links"))["code"]
    token = ok(join(http, made))["token"]
    with host.live() as live:
        live.next()
    rows = [sql(server.db, f"SELECT * FROM {table}") for table in ("events", "codes")]
    kept = json.dumps([list(row) for table in rows for row in table]) + server.output
    assert host.id in kept
    for secret in (host.token, token, made["invite"], host.spectator().token, code):
        assert secret not in kept
