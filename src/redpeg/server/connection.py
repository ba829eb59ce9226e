"""One HTTP connection. uvicorn's own takes headers of any size, and waits for them for ever."""

import asyncio
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from redpeg.server.settings import Settings

_TOO_LARGE = (
    b"HTTP/1.1 431 Request Header Fields Too Large\r\n"
    b"content-length: 0\r\nconnection: close\r\n\r\n"
)
_MEGABYTE = 10**6


class Connection(HttpToolsProtocol):
    def __init__(self, settings: Settings, **options: Any) -> None:
        super().__init__(**options)
        self._settings = settings
        # How many more bytes may come without ending the headers or adding to the body.
        self._room = settings.header_bytes
        # Runs while a request is due, and has not all arrived.
        self._timer: asyncio.TimerHandle | None = None
        self._body_bytes = 0  # since it was started

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._start_timer()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_timer()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._start_timer()
        while True:
            part, data = data[: self._room], data[self._room :]
            self._room -= len(part)
            super().data_received(part)
            if not data or self.transport.is_closing() or self not in self.connections:
                return
            if not self._room:
                self.transport.write(_TOO_LARGE)
                self.transport.close()
                return

    def on_headers_complete(self) -> None:
        self._room = self._settings.header_bytes
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._room = self._settings.header_bytes
        self._body_bytes += len(body)
        # A games file may be sent over a slow line. One that has been refused gets no more time.
        if self._body_bytes >= _MEGABYTE and self.cycle and not self.cycle.response_complete:
            self._stop_timer()
            self._start_timer()
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._room = self._settings.header_bytes
        # uvicorn times an idle connection from its response, unless more data comes after that.
        if not (self.cycle and self.cycle.response_complete):
            self._stop_timer()
        super().on_message_complete()

    def handle_websocket_upgrade(self) -> None:
        self._stop_timer()
        super().handle_websocket_upgrade()

    def shutdown(self) -> None:
        if self._timer:
            self.transport.close()  # half a request is not waited for
        else:
            super().shutdown()

    def _start_timer(self) -> None:
        if self._timer is None:
            self._body_bytes = 0
            self._timer = self.loop.call_later(self._settings.request_seconds, self.transport.abort)

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None
