"""Loading a games file, or what a browser stored under release 1.0.0. It is harmless to repeat."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, cast

from redpeg.core.errors import Code, RedpegError
from redpeg.core.shapes import TypedDict
from redpeg.core.text import clean_name
from redpeg.games.kind import Entry
from redpeg.games.match import KIND as MATCH
from redpeg.games.tokens import digest
from redpeg.players import counting, held, merging, rounds, tries
from redpeg.players.games_file import Part, SavedGame, SavedPerson
from redpeg.players.shapes import Remembered, Round, SavedRound, Try
from redpeg.service.checks import fits, read_as
from redpeg.service.players.copies import Copies, Outcome
from redpeg.service.players.devices import Change, Device, Devices
from redpeg.service.players.seats import Seats
from redpeg.service.store import StoreError
from redpeg.service.workers import Job, LaterError, Workers

_NOT_HERE = (Code.NO_GAME, Code.BAD_TOKEN)


class Loaded(TypedDict):
    added: int
    updated: int
    copied: int
    unchanged: int
    elsewhere: int
    """Games with a friend that are on another server, or have been deleted."""
    rounds: int
    damaged: int
    too_new: int


@dataclass
class _Brought:
    """What was sound. The games' logs are in the store already."""

    people: list[SavedPerson] = field(default_factory=list)
    rounds: list[Round] = field(default_factory=list)
    games: list[tuple[SavedGame, Outcome | None]] = field(default_factory=list)
    faults: Counter[str] = field(default_factory=Counter)


class Loader:
    def __init__(self, devices: Devices, seats: Seats, copies: Copies, workers: Workers) -> None:
        self._devices, self._seats, self._copies, self._workers = devices, seats, copies, workers

    async def load(
        self,
        device: Device,
        parts: Iterable[Part],
        chosen: str | None = None,
        keep_erased: bool = False,
    ) -> Loaded:
        """With `keep_erased`, nothing comes back of someone who has been erased here."""
        here, erased = await self._devices.change(device, _known)
        brought = _Brought()
        for part in parts:
            try:
                await self._take(part, brought, here, erased if keep_erased else set())
            except (StoreError, LaterError):
                raise
            except Exception as error:  # a replay trusts its events, so damage may raise anything
                newer = isinstance(error, RedpegError) and error.code == Code.TOO_NEW
                brought.faults["too_new" if newer else "damaged"] += 1
        return await self._devices.change(device, lambda it: self._merge(it, brought, chosen))

    async def _take(
        self, part: Part, brought: _Brought, here: dict[str, list[str]], erased: set[str]
    ) -> None:
        [(what, given)] = part.items()
        if what == "person":
            person = await self._workers.run(lambda: _person(given, brought.faults), Job.FILE)
            if person["id"] not in erased:
                brought.people.append(person)
        elif what == "round":
            played = await self._workers.run(lambda: _round(given), Job.FILE)
            played["sides"] = [it for it in played["sides"] if it["person"] not in erased]
            brought.rounds.append(played)
        elif erased.isdisjoint((game := read_as(SavedGame, part["game"]))["owners"]):
            outcome = None
            if log := game.pop("log", None):
                entries = [Entry(n, it["at"], it["event"]) for n, it in enumerate(log, 1)]
                kind, origin = game["kind"], digest(game["tokens"][0])[:20]
                status = await self._copies.check(kind, game["id"], entries, game["tokens"])
                if status is None:
                    raise ValueError("A game with a friend is never saved with its log.")
                copies = here.setdefault(origin, [])
                game["id"], outcome = await self._copies.merge(
                    kind, game["id"], entries, status, copies
                )
                copies.append(game["id"])
            brought.games.append((game, outcome))

    async def _merge(self, change: Change, brought: _Brought, chosen: str | None) -> Loaded:
        await change.read(under="")
        people, counts = change.people, Counter(brought.faults)
        await self._seats.settle_all(change)
        merging.merge_people(people, brought.people)
        counts["rounds"] = sum(merging.merge_round(people, it) for it in brought.rounds)
        games = []
        for game, outcome in brought.games:
            was_here = held.find(change.items, game["id"])
            try:
                owners = [] if was_here else await self._owners(change, game)
                seats: SavedGame = {**game, "owners": owners}
                games.append(await self._seats.hold(change, seats, game["since"]))
                counts[outcome or ("unchanged" if was_here else "added")] += 1
            except RedpegError as error:
                if error.code not in _NOT_HERE:
                    raise
                counts["elsewhere"] += 1
        await self._seats.settle(change, games)
        rounds.recount(change.items)  # a round may have come back in place of a damaged one
        merging.drop_placeholders(people)
        if people.find(chosen) and not people.fact("chosen"):
            people.note(chosen=chosen)
        return cast(Loaded, {name: counts[name] for name in Loaded.__annotations__})

    async def _owners(self, change: Change, game: SavedGame) -> list[str | None]:
        people, tokens = change.people, game["tokens"]
        noted = [merging.person_for(people, it) for it in game["owners"][: len(tokens)]]
        if not game.get("noted") and len(noted) == len(tokens):
            return noted
        first = next(iter(noted), None)
        merging.drop_placeholders(people, but=first)
        try:
            if game["kind"] == MATCH.name:
                finished = await self._seats.finished(game["id"], tokens)
                return counting.likely_owners(
                    people, finished, first, bool(game["since"]), change.now
                )
        except RedpegError as error:
            if error.code not in (Code.DAMAGED, Code.TOO_NEW):
                raise
        return [first or people.chosen["id"], None][: len(tokens)]


async def _known(change: Change) -> tuple[dict[str, list[str]], set[str]]:
    """The ids of the device's games by their origin, and of the people who have been erased."""
    await change.read(under=held.PREFIX)
    here: dict[str, list[str]] = {}
    for game in held.every(change.items):
        here.setdefault(game["origin"], []).append(game["id"])
    return here, set(change.people.fact("erased"))


def _person(given: Any, faults: Counter[str]) -> SavedPerson:
    """One damaged try, or one of Nemesis's games, costs nothing else."""
    person: SavedPerson = read_as(SavedPerson, {**given, "tries": {}, "nemesis": []})
    person["name"] = person["name"] and clean_name(person["name"])
    for day, one in given["tries"].items():
        with suppress(RedpegError):
            one = read_as(Try, one)
            person["tries"][day] = tries.try_of(day, one["shots"], one["begun"], one["par"])
    person["nemesis"] = [read_as(Remembered, it) for it in given["nemesis"] if fits(it, Remembered)]
    faults["damaged"] += sum(len(given[it]) - len(person[it]) for it in ("tries", "nemesis"))
    return person


def _round(given: Any) -> Round:
    from redpeg.records import read_record

    saved: SavedRound = read_as(SavedRound, given)
    played = rounds.round_of(read_record(saved["record"]))
    return {**played, "sides": saved["sides"], "marks": saved["marks"]}
