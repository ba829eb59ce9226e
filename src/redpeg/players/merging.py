"""Merging people who come from elsewhere with those on a device. It needs all of its items."""

from collections.abc import Sequence

from redpeg.players import nemesis, rounds, tries
from redpeg.players.games_file import SavedPerson
from redpeg.players.joining import absorb, join
from redpeg.players.people import People, is_placeholder, new_person
from redpeg.players.shapes import Person, Round


def merge_people(people: People, brought: Sequence[SavedPerson]) -> None:
    """Each is whoever has one of their ids, or else their name, or else is someone new."""
    nameless = [it for it in brought if not it["name"]]
    placeholders, taken = list(filter(is_placeholder, people)), set()
    for saved in brought:
        person = _match(people, saved, only_nameless=nameless == [saved])
        person = absorb(people, person, saved)
        taken.add(person["id"])
        newer = not person["name"] or saved["named_at"] > person["named_at"]
        if saved["name"] and newer and not people.named(saved["name"]):
            people.save(person, name=saved["name"], named_at=saved["named_at"])
        if saved["tries"] or saved["nemesis"] or saved["lessons"]:
            people.playing(person["id"])
        for day, one in saved["tries"].items():
            tries.merge(people.items, person["id"], day, one)
        if saved["nemesis"]:
            nemesis.learn(people.items, person["id"], saved["nemesis"])
    for placeholder in placeholders if brought else ():
        if placeholder["id"] not in taken and people.find(placeholder["id"]) == placeholder:
            people.remove(placeholder)


def person_for(people: People, person_id: str | None) -> str | None:
    """What belongs to someone whose own part was lost goes to nobody else."""
    return person_id and (people.find(person_id) or people.save(new_person(person_id)))["id"]


def merge_round(people: People, brought: Round) -> int:
    """Gives how many of its sides were new."""
    added = 0
    for side in brought["sides"]:
        person, opponent = person_for(people, side["person"]), people.find(side["opponent_id"])
        assert person
        opponent_id = opponent["id"] if opponent else None
        added += rounds.count(
            people, brought, {**side, "person": person, "opponent_id": opponent_id}
        )
    return added


def drop_placeholders(people: People, but: str | None = None) -> None:
    """On a new device, those who have come take the place of the one with no name and no past."""
    if not all(map(is_placeholder, people)):
        for placeholder in filter(is_placeholder, people):
            if placeholder["id"] != but:
                people.remove(placeholder)


def _match(people: People, saved: SavedPerson, only_nameless: bool) -> Person:
    same = {it["id"]: it for it in map(people.find, [saved["id"], *saved["also"]]) if it}
    if same:
        person, *others = same.values()
        for other in others:  # they were joined on the other device
            person = join(people, other, person)
        return person
    nameless = [it for it in people if not it["name"] and it["played"]]
    if only_nameless and len(nameless) == 1:
        return nameless[0]
    return people.named(saved["name"]) or people.save(new_person(saved["id"]))
