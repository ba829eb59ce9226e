"""The referee's side of the protocol: a bot in a process of its own."""

import json
import sys
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from random import Random
from time import perf_counter
from typing import Any, NamedTuple, NoReturn

from redpeg.arena.confinement.limits import TOO_MUCH, explain_refusal
from redpeg.arena.entrants import Entrant
from redpeg.arena.forfeits import Fault, Forfeit, ForfeitError
from redpeg.arena.in_process import InProcess
from redpeg.arena.players import BotOptions, BuiltInPlayer, Player, StoppedError
from redpeg.arena.process import LONGEST_LINE, Process
from redpeg.arena.protocol import PROTOCOL, parse_message
from redpeg.arena.sources import USES
from redpeg.core.errors import Code, RedpegError, cause_of
from redpeg.core.fleet import Fleet
from redpeg.core.ocean import already_fired
from redpeg.core.reports import Report, Result
from redpeg.core.rules import Rules
from redpeg.core.squares import Square
from redpeg.core.text import printable, quoted
from redpeg.core.turns import first_turn
from redpeg.core.view import View

_MOST_HANGS = 3  # games in a row that it may hang or flood before it is withdrawn
_COMPILER_SECONDS = 300
_GRACE_SECONDS = 1
_MARK = b'{"type": "mark"}\n'
_FASTER = "Do less for each answer, and look for a loop that never ends. --timeout sets the limit."
_FLUSH = (
    "End each answer with a newline, and flush it. Read one line at a time, not all of the input. "
    "If the bot is only slow to start, raise --start-timeout."
)
_SLOW_LOAD = (
    "Do less at the top of the file, and put any code for trying it out under "
    'if __name__ == "__main__". If it needs the time, raise --start-timeout.'
)
_ILLEGAL_SHOTS: dict[str, tuple[str, str]] = {
    Code.OFF_GRID: (
        "off_grid",
        "Check each neighbour of a hit against the rules' rows and columns.",
    ),
    Code.ALREADY_FIRED: ("repeat", "Choose only among the squares not yet tried in this game."),
}
_NOT_A_SQUARE = ("not_a_square", 'Give a square such as "D-4", on every path through the code.')


def open_player(entrant: Entrant, options: BotOptions = BotOptions()) -> Player:  # noqa: B008
    if entrant.level:
        return BuiltInPlayer(entrant.level)
    return (OutsidePlayer if entrant.command else PythonPlayer)(entrant, options)


class OutsidePlayer(Player):
    """Any command. A fault can leave unread output, so the next game gets a new process."""

    def __init__(self, entrant: Entrant, options: BotOptions) -> None:
        super().__init__()
        self._entrant, self._options = entrant, options
        self._process: Process | InProcess | None = None
        self._unsent: list[dict[str, Any]] = []  # sent with the next question, in one write
        self._hangs, self.has_answered = 0, False

    def start(self, rules: Rules, seed: int, opponent: str | None = None) -> None:
        self._seed = seed
        self._rules, self._placed, self._answered = rules, False, False
        self._fired: dict[Square, Report] = {}
        self._received = 0
        if self._process:
            self._process.stderr_bytes = 0
        else:
            self._unsent.clear()
        series = {} if opponent is None else {"opponent": opponent}
        self._queue("new", protocol=PROTOCOL, rules=rules.to_dict(), seed=seed, **series)

    def interrupt(self) -> None:
        super().interrupt()
        if process := self._process:
            process.interrupt()

    def place(self, seed: int | None = None) -> Fleet:
        self._placed = True
        seed = Random(f"{self._seed} fleet").getrandbits(31) if seed is None else seed
        ships = self._ask("place", "fleet", seed=seed)
        try:
            return Fleet.place(self._rules, ships)
        except RedpegError as error:
            remedy = 'Give both ends of each ship in the rules, as in {"Carrier": "A-1 A-5"}.'
            self._forfeit(Fault.ILLEGAL, f"Its fleet is illegal: {error}", "fleet", remedy)

    def shoot(self, view: View) -> Square:
        if view.fleet and not self._placed:
            self._replay(view)
        self._queue_new_reports(view)
        answer = self._ask("shoot", "square", shots_left=view.shots_left)
        self._answered = True
        if isinstance(answer, list) and not self._entrant.command:
            answer = tuple(answer)
        try:
            square = self._rules.square(answer)
            if earlier := self._fired.get(square):
                raise already_fired(square, hit=earlier.result is not Result.MISS)
        except RedpegError as error:
            reason = f"Its shot {len(view.fired) + 1} is illegal: {error}"
            self._forfeit(Fault.ILLEGAL, reason, *_ILLEGAL_SHOTS.get(error.code, _NOT_A_SQUARE))
        return square

    def end(self, view: View) -> None:
        if self._process is None:
            return
        self._queue_new_reports(view)
        fleet = view.enemy_fleet.to_dict() if view.enemy_fleet else None
        self._queue("end", won=view.winner == "you", fleet=fleet)
        self._await_end()
        if self._answered:
            self._hangs = 0

    def _await_end(self) -> None:
        """A command does not answer "end"."""

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            process.send(self._take_unsent())
            process.stop(0 if self._interrupted else _GRACE_SECONDS)

    def _replay(self, view: View) -> None:
        """Replay a resumed game to the bot, with the questions, to rebuild its state."""
        self.place()
        for own, shots_left, report in shots_in_order(view):
            if own:
                self._ask("shoot", "square", shots_left=shots_left)
            self._queue_report(own, report)

    def _queue_new_reports(self, view: View) -> None:
        # The report of the bot's last shot precedes any shot that it has received since.
        for report in view.fired[len(self._fired) :]:
            self._queue_report(True, report)
        for report in view.received[self._received :]:
            self._queue_report(False, report)

    def _queue_report(self, own: bool, report: Report) -> None:
        if own:
            self._fired[report.square] = report
        else:
            self._received += 1
        self._queue("result" if own else "incoming", **report.to_dict())

    def _queue(self, kind: str, **fields: object) -> None:
        self._unsent.append({"type": kind, **fields})

    def _take_unsent(self) -> bytes:
        lines = "".join([f"{json.dumps(message)}\n" for message in self._unsent])
        self._unsent.clear()
        return lines.encode()

    def _ask(self, question: str, key: str, **fields: object) -> Any:
        if failure := self._entrant.failure:
            self.withdrawn = failure
            raise ForfeitError(self._entrant.name, failure)
        self._queue(question, **fields)
        startup_seconds = 0.0 if self._process else self._launch()
        began = perf_counter()
        answer = self._exchange(
            self._take_unsent(), self._options.timeout + startup_seconds, question
        )
        if question == "shoot" and not startup_seconds:
            seconds = perf_counter() - began
            self.seconds, self.slowest = self.seconds + seconds, max(self.slowest, seconds)
            self.timed_moves += 1
        if key not in answer:
            reason = f'Its answer to "{question}" has no "{key}".'
            remedy = 'Answer only "place" and "shoot", once each: {"fleet": ...}, {"square": ...}.'
            self._forfeit(Fault.PROTOCOL, reason, "wrong_answer", remedy)
        self.has_answered = True
        return answer[key]

    def _launch(self) -> float:
        """Start the process. Returns the extra seconds to allow for its first answer."""
        self._run(list(self._entrant.command))
        return self._options.start_timeout

    def _run(self, command: list[str]) -> None:
        echo = _echo_as(self._entrant.name) if self._options.echo else None
        try:
            self._process = Process(command, self._entrant.folder, echo, cell=self._entrant.cell)
        except OSError as error:
            reason = f"It could not be started: {quoted(error.filename)}: {cause_of(error)}."
            remedy = "Check that the program is installed or built, and that it may be run."
            self._forfeit(Fault.LOAD, reason, "start", remedy)

    def _exchange(self, data: bytes, seconds: float, question: str) -> dict[str, Any]:
        assert self._process
        line = self._process.ask(data, seconds)
        if self._interrupted:
            raise StoppedError
        if limit := self._process.exceeded:
            self._forfeit(Fault.LIMIT, f"It was stopped for using {TOO_MUCH[limit]}.", limit)
        if self._process.flooded:
            reason = "It printed more than a megabyte in one game."
            self._forfeit(Fault.FLOOD, reason, "prints", "Print less, above all inside loops.")
        if line is None:
            reason = f'It took more than {seconds:g} s to "{question}".'
            if question == "load":
                self._forfeit(Fault.TIMEOUT, reason, "slow_load", _SLOW_LOAD)
            if self._entrant.command and seconds > self._options.timeout:  # its first answer
                self._forfeit(Fault.TIMEOUT, reason, "silent", _FLUSH)
            self._forfeit(Fault.TIMEOUT, reason, "slow", _FASTER)
        if not line:
            code = self._process.stop(_GRACE_SECONDS)
            ended = "closed its output" if code is None else f"exited with code {code}"
            remedy = "A bot plays many games, and must keep reading until its input closes."
            reason = f'It {ended} when it had to "{question}".'
            self._forfeit(Fault.CRASH, reason, "exit", "" if code else remedy)
        if len(line) >= LONGEST_LINE:
            reason = "It flooded its output with a line of more than 64 KB."
            self._forfeit(Fault.FLOOD, reason, "long_line", "End each answer with a newline.")
        if (answer := parse_message(line)) is None:
            said = quoted(line.decode(errors="replace").strip())
            self._forfeit(
                Fault.PROTOCOL,
                f'It answered "{question}" with {said}, which is not a JSON object.',
                "not_json",
                "Anything but answers must go to stderr: use console.error or System.err.",
            )
        return answer

    def _forfeit(self, fault: Fault, reason: str, cause: str = "", remedy: str = "") -> NoReturn:
        stderr = self._recover(fault)
        if self._entrant.cell and cause != "start":
            remedy = f"{explain_refusal(reason) or explain_refusal(stderr)} {remedy}".strip()
        forfeit = Forfeit(fault, reason, stderr, cause=cause, remedy=remedy)
        self._answered = False
        will_not_start = self._entrant.is_folder and self._entrant.command and not self.has_answered
        hung = fault in (Fault.TIMEOUT, Fault.FLOOD, Fault.LIMIT)
        self._hangs = self._hangs + 1 if hung or will_not_start else 0
        if fault is Fault.LOAD or (will_not_start and self._hangs >= _MOST_HANGS):
            self.withdrawn = replace(forfeit, fault=Fault.LOAD)
        elif self._hangs >= _MOST_HANGS:
            why = (
                f"It was withdrawn after it hung or passed a limit in {_MOST_HANGS} games in a row."
            )
            self.withdrawn = Forfeit(Fault.WITHDRAWN, why)
        raise ForfeitError(self._entrant.name, forfeit)

    def _recover(self, fault: Fault) -> str:
        """Prepare for the next game after a fault. Returns the end of the bot's stderr."""
        process, self._process = self._process, None
        if process is None:
            return ""
        if not process.stopped:
            process.stop()
        return process.stderr_tail


class PythonPlayer(OutsidePlayer):
    """A Python class, run by a `PythonBot`, which reports its exceptions and keeps running."""

    _in_sync = False

    def _launch(self) -> float:
        file, class_name = self._entrant.file, self._entrant.class_name
        if self._options.debug or self._entrant.bot_class:
            self._process = InProcess(self._entrant)
        else:
            self._run([sys.executable, "-P", "-m", "redpeg.arena.python_runner", file, class_name])
        self._exchange(b"", self._options.start_timeout + self._options.timeout, "load")
        self._exchange(b"", _COMPILER_SECONDS, "load")
        return 0

    def _exchange(self, data: bytes, seconds: float, question: str) -> dict[str, Any]:
        self._in_sync = False
        answer = super()._exchange(data, seconds, question)
        self._in_sync = question != "load"
        if "error" in answer:
            fault = Fault.CRASH if self._in_sync else Fault.LOAD
            said = (str(answer.get(key, ""))[:400] for key in ("error", "cause", "remedy"))
            self._forfeit(fault, *map(printable, said))
        if self._options.echo and self._process and self._in_sync:
            self._process.flush_stderr(_MARK)  # so that its prints come before its shot
        return answer

    def _await_end(self) -> None:
        try:
            answer = self._exchange(self._take_unsent(), self._options.timeout, "game_over")
            self.uses.update(use for use in USES if answer.get(use))
        except ForfeitError as error:
            self.warnings.add(error.forfeit)

    def _recover(self, fault: Fault) -> str:
        if not (self._process and self._in_sync):
            return super()._recover(fault)
        self._process.flush_stderr(_MARK)
        return self._process.stderr_tail


def _echo_as(name: str) -> Callable[[str], None]:
    unfinished = ""

    def echo(text: str) -> None:
        """A line may come in pieces. No text stands for the end of the output."""
        nonlocal unfinished
        *whole, unfinished = (unfinished + (text or "\n" * bool(unfinished))).split("\n")
        lines = [f"{name}: {printable(line.rstrip().expandtabs(4))}\n" for line in whole]
        sys.stderr.write("".join(lines))

    return echo


class PastShot(NamedTuple):
    own: bool
    shots_left: int
    report: Report


def shots_in_order(view: View) -> list[PastShot]:
    """Both players' shots, oldest first, from the view of a player who is about to fire."""
    return _replay_turns(view, first=0) or _replay_turns(view, first=1)


def _replay_turns(view: View, first: int) -> list[PastShot]:
    """Empty if the shots do not fit a game begun by `first`. Player 0 is the view's owner."""
    rules, shots = view.rules, []
    waiting = (deque(view.fired), deque(view.received))
    afloat = [len(rules.ships)] * 2  # needed only in Salvo, which always announces sinkings
    turn = first_turn(rules, first, view.bonus)
    while waiting[turn.player]:
        report, enemy = waiting[turn.player].popleft(), 1 - turn.player
        shots.append(PastShot(turn.player == 0, turn.shots_left, report))
        afloat[enemy] -= report.result is Result.SUNK
        turn = turn.after(rules, report, afloat[enemy])
    fits = (turn.player, turn.shots_left) == (0, view.shots_left) and not waiting[1]
    return shots if fits else []
