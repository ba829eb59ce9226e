"""A spare copy always loads, and loading never loses or doubles anything."""

import json

import pytest

from redpeg.games.kind import Entry
from redpeg.players import games_file
from redpeg.service.players import saving
from tests.players.devices import Tablet
from tests.service.games import lobby_of
from tests.store.databases import connect
from tests.support import ROOT, SHIPS, refused

pytestmark = pytest.mark.anyio
FIXTURES = ROOT / "tests/fixtures"


@pytest.fixture
async def five():
    """Ana's tablet, with five finished games."""
    tablet = Tablet()
    await tablet.add("Ana")
    tablet.played = [await tablet.play(rules="classic", seed=seed, shots=1) for seed in range(5)]
    return tablet


async def test_games_go_to_any_store_and_back_and_are_counted_once(five, any_db):
    table = await five.ask("POST /api/tables", player=await five.chosen(), opponent="sailor")
    async with connect(any_db) as store:
        other = Tablet(store)
        assert await other.load(await five.save()) == {"added": 6, "rounds": 5}
        assert await other.load(await five.save()) == {"unchanged": 6}
        await other.rematch(five.played[0])
        await other.finish(five.played[0])
        assert await five.load(await other.save()) == {"updated": 1, "unchanged": 5, "rounds": 1}
        assert await five.totals() == await other.totals() == {"Ana": 6}
        route = f"GET /api/tables/{table['id']}"
        assert await other.ask(route, table["token"]) == await five.ask(route, table["token"])


async def test_a_game_that_went_two_ways_is_kept_twice_and_its_shared_rounds_once(five):
    other, game = Tablet(), five.played[0]
    await other.load(await five.save())
    for seed, tablet in enumerate((five, other), 10):
        await tablet.rematch(game)
        await tablet.finish(game, seed)
    for _ in range(2):
        for tablet, source in ((five, other), (other, five)):
            await tablet.load(await source.save())
            assert (await tablet.totals(), len(await tablet.games())) == ({"Ana": 7}, 6)


async def test_the_longer_daily_try_stands_in_either_direction():
    one, other = Tablet(), Tablet()
    await one.fire_daily("A-1", "A-2")
    early = await one.save()
    await other.load(early)
    await other.fire_daily("A-3")
    await one.load(await other.save())
    await other.load(early)
    assert [len((await it.daily())["fired"]) for it in (one, other)] == [3, 3]


async def test_damage_costs_only_what_is_damaged_and_is_told_when_saving(five):
    await five.history()
    five.database.logs[five.played[1]["id"]].entries[2] = Entry(3, 0, {"type": "fired"})
    items = five.database.devices["own"][1]
    key = next(key for key in items if key.startswith("round/"))
    items[key] = items[key].replace("Miss", "Mist").replace("Hit", "Hat")
    five.restart()
    saved = await five.ask("POST /api/device/save")
    assert [(it["what"], it["player"]) for it in saved["lost"]] == [
        ("round", "Ana"),
        ("game", "Ana"),
    ]
    other = Tablet()
    assert await other.load(saved["text"]) == {"added": 4, "rounds": 4}
    assert await other.totals() == {"Ana": 5}  # the damaged round's game was sound


async def test_a_spare_copy_mends_what_was_damaged(five):
    spare, items = await five.save(), five.database.devices["own"][1]
    for prefix in ("round/", "people/person/"):
        items[next(key for key in items if key.startswith(prefix))] = "{"
    assert await five.totals() == {"": 5}
    await five.load(spare)
    assert (await five.totals(), len((await five.history())["rounds"])) == ({"Ana": 5}, 5)


async def test_a_file_with_a_bad_line_or_cut_short_gives_all_the_rest(five):
    lines = (await five.save()).split("\n")
    torn = [*lines[:7], lines[7][:200], *lines[8:]]
    assert await Tablet().load("\n".join(torn)) == {"added": 4, "rounds": 5, "damaged": 1}
    assert await Tablet().load("\n".join(torn[:8])) == {"rounds": 5, "damaged": 5}
    nameless = Tablet()
    await nameless.load("\n".join([lines[0], "\0", *lines[2:]]))
    assert await nameless.totals() == {"": 5}


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: json.dumps(json.loads(text), indent=2, ensure_ascii=False).encode(),
        lambda text: json.dumps(json.loads(text)).encode(),
    ],
)
async def test_a_file_that_an_editor_has_saved_again_loads(five, saved):
    assert await Tablet().load(saved(await five.save())) == {"added": 5, "rounds": 5}


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("", "wrong"),
        ("[1]", "wrong"),
        ("[" * 100_000, "wrong"),
        ('{"format": "redpeg-games", "version": 1, "gam', "damaged"),
        ('{"format": "redpeg-games", "version": 2}', "damaged"),
        ('{"format": "redpeg-games", "version": 3, "parts": [\n]}', "too-new"),
    ],
)
async def test_what_is_no_games_file_is_refused(text, why):
    with refused(f"games-file-error-{why}"):
        await Tablet().load(text)


async def test_a_file_that_has_no_room_leaves_out_old_games_and_keeps_their_rounds(
    five, monkeypatch
):
    playing = await five.begin()
    monkeypatch.setattr(saving, "_ROOM", len(await five.save()) - 3000)
    saved, other = await five.ask("POST /api/device/save"), Tablet()
    assert (await other.load(saved["text"]))["added"] == 6 - saved["left_out"] < 6
    assert await other.totals() == {"Ana": 5}
    assert playing["id"] in [game["id"] for game in await other.games()]
    monkeypatch.setattr(games_file, "LARGEST_MB", 0)
    with refused("games-file-error-too-large"):
        await other.load(saved["text"])


async def test_a_friends_fleet_is_never_in_a_file_and_their_game_cannot_come_from_one():
    store = Tablet().store
    server = Tablet(store, lobby_of(store))
    made = await server.ask("POST /api/games", player=await server.chosen())
    guest = await server.ask(f"POST /api/games/{made['id']}/join", invite=made["invite"])
    await server.ask(f"PUT /api/games/{made['id']}/fleet", guest["token"], fleet=SHIPS)
    spare = await server.save()
    assert SHIPS["Carrier"] not in spare
    assert await Tablet().load(spare) == {"elsewhere": 1}
    forged = json.loads(spare)
    entries = await store.read("match", made["id"])
    forged["parts"][-1]["game"]["log"] = [{"at": it.at, "event": it.event} for it in entries]
    assert await server.load(json.dumps(forged)) == {"damaged": 1}


async def test_the_second_version_opens():
    tablet = Tablet()
    assert await tablet.load((FIXTURES / "games-file-v2.json").read_bytes()) == {
        "added": 4,
        "rounds": 3,
    }
    assert await tablet.totals() == {"Ana": 2, "Bo": 1}
    assert (await tablet.remembered(), len((await tablet.daily())["fired"])) == (1, 2)
