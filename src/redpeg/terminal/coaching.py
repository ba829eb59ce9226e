"""The coach in this process: waiting for the solver, and the review of a finished round."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial

from redpeg.coach.shapes import ReviewedPlayer
from redpeg.core.rules import Rules
from redpeg.messages import Message
from redpeg.records import read_record
from redpeg.service.workers import Job, Workers
from redpeg.terminal.seats.seat import Seat
from redpeg.terminal.sentences import paragraph, player
from redpeg.threads import ThreadWorkers

_STEP_SECONDS = 0.2  # so that quitting need not wait for a review
_MOST_SHOTS = 3


async def load_solver(workers: Workers, rules: Rules, tell: Callable[[Message], None]) -> None:
    loading, told = workers.load_solver(), 0
    while not loading.done() and (share := workers.solver_progress(rules)) < 1:
        # In fifths, since the plain game prints a line each time.
        if (percent := 20 * int(5 * share)) > told:
            told = percent
            tell(Message("terminal-hint-progress", percent=percent))
        await asyncio.wait([loading], timeout=0.5)


async def review(seat: Seat, tell: Callable[[Message], None]) -> list[Message | str]:
    """The coach's verdict in a few paragraphs, for each player at this keyboard."""
    view, record = seat.view, read_record(await seat.record())
    tell(Message("terminal-reviewing"))

    from redpeg.coach.reviews import Reviewer  # slow to import
    from redpeg.coach.saved import played_in

    with closing(ThreadWorkers(threads=1)) as workers:
        await load_solver(workers, view.rules, tell)
        reviewer = await workers.run(lambda: Reviewer(played_in(record)), Job.REVIEW)
        while not reviewer.done:
            await workers.run(partial(reviewer.work, _STEP_SECONDS), Job.REVIEW)
    lines: list[Message | str] = []
    for number, judged in enumerate(reviewer.review()["players"]):
        mine = number == view.data["seat"]
        if mine or view.shared:
            heading = Message("result-shots", **player(view, mine))
            lines += [Message("terminal-label", label=heading), *_verdict(judged)]
    return [*lines, Message("terminal-review-more")]


def _verdict(judged: ReviewedPlayer) -> Iterator[Message | str]:
    yield judged["skill"]["sentence"]
    if judged["shots"]:
        yield judged["luck"]["sentence"]
    for tip in judged["lessons"]:
        yield paragraph(Message("terminal-label", label=tip["title"]), tip["text"])
    weak = [shot for shot in judged["shots"] if shot["verdict"] in ("weak", "impossible")]
    worst = sorted(weak, key=lambda shot: shot["chance"] - shot["best_chance"])[:_MOST_SHOTS]
    for shot in sorted(worst, key=lambda shot: shot["number"]):
        which = Message("terminal-review-shot", number=shot["number"], square=shot["square"])
        yield paragraph(which, shot["comment"])
    if judged["hiding"]:
        yield judged["hiding"]["sentence"]
