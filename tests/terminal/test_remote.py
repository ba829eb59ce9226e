import asyncio
import json
import re
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import httpx
import pytest

from redpeg import Fleet, RedpegError, Square
from redpeg.terminal.seats import client
from redpeg.terminal.seats.opening import open_seat
from redpeg.terminal.seats.plans import NewInvite, read_link, read_server
from tests.server.players import OTHER_SHIPS, Player, create, friends, join, ok
from tests.server.running import ForkedServer
from tests.support import CLASSIC, ROOT, SHIPS, refused
from tests.terminal.games import (
    SQUARE,
    SQUARES,
    about,
    call,
    offered,
    pattern,
    score,
    shots,
    title,
    words,
)
from tests.terminal.relay import Relay
from tests.terminal.screens import playing, run_async
from tests.terminal.test_pseudo_terminal import Terminal

HOST = "[red]Ana[/]"
OLDER_VIEW = json.loads((ROOT / "tests/fixtures/match-view-v1.json").read_bytes())


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with ForkedServer(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def http(server):
    with httpx.Client(base_url=server.url, trust_env=False, timeout=60) as connection:
        yield connection


def invitation(http, address, **setup):
    host, made = create(http, name=HOST, **setup)
    ok(host.place(OTHER_SHIPS))
    return host, f"{address}/#/join/{made['id']}/{made['invite']}"


async def until(seat, wanted):
    async with asyncio.timeout(60):
        while not wanted(seat.view):
            await asyncio.sleep(0.02)


@run_async
async def test_a_game_with_a_browser_player_outlasts_a_server_restart(server, http):
    host, link = invitation(http, server.url, first="opponent")
    async with playing(link=read_link(link, "Bo")) as game:
        await game.until(title("classic", HOST))
        await game.begin()
        assert words("presence-away", name=HOST) in game.text
        rung = []
        game.app.bell = lambda: rung.append(game.app.seat.view.your_turn)
        game.type("b10\n")
        await game.until(call("B-10", "hit", "Carrier"))
        server.kill()
        await game.until(words("connection-reconnecting"))
        await asyncio.to_thread(server.start)
        ok(host.fire("J-1"))
        ok(host.post("/reactions", reaction="good-shot"))
        await game.until(words("game-said-by", name=HOST, words=words("reaction-good-shot")))
        assert "J-1. " in game.text
        assert rung == [True]
        game.type("say oh no\nc10\n")
        await game.until(call("C-10", "hit", "Carrier"))
        seen = host.view()
        assert (seen["names"]["opponent"], seen["reaction"]["text"]) == (
            "Bo",
            words("reaction-oh-no"),
        )
        assert [report["square"] for report in seen["received"]] == ["B-10", "C-10"]
        ok(host.post("/resign"))
        ok(host.post("/rematch"))
        await game.until(words("rematch-wanted", name=HOST))
        assert about("result-resigned", HOST) in game.text
        assert about("result-won-cheer") in game.text
        game.press("ctrl+r")
        await game.until(words("terminal-round-score", round=2, score=score(1, HOST, 0)))


@run_async
async def test_lost_responses_and_a_silent_socket_lose_and_double_nothing(
    server, http, monkeypatch
):
    monkeypatch.setattr(client, "PING_SECONDS", 0.2)
    async with Relay(server.port).running() as relay:
        host, link = invitation(http, relay.url, first="opponent", rules="salvo")
        relay.lose_answer_to = b"/join "
        with pytest.raises(client.UnreachableError):
            async with open_seat(read_link(link, None)):
                pass
        async with open_seat(read_link(link, None)) as seat:
            relay.lose_answer_to = b"/fleet "
            await seat.place(Fleet.place(CLASSIC, SHIPS))
            for square in SQUARES[:5]:
                relay.lose_answer_to = b"/shots "
                await seat.fire(Square.parse(square))
            assert [report["square"] for report in host.view()["received"]] == SQUARES[:5]
            for socket in relay.sockets:
                socket["muted"] = True
            ok(host.fire("A-1"))
            await until(seat, lambda view: view.received)
            await until(seat, lambda _: len(relay.sockets) > 1)
            relay.lose_answer_to = b"/resign "
            await seat.resign(seat.view)
            assert (seat.view.data["ended"], seat.connection_error, relay.lost) == (
                "resigned",
                None,
                8,
            )


@run_async
async def test_without_a_socket_play_goes_on_and_an_absent_friends_game_is_claimed(server, http):
    async with Relay(server.port).running() as relay:
        relay.blocks_sockets = True
        host, link = invitation(http, relay.url, turn_seconds=1)
        async with playing(link=read_link(link, None)) as game:
            await game.until(words("terminal-place"))
            game.press("enter")
            await game.until(about("turn-aloud", HOST))
            ok(host.fire("A-1"))
            await game.until(words("terminal-fire-at"))
            game.type("a1\n")
            await game.until(words("terminal-claim-now"))
            game.type("claim\n")
            await game.until(about("result-claimed", HOST))
            assert about("result-won-cheer") in game.text


def test_a_friends_salvo_names_them_once_and_rings_when_it_is_over(server, http):
    host, link = invitation(http, server.url, first="me", rules="salvo")
    with Terminal(link, "--plain") as game:
        game.answer(words("terminal-ask-placing"), "ready\n")
        game.answer(about("turn-aloud", HOST))
        for square in SQUARES[:5]:
            assert "\a" not in game.text
            ok(host.fire(square))
            game.answer(f"{square}. ")
        game.answer(words("terminal-fire-at"))
        assert game.text.count(about("turn-aloud", HOST)) == game.text.count("\a") == 1


@run_async
async def test_friends_see_the_bonus_shots_and_both_agree_to_change_them(server, http):
    host, link = invitation(http, server.url, bonus=[0, 2])
    async with playing(link=read_link(link, "Bo")) as game:
        await game.until("★ You: a bonus shot every 2 shots.")
        ok(host.post("/resign"))
        await game.until(words("rematch-offer"))
        game.type("bonus 4\n")
        await game.until(words("terminal-rematch-offered"))
        assert host.view()["rematch_bonus"] == {"you": 0, "opponent": 1}
        ok(host.post("/rematch", bonus=[4, 0]))
        rule = words("bonus-rule", name=HOST, count=4)
        await game.until(words("terminal-bonus-offered", bonus=rule))
        game.press("ctrl+r")
        await game.until(f"★ {rule}")
    async with open_seat(NewInvite(server.url, CLASSIC, bonus=(0, 4))) as seat:
        assert seat.view.bonus == (0, 4)


def test_piped_squares_wait_for_a_friends_turn_and_the_game_can_be_resumed(play, server, http):
    host, link = invitation(http, server.url)

    def reply():
        for turn in range(2):
            host.until(lambda view, turn=turn: view["your_turn"] and len(view["fired"]) == turn)
            ok(host.fire(SQUARES[turn]))

    friend = threading.Thread(target=reply, daemon=True)
    friend.start()
    said = play(["b10", "c10"], link)
    friend.join(60)
    assert shots(said) == ["B-10", "C-10"]
    ok(host.fire("J-1"))
    assert host.post("/hint").json()["error"]["message"] in play(["hint"], link)
    said = play(["resume", "d10", "resign", "yes", "record"])
    saved = {"title": title("classic", HOST), "address": server.url, "count": 5}
    assert offered(said) == [words("terminal-bookmark-remote", **saved)]
    assert "D-10 Hit. Carrier." in said.partition("Redpeg record")[2]
    assert not offered(play([]))
    assert words("terminal-rematch-offered") in play(["rematch"], link)


def test_a_seat_link_carries_on_a_browser_game(play, server, http):
    me, made = create(http, opponent="captain")
    said = play(["a1", "a2"], f"{server.url}/#/seat/{made['id']}/{made['token']}")
    assert shots(said, "Captain") == [report["square"] for report in me.view()["received"]]
    assert len(me.view()["fired"]) == 2


def test_a_wreck_is_not_among_the_hits_still_to_follow_up(play, server, http):
    me, _ = friends(http, rules="salvo")
    theirs = Fleet.place(CLASSIC, OTHER_SHIPS)
    for square in (*theirs.squares("Patrol boat"), "B-10"):
        ok(me.fire(str(square)))
    said = play(["hits"], seat_link(server, me))
    assert about("terminal-afloat", "Bo", count=4, total=5) in said
    assert re.findall(SQUARE, said.split(words("terminal-fire-at"))[1]) == ["B-10"]


def test_an_invite_by_code_seats_one_guest(play, server, http, monkeypatch, tmp_path):
    host, link = invitation(http, server.url)
    play([], f"127.0.0.1:{server.port}/#/join/{ok(host.post('/links'))['code']}", "--name", "Bo")
    assert host.view()["names"]["opponent"] == "Bo"
    monkeypatch.setenv("REDPEG_HOME", str(tmp_path / "someone else"))
    with pytest.raises(RedpegError) as caught:
        play([], link)
    assert caught.value.code == "seat_taken"
    assert not offered(play([]))


def guest_by_code(http, code):
    made = {"id": ok(http.post("/api/invites/preview", json={"code": code}))["id"], "invite": code}
    return Player(http, made["id"], ok(join(http, made))["token"])


def code_in(text, server):
    return re.search(pattern("terminal-invite-code", code=r"(\S+)", address=server.url), text)[1]


def seat_link(server, player):
    return f"{server.url}/#/seat/{player.id}/{player.token}"


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("192.168.1.20:8765", "http://192.168.1.20:8765"),
        ("den.local", "http://den.local"),
        ("games.example.org", "https://games.example.org"),
        ("HTTP://games.example.org/#/", "http://games.example.org"),
        ("[::1]:8765/", "http://[::1]:8765"),
    ],
)
def test_a_servers_address_is_read_as_people_give_it(typed, address):
    assert read_server(typed) == address


def test_a_short_code_joins_and_leads_back_however_it_is_typed(play, server, http):
    host, _ = invitation(http, server.url, first="opponent")
    code, where = ok(host.post("/links"))["code"], ("--server", f"127.0.0.1:{server.port}")
    play(["ready"], code.lower().replace("-", " "), *where, "--name", "Bo")
    assert shots(play(["b10"], code, *where)) == ["B-10"]
    assert host.view()["names"]["opponent"] == "Bo"


def test_the_plain_game_invites_and_shows_the_invitation_again_on_resuming(play, server, http):
    said = play(["ready"], "--server", server.url, "--rules", "salvo", "--first", "me")
    assert words("terminal-waiting-to-join") in said
    assert words("terminal-invite-only-here") in said
    link = re.search(pattern("terminal-invite-link", link=r"(\S+)"), said)[1]
    guest = guest_by_code(http, code_in(play(["resume"]), server))
    assert (read_link(link, None).id, guest.view()["preset"]) == (guest.id, "salvo")
    ok(guest.place(OTHER_SHIPS))
    said = play(["resume", "b10"])
    assert (shots(said), link in said) == (["B-10"], False)


@run_async
async def test_calling_off_asks_again_if_the_friend_has_just_joined(server, http):
    async with playing(link=NewInvite(server.url, CLASSIC)) as game:
        await game.until(words("terminal-invite-only-here"))
        code = code_in(game.prose, server)
        game.press("enter")
        await game.until(words("terminal-waiting-to-join"))
        game.press("ctrl+r")
        await game.until(words("resign-call-off-title"))
        guest = guest_by_code(http, code)
        await until(game.app.seat, lambda view: not view.seat_open)
        game.press("down", "enter")
        await game.until(words("error-just-joined", name="Bo"))
        assert (guest.view()["phase"], code in game.text) == ("placing", False)


@run_async
async def test_a_shot_that_was_held_up_does_not_spend_a_later_turn(server, http):
    me, friend = friends(http)
    async with Relay(server.port).running() as relay:
        relay.blocks_sockets = True
        async with open_seat(read_link(seat_link(relay, me), None)) as seat:
            # The same seat, on another device. Nothing is awaited, so the terminal sees none of it.
            ok(me.fire("A-1"))
            ok(friend.fire("A-1"))
            with pytest.raises(RedpegError, match=words("error-turn-played")):
                await seat.fire(Square.parse("J-9"))
            assert [str(report.square) for report in seat.view.fired] == ["A-1"]
            await seat.fire(Square.parse("J-9"))


@run_async
async def test_both_clocks_are_shown_and_run_down(server, http):
    me, friend = friends(http, turn_seconds=7200)
    async with playing(link=read_link(seat_link(server, me), None)) as game:
        mine = about("terminal-clock", say=pattern, time=r"(1:59:\d\d)")
        await game.until(lambda: re.search(mine, game.prose))
        first = re.search(mine, game.prose)[1]
        await game.until(lambda: re.search(mine, game.prose)[1] < first)
        friend.view()
        game.type("a1\n")
        theirs = about("terminal-clock", "Bo", pattern, time=r"\d:\d\d:\d\d")
        await game.until(lambda: re.search(theirs, game.prose))


@run_async
async def test_a_player_whose_time_is_up_can_move_and_then_claim(server, http):
    me, friend = friends(http, turn_seconds=1)
    with friend.live():
        async with playing(link=read_link(seat_link(server, me), None)) as game:
            await game.until(words("terminal-out-of-time", name="Bo"))
            game.type("a1\n")
            await game.until(words("terminal-claim-now"))
            game.type("claim\n")
            await game.until(about("result-won-cheer"))


def test_the_plain_game_tells_the_clock_and_of_a_friend_who_deletes(play, server, http):
    me, friend = friends(http, turn_seconds=600)
    said = play(["score", "ships"], seat_link(server, me))
    assert len(re.findall(about("terminal-clock", say=pattern, time=r"\d+:\d\d"), said)) == 1
    ok(friend.send("DELETE"))
    said = play(["delete", "yes"], seat_link(server, me))
    for key in ("opponent-deleted", "ask-after-last-game", "deleted"):
        assert words(f"terminal-{key}", name="Bo") in said
    assert me.send("GET").status_code == 404


@run_async
async def test_a_game_deleted_on_another_device_leads_to_the_menu(server, http):
    me, _ = friends(http)
    async with playing(link=read_link(seat_link(server, me), None)) as game:
        await game.until(words("terminal-fire-at"))
        game.press("ctrl+r")
        await game.until(words("resign-title"))
        ok(me.send("DELETE"))
        await game.until(words("terminal-error-game-gone"))
        assert words("terminal-home-start") in game.text
        assert words("terminal-home-resume") not in game.text


def test_a_game_deleted_while_away_is_offered_once(play, server, http):
    me, _ = friends(http)
    play([], seat_link(server, me))
    ok(me.send("DELETE"))
    with pytest.raises(RedpegError, match=words("terminal-error-game-gone")):
        play(["resume"])
    assert len(offered(play([]))) == 1  # all that the two runs printed


@pytest.fixture
def mock_server():
    """Its address, and a list whose last item is the status and JSON of every GET.

    Its first is that of every POST.
    """
    responses = []

    class Handler(BaseHTTPRequestHandler):
        timeout = 10  # one silent connection would otherwise hold up `shutdown` for ever

        def do_GET(self, index=-1):
            status, body = responses[index]
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(json.dumps(body).encode())

        def do_POST(self):
            self.rfile.read(int(self.headers.get("Content-Length", 0)))
            self.do_GET(0)

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as mock:
        threading.Thread(target=mock.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{mock.server_port}", responses
        mock.shutdown()


@pytest.mark.parametrize(
    ("args", "response"),
    [
        ("{}/#/seat/game/secret", (200, OLDER_VIEW)),
        ("{}/#/join/game/secret", (200, {"id": "a", "host": "Al", "rules": OLDER_VIEW["rules"]})),
        ("--server {}", (422, {"error": {"code": "bad_rules", "message": "No such rule."}})),
    ],
    ids=["seat", "invite", "new game"],
)
def test_an_older_server_is_said_to_be_older(play, mock_server, args, response):
    address, responses = mock_server
    responses.append(response)
    with refused("terminal-error-older-server", "bad_server"):
        play([], *args.format(address).split())
    assert not offered(play([]))


def test_a_rough_estimate_is_shown_without_a_figure(play, mock_server, http):
    address, responses = mock_server
    hint = {"square": "B-2", "sentence": "Try it.", "reason": "", "odds": {"B-2": 0.5}}
    hint |= {"exact": False, "margin": 1, "reliable": False}
    responses += [(200, hint), (200, friends(http)[0].view())]
    said = play(["hint"], f"{address}/#/seat/game/secret")
    assert words("terminal-hint-rough", advice="Try it.") in said


def test_a_strange_server_cannot_steer_or_crash_the_terminal(play, mock_server, http):
    (address, responses), steer = mock_server, "\x1b]0;x\x07\x9b2J"
    link, view = f"{address}/#/seat/game/secret", friends(http, rules="salvo")[0].view()
    responses.append((200, view | {"names": {"you": steer, "opponent": steer}}))
    said = play([], link)
    assert title("salvo", r"\x1b]0;x\x07\x9b2J") in said
    nonsense = [
        (200, view | {"order": ["you"] * 99}),
        (200, view | {"score": [0]}),
        (200, view | {"claim_in": "soon"}),
        (200, view | {"shots_left": 10**400}),
        (200, ["no", "view"]),
        (404, "Not found"),
    ]
    for response in [(409, {"error": {"code": "x", "message": steer}}), *nonsense]:
        responses.append(response)
        with pytest.raises(RedpegError) as caught:
            play([], link)
        said += str(caught.value)
    assert said.count(words("terminal-error-bad-server")) == len(nonsense)
    assert said.replace("\n", "").isprintable()
