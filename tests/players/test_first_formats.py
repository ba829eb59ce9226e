"""All that release 1.0.0 kept in a browser, or in a file, comes along."""

import asyncio
import json

import pytest

from redpeg.messages import Message
from redpeg.service.store import StoreError
from tests.players.devices import Tablet
from tests.support import ROOT, refused

pytestmark = pytest.mark.anyio


def fixture(name):
    return (ROOT / "tests/fixtures" / name).read_text(encoding="utf-8")


FILE = json.loads(fixture("games-file-history-v1.json"))
ANA, BO = (it["id"] for it in FILE["history"]["people"])
TABLES = json.loads(fixture("browser-history-v1.json"))["tables"]
ROUNDS = TABLES["rounds"]["rows"]
PEOPLE = {"version": 1, "people": [{"id": ANA, "name": "Ana"}, {"id": BO, "name": "Bo"}]}
VALUES = {
    "daily": json.loads(fixture("daily-tries-v1.json")),
    "nemesis": json.loads(fixture("browser-nemesis-v1.json")),
    "lessons": {"version": 1, "done": {"follow": True}},
    "lessons-offered": True,
}


async def adopt(tablet, rounds=ROUNDS, seats=(), collected=TABLES["collected"]["rows"], **changes):
    values = {"people": PEOPLE, "current-person": BO, f"person.{ANA}": VALUES} | changes
    stored = {key: json.dumps(value) for key, value in values.items() if value is not None}
    return await tablet.ask(
        "POST /api/device/adopt",
        stored=stored,
        rounds=rounds,
        collected=collected,
        seats=list(seats),
    )


async def test_people_come_with_their_rounds_lessons_tries_and_nemesis():
    tablet = Tablet()
    await tablet.people()
    assert (await adopt(tablet))["damaged"] == 0
    device = await tablet.ask("GET /api/device")
    assert (await tablet.totals(), device["chosen"]) == ({"Ana": 9, "Bo": 1}, BO)
    assert (device["people"][0]["lessons"], device["people"][0]["offered"]) == (["follow"], True)
    assert await tablet.remembered(ANA) == 3
    view = await tablet.daily(ANA, "2026-12-22")
    assert ([it["square"] for it in view["fired"]], view["par"]) == (["E-5", "J-10"], 47)
    assert view["streaks"]["now"] == 2
    rows = (await tablet.history(ANA))["rounds"]
    kept = sorted((it for it in ROUNDS if it["person"] == ANA), key=lambda it: -it["at"])
    for field in ("won", "shots", "fleet", "marks", "opponent", "bot"):
        assert [row[field] for row in rows] == [it.get(field) for it in kept]


async def test_two_tabs_a_failure_and_an_old_file_on_top_double_nothing(monkeypatch):
    tablet = Tablet()
    await tablet.people()

    async def failing(*_):
        raise StoreError(Message("storage-error-full"))

    with monkeypatch.context() as patch:
        patch.setattr(tablet.store, "write_items", failing)
        with refused("storage-error-full"):
            await adopt(tablet)
    await asyncio.gather(adopt(tablet), adopt(Tablet(tablet.store)))
    await adopt(tablet, people=None)  # a tab that read it as the other was deleting it
    assert await tablet.load(json.dumps(FILE)) == {}
    assert (await tablet.totals(), await tablet.remembered(ANA)) == ({"Ana": 9, "Bo": 1}, 3)


async def test_rounds_that_were_counted_twice_are_merged():
    doubles = [
        it | {"at": it["at"] + 1, "key": f"{it['at'] + 1:014}{it['key'][14:]}"} for it in ROUNDS
    ]
    tablet = Tablet()
    await adopt(tablet, [*ROUNDS, *doubles])
    assert await tablet.totals() == {"Ana": 9, "Bo": 1}


@pytest.mark.parametrize("people", [None, "torn", {"people": [{"id": "new", "name": ""}]}])
async def test_rounds_whose_people_were_lost_come_back_under_their_names(people):
    tablet = Tablet()
    await adopt(tablet, people=people)
    assert await tablet.totals() == {"Ana": 9, "Bo": 1}


async def test_a_damaged_round_costs_only_itself():
    tablet = Tablet()
    rounds = [ROUNDS[0] | {"record": "Redpeg record 1"}, None, *ROUNDS[1:]]
    assert (await adopt(tablet, rounds))["damaged"] == 2
    assert await tablet.totals() == {"Ana": 8, "Bo": 1}


async def test_someone_erased_does_not_come_back_from_storage_that_was_not_cleared():
    tablet = Tablet()
    await adopt(tablet)
    await tablet.ask(f"DELETE /api/players/{ANA}")
    await adopt(tablet)
    assert await tablet.totals() == {"Bo": 1}
    assert "Ana" not in tablet.all_stored()


async def test_a_game_and_the_round_that_was_taken_from_it_are_one_round():
    source = Tablet()
    game = await source.play(rules="classic", shots=2)
    _, played, saved = (next(iter(it.values())) for it in json.loads(await source.save())["parts"])
    at = round(played["sides"][0]["at"] * 1000) + 3
    old = {
        "key": f"{at:014}-1-0",
        "at": at,
        "seat": 0,
        "shared": False,
        "bot": "cadet",
        "opponent": "",
        "record": played["record"],
    }
    person = {"id": "mia", "name": "Mia", "values": {}, "games": [game["id"]], "rounds": [old]}
    games = [{key: saved[key] for key in ("kind", "id", "tokens", "log")}]
    history = {"version": 1, "people": [person], "collected": {game["id"]: at}}
    tablet, emptied = Tablet(), Tablet()
    await tablet.load(
        json.dumps({"format": "redpeg-games", "version": 1, "games": games, "history": history})
    )
    assert (await tablet.totals(), [it["owners"] for it in await tablet.games()]) == (
        {"Mia": 1},
        [["mia"]],
    )
    # Its owner had erased their history, which stays erased.
    history["people"] = []
    await emptied.load(
        json.dumps({"format": "redpeg-games", "version": 1, "games": games, "history": history})
    )
    assert (await emptied.totals(), len(await emptied.games())) == ({"": 0}, 1)


async def test_the_first_games_file_opens_with_every_game_and_an_owner_for_each():
    tablet, text = Tablet(), fixture("games-file-v1.json")
    saved = json.loads(text)["games"]
    assert await tablet.load(text) == {"added": len(saved)}
    assert await tablet.load(text) == {"unchanged": len(saved)}
    games, people = {it["id"]: it for it in await tablet.games()}, await tablet.people()
    for game in saved:
        assert games[game["id"]]["tokens"] == game["tokens"]
        assert set(games[game["id"]]["owners"]) <= set(people.values())
        assert "unreadable" not in games[game["id"]]
        assert [it.event for it in await tablet.store.read(game["kind"], game["id"])] == [
            it["event"] for it in game["log"]
        ]


async def test_a_table_whose_owner_was_never_noted_goes_to_whoever_is_chosen():
    tablet = Tablet()
    made = await tablet.ask("POST /api/tables")
    await adopt(tablet, tables=[{"id": made["id"], "token": made["token"]}])
    assert [it["owners"] for it in await tablet.games()] == [[BO]]


async def test_another_folders_first_database_is_brought_whole():
    tables = json.loads(fixture("browser-database-v1.json"))["tables"]
    rows = {name: tables[name]["rows"] for name in ("logs", "events", "seats")}
    tablet = Tablet()
    loaded = await tablet.ask("POST /api/device/folder", tables=rows)
    assert (loaded["added"], loaded["damaged"]) == (len(rows["seats"]), 0)
    assert {it["id"] for it in await tablet.games()} == {it["id"] for it in rows["seats"]}
