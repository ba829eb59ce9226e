import tracemalloc
from types import SimpleNamespace

import numpy as np
import pytest

from redpeg.core.caches import Cache, cached

SHAPES = {
    "an array": lambda: np.ones(12_500),
    "a view of one": lambda: np.ones(12_500)[1:],
    "a long list": lambda: [(n * 1.5, 1 << 600 + n % 2) for n in range(500)],
    "an object": lambda: SimpleNamespace(table={n * 1.5: bytes(1000) for n in range(90)}),
}


@pytest.mark.parametrize("make", SHAPES.values(), ids=list(SHAPES))
def test_a_cache_fills_to_about_its_size_and_no_further(make):
    recall = cached(megabytes=1)(lambda _: make())
    tracemalloc.start()
    try:
        for key in range(30):
            recall(key)
        held, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert 600_000 < held < 1_200_000


def test_it_drops_what_was_used_least_lately_and_keeps_the_newest_however_large():
    cache = Cache(megabytes=0.25)
    for key in "aab":
        cache.put(key, bytes(100_000))
    cache.get("a")
    cache.put("c", bytes(100_000))
    assert [key for key in "abc" if cache.get(key)] == ["a", "c"]
    cache.put(huge := "d" * 300_000, 1)
    assert [cache.get(key) for key in ("a", "c", huge)] == [None, None, 1]


def test_a_result_of_none_is_remembered_too():
    calls = []
    recall = cached(megabytes=1)(calls.append)
    assert [recall(1), recall(1), recall(2)] == [None] * 3
    assert calls == [1, 2]
