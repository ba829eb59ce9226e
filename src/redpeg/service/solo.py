"""Operations on a solo game, of any kind: one token, and moves that name the version they saw."""

from collections.abc import Awaitable, Mapping
from dataclasses import MISSING, fields
from hmac import compare_digest
from random import SystemRandom
from typing import Any, NamedTuple

from redpeg.bots.levels import level_named
from redpeg.coach.played import Played
from redpeg.core.errors import Code, RedpegError
from redpeg.core.view import View
from redpeg.games.kind import MOST_MOVES, Entry, Event, Kind, Move, SoloKind
from redpeg.games.tokens import digest, new_token
from redpeg.messages import Message
from redpeg.service.logs import LiveGame, Logs, bad_token
from redpeg.service.shapes import Created, Deleted
from redpeg.service.store import Store
from redpeg.service.workers import Job, Workers, move_job


class _Solo(NamedTuple):
    """A game's own state, with what the service adds to its events."""

    game: Any
    token: str
    """Its digest."""


class SoloGames:
    def __init__(self, kind: SoloKind[Any], store: Store, workers: Workers) -> None:
        def start(game_id: str, entry: Entry) -> _Solo:
            return _Solo(kind.start(game_id, entry), entry.event["token"])

        def apply(solo: _Solo, entry: Entry) -> _Solo:
            return _Solo(kind.apply(solo.game, entry), solo.token)

        stored = Kind(
            name=kind.name, start=start, apply=apply, status=lambda s: kind.status(s.game)
        )
        self.kind, self.logs, self._workers = kind, Logs(stored, store, workers), workers

    async def create(self, setup: object) -> Created:
        token = new_token()
        event = await self._workers.run(
            lambda: self.kind.create(setup, SystemRandom()), Job.REQUEST
        )
        return {"id": await self.logs.create({**event, "token": digest(token)}), "token": token}

    async def view(self, game_id: str, token: str) -> Mapping[str, Any]:
        return await self._view(await self._open(game_id, token))

    async def move(self, game_id: str, token: str, move: Move) -> Mapping[str, Any]:
        """Make a move on the version that the player saw. The same move again does nothing."""
        live, workers = await self._open(game_id, token), self._workers

        def command(solo: _Solo) -> Awaitable[Event]:
            if move.version != self.kind.version(solo.game):
                raise RedpegError(Message("error-moved-on"), Code.CONFLICT)
            if move.version >= MOST_MOVES:
                raise RedpegError(Message("error-most-moves", count=MOST_MOVES), Code.GAME_OVER)
            return workers.run(
                lambda: self.kind.decide(solo.game, move, workers.solver_ready), Job.REQUEST
            )

        await self.logs.change(live, command, (None, _key(move)))
        return await self._view(live)

    async def hint_view(self, game_id: str, token: str) -> View:
        return self.kind.hint_view((await self._open(game_id, token)).state.game)

    async def played(self, game_id: str, token: str) -> Played:
        """A game that has ended, for the coach to review."""
        game = (await self._open(game_id, token)).state.game
        return await self._workers.run(lambda: self.kind.finished(game), Job.REQUEST)

    async def record(self, game_id: str, token: str) -> str:
        game = (await self._open(game_id, token)).state.game
        return await self._workers.run(lambda: self.kind.record(game), Job.REQUEST)

    async def delete(self, game_id: str, token: str) -> Deleted:
        await self.logs.delete(await self._open(game_id, token))
        return {"erased": True}

    async def _open(self, game_id: str, token: str) -> LiveGame[_Solo]:
        live = await self.logs.get(game_id)
        if not compare_digest(live.state.token, digest(token)):
            raise bad_token()
        await self.logs.refresh(live)
        return live

    async def _view(self, live: LiveGame[_Solo]) -> Mapping[str, Any]:
        """The view, once the computer has made any move that it owes and can work out."""
        if self.kind.bot_move(live.state.game):
            await self.logs.change(live, self._bot_move)
        return self.kind.view(live.state.game)

    def _bot_move(self, solo: _Solo) -> Awaitable[Event] | None:
        if (due := self.kind.bot_move(solo.game)) is None:
            return None
        bot, rules, work = due
        if level_named(bot).needs_solver and not self._workers.solver_ready:
            self._workers.load_solver()
            return None
        return self._workers.run(work, move_job(rules))


def _key(move: Move) -> str:
    """Stored with each move, so its form cannot change: a repeat may come after an upgrade."""
    given = {}
    for field in fields(move):
        default = field.default if field.default_factory is MISSING else field.default_factory()
        if getattr(move, field.name) != default:
            given[field.name] = getattr(move, field.name)
    return digest(f"{move.version} {given!a}")[:32]
