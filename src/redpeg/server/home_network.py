"""Opening a private server to the home network, and closing it, from the page of its owner.

A request from loopback may have come from anywhere, through a proxy or a tunnel. So the switch has
a loopback port of its own, which nothing forwards, and answers only to this server's own page.
"""

import asyncio
from collections.abc import Callable
from ipaddress import ip_address

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import request_response

from redpeg.core.errors import Code, RedpegError
from redpeg.messages import Message
from redpeg.server import addresses
from redpeg.server.listeners import Listeners, Protocols, bind
from redpeg.server.responses import Json, error_response
from redpeg.server.settings import LOOPBACK


async def find_switch(request: Request) -> Json:
    """Where the switch is, if there is one. Knowing that is no use from another device."""
    network: HomeNetwork | None = request.app.state.home_network
    here = network and request.scope["server"][0] != network.address
    return Json({"url": network.switch_url if network and here else None})


class HomeNetwork:
    def __init__(
        self,
        own: tuple[str, int],
        listeners: Listeners,
        protocols: Protocols,
        disconnect: Callable[[str], None],
    ) -> None:
        """`own` is where the server listens. `disconnect` ends all connections to an address."""
        host, self._port = own
        self._listeners, self._protocols, self._disconnect = listeners, protocols, disconnect
        pages = (addresses.url_of(name, self._port) for name in (host, "localhost"))
        self._origins = {page.removesuffix(":80") for page in pages}
        self._lock = asyncio.Lock()
        self.address: str | None = None
        """This machine's address on the network that it is open to."""
        self.switch = request_response(self._respond)
        self.switch_listener = bind(LOOPBACK, 0)
        self.switch_url = addresses.url_of(*self.switch_listener.getsockname())

    @property
    def url(self) -> str | None:
        return self.address and addresses.url_of(self.address, self._port)

    async def _respond(self, request: Request) -> Response:
        origin = request.headers.get("origin")
        if origin not in self._origins:
            return error_response(RedpegError(Message("error-bad-origin"), Code.BAD_ORIGIN))
        headers = {"access-control-allow-origin": origin, "cache-control": "no-store"}
        # An address on the internet is not a home network's.
        offered = [found for found in addresses.home_addresses() if not ip_address(found).is_global]
        asked = request.method, request.scope["path"]
        async with self._lock:
            if asked == ("POST", "/close") or self.address not in offered:
                self._close()
            if asked == ("POST", "/open"):
                try:
                    await self._open(request.query_params.get("address"), offered)
                except RedpegError as error:
                    return error_response(error, headers)
        return Json({"address": self.address, "addresses": offered}, headers=headers)

    async def _open(self, wanted: str | None, offered: list[str]) -> None:
        address = wanted or self.address or next(iter(offered), None)
        if address is None or address not in offered:
            raise RedpegError(Message("lan-no-network"))
        if address == self.address:
            return
        try:
            listener = bind(address, self._port)
        except OSError:
            raise RedpegError(Message("lan-cannot-open", address=address)) from None
        self._close()
        self.address = address
        await self._listeners.add(listener, self._protocols)

    def _close(self) -> None:
        if self.address:
            self._listeners.remove((self.address, self._port))
            self._disconnect(self.address)
            self.address = None
