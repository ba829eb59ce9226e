"""Running the application on a port until told to stop."""

import asyncio
import ctypes
import gc
import logging
import platform
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import uvicorn
from starlette.applications import Starlette
from starlette.types import ASGIApp
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from redpeg.server.connection import Connection
from redpeg.server.context import Context
from redpeg.server.home_network import HomeNetwork
from redpeg.server.listeners import Listeners, Protocols
from redpeg.server.settings import Settings

_PING_SECONDS = 10
_SHUTDOWN_SECONDS = 5
_WARM_UP_DELAY = 1  # the first page is served before the solver's imports compete with it


def run(
    app: Starlette, settings: Settings, listener: socket.socket, ready: Callable[[Context], None]
) -> None:
    """Serve until SIGINT or SIGTERM, then finish the requests in hand and close the database."""
    server = _Server(app, settings)

    async def serve() -> None:
        async with app.router.lifespan_context(app):
            context: Context = app.state.context
            await server.accept_on(listener)
            ready(context)
            if settings.warm_up:
                load_solver = context.service.workers.load_solver
                asyncio.get_running_loop().call_later(_WARM_UP_DELAY, load_solver)
            await server.serve(sockets=[])

    # uvicorn raises the signal again when it has stopped, which must not cut the closing short.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, server.handle_exit)
    logging.getLogger("uvicorn.error").addFilter(_is_not_cancellation)
    _allow_many_sockets()
    _tune_interpreter()
    with listener, asyncio.Runner(loop_factory=server.config.get_loop_factory()) as runner:
        runner.run(serve())


class _Server(uvicorn.Server):
    """uvicorn, with listeners that can come and go as it runs."""

    def __init__(self, app: Starlette, settings: Settings) -> None:
        super().__init__(_config(app, settings))
        self._app, self._settings, self._listeners = app, settings, Listeners()

    async def accept_on(self, listener: socket.socket) -> None:
        own, protocols = listener.getsockname()[:2], self._protocols(self.config)
        if self._settings.private:
            network = HomeNetwork(own, self._listeners, protocols, self._disconnect)
            switch = self._protocols(_config(network.switch, self._settings, sockets=False))
            await self._listeners.add(network.switch_listener, switch)
            self._app.state.home_network = network
        await self._listeners.add(listener, protocols)

    async def on_tick(self, counter: int) -> bool:
        await self._listeners.reopen_failed()
        return await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._listeners.close()
        await super().shutdown(sockets)

    def _protocols(self, config: uvicorn.Config) -> Protocols:
        state = self.server_state
        return partial(Connection, self._settings, config=config, server_state=state, app_state={})

    def _disconnect(self, address: str) -> None:
        for connection in list(self.server_state.connections):
            assert isinstance(connection, Connection | WebSocketsSansIOProtocol)
            if connection.server and connection.server[0] == address:
                connection.transport.abort()


def _config(app: ASGIApp, settings: Settings, sockets: bool = True) -> uvicorn.Config:
    config = uvicorn.Config(
        app,
        lifespan="off",  # entered by `run`, so that a fault in it is one clear line
        log_level="warning",
        access_log=False,
        server_header=False,
        proxy_headers=bool(settings.trusted_proxies),
        forwarded_allow_ips=settings.trusted_proxies,
        ws="websockets-sansio" if sockets else "none",
        ws_max_size=settings.frame_bytes,
        ws_per_message_deflate=False,  # views are small, and a compressor for each socket is not
        ws_ping_interval=_PING_SECONDS,
        ws_ping_timeout=_PING_SECONDS,
        timeout_keep_alive=65,  # longer than proxies keep an idle connection
        timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
    )
    config.load()
    return config


def _is_not_cancellation(record: logging.LogRecord) -> bool:
    """uvicorn logs a traceback for each request that it cuts short as it stops."""
    return not (record.exc_info and isinstance(record.exc_info[1], asyncio.CancelledError))


def _allow_many_sockets() -> None:
    # The usual soft limit of 256 or 1,024 open files is a few hundred players.
    with suppress(ImportError, ValueError, OSError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = 10_240 if hard == resource.RLIM_INFINITY else hard
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))


def _tune_interpreter() -> None:
    # A collection pauses every game. Keep the young ones short and the full ones rare, and spare
    # them all that was imported.
    gc.freeze()
    gc.set_threshold(700, 4, 700)
    # A shot takes the GIL from a busy loop or a review many times, and by default waits 5 ms each.
    sys.setswitchinterval(0.0002)
    _share_one_heap()


def _share_one_heap() -> None:
    """Otherwise glibc gives each thread a heap, which keeps what its largest job has freed."""
    if platform.libc_ver()[0] == "glibc":
        # From malloc.h. Left alone, the last two limits grow with each large array that is freed.
        arena_max, mmap_threshold, trim_threshold = -8, -3, -1
        for option, value in ((arena_max, 1), (mmap_threshold, 2**22), (trim_threshold, 2**24)):
            ctypes.CDLL(None).mallopt(option, value)
