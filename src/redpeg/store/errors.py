"""How a read or a write can fail."""

from redpeg.core.errors import RedpegError


class StoreError(RedpegError):
    """The database could not be opened, or did not confirm a read or a write."""

    code = "store_failed"


class ConflictError(RedpegError):
    """The log is not as the writer last read it: read it again, then decide again."""

    code = "conflict"

    def __init__(self) -> None:
        super().__init__("The game changed at the same moment. Please try again.")
