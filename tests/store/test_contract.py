"""Every store keeps the contract, and the SQL ones outlast a failed write."""

from functools import partial

import pytest

from redpeg.games.kind import Status
from redpeg.service.store import StoreError
from redpeg.store.sql import open_store
from tests.store.contract import CHECKS
from tests.store.databases import connect, failing_writes, sql

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize("check", CHECKS)
async def test_the_contract(any_db, check):
    await check(partial(connect, any_db))


async def test_a_failed_write_stores_nothing_and_the_next_one_works(db):
    async with open_store(db) as store:
        log = await store.create("demo", {})
        with failing_writes(db):
            with pytest.raises(StoreError):
                await store.append(log, 2, {"lost": True}, Status.CLOSED)
            with pytest.raises(StoreError):
                await store.create("demo", {})
        await store.append(log, 2, {"kept": True})
        assert [entry.event for entry in await store.read("demo", log)] == [{}, {"kept": True}]
        assert sql(db, "SELECT id, status FROM logs") == [(log, Status.OPEN)]
