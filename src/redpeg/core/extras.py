"""What to say when an optional part is not installed."""

from redpeg.core.errors import RedpegError


def missing_extra(extra: str, purpose: str) -> RedpegError:
    """`purpose` opens the sentence: "PostgreSQL", "Running on Dask"."""
    return RedpegError(
        f'{purpose} needs the "{extra}" extra. In Redpeg\'s folder, run: pip install ".[{extra}]"',
        "missing_extra",
    )
