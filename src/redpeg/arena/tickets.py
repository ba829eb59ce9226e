"""How a batch that is being played tells of its pace, and hears that the run is to stop.

Both go through small files, which reach a worker of any kind without a reply to wait for.
"""

import json
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from time import perf_counter

from redpeg.arena.players import Player, StoppedError

STOP = "stop"
_SECONDS = 0.25


@dataclass
class Pace:
    """Of one batch, so far."""

    games: int = 0
    seconds: float = 0.0
    thinking: dict[str, tuple[int, float]] = field(default_factory=dict)
    """Each bot's moves, and the seconds that they took."""


@dataclass(frozen=True)
class Ticket:
    folder: str
    """Empty if nobody is watching."""
    number: int

    @property
    def path(self) -> Path:
        return Path(self.folder, str(self.number))

    def read(self) -> Pace:
        try:
            return Pace(**json.loads(self.path.read_bytes()))
        except (OSError, ValueError):  # it has not begun
            return Pace()

    @property
    def is_stopped(self) -> bool:
        return bool(self.folder) and Path(self.folder, STOP).exists()

    @contextmanager
    def playing(self, players: Mapping[str, Player], pace: Pace) -> Iterator[None]:
        """Keeps `pace` up to date, but for its games. If the run stops, the block ends early."""
        began, ended = perf_counter(), threading.Event()

        def publish() -> None:
            pace.seconds = perf_counter() - began
            pace.thinking = {name: (p.timed_moves, p.seconds) for name, p in players.items()}
            with suppress(OSError):  # a Dask worker need not share a folder for built-in bots
                draft = self.path.with_suffix(".draft")
                draft.write_text(json.dumps(asdict(pace)), "utf-8")
                draft.replace(self.path)

        def keep_in_touch() -> None:
            while not ended.wait(_SECONDS):
                publish()
                for player in players.values() if self.is_stopped else ():
                    player.interrupt()

        if not self.folder:
            yield
            return
        thread = threading.Thread(target=keep_in_touch, daemon=True)
        thread.start()
        try:
            with suppress(StoppedError):
                yield
        finally:
            ended.set()
            thread.join()
            publish()
