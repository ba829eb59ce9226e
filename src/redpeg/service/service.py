"""The service: games of each kind and their players on one store, and the coach's work."""

import asyncio
from collections.abc import Callable
from typing import TYPE_CHECKING, cast

from redpeg.core.errors import Code, DetailedError
from redpeg.core.rules import Rules
from redpeg.core.view import View
from redpeg.games.kind import solo_kinds
from redpeg.messages import Message
from redpeg.service.computer import BuiltInComputer, Computer
from redpeg.service.lobby import Lobby
from redpeg.service.matches import Matches
from redpeg.service.players.players import Players
from redpeg.service.solo import SoloGames
from redpeg.service.store import Store
from redpeg.service.workers import Job, LaterError, Workers

# The coach and the records are imported when used, so that a first shot does not wait for them.
if TYPE_CHECKING:
    from redpeg.coach.played import Played
    from redpeg.coach.shapes import HintData, RecordReview, Review

OnProgress = Callable[[float], object]
"""Given the share that is done, wherever the workers run. If it raises, the work stops."""
_SOLVER_GRACE_SECONDS = 2  # loading a solver that is already compiled is not worth a refusal


def _ignore(share: float) -> None:
    pass


class Service:
    """Responses are plain data, in which text for people is still a `Message`."""

    def __init__(
        self,
        store: Store,
        workers: Workers,
        lobby: Lobby | None = None,
        *,
        computer: Computer | None = None,
        match_kind: str = "match",
    ) -> None:
        """With no lobby, there are no games between two devices.

        Matches are kept apart by kind, so a server never meets a terminal's outside bots.
        """
        self.store, self.workers = store, workers
        computer = computer or BuiltInComputer(workers)
        self.matches = Matches(store, workers, lobby, computer, match_kind)
        self.solo = {kind.path: SoloGames(kind, store, workers) for kind in solo_kinds()}
        self.players = Players(store, workers, self.matches, list(self.solo.values()))

    async def aclose(self) -> None:
        await self.matches.bot_turns.stop()

    async def hint(self, view: View) -> "HintData":
        from redpeg.coach.hints import hint_data

        await self.require_solver(view.rules)
        return await self.workers.run(lambda: hint_data(view), Job.QUESTION)

    async def review(
        self, text: str | bytes, on_progress: OnProgress = _ignore, language: str = "en"
    ) -> "RecordReview":
        """Review a record. If a line is at fault, the error's details have its number."""
        from redpeg.coach.saved import read_saved
        from redpeg.records import LineError

        def read() -> tuple["Played", str]:
            saved = read_saved(text, language)
            return saved.played, str(saved)

        try:
            played, clean = await self.workers.run(read, Job.QUESTION)
        except LineError as error:
            message = cast(Message, error.message)
            raise DetailedError(message, Code.BAD_LINE, line=error.line) from None
        return {**await self.review_played(played, on_progress), "record": clean}

    async def review_played(self, played: "Played", on_progress: OnProgress = _ignore) -> "Review":
        from redpeg.coach.reviews import Reviewer

        await self.require_solver(played.rules)
        reviewer = Reviewer(played)

        def take_turn() -> "Review | None":
            reviewer.work(self.workers.turn_seconds, on_progress)
            return reviewer.review() if reviewer.done else None

        review = None
        while review is None:
            review = await self.workers.run(take_turn, Job.REVIEW)
        return review

    async def require_solver(self, rules: Rules | None = None) -> None:
        """Start loading the solver if need be, and raise `LaterError` if that takes long.

        Given rules, it waits only for the part that their odds need.
        """
        if self.workers.solver_progress(rules) == 1:
            return
        loading = self.workers.load_solver()
        await asyncio.wait([loading], timeout=_SOLVER_GRACE_SECONDS)
        if loading.done():
            loading.result()
        elif (progress := self.workers.solver_progress(rules)) < 1:
            raise LaterError(Message("error-warming-up"), 2, Code.WARMING_UP, progress=progress)
