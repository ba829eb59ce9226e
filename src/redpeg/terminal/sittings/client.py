"""Requests to a server, and its live socket."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import suppress
from ipaddress import ip_address
from typing import Any
from urllib.parse import urlsplit

import httpx
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from redpeg.core.errors import RedpegError
from redpeg.terminal.position import shown, understanding

ANSWER_SECONDS = 15
PING_SECONDS = 4.0


class UnreachableError(RedpegError):
    """No answer came, so the request may or may not have been carried out."""

    code = "unreachable"


class Client:
    def __init__(self, address: str) -> None:
        self._address = address
        self._direct = _is_nearby(urlsplit(address).hostname or "")
        self._http = httpx.AsyncClient(timeout=ANSWER_SECONDS, trust_env=not self._direct)

    async def close(self) -> None:
        await self._http.aclose()

    async def ask(
        self, method: str, path: str, body: object = None, *, token: str = "", key: str = ""
    ) -> Any:
        """One try. Gives the answer's JSON, or else its text."""
        headers = {"Authorization": token and f"Bearer {token}", "Idempotency-Key": key}
        try:
            answer = await self._http.request(
                method,
                f"{self._address}/api{path}",
                json=body,
                headers={name: value for name, value in headers.items() if value},
            )
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise self._unreachable(error) from None
        if answer.is_server_error:
            raise self._unreachable(f"it answered {answer.status_code}")
        with understanding():
            if answer.is_success:
                is_json = "json" in answer.headers.get("Content-Type", "")
                return answer.json() if is_json else answer.text
            fault = answer.json()["error"]
            refusal = RedpegError(shown(fault["message"]), shown(fault["code"]))
        raise refusal

    async def listen(self, game_id: str, token: str) -> AsyncIterator[Any]:
        """Views and pongs as they come, until the socket dies, if only in silence."""
        url = f"ws{self._address.removeprefix('http')}/api/games/{game_id}/live"
        try:
            async with connect(
                url, proxy=None if self._direct else True, ping_interval=None, close_timeout=0.5
            ) as socket:
                await socket.send(json.dumps({"token": token}))
                while True:
                    yield json.loads(await _next_message(socket))
        except (OSError, ValueError, WebSocketException) as error:
            raise self._unreachable(error) from None

    def _unreachable(self, cause: object) -> UnreachableError:
        why = shown(str(cause) or "it did not answer").rstrip(".")
        return UnreachableError(f"Cannot reach {self._address}: {why}.")


async def _next_message(socket: ClientConnection) -> str | bytes:
    with suppress(TimeoutError):
        async with asyncio.timeout(PING_SECONDS):
            return await socket.recv()
    async with asyncio.timeout(2 * PING_SECONDS):
        await socket.send('{"type": "ping"}')
        return await socket.recv()


def _is_nearby(host: str) -> bool:
    """Whether a host is on this machine or the home network, where no proxy could reach it."""
    try:
        return ip_address(host).is_private
    except ValueError:
        return "." not in host or host.endswith((".local", ".localhost"))
