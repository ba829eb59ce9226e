"""What is known of a game that has ended, and the record or shot list that is made of it."""

from random import Random

import pytest

from redpeg import Fleet, Game, RedpegError, Report, Rules
from redpeg.coach.saved import read_saved
from redpeg.core.turns import bonus_data
from redpeg.games.aloud.finished import finished, record
from redpeg.records import read_record, read_shots
from tests.service.asking import ask, new_service
from tests.support import played, refused
from tests.table.games import TableGame
from tests.table.phones import Phone

RAFTS = {
    "rows": 4,
    "columns": 4,
    "ships": [{"name": "Raft", "length": 1}, {"name": "Skiff", "length": 2}],
}


def on_a_phone(game):
    """The game as player 0 would enter it in Call your shots."""
    first = "opponent" if game.first else "me"
    phone = Phone(game.rules, first, game.fleets[0].to_dict(), list(game.bonus))
    for shooter, report in game.history:
        if shooter:
            phone.hear(report.square)
        else:
            phone.move("answer", **report.to_dict())
    return phone


@pytest.mark.parametrize(
    "rules",
    [
        Rules(),
        Rules.preset("sea-battle"),
        Rules(salvo=True, salvo_shots=3, touching=False, corners=True, announce="sunk"),
    ],
)
def test_the_winner_knows_both_fleets_and_gets_the_games_own_record(rules):
    game = next(g for n in range(9) if (g := played(rules, n, ("captain", "random"))).winner == 0)
    saved = read_record(record(on_a_phone(game).game)).game
    assert (saved.rules, saved.history, saved.winner) == (rules, game.history, 0)
    for fleet, real in zip(saved.fleets, game.fleets, strict=True):
        assert set(fleet.to_dict().values()) == set(real.to_dict().values())


def test_the_loser_gets_a_list_of_their_shots_and_no_guess_at_the_other_fleet():
    game = played(Rules(), 1, ("random", "captain"))
    phone = on_a_phone(game)
    known = finished(phone.game)
    assert (known.winner, [it.fleet for it in known.players]) == (1, [game.fleets[0], None])
    assert [it.fired for it in known.players] == [game.view(0).fired, game.view(1).fired]
    assert read_shots(record(phone.game), game.rules) == game.view(0).fired


def test_a_fleet_that_the_computer_sank_is_known_and_shots_after_the_end_are_left_out():
    play = TableGame(RAFTS, "cadet")
    for answer in ("A-1 hit skiff", "A-2 sunk skiff", "D-4 miss", "C-1 miss"):
        play.hear(answer)
        play.miss()
    play.say("D-4 sunk raft")
    saved = read_record(record(play.table))
    assert saved.game.fleets[0].to_dict() == {"Raft": "D-4 D-4", "Skiff": "A-1 A-2"}
    assert (saved.names[1], saved.game.winner, len(saved.game.history)) == ("Cadet", 1, 5)


def test_a_game_given_up_in_doubt_is_known_only_as_far_as_the_doubt():
    play = TableGame().say("J1 miss", "D4 miss", "D3 hit carrier")
    play.say("D5 hit carrier", recheck=["D-4"]).move("resign")
    assert [str(report.square) for report in finished(play.table).players[0].fired] == ["J-1"]


@pytest.mark.parametrize("ask", [finished, record])
def test_the_computers_fleet_stays_secret_until_the_end(ask):
    with refused("error-record-not-yet", "not_over"):
        ask(TableGame("classic", "cadet").table)


@pytest.mark.anyio
@pytest.mark.parametrize("anyio_backend", ["asyncio"])
async def test_the_operations_review_and_save_a_solo_game(anyio_backend):
    service = new_service()
    made = await ask(service, "POST /api/tables", rules=RAFTS)
    game, token = f"/api/tables/{made['id']}", made["token"]
    moves = [{"move": "answer", "square": "A-1", "result": "miss"}, {"move": "resign"}]
    for version, move in enumerate(moves):
        await ask(service, f"POST {game}/moves", token, version=version, **move)
    you, _ = (await ask(service, f"POST {game}/review", token))["players"]
    assert [shot["square"] for shot in you["shots"]] == ["A-1"]
    record = await ask(service, f"GET {game}/record", token)
    assert read_shots(record, Rules.from_dict(RAFTS)) == (Report("A-1", "miss"),)
    again = await service.review(record.encode("utf-16"))
    assert (again["players"][0]["shots"], again["record"]) == (you["shots"], record)


@pytest.mark.parametrize("bonus", [(2, 0), (0, 1)])
@pytest.mark.parametrize("preset", ["quick", "salvo", "sea-battle"])
def test_bonus_shots_take_the_engines_turns_and_are_saved(preset, bonus):
    rules, rng = Rules.preset(preset), Random(1)
    game = Game.start(rules, [Fleet.random(rules, rng) for _ in range(2)], bonus=bonus)
    while game.winner is None:
        game = game.fire(rng.choice(game.view(game.turn).untried))
    phone = on_a_phone(game)  # which refuses a shot out of turn
    assert phone.view["bonus"] == bonus_data(game.view(0))
    saved = read_saved(record(phone.game))
    assert tuple(it.bonus for it in saved.played.players) == bonus
    assert saved.played.players[0].fired == game.view(0).fired
    assert bool(saved.record) == (game.winner == 0)


@pytest.mark.parametrize(
    ("line", "key"),
    [
        ("# Rules: house", "error-list-no-rules"),
        ("# Rules: {rows", "error-list-heading"),
        ("# Bonus: 7", "error-bonus"),
        ("# Player 1 fired shots 2 to 2 believing answer 1: A-2 Miss.", "error-list-corrections"),
    ],
)
def test_a_damaged_shot_list_is_refused_with_the_cause(line, key):
    with pytest.raises(RedpegError) as caught:
        read_saved(f"# Redpeg shot list\n{line}\n1. A-1 Miss.\n2. A-2 Miss.")
    message = caught.value.message
    assert message.params.get("cause", message).key == key
