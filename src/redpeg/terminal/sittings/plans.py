"""What a player asks to play."""

import re
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from redpeg.arena.entrants import Entrant, read_entrant
from redpeg.core.errors import RedpegError
from redpeg.core.rules import Rules
from redpeg.core.text import folded
from redpeg.core.turns import First

HUMAN = "human"
_LINK = re.compile(
    r"[<\"']?(?:(?P<scheme>https?)://)?(?P<place>[\w.\[\]:-]+(?:/[\w.~%-]+)*)/?#/"
    r"(?P<kind>join|seat|watch)/(?:(?P<id>[\w-]+)/)?(?P<secret>[\w-]+)/?[>\"'.]?",
    re.ASCII | re.IGNORECASE,
)


@dataclass(frozen=True)
class NewGame:
    rules: Rules
    bot: Entrant | None
    """None for two players at one keyboard."""
    first: First = "random"
    name: str | None = None
    seed: int | None = None


@dataclass(frozen=True)
class Link:
    """An invite to take a seat, or the way to a seat that is already yours."""

    address: str
    id: str
    """Empty in an invite by short code."""
    invite: str = field(default="", repr=False)
    token: str = field(default="", repr=False)
    name: str | None = None


def read_opponent(spec: str) -> Entrant | None:
    if folded(spec) == HUMAN:
        return None
    try:
        return read_entrant(spec)
    except RedpegError as error:
        if not spec.isalpha():
            raise
        raise RedpegError(f"{error} For two at this keyboard, give {HUMAN}.", error.code) from None


def read_link(text: str, name: str | None) -> Link:
    # An error never quotes the link, which holds a secret.
    parts = _LINK.fullmatch(text.strip()) if len(text) < 1000 else None
    kind = parts["kind"].lower() if parts else ""
    if kind == "watch":
        raise RedpegError("That link is for watching. Open it in a browser.", "bad_link")
    address = f"{(parts['scheme'] or 'http').lower()}://{parts['place']}" if parts else ""
    if not parts or not _is_address(address) or (kind == "seat" and not parts["id"]):
        raise RedpegError(
            "That is not a Redpeg link. Put the whole link in quotes, like "
            '"http://192.168.1.20:8765/#/join/...". To choose an opponent, use --vs.',
            "bad_link",
        )
    if kind == "seat":
        return Link(address, parts["id"], token=parts["secret"])
    return Link(address, parts["id"] or "", invite=parts["secret"], name=name)


def _is_address(address: str) -> bool:
    try:
        parts = urlsplit(address)
        return bool(parts.hostname and parts.hostname.encode("idna")) and parts.port != 0
    except ValueError:
        return False
