"""What the solver raises."""

from typing import Any

from redpeg.core.errors import RedpegError
from redpeg.core.reports import Report


class ImpossibleError(RedpegError):
    """Answers that no layout fits. `report` is the first to make it so; `shot` is its index."""

    code = "impossible"

    def __init__(self, shot: int, report: Report) -> None:
        before = " and the answers before it" if shot else ""
        super().__init__(
            f'{whereabouts(shot, report)}: "{report.square} {report}" cannot be true. '
            f"No layout of the fleet fits it{before}."
        )
        self.shot, self.report = shot, report

    def __reduce__(self) -> tuple[Any, ...]:
        return ImpossibleError, (self.shot, self.report)


def whereabouts(shot: int, report: Report) -> str:
    """How an error points at a shot."""
    return f"Shot {shot + 1}" if report.line is None else f"Line {report.line} (shot {shot + 1})"
