"""What Redpeg raises for bad input, and the one list of error codes."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum, auto

from redpeg.messages import Message


class Code(StrEnum):
    """What went wrong, for programs. A code's value is its name in lower case."""

    # Text, rules and fleets
    BAD_INPUT = auto()  # anything that has no code of its own
    BAD_NOTATION = auto()  # not a result, or not a ship of this fleet
    BAD_SQUARE = auto()
    BAD_ANSWER = auto()  # says more or less than the rules have a player say
    BAD_RULES = auto()
    BAD_FLEET = auto()
    BAD_PLAYER = auto()  # neither 0 nor 1

    # Shots
    ILLEGAL_SHOT = auto()
    OFF_GRID = auto()
    ALREADY_FIRED = auto()
    NOT_STARTED = auto()  # a fleet is still to be placed
    NOT_YOUR_TURN = auto()
    GAME_OVER = auto()

    # Matches
    NO_GAME = auto()
    BAD_TOKEN = auto()
    BAD_INVITE = auto()
    BAD_CODE = auto()  # a short code that is wrong or has expired
    BAD_WORD = auto()  # a seat's secret word that is wrong, or was never set
    SEAT_TAKEN = auto()
    SPECTATOR = auto()  # a spectator tried to play
    FLEET_CONFIRMED = auto()
    HINTS_OFF = auto()
    CANNOT_CLAIM = auto()
    NOT_OVER = auto()
    NO_RECORD = auto()
    NO_REMATCH = auto()
    UNKNOWN_REACTION = auto()

    # Games at the table
    WRONG_MOVE = auto()  # this kind of game has no such move
    NOT_CALLED = auto()  # an answer to a shot that was not fired
    CANNOT_BE_TRUE = auto()  # no fleet could have given these answers

    # The solver and bots
    IMPOSSIBLE = auto()  # no layout fits
    BAD_WEIGHTS = auto()
    WARMING_UP = auto()  # the solver is not loaded yet: ask again
    UNKNOWN_BOT = auto()
    BAD_BOT = auto()  # an outside bot could not start a game
    BAD_MESSAGE = auto()  # not the bot protocol
    FORFEIT = auto()
    UNKNOWN_STYLE = auto()
    IMPOSSIBLE_STYLE = auto()  # these rules allow no fleet of that style

    # Files
    BAD_LINE = auto()
    NOT_TEXT = auto()
    TOO_LARGE = auto()  # a file or a request
    UNREADABLE = auto()
    UNWRITABLE = auto()
    MISSING_EXTRA = auto()  # an optional package is not installed

    # The store
    STORE_FAILED = auto()  # a read or a write was not confirmed: send it again
    CONFLICT = auto()  # the game moved on meanwhile
    TOO_NEW = auto()  # saved by a later release
    DAMAGED = auto()  # a game's log cannot be replayed

    # A device's players
    NO_DEVICE = auto()  # the request has no cookie that says whose it is
    NO_PLAYER = auto()
    DEVICE_FULL = auto()

    # HTTP, from the server
    BAD_JSON = auto()
    BAD_REQUEST = auto()
    BAD_HOST = auto()
    BAD_ORIGIN = auto()
    BAD_METHOD = auto()
    NOT_FOUND = auto()
    TOO_MANY = auto()  # over a limit: wait, then ask again

    # HTTP, from the terminal as a client
    BAD_LINK = auto()
    BAD_SERVER = auto()  # its response is not Redpeg's
    UNREACHABLE = auto()  # also from the static site, when a download fails


class RedpegError(Exception):
    """Bad input or an illegal move. `str(error)` is for people; `code` is for programs."""

    code: str = Code.BAD_INPUT

    def __init__(self, message: Message | str, code: str | None = None) -> None:
        """What a player may meet is a `Message`. What only a programmer will, is English."""
        super().__init__(message)
        self.message = message
        if code is not None:
            self.code = code


class NotationError(RedpegError):
    """Text that does not spell a square or an answer."""

    code = Code.BAD_NOTATION


class RulesError(RedpegError):
    """Rules that no game can be played by."""

    code = Code.BAD_RULES
    _rule = ""
    _ship = 0


@contextmanager
def blame(rule: str, ship: int = 0) -> Iterator[None]:
    """Marks a `RulesError` raised inside with its rule, so that a file's reader finds the line."""
    try:
        yield
    except RulesError as error:
        error._rule, error._ship = rule, error._ship or ship
        raise


def blamed(error: RulesError) -> tuple[str, int]:
    """The rule at fault, and the ship's number from 1, or 0 if no one ship is at fault."""
    return error._rule, error._ship


class FleetError(RedpegError):
    """A fleet that the rules do not allow."""

    code = Code.BAD_FLEET


class IllegalShotError(RedpegError):
    """A well-spelt shot that cannot be fired: `off_grid`, `already_fired` or `game_over`."""

    code = Code.ILLEGAL_SHOT


class DetailedError(RedpegError):
    """An error that has more for a client than its code and message."""

    def __init__(self, message: Message, code: Code, **details: object) -> None:
        super().__init__(message, code)
        self.details = details


def details_of(error: RedpegError) -> dict[str, object]:
    return error.details if isinstance(error, DetailedError) else {}


def game_over() -> IllegalShotError:
    return IllegalShotError(Message("error-game-over"), Code.GAME_OVER)


def cause_of(error: OSError) -> str:
    """Why a file could not be used. A folder that cannot be made says only "File exists"."""
    if isinstance(error, FileExistsError):
        return f"{error.filename} is a file, not a folder"
    return error.strerror or str(error)


def missing_extra(extra: str, purpose: str) -> RedpegError:
    """An optional part is not installed. `purpose` opens the sentence: "Running on Dask"."""
    return RedpegError(
        f'{purpose} needs the "{extra}" extra. In Redpeg\'s folder, run: pip install ".[{extra}]"',
        Code.MISSING_EXTRA,
    )
