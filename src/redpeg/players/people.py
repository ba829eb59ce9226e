"""The people on a device. There is always one, and one of them is chosen."""

from collections.abc import Iterator
from typing import Any

from redpeg.core.errors import Code, RedpegError
from redpeg.core.text import clean_name, folded
from redpeg.games.kind import too_new
from redpeg.games.tokens import new_token
from redpeg.messages import Message
from redpeg.players.items import FORMAT, Items
from redpeg.players.shapes import Person

PREFIX = "people/"
"""Of the items that every change needs: the device's own, and one for each person."""
MOST_PEOPLE = 100
_DEVICE, _PERSON = f"{PREFIX}device", f"{PREFIX}person/"


def new_person(person_id: str | None = None, name: str = "") -> Person:
    return {
        "id": person_id or new_token(),
        "name": name,
        "named_at": 0,
        "also": [],
        "lessons": [],
        "offered": False,
        "played": False,
    }


def is_placeholder(person: Person) -> bool:
    return not (person["name"] or person["played"])


class People:
    def __init__(self, items: Items) -> None:
        self.items = items
        self._device: dict[str, Any] = {
            "format": FORMAT,
            "order": [],
            "chosen": None,
            "erased": [],
            "size": 0,
        }
        self._device |= items.get(_DEVICE) or {}
        if self.fact("format") > FORMAT:
            raise too_new()
        # One whose own item is damaged keeps all else that is theirs, and can be named again.
        found = {key.removeprefix(_PERSON): items.get(key) for key in items.keys(_PERSON)}
        order = [*(it for it in self.fact("order") if it in found), *found]
        self._by_id: dict[str, Person] = {
            it: found[it] or new_person(it) | {"played": True} for it in order
        }
        if not self._by_id:
            self.save(new_person())

    def __iter__(self) -> Iterator[Person]:
        return iter(list(self._by_id.values()))

    def fact(self, name: str) -> Any:
        """One of the fields of the device's own item."""
        return self._device.get(name)

    def note(self, **facts: Any) -> None:
        self._device |= facts
        self.items.put(_DEVICE, self._device)

    @property
    def chosen(self) -> Person:
        return self.find(self.fact("chosen")) or next(iter(self))

    def find(self, person_id: str | None) -> Person | None:
        """By any id that they have had."""
        found = self._by_id.get(person_id or "")
        return found or next((it for it in self if person_id in it["also"]), None)

    def require(self, person_id: str | None) -> Person:
        if found := self.find(person_id):
            return found
        raise RedpegError(Message("error-no-player"), Code.NO_PLAYER)

    def name_of(self, person_id: str | None) -> str:
        return found["name"] if (found := self.find(person_id)) else ""

    def named(self, name: str) -> Person | None:
        return next((it for it in self if name and folded(it["name"]) == folded(name)), None)

    def save(self, person: Person, **changes: Any) -> Person:
        saved: Any = {**person, **changes}
        new = person["id"] not in self._by_id
        if new and len(self._by_id) >= MOST_PEOPLE:
            raise RedpegError(Message("error-most-players", count=MOST_PEOPLE), Code.DEVICE_FULL)
        self._by_id[person["id"]] = saved
        self.items.put(_PERSON + person["id"], saved)
        if new:
            self.note(order=list(self._by_id))
        return self._by_id[person["id"]]

    def playing(self, person_id: str) -> Person:
        """Someone for whom something is about to be kept."""
        return self.save(self.require(person_id), played=True)

    def add(self, name: str, now: float) -> Person:
        """Whoever has this name; or else someone new, in place of any placeholder."""
        name = clean_name(name)
        if found := self.named(name):
            return found
        return self.save(next(filter(is_placeholder, self), new_person()), name=name, named_at=now)

    def rename(self, person: Person, name: str, now: float) -> None:
        name = clean_name(name)
        if (other := self.named(name)) and other["id"] != person["id"]:
            raise RedpegError(Message("error-name-taken", name=other["name"]), Code.CONFLICT)
        self.save(person, name=name, named_at=now)

    def remove(self, person: Person) -> None:
        del self._by_id[person["id"]]
        self.items.put(_PERSON + person["id"], None)
        chosen = self.fact("chosen")
        self.note(order=list(self._by_id), chosen=chosen if self.find(chosen) else None)
        if not self._by_id:
            self.save(new_person())

    def at_one_screen(
        self, player: str, names: tuple[str | None, str | None], now: float
    ) -> list[str | None]:
        """The owners of a game for two. With no first name, that seat is the player's."""
        first, second = (name if name and name.strip() else None for name in names)
        host: Person | None = self.add(first, now) if first else self.playing(player)
        guest = self.add(second, now) if second else None
        if host and guest and host["id"] == guest["id"]:
            host = None
        return [person and person["id"] for person in (host, guest)]
