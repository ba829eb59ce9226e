"""Connections that say too much, too little or nothing, and listeners that fail."""

import asyncio
import errno
import socket
import sqlite3
import time
from contextlib import ExitStack, closing, suppress

import pytest

from redpeg import RedpegError
from redpeg.server import listeners
from redpeg.server.settings import DEFAULT_PORT, Settings
from tests.server.players import create, ok
from tests.server.running import ForkedServer

GET = b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n"
POST = b"POST /api/reviews HTTP/1.1\r\nHost: localhost\r\n"
NEW_GAME = POST.replace(b"reviews", b"games")
CHUNKED = POST + b"Transfer-Encoding: chunked\r\n\r\n"
LIMIT = Settings().header_bytes
UNFINISHED = [
    b"",
    GET,
    POST + b"Content-Length: 9\r\n\r\nhalf",
    NEW_GAME + b"Content-Length: 9\r\n\r\n{",
    CHUNKED,
]


@pytest.fixture(scope="module")
def impatient(tmp_path_factory):
    env = {"REDPEG_REQUEST_SECONDS": "1.5"}
    with ForkedServer(tmp_path_factory.mktemp("impatient"), env=env) as server:
        yield server
    assert "Traceback" not in server.output, server.output


def saying(server, data):
    connection = socket.create_connection(("127.0.0.1", server.port), timeout=30)
    connection.sendall(data)
    return connection


def until_closed(connection):
    heard = b""
    with suppress(ConnectionError):
        while more := connection.recv(4096):
            heard += more
    return heard


def head_of(size):
    return (GET + b"Connection: close\r\nX: ").ljust(size - 4, b"x") + b"\r\n\r\n"


def test_headers_are_taken_up_to_the_limit_for_each_request(impatient):
    kept_open = head_of(LIMIT).replace(b"Connection", b"Xonnection")
    with saying(impatient, kept_open + head_of(LIMIT // 2)) as connection:
        assert until_closed(connection).count(b"200 OK") == 2
    with saying(impatient, head_of(LIMIT + 1)) as connection:
        assert until_closed(connection).startswith(b"HTTP/1.1 431")


@pytest.mark.parametrize("start", [b"GET /", GET + b"X: ", CHUNKED + b"0\r\nX: "])
def test_32_mb_of_path_header_or_trailer_is_cut_off(start, tmp_path):
    with ForkedServer(tmp_path) as server, saying(server, start) as connection:
        with pytest.raises(ConnectionError):
            connection.sendall(b"x" * 2**25)
        assert until_closed(connection).startswith(b"HTTP/1.1 431")


def test_silent_and_slow_connections_are_closed_but_not_a_players(impatient):
    with ExitStack() as stack:
        player, _ = create(stack.enter_context(impatient.client()))
        live = stack.enter_context(player.live())
        idle = stack.enter_context(saying(impatient, GET + b"\r\n"))
        slow = [stack.enter_context(saying(impatient, start)) for start in UNFINISHED]
        # These two go on after their response, which stops uvicorn's own timer.
        for start in (GET + b"\r\n", GET + b"Content-Length: 2\r\n\r\n"):
            slow.append(stack.enter_context(saying(impatient, start)))
            assert b"200 OK" in slow[-1].recv(4096)
            slow[-1].sendall(b"\r\n")
        with saying(impatient, GET + b"X: ") as dripping, pytest.raises(ConnectionError):  # noqa: PT012
            for _ in range(300):
                dripping.sendall(b"x")
                time.sleep(0.1)
        for connection in slow:
            until_closed(connection)

        idle.sendall(head_of(100))
        assert until_closed(idle).count(b"200 OK") == 2
        ok(player.post("/resign"))
        live.until(lambda view: view["phase"] == "over")


def test_a_games_file_has_time_for_each_megabyte(impatient):
    head = POST.replace(b"reviews", b"device/load") + b"Content-Length: 10000000\r\n\r\n"
    with saying(impatient, head) as connection:
        for _ in range(10):
            time.sleep(0.2)
            connection.sendall(b"x" * 10**6)
        assert connection.recv(12) == b"HTTP/1.1 422"


def test_a_stop_waits_for_no_unfinished_request_and_logs_nothing(tmp_path):
    with ForkedServer(tmp_path) as server, server.client() as http, ExitStack() as stack:
        for start in UNFINISHED * 60:
            stack.enter_context(saying(server, start))
        ok(http.get("/healthz"))
        assert server.stop() == 0
    assert server.output.endswith("Press Ctrl-C to stop.\n")


def test_a_request_that_outlasts_the_stop_is_cut_short_with_no_traceback(tmp_path):
    with ForkedServer(tmp_path) as server, server.client() as http, ExitStack() as stack:
        rival = stack.enter_context(closing(sqlite3.connect(tmp_path / "games.sqlite3")))
        rival.execute("BEGIN IMMEDIATE")
        for _ in range(3):  # each waits 5 seconds for the lock, in turn
            last = stack.enter_context(saying(server, NEW_GAME + b"\r\n"))
            ok(http.get("/api/options"))
        server.process.terminate()
        assert until_closed(last).startswith(b"HTTP/1.1 500")
        rival.rollback()
        assert server.stop() == 0
    assert "Traceback" not in server.output


def test_a_listener_that_the_event_loop_has_closed_is_opened_again():
    class Greeting(asyncio.Protocol):
        def connection_made(self, transport):
            transport.write(b"hello")
            transport.close()

    async def fail_and_connect():
        listener, accepting = listeners.bind("127.0.0.1", 0), listeners.Listeners()
        address = listener.getsockname()
        await accepting.add(listener, Greeting)
        asyncio.get_running_loop().remove_reader(listener)
        listener.close()  # as Windows' loop does
        await accepting.reopen_failed()
        reader, writer = await asyncio.open_connection(*address)
        assert await reader.read() == b"hello"
        writer.close()
        accepting.close()

    asyncio.run(fail_and_connect())


@pytest.mark.parametrize(("host", "rival"), [("0.0.0.0", "127.0.0.1"), ("127.0.0.1", "0.0.0.0")])
def test_a_port_is_not_shared_where_the_system_would_allow_it(host, rival, monkeypatch):
    class WindowsSocket(socket.socket):
        def bind(self, address):
            if address == (rival, DEFAULT_PORT):
                raise OSError(errno.EADDRINUSE, "busy")
            self.address = address

        def listen(self, backlog):
            pass

    monkeypatch.setattr(socket, "socket", WindowsSocket)
    with listeners.listen(Settings(host=host)) as listener:
        assert listener.address == (host, DEFAULT_PORT + 1)
    if host == "0.0.0.0":
        with pytest.raises(RedpegError, match="busy"):
            listeners.listen(Settings(host=host, port=DEFAULT_PORT))
