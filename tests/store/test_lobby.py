"""What servers on one database tell each other."""

import asyncio

import pytest

from redpeg.games.kind import Status
from redpeg.service.lobby import Change, Sighting, Span
from redpeg.service.store import Wanted
from redpeg.store.sql import open_store
from tests.store.contract import Clock

pytestmark = pytest.mark.anyio


async def test_every_stores_uptime_is_seen_by_all_and_never_pruned(db):
    async with open_store(db) as one, open_store(db) as two:
        for store, span in ((one, (1, 2)), (one, (1, 5)), (two, (1, 3)), (one, (40.5, 50))):
            await store.lobby.save_uptime(Span(*span))
        await one.lobby.prune()
        assert sorted(await two.lobby.uptime(after=0)) == [(1, 3), (1, 5), (40.5, 50)]
        assert await two.lobby.uptime(after=5) == [Span(40.5, 50)]


async def test_a_code_leads_to_the_log_that_had_it_first_until_it_expires(db):
    clock = Clock()
    async with open_store(db, clock=clock) as store:
        assert await store.lobby.add_code("code", "one", clock.now + 60)
        assert not await store.lobby.add_code("code", "two", clock.now + 60)
        assert await store.lobby.find_code("code") == "one"
        clock.now += 60
        assert await store.lobby.find_code("code") is None


async def test_presence_is_seen_by_the_other_stores_and_renewed_only_while_here(db):
    clock = Clock()
    async with open_store(db, clock=clock) as one, open_store(db, clock=clock) as two:
        await one.lobby.save_presence({("game", 0): True, ("game", 1): False, ("other", 0): True})
        clock.now += 5
        await one.lobby.renew_presence()
        assert await one.lobby.sightings(["game"]) == [Sighting("game", 1, False, clock.now - 5)]
        assert sorted(await two.lobby.sightings(["game"])) == [
            Sighting("game", 0, True, clock.now),
            Sighting("game", 1, False, clock.now - 5),
        ]


async def test_a_store_hears_what_another_writes(db):
    async with open_store(db) as listener, open_store(db) as writer, asyncio.timeout(30):
        heard = asyncio.Queue()
        listening = asyncio.create_task(listener.lobby.listen(heard.put_nowait))
        assert await heard.get() is None  # on connecting, anything may have changed
        log = await writer.create("demo", {})
        assert await heard.get() in (None, [Change(log, 1)])
        listening.cancel()


async def test_postgresql_says_which_log_has_changed(cluster):
    db, heard = cluster.new_database(), asyncio.Queue()
    async with open_store(db) as listener, open_store(db) as writer, asyncio.timeout(30):
        listening = asyncio.create_task(listener.lobby.listen(heard.put_nowait))
        await heard.get()
        log = await writer.create("demo", {})
        assert await heard.get() == [Change(log, 1)]
        listening.cancel()


async def test_sightings_go_with_their_log_or_long_after_it_is_over(db):
    clock = Clock()
    async with open_store(db, clock) as store:
        lobby, statuses = store.lobby, (Status.OPEN, Status.CLOSED, Status.OPEN)
        logs = gone, over, kept = [await store.create("demo", {}, it) for it in statuses]
        for log in logs:
            await lobby.add_code(log, log, clock.now + 60)
            await lobby.save_presence({(log, 0): False})
        await store.delete(gone)
        assert [await lobby.find_code(log) for log in logs] == [None, over, kept]
        assert {seen.log_id for seen in await lobby.sightings(logs)} == {over, kept}
        clock.now += 10**8
        await lobby.prune()
        assert [seen.log_id for seen in await lobby.sightings(logs)] == [kept]


async def test_a_browser_is_forgotten_once_its_cookie_must_have_expired(db):
    clock, gone, visited = Clock(), "a" * 64, "b" * 64
    async with open_store(db, clock) as store:
        for device in (gone, visited, "own"):
            await store.write_items(device, 0, {"key": "value"})
        for device, days in ((visited, 400), (visited, 2)):
            clock.now += days * 24 * 3600
            await store.write_items(device, (await store.read_items(device, Wanted()))[0], {})
            await store.lobby.prune()
            kept = [
                it
                for it in (gone, visited, "own")
                if (await store.read_items(it, Wanted(["key"])))[1]
            ]
            assert kept == ([gone, visited, "own"] if days == 400 else [visited, "own"])
