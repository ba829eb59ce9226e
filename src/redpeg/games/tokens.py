"""Secrets. Only their digests are stored.

A seat's token is random. Its invite, short code and spectator key are derived from it one way, so
that its holder can be shown them again although the server keeps none of them.
"""

import hashlib
import hmac
import secrets
from base64 import urlsafe_b64encode

from redpeg.core.text import folded

CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # without 0, O, 1, I and L, which look alike
CODE_LENGTH = 8
_CYRILLIC_TWINS = str.maketrans("авезкмнрстух", "abe3kmhpctyx")  # alike as capitals


def new_token() -> str:
    return secrets.token_urlsafe(24)


def digest(secret: str) -> str:
    # The secrets are too random to guess, so a slow hash would add nothing.
    return hashlib.sha256(secret.encode("utf-8", "surrogatepass")).hexdigest()


def invite_of(token: str) -> str:
    return urlsafe_b64encode(_derive(token, "invite")).decode()


def watch_key_of(token: str) -> str:
    return urlsafe_b64encode(_derive(token, "watch")).decode()


def code_of(token: str, salt: str) -> str:
    """A code to read aloud, like KQ7M-3XTR."""
    number, code = int.from_bytes(_derive(token, f"code {salt}")), ""
    for _ in range(CODE_LENGTH):
        number, letter = divmod(number, len(CODE_LETTERS))
        code += CODE_LETTERS[letter]
    return f"{code[:4]}-{code[4:]}"


def code_digest(code: str) -> str:
    """One digest however the code was typed."""
    return digest(_plain_code(code))


def could_be_code(text: str) -> bool:
    return len(_plain_code(text)) == CODE_LENGTH


def word_digest(spelling: str, game_id: str) -> str:
    """It is slow to make, since people choose words."""
    typed = spelling.encode("utf-8", "surrogatepass")
    return hashlib.scrypt(typed, salt=game_id.encode(), n=2**14, r=8, p=1, dklen=32).hex()


def _plain_code(code: str) -> str:
    return "".join(filter(str.isalnum, folded(code))).translate(_CYRILLIC_TWINS)


def _derive(token: str, purpose: str) -> bytes:
    return hmac.digest(token.encode(), purpose.encode(), "sha256")[:18]
