"""An HTTP route for each of the service's operations."""

import re
from collections.abc import Hashable

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from redpeg.core.errors import Code, RedpegError
from redpeg.messages import Message
from redpeg.server.addresses import friend_url, own_url
from redpeg.server.context import Context
from redpeg.server.language import reader
from redpeg.server.limits import RateLimit, client
from redpeg.server.progress import with_progress
from redpeg.server.responses import JSON, Json
from redpeg.service.lobby import DEVICE_KEPT_SECONDS
from redpeg.service.operations.call import Allowance, Call
from redpeg.service.operations.operation import Operation
from redpeg.service.players.devices import Device

_DEVICE_COOKIE, _SEAT_COOKIE = "redpeg_device", "redpeg_seat"


def route_for(operation: Operation) -> Route:
    async def respond(request: Request) -> Response:
        call, body = _HttpCall(request), await request.body() if operation.body else b""
        if body and operation.body is not bytes:
            _require_json(request)
        address = request.path_params
        if request.scope["query_string"]:
            address = {**request.query_params, **address}
        work = operation.perform(call, address, body)
        if operation.slow:
            return await with_progress(request, call, work)
        answer, kind = await work, operation.media_type
        response = Json(answer) if kind == JSON else Response(answer, media_type=kind)
        call.set_cookie(response)
        return response

    return Route(operation.path, respond, methods=[operation.method])


def _require_json(request: Request) -> None:
    media_type = request.headers.get("content-type", "").partition(";")[0]
    if not media_type.strip().lower().endswith("json"):
        advice = f"Send the body as JSON, with the header Content-Type: {JSON}."
        raise RedpegError(advice, Code.BAD_REQUEST)


class _HttpCall(Call):
    _keeps_device = False

    def __init__(self, request: Request) -> None:
        self._request = request
        self._context: Context = request.app.state.context
        super().__init__(self._context.service, request.headers)

    @property
    def language(self) -> str:
        return reader.get().language

    def spend(self, allowance: Allowance, amount: int = 1, by: Hashable = None) -> None:
        limit: RateLimit = getattr(self._context.limits, allowance)
        limit.spend(by or client(), amount)

    @property
    def client(self) -> str:
        return client()

    def friend_address(self) -> str | None:
        return friend_url(self._context.settings, self._request)

    def own_address(self) -> str:
        return own_url(self._request)

    @property
    def device(self) -> Device:
        return Device.of_browser(self._device_secret())

    def keep_device(self) -> bool:
        self._keeps_device = True
        return self._request.cookies.get(_DEVICE_COOKIE) == self._device_secret()

    def remembered_seat(self) -> str:
        return self._request.cookies.get(_SEAT_COOKIE, "")

    def set_cookie(self, response: Response) -> None:
        """Safari erases what a page stores after a week unvisited, but keeps a server's cookie."""
        # With no path it goes to the folder of /api/device, which a proxy may have moved.
        if self._keeps_device and self._request.scope["path"] == "/api/device":
            response.set_cookie(
                _DEVICE_COOKIE,
                self._device_secret(),
                DEVICE_KEPT_SECONDS,
                path=None,
                secure=self._request.url.scheme == "https",
                httponly=True,
                samesite="strict",
            )

    def _device_secret(self) -> str:
        """The page makes it up, and sends it in a header until it is sure of the cookie.

        Any server takes any such secret, so two on one host can share the cookie.
        """
        for secret in (
            self._request.cookies.get(_DEVICE_COOKIE),
            self._headers.get("device-secret"),
        ):
            if secret and re.fullmatch("[0-9a-f]{32}", secret):
                return secret
        raise RedpegError(Message("error-no-device"), Code.NO_DEVICE)
