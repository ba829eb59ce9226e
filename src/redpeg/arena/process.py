"""A bot's process: line-based input and output with timeouts, and cleanup of its children."""

import atexit
import os
import re
import secrets
import shlex
import shutil
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from io import BufferedReader
from pathlib import Path
from queue import Empty, SimpleQueue
from tempfile import TemporaryFile
from time import monotonic
from typing import IO

import psutil

from redpeg.arena.confinement.cell import Cell
from redpeg.arena.confinement.warden import Warden
from redpeg.core.errors import RedpegError
from redpeg.core.text import printable, quoted

LONGEST_LINE = 2**16
_MOST_STDERR = 2**20  # in one game
_MOST_WAIT = 20  # times the limit on an answer, however busy the machine
_KEPT_BYTES, _KEPT_LINES, _KEPT_WIDTH = 4000, 12, 200
_ENVIRONMENT = {
    "PYTHONHASHSEED": "0",  # so that sets of strings have the same order in every run
    "PYTHONUNBUFFERED": "1",
    "PYTHONIOENCODING": "utf-8",
    "OMP_NUM_THREADS": "1",  # every core has a game of its own
}
# Node's own frames, and Java's echo of its options, crowd out the bot's lines.
_NOISE = re.compile(r"^(?: +at .*\bnode:|Picked up JAVA_TOOL_OPTIONS).*\n", re.MULTILINE)
_MARK = "REDPEG_BOT_MARK"  # inherited, so it finds a process that has left both group and parent

_running: set["Process"] = set()
_starting = threading.Lock()


class LimitError(Exception):
    """A confined program was stopped. The message is a key of `limits.TOO_MUCH`."""


class Process:
    """Threads do the reading and writing, since pipes cannot time out on every system."""

    def __init__(
        self,
        command: Sequence[str],
        folder: str,
        echo: Callable[[str], None] | None = None,
        output: IO[bytes] | None = None,
        cell: Cell | None = None,
    ) -> None:
        """With `output`, it gets no input, and all that it prints goes to that file."""
        self._mark = secrets.token_hex(8)
        environment = cell.environment() if cell else dict(os.environ)
        words = [_find_program(command[0], folder, environment.get("PATH")), *command[1:]]
        arguments, confine = cell.enclose(words) if cell else (words, None)
        self._copy = f"{Path(cell.folder, 'files')}/" if cell else ""
        with _starting:
            self._child = subprocess.Popen(
                arguments,
                preexec_fn=confine,
                stdin=subprocess.DEVNULL if output else subprocess.PIPE,
                stdout=output or subprocess.PIPE,
                stderr=output or subprocess.PIPE,
                bufsize=0,
                cwd=folder,
                env=environment | _ENVIRONMENT | {_MARK: self._mark},
                start_new_session=True,  # a group of its own, so that its children end with it
            )
            _running.add(self)
        self._warden = Warden(self._child.pid, cell.folder) if cell else None
        self.stderr_bytes, self.flooded = 0, False
        self._tail, self._echo = b"", echo
        self._stderr_flushed = threading.Event()
        self._requests: SimpleQueue[tuple[bytes, bool] | None] = SimpleQueue()
        self._lines: SimpleQueue[bytes] = SimpleQueue()
        self._stderr_reader = threading.Thread(target=self._read_stderr, daemon=True)
        self._stderr_reader.start()
        if not output:
            threading.Thread(target=self._exchange_lines, daemon=True).start()

    def send(self, data: bytes) -> None:
        self._requests.put((data, False))

    def ask(self, data: bytes, seconds: float) -> bytes | None:
        """Send, and return the next non-blank line: empty if output has ended, None on timeout."""
        self._requests.put((data, True))
        deadline, latest = self._clock() + seconds, monotonic() + _MOST_WAIT * seconds
        left = seconds
        while left > 0:
            with suppress(Empty):
                return self._lines.get(timeout=left)
            left = min(deadline - self._clock(), latest - monotonic())
        return None

    def _clock(self) -> float:
        """It stops while a confined bot waits for a core, so that no other can time it out."""
        return monotonic() - (self._warden.waited if self._warden else 0)

    def interrupt(self) -> None:
        """From any thread: makes `ask` return at once."""
        self._lines.put(b"")

    @property
    def exceeded(self) -> str:
        """The limit that it was stopped for passing, if any."""
        return self._warden.exceeded if self._warden else ""

    def flush_stderr(self, request: bytes) -> None:
        """Ask for a NUL on stderr and wait for it, so that all earlier output has been read."""
        self._stderr_flushed.clear()
        self.send(request)
        self._stderr_flushed.wait(1)

    @property
    def stopped(self) -> bool:
        return self not in _running

    @property
    def stderr_tail(self) -> str:
        return last_lines(self._tail.decode(errors="replace").replace(self._copy, ""))

    def stop(self, grace: float = 0) -> int | None:
        """Close its input, then kill it and all it started. Returns its exit code, if any."""
        descendants = self._descendants()
        self._requests.put(None)
        code = None
        try:
            with suppress(subprocess.TimeoutExpired):
                code = self._child.wait(grace)
        finally:
            self._kill(descendants)
        self._stderr_reader.join(1)
        return code

    def _descendants(self) -> list[psutil.Process]:
        with suppress(psutil.Error):
            if self._child.returncode is None:
                return list(psutil.Process(self._child.pid).children(recursive=True))
        return []

    def _detached(self) -> list[psutil.Process]:
        found = []
        for pid in psutil.pids():
            with suppress(psutil.Error, OSError):
                if (process := psutil.Process(pid)).environ().get(_MARK) == self._mark:
                    found.append(process)
        return found

    def _kill(self, descendants: list[psutil.Process]) -> None:
        if self._warden:
            self._warden.dismiss()
        # Killing the group stops orphans, but not descendants that have left the group.
        if sys.platform != "win32":
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._child.pid, signal.SIGKILL)
        self._child.kill()
        for descendant in (*descendants, *self._detached()):
            with suppress(psutil.Error):
                descendant.kill()
        self._child.wait()
        _running.discard(self)

    def _exchange_lines(self) -> None:
        stdin, stdout = self._child.stdin, self._child.stdout
        assert stdin and stdout  # noqa: PT018
        with BufferedReader(stdout) as answers, stdin:  # type: ignore[type-var]
            while request := self._requests.get():
                data, answer_due = request
                with suppress(OSError):  # it has exited, but its output can still be read
                    while data:
                        data = data[stdin.write(data) :]
                if answer_due:
                    self._lines.put(_next_line(answers))
            stdin.close()
            self._stderr_reader.join()  # keep stdout open while it may still write

    def _read_stderr(self) -> None:
        if not self._child.stderr:
            return
        with self._child.stderr as stderr:
            while chunk := stderr.read(2**16):
                text = chunk.replace(b"\0", b"")
                self._tail = (self._tail + text)[-_KEPT_BYTES:]
                self.stderr_bytes += len(chunk)
                if self.stderr_bytes > _MOST_STDERR:
                    self.flooded = True
                    self._lines.put(b"")
                    return
                if self._echo and text:
                    self._echo(text.decode(errors="replace"))
                if text != chunk:
                    self._stderr_flushed.set()
        if self._echo:
            self._echo("")


def run_to_end(
    command: Sequence[str], folder: str, seconds: float, cell: Cell | None = None
) -> tuple[int | None, str]:
    """Its exit code, or None if it took too long, and the first and last lines that it printed."""
    with TemporaryFile(dir=cell.folder if cell else None) as output:
        process = Process(command, folder, output=output, cell=cell)
        code = process.stop(seconds)
        if process.exceeded:
            raise LimitError(process.exceeded)
        output.seek(0)
        lines = output.read(_MOST_STDERR).decode(errors="replace").strip().splitlines()
    if len(lines) > _KEPT_LINES:
        lines[_KEPT_LINES // 2 : 1 - _KEPT_LINES // 2] = ["..."]
    return code, last_lines("\n".join(lines))


def last_lines(text: str) -> str:
    lines = _NOISE.sub("", text).rstrip().splitlines()[-_KEPT_LINES:]
    return "\n".join(printable(line.expandtabs(4)[:_KEPT_WIDTH]) for line in lines)


def split_command(command: str) -> list[str]:
    words = shlex.shlex(command, posix=True)
    words.whitespace_split, words.commenters = True, ""
    if sys.platform == "win32":
        words.escape = ""  # backslashes belong to paths
    try:
        return list(words)
    except ValueError as error:
        raise RedpegError(f"The command {quoted(command)} cannot be read: {error}.") from None


def _find_program(program: str, folder: str, path: str | None) -> str:
    """On the PATH, or else in the folder. `which` also finds npx.cmd on Windows."""
    on_path = shutil.which(program, path=path) if Path(program).name == program else None
    python = sys.executable if program in ("python", "python3", "py") else None
    return on_path or shutil.which(str(Path(folder, program))) or python or program


def _next_line(stream: IO[bytes]) -> bytes:
    """Blank lines are skipped, but count towards the length of the line after them."""
    line = bytearray()
    while len(line) < LONGEST_LINE and (part := stream.readline(LONGEST_LINE - len(line))):
        line += part
        if part.strip():
            return bytes(line)
    return bytes(line) if len(line) >= LONGEST_LINE else b""


@atexit.register
def kill_all() -> None:
    """Kill every bot of this process, and start no more."""
    _starting.acquire(timeout=5)
    for process in list(_running):
        process._kill(process._descendants())
