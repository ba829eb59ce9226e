"""What a player can type. Both games take the same words."""

import re
from collections.abc import Sequence
from itertools import count
from pathlib import Path
from typing import NamedTuple, Self

from redpeg.core.errors import NotationError, RedpegError
from redpeg.core.squares import Square
from redpeg.core.text import printable
from redpeg.games.match.commands import REACTIONS
from redpeg.messages import Message
from redpeg.terminal.language import bare, looks_like_square, read_square, worded, wording
from redpeg.terminal.seats.seat import Seat
from redpeg.terminal.vocabulary import command_named

_LONGEST_PHRASE = 4
_BETWEEN_SQUARES = re.compile(r"(?<=\d)[\s,;]+(?=[^\W\d_]\W{0,3}\d)")


class Command(NamedTuple):
    """A typed line, by the command that it starts with."""

    word: str
    """In English. It is empty if the line starts with no command."""
    rest: str
    line: str

    @classmethod
    def read(cls, line: str) -> Self:
        words, line = line.split(), line.strip()
        if line == "?":
            return cls("help", "", line)
        if not looks_like_square(
            _BETWEEN_SQUARES.split(line.rstrip(".!"))[0]
        ):  # "y 4" is not a yes
            for length in range(min(len(words), _LONGEST_PHRASE), 0, -1):
                if bare(words[length - 1]) and (name := command_named("".join(words[:length]))):
                    return cls(name, " ".join(words[length:]), line)
        return cls("", "", line)

    @classmethod
    def of(cls, word: str) -> Self:
        """What a key stands for."""
        return cls(word, "", word)

    @classmethod
    def at(cls, square: Square) -> Self:
        return cls("", "", wording().square(square))

    @property
    def square(self) -> Square | None:
        """The square, if the line is one. "Fire D-4" and "D-4." will do."""
        try:
            return read_square(self._target)
        except NotationError:
            return None

    @property
    def squares(self) -> list[Square]:
        """The squares, if the line has nothing else: "a1 b2, c3"."""
        if square := self.square:
            return [square]
        try:
            return list(dict.fromkeys(map(read_square, _BETWEEN_SQUARES.split(self._target))))
        except NotationError:
            return []

    def check_letter(self) -> None:
        """Says why a letter and a number are not a square."""
        for part in filter(looks_like_square, _BETWEEN_SQUARES.split(self._target)):
            read_square(part)

    @property
    def _target(self) -> str:
        return (self.rest if self.word == "fire" else self.line).rstrip(".!")


async def fire(seat: Seat, squares: Sequence[Square], spare_water: bool = True) -> None:
    """One at a time, each answered before the next."""
    seat.view.check_salvo(squares)
    for index, square in enumerate(squares):
        if index and not seat.view.your_turn:  # the last ship has sunk
            return
        if spare_water:
            seat.view.check_not_water(square)
        await seat.fire(square)


async def say(seat: Seat, typed: str) -> Message:
    """Send one of the fixed reactions to a friend."""
    if not seat.view.against_friend:
        raise RedpegError(Message("terminal-error-no-friend"))
    shown = {name: worded(Message(f"reaction-{name}")) for name in REACTIONS}
    wanted = next((n for n in REACTIONS if bare(typed) in (bare(n), bare(shown[n]))), None)
    if wanted is None:
        choices = [" ".join(re.findall(r"\w+(?:\S\w+)*", words)) for words in shown.values()]
        raise RedpegError(Message("terminal-error-reaction", choices=choices))
    await seat.react(wanted)
    return Message("game-said-by", name=Message("game-you"), words=shown[wanted])


async def save(seat: Seat, file: str) -> Message:
    """Write the record to a new file. One that exists is never replaced."""
    record = await seat.record()
    spare_names = (f"redpeg-game-{number}.txt" for number in count(1))
    for name in [file.strip("\"'")] if file else spare_names:
        shown = printable(name)
        try:
            with Path(name).expanduser().open("x", encoding="utf-8") as out:
                out.write(record)
        except FileExistsError:
            continue
        except OSError as error:
            failure = Message("terminal-error-cannot-write", file=shown, cause=error.strerror)
            raise RedpegError(failure) from None
        except (ValueError, RuntimeError):
            raise RedpegError(Message("terminal-error-file-name", file=shown)) from None
        return Message("terminal-saved", file=shown)
    raise RedpegError(Message("terminal-error-file-exists", file=printable(file)))
