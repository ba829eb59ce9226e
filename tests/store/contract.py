"""What every store must do. This imports no test framework, so that it can run wherever one does.

Each check is given `connect(clock=...)`, which opens another store on one database, at first empty.
"""

import asyncio
import inspect

from redpeg.games.kind import Entry, Status
from redpeg.service.store import Addition, ConflictError, Head, Wanted


class Clock:
    def __init__(self):
        self.now = 1_000_000.0

    def __call__(self):
        return self.now


async def events_come_back_whole_and_in_order_after_reopening(connect):
    events = [{"n": 1}, {"text": "nul \0, half \ud800, 🚢, '); --"}, {"n": 2**70}]
    async with connect() as store:
        log = await store.create("demo", events[0])
        await store.append(log, 2, events[1])
        await store.append(log, 3, events[2])
    async with connect() as store:
        entries = await store.read("demo", log)
        assert [(e.version, e.event) for e in entries] == list(enumerate(events, 1))
        assert await store.read("demo", log, after=2) == entries[2:]
        assert await store.versions([log, "0" * 20]) == {log: 3}
        for kind, log_id in (("other", log), ("demo", "0" * 20), ("demo", "\0\ud800")):
            assert await store.read(kind, log_id) == []


async def of_two_writers_of_a_version_one_wins_and_the_rest_of_the_batch_is_spared(connect):
    async with connect() as one, connect() as two:
        logs = await asyncio.gather(*(one.create("demo", {}) for _ in range(20)))
        tries = [(log, store) for log in logs[:3] for store in (one, two, one)]
        tries += [(log, one) for log in logs[3:]]
        appends = (store.append(log, 2, {"try": n}) for n, (log, store) in enumerate(tries))
        results = await asyncio.gather(*appends, return_exceptions=True)
        assert sum(isinstance(result, ConflictError) for result in results) == 6
        stored = [(await two.read("demo", log))[1] for log in logs]
        assert stored == [result for result in results if not isinstance(result, Exception)]


async def a_crowd_of_writes_is_all_stored(connect):
    async with connect() as store:
        logs = await asyncio.gather(*(store.create("demo", {}) for _ in range(1234)))
        assert await store.versions(logs) == dict.fromkeys(logs, 1)


async def only_abandoned_drafts_are_pruned(connect):
    clock = Clock()
    async with connect(clock=clock) as store:
        old, touched, started = [await store.create("demo", {}, Status.DRAFT) for _ in range(3)]
        await store.append(started, 2, {}, Status.OPEN)
        clock.now += 90
        await store.append(touched, 2, {})
        clock.now += 20
        assert await store.prune(100) == [old]
        assert await store.versions([old, touched, started]) == {touched: 2, started: 2}
        [late] = await asyncio.gather(store.append(old, 2, {}), return_exceptions=True)
        assert isinstance(late, ConflictError)


async def finished_logs_are_kept_for_ever_unless_a_time_is_given(connect):
    clock = Clock()
    async with connect(clock=clock) as store:
        old, recent, reopened = [await store.create("demo", {}, Status.CLOSED) for _ in range(3)]
        await store.append(reopened, 2, {}, Status.OPEN)
        clock.now += 10**8
        await store.append(recent, 2, {})
        assert await store.prune(100) == []
        assert await store.prune(100, finished=100) == [old]
        assert await store.versions([old, recent, reopened]) == {recent: 2, reopened: 2}


async def a_deleted_log_leaves_nothing_and_takes_no_more(connect):
    async with connect() as one, connect() as two:
        logs = gone, kept = [await one.create("demo", {}) for _ in range(2)]
        for _ in range(2):
            await two.delete(gone)
        assert (await one.versions(logs), await one.read("demo", gone)) == ({kept: 1}, [])
        [late] = await asyncio.gather(one.append(gone, 2, {}), return_exceptions=True)
        assert isinstance(late, ConflictError)


async def an_outline_lasts_until_a_newer_one_and_an_older_never_replaces_it(connect):
    async with connect() as store:
        log = await store.create("demo", {}, Status.DRAFT)
        assert await store.heads("demo", [log, "0" * 20, "\0"]) == {log: Head(1, None)}
        assert await store.heads("other", [log]) == {}
        await store.append(log, 2, {}, outline="second")
        await store.append(log, 3, {}, Status.OPEN)
        await store.save_outlines({log: Head(1, "first"), "0" * 20: Head(1, "nobody's")})
        assert await store.heads("demo", [log]) == {log: Head(3, "second")}
        await store.save_outlines({log: Head(3, "third")})
        assert await store.heads("demo", [log]) == {log: Head(3, "third")}


async def whole_logs_are_written_with_their_ids_and_times_all_or_none(connect):
    first, second = Entry(1, 5.5, {"n": 2**70}), Entry(2, 6.0, {})
    new_id = "1" * 20
    async with connect() as store:
        old = await store.create("demo", {}, Status.DRAFT)
        new = Addition("demo", new_id, [first, second], Status.OPEN)
        clash = Addition("demo", old, [first], Status.OPEN)
        [refused] = await asyncio.gather(store.write([new, clash]), return_exceptions=True)
        assert isinstance(refused, ConflictError)
        assert await store.versions([old, new_id]) == {old: 1}
        await store.write([new, Addition("demo", old, [second], Status.OPEN)])
        assert await store.prune(0) == []
        assert await store.read("demo", new_id) == [first, second]
        assert await store.read("demo", old, after=1) == [second]


async def a_devices_items_change_together_and_only_from_the_version_that_was_read(connect):
    async with connect() as one, connect() as two:
        assert await one.read_items("mine", Wanted(["a"], "")) == (0, {})
        await one.write_items("mine", 0, {"a": "1", "b": "2"})
        await one.write_items("theirs", 0, {"a": "theirs"})
        for version in (0, 1):
            writes = [
                it.write_items("mine", version, {"a": None, "b": "3", "c": "4"}, True)
                for it in (one, two)
            ]
            results = await asyncio.gather(*writes, return_exceptions=True)
            assert sum(isinstance(it, ConflictError) for it in results) == 2 - version
    async with connect() as store:
        assert await store.read_items("mine", Wanted(prefix="")) == (2, {"b": "3", "c": "4"})
        assert await store.read_items("theirs", Wanted(["a", "b"])) == (1, {"a": "theirs"})


async def items_are_found_by_prefix_in_the_order_of_their_bytes(connect):
    keys = ["p/-", "p/1", "p/Z", "p/_", "p/a"]
    async with connect() as store:
        many = [f"q/{number}" for number in range(1200)]
        await store.write_items("mine", 0, dict.fromkeys([*keys, "p", "p0", *many], ""))

        async def found(*wanted):
            return sorted((await store.read_items("mine", Wanted(*wanted)))[1])

        assert await found(["p"], "p/") == ["p", *keys]
        assert await found([], "p/", 2) == keys[3:]
        assert await found([], "p/", 2, "p/_") == keys[1:3]
        assert await found(many) == sorted(many)


CHECKS = [check for check in list(globals().values()) if inspect.iscoroutinefunction(check)]
