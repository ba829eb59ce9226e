"""What a player asks to play."""

import re
from dataclasses import dataclass, field
from ipaddress import ip_address
from urllib.parse import urlsplit

from redpeg.arena.entrants import Entrant, read_entrant
from redpeg.core.errors import Code, RedpegError
from redpeg.core.rules import Rules
from redpeg.core.text import folded
from redpeg.core.turns import NO_BONUS, Bonus, First
from redpeg.messages import Message

_PLACE = r"[<\"']?(?:(?P<scheme>https?)://)?(?P<place>[\w.\[\]:-]+(?:/[\w.~%-]+)*)/?"
_SERVER = re.compile(rf"{_PLACE}(?:#/?)?", re.ASCII | re.IGNORECASE)
_CODE = re.compile(r"([a-z0-9]{4})[- ]?([a-z0-9]{4})", re.ASCII | re.IGNORECASE)
_LINK = re.compile(
    rf"{_PLACE}#/"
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
    bonus: Bonus = NO_BONUS


@dataclass(frozen=True)
class NewInvite:
    """A new game on a server, for a friend to join."""

    address: str
    rules: Rules
    first: First = "random"
    name: str | None = None
    bonus: Bonus = NO_BONUS


@dataclass(frozen=True)
class Link:
    """An invite to take a seat, or a link to a seat that is already yours."""

    address: str
    id: str
    """Empty in an invite by short code."""
    invite: str = field(default="", repr=False)
    token: str = field(default="", repr=False)
    name: str | None = None


def read_opponent(spec: str) -> Entrant | None:
    if folded(spec) == "human":
        return None
    try:
        return read_entrant(spec)
    except RedpegError as error:
        if not spec.isalpha():
            raise
        raise RedpegError(
            Message("terminal-error-opponent", cause=error.message), error.code
        ) from None


def read_server(text: str) -> str:
    """A server's address. With no scheme, a bare name on the internet is taken to have TLS."""
    parts = _SERVER.fullmatch(text.strip()) if len(text) < 1000 else None
    if not parts or not _is_address(f"//{parts['place']}"):
        raise RedpegError(Message("terminal-error-bad-address"), Code.BAD_LINK)
    place = urlsplit(f"//{parts['place']}")
    usual = "http" if place.port or is_local(place.hostname or "") else "https"
    return f"{(parts['scheme'] or usual).lower()}://{parts['place']}"


def read_link(text: str, name: str | None, server: str | None = None) -> Link:
    """A link, which names its own server; or a short code, which needs `server`."""
    code = _CODE.fullmatch(text.strip())
    if code and server:
        return Link(server, "", invite="-".join(code.groups()).upper(), name=name)
    if code or (server and "#" not in text):
        raise RedpegError(Message("terminal-error-code"), Code.BAD_LINK)
    # An error never quotes the link, which holds a secret.
    parts = _LINK.fullmatch(text.strip()) if len(text) < 1000 else None
    kind = parts["kind"].lower() if parts else ""
    if kind == "watch":
        raise RedpegError(Message("terminal-error-watch-link"), Code.BAD_LINK)
    address = f"{(parts['scheme'] or 'http').lower()}://{parts['place']}" if parts else ""
    if not parts or not _is_address(address) or (kind == "seat" and not parts["id"]):
        raise RedpegError(Message("terminal-error-bad-link"), Code.BAD_LINK)
    if kind == "seat":
        return Link(address, parts["id"], token=parts["secret"])
    return Link(address, parts["id"] or "", invite=parts["secret"], name=name)


def is_local(host: str) -> bool:
    """Whether a host is on this machine or the home network."""
    try:
        return ip_address(host).is_private
    except ValueError:
        return "." not in host or host.endswith((".local", ".localhost"))


def _is_address(address: str) -> bool:
    try:
        parts = urlsplit(address)
        return bool(parts.hostname and parts.hostname.encode("idna")) and parts.port != 0
    except ValueError:
        return False
