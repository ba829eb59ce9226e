"""One seed for a run, and from it seeds that tell nothing of it or of each other."""

import hashlib
import secrets
from dataclasses import dataclass

_DIGITS = 15  # the most that JSON readers and spreadsheets keep exactly
_STRETCH = 200_000


def fresh_seed() -> int:
    """A seed too long to guess."""
    shortest: int = 10 ** (_DIGITS - 1)
    return shortest + secrets.randbelow(9 * shortest)


def guessable(seed: int) -> bool:
    return abs(seed) < 10**10


@dataclass(frozen=True)
class Seeds:
    """Workers are sent this key, and bots only what it hashes to."""

    key: bytes

    @classmethod
    def of_run(cls, seed: int) -> "Seeds":
        # Slow on purpose: a bot could test guesses at the run's seed against its own.
        return cls(hashlib.pbkdf2_hmac("sha256", str(seed).encode(), b"redpeg arena", _STRETCH))

    def wide(self, *labels: int | str) -> int:
        digest = hashlib.blake2b(repr(labels).encode(), key=self.key, digest_size=16).digest()
        return int.from_bytes(digest)

    def for_bot(self, *labels: int | str) -> int:
        """31 bits, which every language's integers and generators take."""
        return self.wide(*labels) % 2**31
