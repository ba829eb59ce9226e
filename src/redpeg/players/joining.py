"""Joining two people into one, and erasing one. Both need all of a device's items."""

from collections.abc import Callable

from redpeg.core.text import folded
from redpeg.players import held, nemesis, rounds, tries
from redpeg.players.people import People
from redpeg.players.shapes import Person, Side


def absorb(people: People, heir: Person, other: Person) -> Person:
    """Give the heir what is in the other's own item."""
    return people.save(
        heir,
        also=sorted({*heir["also"], other["id"], *other["also"]} - {heir["id"]}),
        lessons=sorted({*heir["lessons"], *other["lessons"]}),
        offered=heir["offered"] or other["offered"],
        played=heir["played"] or other["played"],
    )


def join(people: People, person: Person, heir: Person) -> Person:
    items, old, new = people.items, person["id"], heir["id"]
    heir = absorb(people, heir, person)
    for day, one in items.under(tries.prefix_of(old)).items():
        tries.merge(items, new, day, one)
    nemesis.learn(items, new, nemesis.games_of(items, old))
    for game in held.every(items):
        held.keep(items, {**game, "owners": [new if it == old else it for it in game["owners"]]})

    def moved(side: Side) -> Side:
        return {
            **side,
            "person": new if side["person"] == old else side["person"],
            "opponent_id": new if side["opponent_id"] == old else side["opponent_id"],
        }

    _remove(people, person, moved)
    return heir


def erase(people: People, person: Person) -> None:
    """Their games must have been deleted. Whoever played them keeps the round, but not the name."""

    def without_them(side: Side) -> Side | None:
        named = (
            side["shared"] and person["name"] and folded(side["opponent"]) == folded(person["name"])
        )
        if named or side["opponent_id"] == person["id"]:
            side = {**side, "opponent": "", "opponent_id": None}
        return None if side["person"] == person["id"] else side

    _remove(people, person, without_them)
    # Only ids, so that a browser's old storage cannot bring them back if it has to be read again.
    people.note(erased=[*people.fact("erased"), person["id"], *person["also"]])


def _remove(people: People, person: Person, change: Callable[[Side], Side | None]) -> None:
    items = people.items
    for key in items.keys(rounds.PREFIX):
        kept = rounds.sound(items, key)
        sides = [side for side in map(change, kept["sides"] if kept else ()) if side]
        # A damaged round goes too, since it cannot be shown to hold nothing of theirs.
        items.put(key, {**kept, "sides": sides} if kept and sides else None)
    for key in (*items.keys(tries.prefix_of(person["id"])), nemesis.PREFIX + person["id"]):
        items.put(key, None)
    rounds.recount(items)
    people.remove(person)
