"""A database of each version. Later releases may add to a view, but change nothing."""

import json
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from redpeg.messages import in_words
from redpeg.records import read_record
from redpeg.service.operations.call import Call
from redpeg.service.players.devices import Device
from redpeg.store.schema import REVISION, metadata
from tests.players.devices import Tablet
from tests.release.stored import read_json, restore
from tests.service.games import bot_is_done, opened, until
from tests.store.databases import connect, connected, sql
from tests.support import ROOT, refused

pytestmark = pytest.mark.anyio
FIXTURES = ROOT / "tests" / "fixtures"
GAMES = json.loads((FIXTURES / "database-v1.json").read_text(encoding="utf-8"))


@pytest.fixture
async def matches(tmp_path):
    with closing(sqlite3.connect(tmp_path / "games")) as connection:
        connection.executescript((FIXTURES / "database-v1.sql").read_text(encoding="utf-8"))
    async with opened(tmp_path / "games") as old:
        yield old


def seat_in(matches, name):
    return matches.admit(GAMES[name]["id"], GAMES[name]["token"])


def check_as_it_was(view, then):
    whole = then | {"rules": {"corners": False, "salvo_shots": "afloat"} | then["rules"]}
    assert in_words({key: view[key] for key in then}) == whole


async def test_every_game_is_as_it_was_left(matches):
    for name, game in GAMES.items():
        view = (await seat_in(matches, name)).view()
        check_as_it_was(view, game["view"])


async def test_old_games_can_be_played_on_joined_and_read(matches):
    seat = await seat_in(matches, "unfinished")
    assert str((await seat._replace(key="first").fire("A-1")).square) == "A-1"
    for column in range(seat.view()["shots_left"]):
        await seat.fire(f"J-{column + 1}")
    assert len((await until(seat, bot_is_done))["received"]) > 5

    unstarted = GAMES["unstarted"]
    token = (await matches.friends.invites.join(unstarted["id"], unstarted["invite"], "Cy", None))[
        "token"
    ]
    assert (await matches.admit(unstarted["id"], token)).view()["names"]["you"] == "Cy"

    finished = await seat_in(matches, "finished")
    first, second = [read_record(await finished.record(number)) for number in (1, 2)]
    assert (len(first.game.history), second.claimed) == (4, True)


async def test_old_games_are_summarised_alike_before_and_after_they_have_outlines(matches):
    held = [(game["id"], game["token"]) for game in GAMES.values()]
    first = await matches.summaries(held)
    assert [game["version"] for game in first["games"]] == [
        game["view"]["version"] for game in GAMES.values()
    ]
    assert await matches.summaries(held) == first


async def test_the_second_version_keeps_its_clocks_words_and_deletions(db):
    restore("database-v2.sql", db)
    games = read_json("database-v2.json")
    timed, deleted = games["timed"], games["deleted"]
    async with opened(db, clock=lambda: 2e9) as matches:
        await matches.friends.uptime.beat()
        listed = await matches.summaries((game["id"], game["token"]) for game in games.values())
        for game, summary in zip(games.values(), listed["games"], strict=True):
            view = (await matches.admit(game["id"], game["token"])).view()
            check_as_it_was(view, game["view"])
            assert all(summary[key] == view[key] for key in summary.keys() & view.keys())
        with refused("error-wrong-word"):
            await matches.friends.invites.recover(timed["id"], 1, "crumpet")
        assert await matches.friends.invites.recover(timed["id"], 1, "pancake")
        with refused("error-no-game"):
            await matches.admit(deleted["id"], deleted["deleted_token"])


def within(now, then):
    """`now`, less any keys that have been added since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: within(now[key], then[key]) for key in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(within, now, then))
    return now


async def test_the_third_version_keeps_a_browsers_players(db, monkeypatch):
    restore("database-v3.sql", db)
    if "://" in db:  # which a dump of SQLite cannot say
        sql(db, 'ALTER TABLE items ALTER key TYPE text COLLATE "C"')
    stored = read_json("database-v3.json")
    monkeypatch.setattr(Call, "device", Device.of_browser(stored["secret"]))
    async with connect(db) as store:
        tablet = Tablet(store)
        for asked in stored["asked"]:
            answer = in_words(await tablet.ask(asked["route"], asked["token"], **asked["body"]))
            assert within(json.loads(json.dumps(answer)), asked["answer"]) == asked["answer"]
        assert await tablet.totals() == {"Mia": 3, "Leo": 2}

        mia = (await tablet.people())["Mia"]
        [unfinished] = [it for it in await tablet.games() if it["summary"]["phase"] != "over"]
        await tablet.finish(unfinished)
        assert await tablet.totals() == {"Mia": 4, "Leo": 2}
        assert await tablet.remembered(mia) == 3
        assert len((await tablet.fire_daily("D-4", player=mia))["fired"]) == 4
        assert await tablet.save()  # which checks that nothing is damaged


@pytest.mark.parametrize("version", [1, 2, 3])
async def test_every_version_comes_to_the_present_tables_and_keeps_players(db, version):
    restore(f"database-v{version}.sql", db)
    events = sql(db, "SELECT * FROM events ORDER BY log_id, version")
    async with connect(db) as store:
        assert sql(db, "SELECT * FROM events ORDER BY log_id, version") == events
        tablet = Tablet(store)
        await tablet.play(await tablet.add("Cy"))
        assert await tablet.totals() == {"Cy": 1}
    assert sql(db, "SELECT * FROM alembic_version") == [(REVISION,)]
    with connected(db) as connection:
        context = MigrationContext.configure(connection, opts={"compare_type": False})
        assert compare_metadata(context, metadata) == []
