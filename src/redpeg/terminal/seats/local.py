"""A game in this process, played through the service, on the user's own database."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import asdict, replace
from pathlib import Path

from redpeg.arena.entrants import Entrant
from redpeg.bots.levels import learns
from redpeg.core.errors import Code, RedpegError
from redpeg.core.fleet import Fleet
from redpeg.core.squares import Square
from redpeg.core.text import printable
from redpeg.core.turns import Bonus
from redpeg.games.match.setup import Setup
from redpeg.games.match.state import GUEST, HOST, Mode
from redpeg.messages import Message
from redpeg.service import Service
from redpeg.service.matches import Seat as MatchSeat
from redpeg.terminal.coaching import load_solver
from redpeg.terminal.seat_view import Hint, SeatView
from redpeg.terminal.seats.bookmarks import Bookmark
from redpeg.terminal.seats.nemesis_memory import NemesisMemory
from redpeg.terminal.seats.own_bot import OwnBot
from redpeg.terminal.seats.own_service import own_service
from redpeg.terminal.seats.plans import NewGame
from redpeg.terminal.seats.seat import Seat, in_background

_REFRESH_SECONDS = 2  # the same game may be open in a second terminal


class LocalSeat(Seat):
    def __init__(
        self,
        bookmark: Bookmark,
        seats: Sequence[MatchSeat],
        service: Service,
        own_bot: OwnBot | None,
    ) -> None:
        self._seat, self._other_seat = seats
        self._service, self._own_bot = service, own_bot
        self._memory = NemesisMemory(service) if learns(self._seat.match.terms.bot) else None
        self._studied_round = 0
        self._showing = asyncio.Lock()
        super().__init__(bookmark, self._read())

    async def place(self, fleet: Fleet) -> None:
        await self._seat.place(fleet.to_dict())
        await self.catch_up()

    async def fire(self, square: Square) -> None:
        await self._as_of(self.view).fire(square)
        await self.catch_up()

    async def resign(self, asked: SeatView) -> None:
        await self._as_of(asked).resign()
        await self.catch_up()

    async def delete(self, asked: SeatView) -> None:
        if self._memory:
            await self._memory.before_deleting()
        await self._as_of(asked).delete()
        self._set_gone(deleted_here=True)

    async def claim(self) -> None:
        await self._seat.claim()

    async def rematch(self, bonus: Bonus) -> None:
        await self._tell_bot_of_end()
        memory = self._memory and await self._memory.before_rematch(self._bookmark.id)
        await self._seat.rematch(memory, self.view.by_seat(bonus))
        await self.catch_up()

    async def react(self, reaction: str) -> None:
        await self._seat.react(reaction)

    async def hint(self, on_warming_up: Callable[[Message], None]) -> Hint:
        view, workers = await self._seat.hint_view(), self._service.workers
        if not workers.solver_ready:
            on_warming_up(Message("hint-card-warming-up"))
            await load_solver(workers, view.rules, on_warming_up)
        return Hint.read(view.rules, await self._service.hint(view))

    async def record(self) -> str:
        return await self._seat.record()

    def require_memory(self) -> NemesisMemory:
        return self._memory or super().require_memory()

    def pass_keyboard(self) -> bool:
        if not (self.view.shared and self.view.waiting):
            return False
        self._seat, self._other_seat = self._other_seat, self._seat
        self._update(self._read())
        return True

    async def follow(self) -> None:
        with self._seat.watch() as changed:
            while not self.gone:
                changed.clear()
                await self.catch_up()
                await self._tell_bot_of_end()
                with suppress(TimeoutError):
                    async with asyncio.timeout(_REFRESH_SECONDS):
                        await changed.wait()
                if not changed.is_set():
                    await self._refresh()

    async def catch_up(self) -> None:
        """Show the game as it stands. The end of a round waits until Nemesis has learnt it."""
        async with self._showing:
            view = self._read()
            if self._memory and view.over:
                fresh = view.round != self._studied_round
                noticed = await self._study(self._memory) if fresh else self.view.noticed
                view, self._studied_round = replace(view, noticed=noticed), view.round
            self._update(view)

    async def _refresh(self) -> None:
        try:
            await self._seat.refresh()
        except RedpegError as error:  # any other fault is told at the next move
            if error.code == Code.NO_GAME:
                self._set_gone()

    def _as_of(self, view: SeatView) -> MatchSeat:
        return self._seat._replace(saw=view.data["version"])

    def _read(self) -> SeatView:
        view, forfeit = SeatView.read(self._seat.view()), self._seat.forfeit()
        if not forfeit:
            return view
        stderr = self._own_bot.stderr if self._own_bot else ""
        return replace(view, forfeit=f"{printable(forfeit)}\n{stderr}".strip())

    async def _study(self, memory: NemesisMemory) -> tuple[Message | str, ...]:
        try:
            await memory.hold(self._bookmark.id)
            return tuple(await memory.noticed(self.view.rules))
        except RedpegError as error:
            return (error.message,)

    async def _tell_bot_of_end(self) -> None:
        if self._own_bot and self.view.over:
            await self._own_bot.end(SeatView.read(self._other_seat.view()))


@asynccontextmanager
async def open_local(plan: NewGame | Bookmark, echo: bool = False) -> AsyncIterator[Seat]:
    entrant = plan.bot if isinstance(plan, NewGame) else _entrant(plan)
    async with AsyncExitStack() as stack:
        own_bot = OwnBot(entrant, echo) if entrant and entrant.outside else None
        if own_bot:
            stack.callback(own_bot.close)
        service = await stack.enter_async_context(own_service(own_bot))
        bookmark = await _create(service, plan) if isinstance(plan, NewGame) else plan
        seats = [await service.matches.seat(bookmark.id, number) for number in (HOST, GUEST)]
        if bookmark is plan and learns(seats[HOST].match.terms.bot):
            with suppress(RedpegError):  # the end of the round tries again, and tells of a fault
                await NemesisMemory(service).hold(bookmark.id)
        seat = LocalSeat(bookmark, seats, service, own_bot)
        await seat.catch_up()
        seat.pass_keyboard()
        async with in_background(seat.follow()):
            yield seat


async def _create(service: Service, plan: NewGame) -> Bookmark:
    bot = plan.bot
    opponent = Mode.SHARED if bot is None else bot.level or "own bot"
    memory = NemesisMemory(service) if learns(opponent) else None
    games = memory and await memory.games(plan.rules)
    setup = Setup(plan.rules, opponent, plan.first, plan.name, memory=games, bonus=list(plan.bonus))
    created = await service.matches.create(setup, plan.seed)
    if memory:
        await memory.hold(created["id"], created["token"])
    return Bookmark(created["id"], bot=asdict(bot) if bot and bot.outside else {}, seed=plan.seed)


def _entrant(bookmark: Bookmark) -> Entrant | None:
    """A saved game's own bot. A missing file is an error here, so that it is not a forfeit."""
    if not (bot := bookmark.bot):
        return None
    for path in filter(None, (bot["file"], bot["folder"])):
        if not Path(path).exists():
            raise RedpegError(Message("terminal-error-bot-missing", file=printable(path)))
    where = {key: bot[key] for key in ("file", "class_name", "folder")}
    return Entrant(bot["spec"], bot["name"], command=tuple(bot["command"]), **where)
