"""The terminal's games against Nemesis, held for the chosen person of the user's own device."""

from collections.abc import Awaitable, Callable
from typing import Any

from redpeg.core.rules import Rules
from redpeg.games.match import KIND, commands
from redpeg.games.match.state import HOST
from redpeg.games.tokens import new_token
from redpeg.messages import Message
from redpeg.players import held, rounds
from redpeg.players.shapes import HeldGame
from redpeg.service import Service
from redpeg.service.players.devices import OWN_DEVICE, Change
from redpeg.terminal.seats import nemesis_file


class NemesisMemory:
    def __init__(self, service: Service) -> None:
        self._players, self._logs = service.players, service.matches.logs

    async def games(self, rules: Rules) -> list[Any]:
        await nemesis_file.migrate(self._players)
        return await self._players.memory(OWN_DEVICE, await self._person(), rules)

    async def hold(self, game_id: str, token: str | None = None) -> None:
        """Count the game's rounds. Later ones are then counted even if this process is killed."""
        await nemesis_file.migrate(self._players)
        seats = self._players.seats

        async def hold(change: Change) -> None:
            nonlocal token
            if await seats.look_at(change, game_id):
                return
            token = token or await self._new_token(game_id)
            owner = change.people.chosen["id"]
            game = HeldGame(
                kind=KIND.name, id=game_id, tokens=[token], owners=[owner], letters=None
            )
            kept = await seats.hold(change, game)
            learnt = await nemesis_file.rounds_learnt(change, await self._logs.peek(game_id))
            held.keep(change.items, {**kept, "counted": learnt})
            await seats.look_at(change, game_id)

        await self._count(hold)

    async def before_rematch(self, game_id: str) -> list[Any] | None:
        await self.hold(game_id)
        return await self._players.before_rematch(OWN_DEVICE, await self._logs.peek(game_id))

    async def before_deleting(self) -> None:
        await self._count(self._players.seats.settle_all)

    async def noticed(self, rules: Rules) -> list[Message | str]:
        noticed = await self._players.noticed(OWN_DEVICE, await self._person(), rules)
        studied, *found = noticed["sentences"]
        return [studied, *found, Message("nemesis-how-to-forget")] if found else [studied]

    async def forget(self) -> Message:
        await self._players.forget(OWN_DEVICE, await self._person())
        nemesis_file.remove()  # unread, since this is also the way to be rid of a damaged one
        return Message("nemesis-forgotten")

    async def _count(self, work: Callable[[Change], Awaitable[None]]) -> None:
        """Counting a round also files it in My games, which the terminal cannot show or erase."""

        async def only_for_nemesis(change: Change) -> None:
            await work(change)
            for prefix in (rounds.PREFIX, rounds.ORDER, rounds.TALLIES):
                await change.read(under=prefix)
                for key in change.items.keys(prefix):
                    change.items.put(key, None)

        await self._players.change(OWN_DEVICE, only_for_nemesis)

    async def _person(self) -> str:
        async def chosen(change: Change) -> str:
            return change.people.chosen["id"]

        return await self._players.change(OWN_DEVICE, chosen)

    async def _new_token(self, game_id: str) -> str:
        """For a game from release 1.0.0, whose token was never kept."""
        live, token = await self._logs.get(game_id), new_token()
        await self._logs.change(live, lambda _: commands.add_token(HOST, token))
        return token
