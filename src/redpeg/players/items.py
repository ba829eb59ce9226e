"""A device's items: JSON values by key, as far as they have been read, and the changes to them.

This is a stored format: docs/reference/formats.md lists the keys.
"""

import json
from collections.abc import Iterable, Mapping
from typing import Any

FORMAT = 1


class Items:
    def __init__(self) -> None:
        self._stored: dict[str, str | None] = {}
        self._values: dict[str, Any] = {}
        self._prefixes: list[str] = []
        self._changed: set[str] = set()

    def take(
        self, texts: Mapping[str, str], keys: Iterable[str] = (), prefix: str | None = None
    ) -> None:
        """What the store has of these keys, or of all that have the prefix."""
        for key in {*keys, *texts} - self._stored.keys():
            self._stored[key] = texts.get(key)
        if prefix is not None:
            self._prefixes.append(prefix)

    def knows(self, key: str) -> bool:
        return key in self._stored or self.knows_all(key)

    def knows_all(self, prefix: str) -> bool:
        return prefix.startswith(tuple(self._prefixes))

    def get(self, key: str) -> Any:
        """None if there is no such item, or it is damaged. Change a value only with `put`."""
        if key not in self._values:
            if not self.knows(key):
                raise LookupError(f"{key} has not been read.")
            try:
                self._values[key] = json.loads(self._stored.get(key) or "null")
            except ValueError:
                self._values[key] = None
        return self._values[key]

    def keys(self, prefix: str) -> list[str]:
        """In order, damaged items included."""
        if not self.knows_all(prefix):
            raise LookupError(f"{prefix} has not been read.")
        return sorted(key for key in self._stored if key.startswith(prefix) and self._exists(key))

    def under(self, prefix: str) -> dict[str, Any]:
        """The sound items, by the rest of their keys."""
        found = ((key.removeprefix(prefix), self.get(key)) for key in self.keys(prefix))
        return {rest: value for rest, value in found if value is not None}

    def put(self, key: str, value: object) -> None:
        """None removes the item."""
        if value is None and not self.knows(key):
            raise LookupError(f"{key} has not been read.")
        self._stored.setdefault(key, None)
        self._values[key] = value
        self._changed.add(key)

    def changes(self) -> tuple[dict[str, str | None], int]:
        """The texts to store, and by how many bytes they outgrow those that they replace."""
        texts = {key: _text(self._values[key]) for key in self._changed}
        changed = {key: text for key, text in texts.items() if text != self._stored[key]}
        growth = sum(
            len(text or "") - len(self._stored[key] or "") for key, text in changed.items()
        )
        return changed, growth

    def _exists(self, key: str) -> bool:
        return (self._values if key in self._changed else self._stored)[key] is not None


def _text(value: object) -> str | None:
    return None if value is None else json.dumps(value, separators=(",", ":"))
