"""What a player can type. Both games take the same words."""

import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import NamedTuple

from redpeg.core.errors import NotationError, RedpegError
from redpeg.core.squares import Square
from redpeg.core.text import folded, listed, printable
from redpeg.matches.wishes import REACTIONS
from redpeg.terminal.sittings.sitting import Sitting

_ALSO = {"?": "help", "q": "quit", "exit": "quit", "grids": "grid", "board": "grid", "y": "yes"}


class Command(NamedTuple):
    """A typed line, by its first word."""

    word: str
    rest: str
    line: str

    @classmethod
    def read(cls, line: str) -> "Command":
        first, _, rest = " ".join(line.split()).partition(" ")
        return cls(_ALSO.get(folded(first), folded(first)), rest.strip(), line.strip())

    @property
    def square(self) -> Square | None:
        """The square, if the line is one. "Fire D-4" and "D-4." will do."""
        try:
            return Square.parse((self.rest if self.word == "fire" else self.line).rstrip(".!"))
        except NotationError:
            return None


async def say(sitting: Sitting, words: str) -> str:
    """Send one of the fixed reactions to a friend."""
    if sitting.position.mode != "friend":
        raise RedpegError("There is nobody far away to say it to.")
    wanted = "-".join(re.findall(r"\w+", folded(words)))
    if wanted not in REACTIONS:
        choices = (name.replace("-", " ") for name in REACTIONS)
        raise RedpegError(f"Type say, then {listed(choices, 'or')}.")
    await sitting.react(wanted)
    return f"You say: {REACTIONS[wanted]}"


async def save(sitting: Sitting, file: str) -> str:
    """Write the record to a new file. One that exists is never replaced."""
    record = await sitting.record()
    for name in [file.strip("\"'")] if file else _spare_names():
        try:
            path = Path(name).expanduser()
            with path.open("x", encoding="utf-8") as out:
                out.write(record)
        except FileExistsError:
            continue
        except (OSError, ValueError, RuntimeError) as error:
            cause = getattr(error, "strerror", None) or "that is not a file's name"
            raise RedpegError(
                f"Cannot write {printable(name)}: {cause}. Type save and another name."
            ) from None
        return f"Saved the record as {printable(name)}. Try: redpeg review {printable(name)}"
    raise RedpegError(f"{printable(file)} already exists. Type save and another name.")


def _spare_names() -> Iterator[str]:
    return (f"redpeg-game-{number}.txt" for number in count(1))
