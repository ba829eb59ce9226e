"""All that can be asked about a device's players."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from redpeg.bots.levels import learns
from redpeg.core.errors import Code, RedpegError
from redpeg.core.rules import Rules
from redpeg.games.match.state import Match
from redpeg.messages import Message
from redpeg.players import held, joining, ladder, nemesis, rounds, tries
from redpeg.players.shapes import History, Id, Marks, Noticed, Round, Side, Tally, Wins
from redpeg.service.checks import fits
from redpeg.service.matches import Matches
from redpeg.service.players.copies import Copies
from redpeg.service.players.devices import Change, Device, Devices, cannot_keep
from redpeg.service.players.loading import Loader
from redpeg.service.players.saving import Saved, save
from redpeg.service.players.seats import Seats
from redpeg.service.solo import SoloGames
from redpeg.service.store import Store
from redpeg.service.workers import Job, Workers

if TYPE_CHECKING:
    from redpeg.coach.shapes import RecordReview

PAGE = 30
"""How many rounds are read at a time."""


class Players(Devices):
    def __init__(
        self, store: Store, workers: Workers, matches: Matches, solo: Sequence[SoloGames]
    ) -> None:
        super().__init__(store)
        self._workers = workers
        self.seats = Seats(store, workers, matches, solo)
        self._copies = Copies(store, self.seats)
        self.loader = Loader(self, self.seats, self._copies, workers)

    async def settle(self, device: Device) -> Message | None:
        """Count the rounds that have ended. If they cannot be kept just now, it says why."""
        try:
            await self.change(device, self.seats.settle_all)
        except RedpegError as error:
            if not cannot_keep(error):
                raise
            return Message("history-behind", cause=error.message)
        return None

    async def history(self, device: Device, player: str, today: str, before: str | None) -> History:
        behind = await self.settle(device)

        async def read(change: Change) -> History:
            items, people = change.items, change.people
            person = people.require(player)["id"]
            prefix = f"{rounds.ORDER}{person}/"
            keys = await change.latest(prefix, PAGE, before and prefix + before)
            page = {key.removeprefix(prefix): it for key in keys if (it := items.get(key))}
            needed = [rounds.TALLIES + person, *(key for key, _ in page.values())]
            await change.read(needed, under=tries.prefix_of(person))
            tallies: list[Tally] = items.get(rounds.TALLIES + person) or []
            wins: list[Wins] = [
                {
                    "bot": it["bot"],
                    "opponent": people.name_of(it["opponent_id"]) or it["opponent"],
                    "preset": it["preset"],
                    "helped": it.get("helped"),
                    "played": it["played"],
                    "won": it["won"],
                }
                for it in tallies
            ]
            return {
                "rounds": [
                    rounds.row(people, kept, side, order)
                    for order, (key, side) in page.items()
                    if (kept := rounds.sound(items, key))
                ],
                "total": sum(it["played"] for it in tallies),
                "wins": wins,
                "next": ladder.suggestions(tallies),
                "streaks": tries.streaks(items.under(tries.prefix_of(person)), today),
                "behind": behind,
            }

        return await self.change(device, read)

    async def kept_round(self, change: Change, address: str) -> tuple[Round, Side]:
        """The chosen person's side, if several have played just that round."""
        record, _, seat = address.rpartition("-")
        key = rounds.PREFIX + (record if fits(record, Id) else "")
        await change.read([key])
        kept = rounds.sound(change.items, key)
        sides = [it for it in (kept["sides"] if kept else ()) if str(it["seat"]) == seat]
        if not (kept and sides):
            raise RedpegError(Message("history-no-round"), Code.NO_RECORD)
        return kept, max(sides, key=lambda it: it["person"] == change.people.chosen["id"])

    async def mark(self, device: Device, review: "RecordReview") -> None:
        """Keep a review's scores with its round, if that is one of this device's."""
        from redpeg.records import read_record

        try:
            played = await self._workers.run(
                lambda: rounds.round_of(read_record(review["record"])), Job.REQUEST
            )
        except ValueError:  # it was not a finished round
            return
        key = rounds.key_of(played["record"])
        marks: list[Marks] = [
            {
                "skill": player["skill"]["score"],
                "wasted": sum(it["verdict"] in ("weak", "impossible") for it in player["shots"]),
            }
            for player in review["players"]
        ]

        async def mark(change: Change) -> None:
            await self.seats.settle_all(change)
            await change.read([key])
            rounds.mark(change.items, key, marks)

        await self.change(device, mark)

    async def nemesis_of(self, change: Change, player: str) -> str:
        """Bring a person's memory up to date, and give their id."""
        person = change.people.require(player)["id"]
        await self.seats.settle_all(change)
        await change.read([nemesis.PREFIX + person])
        return person

    async def memory(self, device: Device, player: str, rules: Rules) -> list[Any]:
        async def read(change: Change) -> list[Any]:
            return nemesis.memory_for(change.items, await self.nemesis_of(change, player), rules)

        return await self.change(device, read)

    async def before_rematch(self, device: Device, match: Match) -> list[Any] | None:
        """Gives what Nemesis knows of the game's owner, whoever is chosen."""

        async def prepare(change: Change) -> list[Any] | None:
            if (game := await self.seats.look_at(change, match.id)) is None:
                return None
            memory = None
            if learns(match.terms.bot) and (owner := game["owners"][0]):
                person = await self.nemesis_of(change, owner)
                memory = nemesis.memory_for(change.items, person, match.terms.rules)
            held.keep(change.items, game, unsettled=True)
            return memory

        return await self.change(device, prepare)

    async def noticed(self, device: Device, player: str, rules: Rules) -> Noticed:
        async def read(change: Change) -> Noticed:
            person = await self.nemesis_of(change, player)
            return await self._workers.run(
                lambda: nemesis.noticed(change.items, person, rules), Job.REQUEST
            )

        return await self.change(device, read)

    async def forget(self, device: Device, player: str) -> None:
        async def forget(change: Change) -> None:
            nemesis.forget(change.items, await self.nemesis_of(change, player), change.now)

        await self.change(device, forget)

    async def erase(self, device: Device, player: str) -> None:
        """With every game of theirs. Whoever shared one with them keeps its rounds."""

        async def erase(change: Change) -> None:
            if (person := change.people.find(player)) is None:
                return  # a repeat
            await change.read(under="")
            await self.seats.settle_all(change)
            for game in held.every(change.items):
                if person["id"] in game["owners"]:
                    await self.seats.give_up(change, game)
            joining.erase(change.people, person)
            change.scrub = True

        try:
            await self.change(device, self.seats.listed)  # which counts every round
        except RedpegError as error:
            if error.code != Code.DEVICE_FULL:  # erasing is the way to make room
                raise
        await self.change(device, erase)

    async def save(self, device: Device) -> Saved:
        await self.settle(device)  # a round that it could not count is still in its game's log
        return await self.change(device, lambda it: save(it, self._store, self._copies))
