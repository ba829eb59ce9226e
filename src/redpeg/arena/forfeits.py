"""Why a bot lost a game without being sunk."""

import textwrap
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from redpeg.core.errors import Code, RedpegError
from redpeg.core.text import counted

NO_BOT = "no_bot"
"""The cause for a file that runs but holds no bot, such as a helper module."""
_MOST_CAUSES = 20


class Fault(StrEnum):
    LOAD = "load"  # it could not be built or loaded
    CRASH = "crash"
    TIMEOUT = "timeout"
    FLOOD = "flood"
    LIMIT = "limit"  # confined, it used too much memory or disk, or too many processes
    PROTOCOL = "protocol"  # its output was not an answer
    ILLEGAL = "illegal"
    WITHDRAWN = "withdrawn"  # the game was not played, because of earlier faults


@dataclass(frozen=True)
class Forfeit:
    """One forfeit, or the first of several with the same cause."""

    fault: Fault
    reason: str
    stderr: str = ""
    games: int = 1
    cause: str = ""
    """What tells it from others with the same fault, such as "off_grid". By default, the fault."""
    remedy: str = ""

    def __post_init__(self) -> None:
        object.__setattr__(self, "cause", self.cause or self.fault.value)

    def to_dict(self) -> dict[str, Any]:
        return vars(self) | {"fault": self.fault.value}

    def describe(self, lead: str = "") -> str:
        lines = [_wrapped(lead + self.reason)]
        if self.stderr:
            lines.append(textwrap.indent(self.stderr, "    | ", lambda _: True))
        if self.remedy:
            lines.append(_wrapped(f"Remedy: {self.remedy}", "    "))
        return "\n".join(lines)


class ForfeitError(RedpegError):
    """A bot has lost this game by its own fault."""

    code = Code.FORFEIT

    def __init__(self, name: str, forfeit: Forfeit) -> None:
        super().__init__(f"{name} forfeits. {forfeit.reason}")
        self.forfeit = forfeit


class Forfeits:
    """A count and the first example of each cause. Its size does not grow with the run."""

    def __init__(self) -> None:
        self._by_cause: dict[tuple[Fault, str], Forfeit] = {}

    def add(self, *forfeits: Forfeit) -> None:
        for forfeit in forfeits:
            key = forfeit.fault, forfeit.cause
            if key not in self._by_cause and len(self._by_cause) >= _MOST_CAUSES:
                key = forfeit.fault, "other"
            first = self._by_cause.get(key) or replace(forfeit, games=0, cause=key[1])
            self._by_cause[key] = replace(first, games=first.games + forfeit.games)

    @property
    def causes(self) -> list[Forfeit]:
        return list(self._by_cause.values())

    @property
    def games(self) -> int:
        return sum(forfeit.games for forfeit in self.causes)

    def to_list(self) -> list[dict[str, Any]]:
        """Each fault with its count and first example, and its `causes` in the same form."""
        faults: dict[Fault, dict[str, Any]] = {}
        for forfeit in self.causes:
            first = {"fault": forfeit.fault.value, "reason": forfeit.reason}
            entry = faults.setdefault(
                forfeit.fault, first | {"stderr": forfeit.stderr, "games": 0, "causes": []}
            )
            entry["games"] += forfeit.games
            entry["causes"].append(forfeit.to_dict())
        return list(faults.values())

    def describe(self, name: str, verb: str = "forfeited") -> str:
        """Empty if there are none."""
        causes = [f.describe(f"{counted(f.games, 'game')}: ") for f in self.causes]
        heading = f"{name} {verb} {counted(self.games, 'game')}."
        return "\n".join([heading, *causes]) if causes else ""


def describe_faults(name: str, forfeits: Forfeits, warnings: Forfeits) -> list[str]:
    parts = [forfeits.describe(name), warnings.describe(name, "failed in game_over after")]
    return list(filter(None, parts))


def _wrapped(text: str, indent: str = "  ") -> str:
    return textwrap.fill(
        text,
        80,
        initial_indent=indent,
        subsequent_indent=indent,
        break_on_hyphens=False,
        break_long_words=False,
    )
