"""The API's contract, on both databases."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from redpeg import Fleet, Rules
from redpeg.records import read_record
from tests.server.players import OTHER_SHIPS, TINY, Player, create, friends, join, ok, refusal
from tests.store.databases import failing_writes
from tests.support import CLASSIC, SHIPS

RAFTS = ({"Raft": "A-1 A-1"}, {"Raft": "B-2 B-2"})


def at_once(*calls):
    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(lambda call: call(), calls))


def test_a_game_between_friends_from_invitation_to_record(http):
    host, guest = friends(http, fleets=[SHIPS])
    assert refusal(host.fire("A-1")) == (409, "not_started")
    assert guest.view()["ready"] == {"you": False, "opponent": True}
    assert ok(guest.place(OTHER_SHIPS))["phase"] == "playing"
    assert ok(host.fire("h4")) == {"square": "H-4", "result": "hit", "ship": "Destroyer"}
    assert ok(guest.fire("F-4")) == {"square": "F-4", "result": "miss", "ship": None}
    assert refusal(host.send("GET", "/record")) == (409, "not_over")
    left = [s for s in map(str, Fleet.place(CLASSIC, OTHER_SHIPS).squares()) if s != "H-4"]
    for square, reply in zip(left[:-1], CLASSIC.squares[10:], strict=False):
        ok(host.fire(square))
        ok(guest.fire(str(reply)))
    assert host.view()["enemy_afloat"] == guest.view()["afloat"] == ["Patrol boat"]
    assert ok(host.fire(left[-1]))["result"] == "sunk"
    lost = guest.view()
    assert (lost["winner"], lost["fleet"], lost["enemy_fleet"]) == ("opponent", OTHER_SHIPS, SHIPS)
    assert refusal(guest.fire("J-1")) == (409, "game_over")
    record = read_record(guest.send("GET", "/record").text)
    assert (record.names, record.game.winner, len(record.game.history)) == (("Ana", "Bo"), 0, 33)


def test_refused_shots_change_nothing(http):
    host, guest = friends(http, rules="salvo")
    stranger, _ = create(http)
    ok(host.fire("B-4"))
    before = host.view()
    assert refusal(host.fire("b4")) == (409, "already_fired")
    assert refusal(host.fire("K-1")) == (422, "off_grid")
    assert refusal(host.fire("ahoy")) == (422, "bad_square")
    assert refusal(guest.fire("A-1")) == (409, "not_your_turn")
    assert refusal(Player(http, host.id, stranger.token).fire("A-1")) == (401, "bad_token")
    unsigned = http.post(f"/api/games/{host.id}/shots", json={"square": "A-1"})
    assert refusal(unsigned) == (401, "bad_token")
    assert refusal(host.spectator().fire("A-1")) == (403, "spectator")
    assert refusal(Player(http, "0" * 20, host.token).fire("A-1")) == (404, "no_game")
    assert host.view() == before
    assert (before["shots_left"], before["your_turn"]) == (4, True)


def test_a_fleet_is_checked_then_fixed(http):
    host, _ = create(http)
    overlapping = host.place(SHIPS | {"Submarine": "A-1 C-1"})
    assert refusal(overlapping) == (422, "bad_fleet")
    assert "Submarine overlaps the Carrier" in overlapping.text
    assert ok(host.place(SHIPS)) == ok(host.place(SHIPS))
    assert refusal(host.place(OTHER_SHIPS)) == (409, "fleet_confirmed")


def test_simultaneous_shots_have_one_winner_and_a_repeat_counts_once(http):
    host, guest = friends(http)
    shots = at_once(*(lambda n=n: host.fire(f"A-{n}") for n in range(1, 7)))
    assert sorted(shot.status_code for shot in shots) == [200, *[409] * 5]
    first, *repeats = map(ok, at_once(*[lambda: guest.fire("A-1", "key")] * 6))
    assert repeats == [first] * 5
    assert ok(host.fire("J-1", "key"))["square"] == "J-1"  # each seat has its own keys
    assert ok(guest.fire("A-2", "key")) == first
    assert guest.view()["order"] == ["opponent", "you", "opponent"]


def test_previewing_takes_no_seat_and_simultaneous_joins_have_one_winner(http):
    host, made = create(http, rules="salvo", name="<b>Ana</b>", hints=True, turn_seconds=300)
    invitation = {"id": made["id"], "invite": made["invite"]}
    assert ok(http.post("/api/invites/preview", json=invitation)) == {
        "id": host.id,
        "host": "<b>Ana</b>",
        "rules": Rules.preset("salvo").to_dict(),
        "preset": "salvo",
        "first": "opponent",
        "hints": True,
        "claim_after": None,
        "turn_seconds": 300,
        "bonus": {"you": 0, "opponent": 0},
        "open": True,
        "cancelled": False,
    }
    assert refusal(join(http, made | {"invite": "guess"})) == (403, "bad_invite")
    assert refusal(Player(http, host.id, made["invite"]).send("GET")) == (401, "bad_token")
    joins = at_once(*[lambda: join(http, made)] * 6)
    assert sorted(answer.status_code for answer in joins) == [200, *[409] * 5]
    assert not ok(http.post("/api/invites/preview", json=invitation))["open"]


@pytest.mark.parametrize(("key", "status"), [("a-long-and-random-key", 200), ("1", 409)])
def test_a_join_whose_answer_was_lost_can_be_repeated(http, key, status):
    host, made = create(http)
    ok(join(http, made, **{"Idempotency-Key": key}))
    assert join(http, made, "Eve", **{"Idempotency-Key": key}).status_code == status
    assert join(http, made, **{"Idempotency-Key": "another-long-random-key"}).status_code == 409
    assert host.view()["names"]["opponent"] == "Bo"


def test_links_and_a_code_however_it_is_typed(http, server):
    host, made = create(http)
    links = ok(host.post("/links"))
    assert links["invite_link"] == f"{server.url}/#/join/{host.id}/{made['invite']}"
    assert links["seat_link"] == f"{server.url}/#/seat/{host.id}/{host.token}"
    assert refusal(host.spectator().post("/links")) == (403, "spectator")
    cyrillic = str.maketrans("ABEKMHPCTYX3", "АВЕКМНРСТУХЗ")  # noqa: RUF001
    typed = links["code"].translate(cyrillic).lower().replace("-", " ")
    assert ok(http.post("/api/invites/preview", json={"code": typed}))["id"] == host.id
    assert refusal(http.post("/api/invites/preview", json={"code": "0000"})) == (404, "bad_code")
    assert refusal(join(http, create(http)[1] | {"invite": typed})) == (403, "bad_invite")
    ok(join(http, made | {"invite": typed}))
    assert ok(host.post("/links"))["code"] is None
    picture = http.post("/api/qr", json={"text": links["invite_link"]})
    assert (picture.headers["content-type"], picture.text[:4]) == ("image/svg+xml", "<svg")


def test_a_rematch_needs_both_and_keeps_the_score(http):
    host, guest = friends(http, RAFTS, rules=TINY)
    assert refusal(host.post("/rematch")) == (409, "not_over")
    winning = ok(host.fire("B-2", "last"))
    ok(host.post("/rematch"))
    assert ok(host.post("/rematch"))["round"] == 1
    assert guest.view()["rematch"] == "opponent"
    assert ok(guest.send("DELETE", "/rematch"))["rematch"] is None
    assert ok(guest.post("/rematch"))["round"] == 1
    again = ok(host.post("/rematch"))
    assert (again["round"], again["first"], again["fleet"]) == (2, "opponent", None)
    assert ok(host.fire("B-2", "last")) == winning
    assert ok(host.post("/resign"))["score"] == {"you": 1, "opponent": 1}
    assert refusal(host.send("GET", "/record")) == (409, "no_record")
    assert read_record(host.send("GET", "/record?round=1").text).game.winner == 0


def test_resigning_cancelling_and_the_list_of_games(http):
    host, guest = friends(http)
    assert refusal(guest.post("/claim")) == (409, "cannot_claim")
    assert ok(guest.post("/resign"))["ended"] == "resigned"
    alone, made = create(http)
    assert ok(alone.post("/resign"))["winner"] is None
    assert refusal(join(http, made)) == (409, "game_over")
    assert refusal(alone.post("/rematch")) == (409, "no_rematch")
    held = [(host.id, host.token), (host.id, "wrong"), ("gone", "x"), (alone.id, alone.token)]
    body = {"games": [{"id": game_id, "token": token} for game_id, token in held]}
    games = ok(http.post("/api/summaries", json=body))["games"]
    assert [(g["winner"], g["ended"]) for g in games] == [("you", "resigned"), (None, "cancelled")]


def test_two_players_on_one_device(http):
    one, made = create(http, rules=TINY, opponent="shared", name=" ", second_name="Bo")
    two = Player(http, one.id, made["second_token"])
    assert "invite" not in made
    ok(one.place(RAFTS[0]))
    view = ok(two.place(RAFTS[1]))
    assert (view["names"], view["enemy_fleet"]) == ({"you": "Bo", "opponent": "Player 1"}, None)
    ok(one.fire("B-2"))
    assert ok(two.post("/rematch"))["first"] == "you"


def test_the_computer_answers_and_only_a_built_in_one(http):
    player, _ = create(http, opponent="sailor", rules="salvo", first="opponent")
    fleet = ok(http.post("/api/fleets", json={"rules": "salvo"}))["fleet"]
    assert ok(player.place(fleet))["phase"] == "playing"
    assert len(player.until(lambda view: view["your_turn"])["received"]) == 5
    for bot in ("cmd:echo", "bot.py:Bot", ""):
        assert refusal(http.post("/api/games", json={"opponent": bot})) == (422, "unknown_bot")


def test_a_coin_toss_falls_both_ways_and_is_hidden_until_play(http):
    assert create(http, first="random")[0].view()["first"] is None
    starters = set()
    for _ in range(40):
        starters.add(friends(http, RAFTS, rules=TINY, first="random")[0].view()["first"])
        if len(starters) == 2:
            break
    assert starters == {"you", "opponent"}


def test_reactions_are_fixed_and_hints_need_agreement(http):
    host, guest = friends(http)
    ok(host.post("/reactions", reaction="good-shot"))
    assert refusal(host.post("/reactions", reaction="my own words")) == (422, "unknown_reaction")
    reaction = guest.view()["reaction"]
    assert (reaction["from"], reaction["text"]) == ("opponent", "Good shot!")
    assert refusal(host.post("/hint")) == (403, "hints_off")
    assert refusal(create(http, opponent="cadet", hints=False)[0].post("/hint"))[1] == "hints_off"
    assert refusal(create(http, opponent="cadet")[0].post("/hint")) == (409, "not_started")
    assert refusal(friends(http, hints=True)[0].spectator().post("/hint")) == (403, "spectator")


def test_house_rules_are_checked(http):
    assert ok(http.post("/api/rules", json={"rules": {"salvo": True}}))["preset"] == "salvo"
    for rules in ({"rows": 2, "columns": 5}, {"colour": "red"}, "chess", 7):
        for route in ("rules", "fleets", "games"):
            assert refusal(http.post(f"/api/{route}", json={"rules": rules})) == (422, "bad_rules")


def test_a_failed_write_is_a_clear_error_and_an_unchanged_game(http, server):
    host, guest = friends(http)
    before = host.view()
    with failing_writes(server.db):
        assert refusal(host.fire("B-10", "key")) == (503, "store_failed")
        assert refusal(http.post("/api/games")) == (503, "store_failed")
        assert (host.view(), guest.view()["received"]) == (before, [])
    assert ok(host.fire("B-10", "key"))["result"] == "hit"
    assert host.view()["version"] == before["version"] + 1
