"""Where the service's slow work is done."""

import asyncio
import math
from collections.abc import Callable
from enum import Enum, auto
from typing import Protocol, TypeVar

from redpeg.core.errors import Code, DetailedError
from redpeg.core.rules import Rules, rules_from
from redpeg.core.schema import GivenRules
from redpeg.messages import Message

T = TypeVar("T")
_USUAL_SIDE = _USUAL_SHIPS = 10


class Job(Enum):
    """What work is for, so that workers with many clients can share their time fairly."""

    REPLAY = auto()  # reading a log; never refused
    BOT = auto()  # the computer's move; may be kept waiting, but never refused
    SLOW_BOT = auto()  # a move under large rules, or a slow start to a round; likewise
    LEARNING = auto()  # under large rules, which takes seconds; likewise
    FILE = auto()  # checking a part of a games file; likewise
    REQUEST = auto()  # house rules, a shuffle, checking an answer
    QUESTION = auto()  # a hint, which must not hold up a game
    REVIEW = auto()  # may take many seconds, and must not hold up a game or a hint


class LaterError(DetailedError):
    """A refusal that will pass."""

    def __init__(
        self, message: Message, seconds: float, code: Code = Code.TOO_MANY, **details: object
    ) -> None:
        super().__init__(message, code, **details)
        self.seconds = math.ceil(seconds)


class Workers(Protocol):
    turn_seconds: float
    """How long work that can pause should run at a time, so that it holds up nothing else."""

    async def run(self, work: Callable[[], T], job: Job) -> T:
        """Do the work. A request, a question or a review may be refused with `LaterError`."""

    def load_solver(self) -> asyncio.Future[None]:
        """Start loading the solver, unless that has begun and not failed. Await it or not."""

    def expect_solver(self) -> None:
        """The solver may be wanted soon. Workers that fetch it only on demand can begin."""

    @property
    def solver_ready(self) -> bool: ...

    def solver_progress(self, rules: Rules | None) -> float:
        """The share that is loaded of what odds under these rules need, or of the whole solver."""


async def checked_rules(workers: Workers, given: GivenRules) -> Rules:
    if isinstance(given, str | Rules):
        return rules_from(given)
    # Fitting ships on a crowded grid can take a while.
    return await workers.run(lambda: rules_from(given), Job.REQUEST)


def is_large(rules: Rules) -> bool:
    """Whether the computer's work may take several times what it does in any preset."""
    return max(rules.rows, rules.columns) > _USUAL_SIDE or len(rules.ships) > _USUAL_SHIPS


def move_job(rules: Rules) -> Job:
    return Job.SLOW_BOT if is_large(rules) else Job.BOT


class InlineWorkers:
    """Does everything on the event loop, which waits meanwhile."""

    solver_ready = True  # since the first work that needs it will load it
    turn_seconds = 0.02

    async def run(self, work: Callable[[], T], job: Job) -> T:
        await asyncio.sleep(0)  # so that a long salvo lets other tasks in
        return work()

    def load_solver(self) -> asyncio.Future[None]:
        return asyncio.create_task(asyncio.sleep(0))

    def expect_solver(self) -> None:
        pass

    def solver_progress(self, rules: Rules | None) -> float:
        return float(self.solver_ready)
