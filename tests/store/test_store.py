"""The store's contract, on both databases."""

import asyncio

import pytest

from redpeg.store.backend import Change
from redpeg.store.errors import ConflictError, StoreError
from redpeg.store.store import Status, open_store
from tests.store.databases import Clock, failing_writes, sql

pytestmark = pytest.mark.anyio


async def test_events_come_back_whole_and_in_order_after_reopening(db):
    events = [{"n": 1}, {"text": "nul \0, half \ud800, 🚢, '); --"}, {"n": 2**70}]
    async with open_store(db) as store:
        log = await store.create("demo", events[0])
        await store.append(log, 2, events[1])
        await store.append(log, 3, events[2])
    async with open_store(db) as store:
        entries = await store.read("demo", log)
        assert [(e.version, e.event) for e in entries] == list(enumerate(events, 1))
        assert await store.read("demo", log, after=2) == entries[2:]
        assert await store.versions([log, "0" * 20]) == {log: 3}
        for kind, log_id in (("other", log), ("demo", "0" * 20), ("demo", "\0\ud800")):
            assert await store.read(kind, log_id) == []


async def test_of_two_writers_of_a_version_one_wins_and_the_rest_of_the_batch_is_spared(db):
    async with open_store(db) as one, open_store(db) as two:
        logs = await asyncio.gather(*(one.create("demo", {}) for _ in range(20)))
        tries = [(log, store) for log in logs[:3] for store in (one, two, one)]
        tries += [(log, one) for log in logs[3:]]
        appends = (store.append(log, 2, {"try": n}) for n, (log, store) in enumerate(tries))
        results = await asyncio.gather(*appends, return_exceptions=True)
        assert sum(isinstance(result, ConflictError) for result in results) == 6
        stored = [(await two.read("demo", log))[1] for log in logs]
        assert stored == [result for result in results if not isinstance(result, Exception)]


async def test_a_crowd_of_writes_is_all_stored(db):
    async with open_store(db) as store:
        logs = await asyncio.gather(*(store.create("demo", {}) for _ in range(1234)))
        assert await store.versions(logs) == dict.fromkeys(logs, 1)


async def test_a_failed_write_stores_nothing_and_the_next_one_works(db):
    async with open_store(db) as store:
        log = await store.create("demo", {})
        with failing_writes(db):
            with pytest.raises(StoreError, match="try again"):
                await store.append(log, 2, {"lost": True}, Status.CLOSED)
            with pytest.raises(StoreError):
                await store.create("demo", {})
        await store.append(log, 2, {"kept": True})
        assert [entry.event for entry in await store.read("demo", log)] == [{}, {"kept": True}]
        assert sql(db, "SELECT id, status FROM logs") == [(log, Status.OPEN)]


async def test_only_abandoned_drafts_are_pruned(db):
    clock = Clock()
    async with open_store(db, clock) as store:
        old, touched, started = [await store.create("demo", {}, Status.DRAFT) for _ in range(3)]
        await store.append(started, 2, {}, Status.OPEN)
        clock.now += 90
        await store.append(touched, 2, {})
        clock.now += 20
        assert await store.prune(100) == [old]
        assert set(sql(db, "SELECT id FROM logs")) == {(touched,), (started,)}
        with pytest.raises(ConflictError):
            await store.append(old, 2, {})


async def test_a_code_leads_to_the_log_that_had_it_first_until_it_expires(db):
    clock = Clock()
    async with open_store(db, clock) as store:
        assert await store.codes.add("code", "one", clock.now + 60)
        assert not await store.codes.add("code", "two", clock.now + 60)
        assert await store.codes.find("code") == "one"
        clock.now += 60
        assert await store.codes.find("code") is None


async def test_a_store_hears_what_another_writes(db):
    async with open_store(db) as listener, open_store(db) as writer, asyncio.timeout(30):
        heard = asyncio.Queue()
        listening = asyncio.create_task(listener.listen(heard.put_nowait))
        assert await heard.get() is None  # on connecting, anything may have changed
        log = await writer.create("demo", {})
        assert await heard.get() == ([Change(log, 1)] if "://" in db else None)
        listening.cancel()
