"""Getting better: lessons, reviews, practice and habits.

The coach is imported when it is used, so that a first shot does not wait for it.
"""

from collections.abc import Sequence
from typing import Annotated

from redpeg.coach.shapes import Habits, PracticeChoice, PracticeView, RecordReview
from redpeg.core.fleet import Fleet
from redpeg.core.rules import LONGEST_SIDE
from redpeg.core.schema import GivenRules, Schema, SquareText
from redpeg.games.lessons.shapes import LessonView
from redpeg.service.operations.call import Call
from redpeg.service.operations.operation import Table
from redpeg.service.players.devices import Change
from redpeg.service.shapes import GivenReport, OwnGame
from redpeg.service.workers import Job, checked_rules

operation = Table()
_Fired = Annotated[Sequence[GivenReport], Schema(maxItems=LONGEST_SIDE**2)]


@operation("POST /api/lessons")
async def play_lesson(
    call: Call,
    *,
    lesson: Annotated[str, Schema(examples=["checkerboard"])],
    taps: Annotated[Sequence[str], Schema(maxItems=100)] = (),
) -> LessonView:
    """A lesson as it stands after these taps."""
    from redpeg.games.lessons.views import lesson_view

    async def note_finished(change: Change) -> None:
        person = change.people.playing(call.player or "")
        change.people.save(person, lessons=sorted({*person["lessons"], lesson}))

    view = await call.service.workers.run(lambda: lesson_view(lesson, list(taps)), Job.REQUEST)
    if view["done"] and call.player:
        await call.change(note_finished)
    return view


@operation("POST /api/reviews", slow=True)
async def review_record(call: Call, body: bytes) -> RecordReview:
    """Review a game. The body is its record or shot list, as saved, in any encoding."""
    from redpeg.coach.saved import is_shot_list

    review = await call.service.review(body, call.progress, call.language)
    if call.player and not is_shot_list(review["record"]):
        await call.service.players.mark(call.device, review)
    return review


@operation("POST /api/practice/position")
async def practice_position(
    call: Call, *, rules: GivenRules = "classic", fired: _Fired = ()
) -> PracticeView:
    """What a player knows of the enemy's ships after these shots."""
    from redpeg.coach.practice import position

    workers = call.service.workers
    workers.expect_solver()
    checked = await checked_rules(workers, rules)
    return await workers.run(lambda: position(checked, fired), Job.REQUEST)


@operation("POST /api/practice/choice")
async def practice_choice(
    call: Call, *, rules: GivenRules = "classic", fired: _Fired = (), square: SquareText
) -> PracticeChoice:
    """The coach's verdict on firing next at this square, with the odds."""
    from redpeg.coach.practice import choice

    service = call.service
    checked = await checked_rules(service.workers, rules)
    await service.require_solver(checked)
    return await service.workers.run(lambda: choice(checked, fired, square), Job.QUESTION)


@operation("POST /api/habits")
async def find_habits(
    call: Call,
    *,
    rules: GivenRules = "classic",
    games: Annotated[list[OwnGame], Schema(maxItems=20)],
) -> Habits:
    """A player's habits of hiding and searching, from up to 20 games. Nothing is stored."""
    from redpeg.coach.habits import Game, habits

    workers = call.service.workers
    checked = await checked_rules(workers, rules)

    def read(game: OwnGame) -> Game:
        shots = [checked.square(shot["square"]) for shot in game["shots"]]
        return Game(Fleet.place(checked, game["fleet"]), shots)

    return await workers.run(lambda: habits(checked, list(map(read, games))), Job.REQUEST)
