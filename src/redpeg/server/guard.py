"""What every request passes first: the Host, Origin and size checks, and the security headers."""

from collections.abc import Mapping
from functools import lru_cache
from urllib.parse import urlsplit

from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.types import Message as AsgiMessage

from redpeg.core.errors import Code, RedpegError
from redpeg.messages import Message
from redpeg.server.language import reader, wording_for
from redpeg.server.limits import client_address
from redpeg.server.responses import error_response
from redpeg.server.settings import LOOPBACK, Settings, is_loopback

_POLICY = (
    b"default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; "
    b"form-action 'self'; frame-ancestors 'none'"
)
# The home network's switch, whose port changes at each start while the page stays open.
_SWITCH_POLICY = f"; connect-src 'self' http://{LOOPBACK}:*".encode()
_CSP, _NO_SNIFFING = b"content-security-policy", (b"x-content-type-options", b"nosniff")
_API_HEADERS = [(_CSP, _POLICY), _NO_SNIFFING, (b"cache-control", b"no-store")]
_PAGE_HEADERS = [
    _NO_SNIFFING,
    (b"cache-control", b"no-cache"),
    (b"referrer-policy", b"same-origin"),
]


class Guard:
    def __init__(self, app: ASGIApp, settings: Settings, larger: Mapping[str, int]) -> None:
        """`larger` has the paths that take a larger body than the rest, with their limits."""
        self._app, self._settings, self._larger = app, settings, larger
        self._public_name = urlsplit(settings.public_url or "").hostname
        self._any_host = not settings.loopback_only
        policy = _POLICY + _SWITCH_POLICY if settings.private else _POLICY
        self._page_headers = [(_CSP, policy), *_PAGE_HEADERS]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        headers: dict[bytes, bytes] = dict(scope["headers"])
        added = _API_HEADERS if scope["path"].startswith("/api/") else self._page_headers

        async def send_with_headers(message: AsgiMessage) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), *added]
            await send(message)

        limit = self._larger.get(scope["path"], self._settings.body_bytes)
        refusal = self._refusal(scope, headers, limit)
        client_address.set(scope["client"][0] if scope.get("client") else "")
        reader.set(wording_for(headers.get(b"accept-language"), headers.get(b"row-letters")))
        if scope["type"] == "websocket":
            await (
                send({"type": "websocket.close"}) if refusal else self._app(scope, receive, send)
            )
        elif refusal:
            await error_response(refusal)(scope, receive, send_with_headers)
        else:
            measured = b"content-length" in headers and b"transfer-encoding" not in headers
            await self._app(scope, receive if measured else _cut(receive, limit), send_with_headers)

    def _refusal(self, scope: Scope, headers: dict[bytes, bytes], limit: int) -> RedpegError | None:
        host = headers.get(b"host", b"").decode("latin-1").lower()
        # Otherwise a web site could point its own name at 127.0.0.1, and read a private server.
        if not (self._any_host or _is_own_name(host, self._public_name) or _from_home(scope)):
            return RedpegError(Message("error-bad-host"), Code.BAD_HOST)
        # A browser names the site that a socket or a write comes from; other clients send nothing.
        if b"origin" in headers and scope.get("method") not in ("GET", "HEAD"):
            origin = headers[b"origin"].decode("latin-1").lower()
            if origin not in (f"http://{host}", f"https://{host}", self._settings.public_url):
                return RedpegError(Message("error-bad-origin"), Code.BAD_ORIGIN)
        length = headers.get(b"content-length", b"")
        if length.isdigit() and int(length[:20]) > limit:
            return _too_large(limit)
        return None


def _cut(receive: Receive, limit: int) -> Receive:
    """Refuse a body of unstated length once it passes the limit."""
    size = 0

    async def counting() -> AsgiMessage:
        nonlocal size
        message = await receive()
        size += len(message.get("body", b""))
        if size > limit:
            raise _too_large(limit)
        return message

    return counting


def _too_large(limit: int) -> RedpegError:
    return RedpegError(Message("error-request-too-large", bytes=limit), Code.TOO_LARGE)


def _from_home(scope: Scope) -> bool:
    """Whether a request came to the address that the owner has opened to the home network."""
    network = scope["app"].state.home_network
    return network is not None and scope["server"][0] == network.address


@lru_cache(maxsize=64)
def _is_own_name(host: str, public_name: str | None) -> bool:
    try:
        name = urlsplit(f"//{host}").hostname
    except ValueError:
        return False
    return name is not None and "@" not in host and (is_loopback(name) or name == public_name)
