"""What Redpeg raises for bad input."""


class RedpegError(Exception):
    """Bad input or an illegal move. `str(error)` is for people; `code` is for programs."""

    code = "bad_input"

    def __init__(self, message: str, code: str | None = None) -> None:
        super().__init__(message)
        if code is not None:
            self.code = code


class NotationError(RedpegError):
    """Text that does not spell a square or an answer."""

    code = "bad_notation"


class RulesError(RedpegError):
    """Rules that no game can be played by."""

    code = "bad_rules"
    # The rule at fault, and the number of the ship, so that a file's reader can find the line.
    _key: str | None = None
    _ship: int | None = None


class FleetError(RedpegError):
    """A fleet that the rules do not allow."""

    code = "bad_fleet"


class IllegalShotError(RedpegError):
    """A well-spelt shot that cannot be fired: `off_grid`, `already_fired` or `game_over`."""

    code = "illegal_shot"


def game_over() -> IllegalShotError:
    return IllegalShotError("The game is over.", "game_over")


def cause_of(error: OSError) -> str:
    """Why a file could not be used. A folder that cannot be made says only "File exists"."""
    if isinstance(error, FileExistsError):
        return f"{error.filename} is a file, not a folder"
    return error.strerror or str(error)
