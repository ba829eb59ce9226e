"""Caches that are bounded by memory, for whatever grows with the rules or a position."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from contextlib import suppress
from enum import Enum
from functools import wraps
from sys import getsizeof
from threading import Lock
from typing import Any, Generic, TypeVar, cast

Value = TypeVar("Value")
Function = TypeVar("Function", bound=Callable[..., Any])

_ENTRY_BYTES = 200
_SAMPLES = 8  # of a long collection, which stand for the rest
_MISSING: Any = object()


class Cache(Generic[Value]):
    """Drops what was used least lately, but never the newest value. Any thread may use it."""

    def __init__(self, megabytes: float) -> None:
        self._most, self._held = megabytes * 1e6, 0
        self._entries = OrderedDict[Hashable, tuple[Value, int]]()
        self._lock = Lock()

    def get(self, key: Hashable, default: Value | None = None) -> Value | None:
        with self._lock:
            if (entry := self._entries.get(key)) is None:
                return default
            self._entries.move_to_end(key)
            return entry[0]

    def put(self, key: Hashable, value: Value) -> Value:
        size = _ENTRY_BYTES + _size_of(key) + _size_of(value)
        with self._lock:
            with suppress(KeyError):
                self._held -= self._entries.pop(key)[1]
            self._entries[key] = value, size
            self._held += size
            while self._held > self._most and len(self._entries) > 1:
                self._held -= self._entries.popitem(last=False)[1][1]
        return value

    def clear(self) -> None:
        with self._lock:
            self._entries.clear()
            self._held = 0


def cached(megabytes: float) -> Callable[[Function], Function]:
    """Remember a function's results, by its positional arguments."""

    def decorate(function: Function) -> Function:
        cache = Cache[Any](megabytes)

        @wraps(function)
        def recall(*arguments: Hashable) -> Any:
            found = cache.get(arguments, _MISSING)
            return cache.put(arguments, function(*arguments)) if found is _MISSING else found

        return cast(Function, recall)

    return decorate


def _size_of(thing: object) -> int:
    """Roughly, the bytes that it keeps alive. What is in `__slots__` is taken to be shared."""
    if isinstance(thing, Enum):
        return 0
    if isinstance(thing, tuple | list | set | dict):
        parts = list(thing.items() if isinstance(thing, dict) else thing)
        sample = parts[:: max(1, len(parts) // _SAMPLES)]
        return getsizeof(thing) + sum(map(_size_of, sample)) * len(parts) // max(1, len(sample))
    if hasattr(thing, "__dict__"):
        return sum(map(_size_of, list(vars(thing).values())), getsizeof(thing))
    # An array that was made in compiled code does not count its own numbers.
    return max(getsizeof(thing), getattr(thing, "nbytes", 0))
