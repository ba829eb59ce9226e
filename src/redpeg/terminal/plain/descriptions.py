"""The lines that describe a game: the plain game's answers to questions."""

from collections.abc import Sequence
from itertools import groupby

from redpeg.core.diagram import KEY, WATER_KEY, diagram, side_by_side
from redpeg.core.reports import Result, answer_message
from redpeg.core.shapes import KnownShip
from redpeg.core.squares import Square, row_letter
from redpeg.messages import Message
from redpeg.terminal import bonuses, sentences
from redpeg.terminal.fleet_editor import FleetEditor
from redpeg.terminal.language import in_latin, read_square, worded, wording
from redpeg.terminal.seat_view import SeatView, Shot
from redpeg.terminal.sentences import full_stop, paragraph, player

Lines = Sequence[Message | str]


def introduction(view: SeatView) -> Lines:
    return [full_stop(sentences.title(view)), *rules(view), Message("terminal-type-help")]


def rules(view: SeatView) -> Lines:
    grid = Message("terminal-grid-size", last_square=view.rules.squares[-1])
    return [paragraph(grid, sentences.rules_in_brief(view.rules), bonuses.in_force(view))]


def commands(view: SeatView) -> Lines:
    return [Message("terminal-plain-help", **sentences.placing_example(view.rules))]


def shot(view: SeatView, shot: Shot) -> Message:
    square, answer = sentences.called(view, shot.report.square), answer_message(shot.report)
    about = {**player(view, shot.mine), "square": square, "answer": answer}
    if shot.bonus:
        return Message("terminal-fires-bonus", **about)
    return Message("terminal-fires", **about)


def log(view: SeatView) -> Lines:
    return [shot(view, each) for each in view.shots] or [full_stop(Message("game-no-shots"))]


def latest_turns(view: SeatView) -> Lines:
    return log(view)[-sum(len(view.latest_turn(mine)) for mine in (True, False)) :]


def ships(view: SeatView) -> Lines:
    lines = []
    for mine in (False, True):
        caption, names = sentences.afloat(view, mine), view.names_afloat(mine)
        which = Message("terminal-ships-afloat", ships=names) if names else None
        lines.append(paragraph(full_stop(caption), which))
    return lines


def score(view: SeatView) -> Lines:
    return [Message("terminal-score-line", score=sentences.score(view))]


def hits(view: SeatView) -> Lines:
    wrecks = view.wrecks(mine=False)
    live = [r for r in view.fired if r.result is Result.HIT and r.square not in wrecks]
    return [sentences.call(view, report) for report in live] or [Message("terminal-no-live-hits")]


def fleet(view: SeatView) -> Lines:
    return [
        paragraph(_place(s["name"], s["ends"]), _damage(s)) for s in view.ships(True) if s["ends"]
    ]


def placements(editor: FleetEditor) -> Lines:
    return [_place(ship.name, str(place)) for ship, place in editor.placements.items()]


def target(view: SeatView, kind: str, which: str) -> Lines:
    """The target grid along a `row` or a `column`, or for `look` at one square."""
    squares = view.rules.squares
    labels = [row_letter(s.row) if kind == "row" else str(s.column + 1) for s in squares]
    if kind == "look":
        line = [view.rules.square(read_square(which))]
    else:
        wanted = in_latin(which) if kind == "row" else which
        line = [s for s, label in zip(squares, labels, strict=True) if label == wanted]
    if not line:
        first, last = map(wording().square, (labels[0], labels[-1]))
        return [Message(f"terminal-give-{kind}", first=first, last=last)]
    answers = dict.fromkeys(view.water, Message("terminal-water"))
    answers |= {report.square: answer_message(report) for report in view.fired}
    runs = groupby(line, lambda square: answers.get(square, Message("terminal-not-tried")))
    return [_run(list(run), answer) for answer, run in runs]


def grids(view: SeatView) -> Lines:
    rules, letters = view.rules, wording().row_letters
    target = diagram(rules, view.enemy_fleet, view.fired, view.water, letters)
    ocean = diagram(rules, view.fleet, view.ocean_pegs, letters=letters)
    left, right = (
        [worded(Message("board-target")), *target],
        [worded(Message("board-ocean")), *ocean],
    )
    return [*side_by_side([left, right]), KEY, *([WATER_KEY] if view.water else [])]


def ending(view: SeatView) -> Lines:
    lines = [sentences.outcome(view), view.forfeit]
    for mine, ships in ((True, view.fleet), (False, view.enemy_fleet)):
        lines.append(sentences.accuracy(view, mine))
        if ships:
            lines.append(
                Message("terminal-label", label=Message("result-fleet", **player(view, mine)))
            )
            lines += [_place(ship, ends) for ship, ends in ships.to_dict().items()]
    return [*lines, *score(view), *view.noticed]


def _place(ship: str, ends: str) -> Message:
    first, last = ends.split()[0], ends.split()[-1]
    if first == last:
        return Message("terminal-ship-at", ship=ship, square=first)
    return Message("placing-position", ship=ship, first_square=first, last_square=last)


def _damage(ship: KnownShip) -> Message | None:
    if ship["sunk_by"]:
        return Message("terminal-ship-sunk")
    squares = sorted(map(Square.parse, ship["hits"]))
    return Message("terminal-ship-hit-at", squares=squares) if squares else None


def _run(squares: Sequence[Square], answer: Message) -> Message:
    if len(squares) == 1:
        return Message("call", square=squares[0], answer=answer)
    return Message("terminal-run", first_square=squares[0], last_square=squares[-1], answer=answer)
