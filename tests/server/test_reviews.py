"""A slow review tells its progress, holds up no hint, and stops when its reader leaves."""

import asyncio
import json
import threading
import time
from contextlib import closing

import pytest
from starlette.requests import Request

from redpeg import Rules, View
from redpeg.records import Record, write_record
from redpeg.server.progress import LINES, with_progress
from redpeg.server.settings import Settings
from redpeg.server.workers import FairWorkers
from redpeg.service import MemoryStore, Service
from redpeg.service.operations.call import Call
from redpeg.service.workers import Job
from redpeg.threads import THREADS
from tests.server.running import ForkedServer
from tests.support import CLASSIC, played

SHORT = write_record(Record(played(CLASSIC, 1, shots=4)))


@pytest.fixture(scope="module")
def http(tmp_path_factory):
    with ForkedServer(tmp_path_factory.mktemp("reviews")) as server, server.client() as client:
        estimated = write_record(Record(played(Rules(columns=11), 1, shots=1)))
        while client.post("/api/reviews", content=estimated).status_code == 409:
            pass  # each refusal takes seconds, until the solver is compiled
        yield client


def test_a_slow_review_sends_its_progress_and_then_the_same_review(http):
    record = write_record(Record(played(Rules(columns=11), 1, shots=30)))
    response = http.post("/api/reviews", content=record, headers={"Accept": LINES})
    assert response.headers["content-type"] == LINES
    *lines, review = map(json.loads, response.text.splitlines())
    shares = [line["progress"] for line in lines]
    assert 0 <= shares[0] <= shares[-1] < 1
    assert review == http.post("/api/reviews", content=record).json()


@pytest.mark.anyio
async def test_a_review_stops_when_its_reader_leaves():
    ended, unheeded = threading.Event(), threading.Event()

    def work(note):
        try:
            for _ in range(3000):
                note(0.5)
                time.sleep(0.01)
            unheeded.set()
        finally:
            ended.set()

    scope = {"type": "http", "headers": [(b"accept", LINES.encode())]}
    request = Request(scope, asyncio.Event().wait)
    call = Call(None, {})
    lines = (
        await with_progress(request, call, asyncio.to_thread(work, call.progress))
    ).body_iterator
    assert json.loads(await anext(lines)) == {"progress": 0.5}
    await lines.aclose()
    assert await asyncio.to_thread(ended.wait, 60)
    assert not unheeded.is_set()


@pytest.mark.anyio
async def test_a_waiting_review_tells_its_place_and_moves_up_when_another_leaves():
    release = threading.Event()
    scope = {"type": "http", "headers": [(b"accept", LINES.encode())]}

    async def ask():
        request, work = Request(scope, asyncio.Event().wait), pool.run(int, Job.REVIEW)
        return (await with_progress(request, Call(None, {}), work)).body_iterator

    with closing(FairWorkers(Settings())) as pool:
        running = asyncio.gather(*(pool.run(release.wait, Job.REVIEW) for _ in range(THREADS - 1)))
        try:
            first, second = await ask(), await ask()
            assert json.loads(await anext(first)) == {"progress": 0, "place": 1}
            assert json.loads(await anext(second)) == {"progress": 0, "place": 2}
            await first.aclose()
            assert json.loads(await anext(second)) == {"progress": 0, "place": 1}
        finally:
            release.set()
        await running
        assert [json.loads(line) async for line in second][-1] == 0


@pytest.mark.parametrize("accept", [LINES, "*/*"])
def test_a_refusal_keeps_its_status_and_gives_the_line(http, accept):
    record = SHORT.replace("Rules: classic", "Rules: chess")
    response = http.post("/api/reviews", content=record, headers={"Accept": accept})
    error = response.json()["error"]
    assert (response.status_code, error["code"], error["line"]) == (422, "bad_line", 2)


@pytest.mark.anyio
async def test_a_clients_reviews_do_not_hold_up_its_hints():
    release = threading.Event()
    with closing(FairWorkers(Settings())) as pool:
        await pool.load_solver()
        reviews = [asyncio.create_task(pool.run(release.wait, Job.REVIEW)) for _ in range(20)]
        try:
            await asyncio.sleep(0)
            hint = await asyncio.wait_for(Service(MemoryStore(), pool).hint(View(CLASSIC)), 30)
            assert hint["exact"]
        finally:
            release.set()
        await asyncio.gather(*reviews)
