"""A loopback relay to the test's own server, which can lose an answer or fall silent."""

import asyncio
from contextlib import asynccontextmanager, suppress


class Relay:
    def __init__(self, port):
        self._port = port
        self.url = ""
        self.lose_answer_to = None
        """The next request with these bytes is carried out, and its connection then cut."""
        self.lost = 0
        self.blocks_sockets = False
        self.sockets = []
        """For each live socket: set `muted` and it passes nothing more, without closing."""

    @asynccontextmanager
    async def running(self):
        server = await asyncio.start_server(self._carry, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        try:
            yield self
        finally:
            server.close()

    async def _carry(self, near_reader, near_writer):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._port)
        line = {"muted": False, "doomed": False}

        async def requests():
            while data := await near_reader.read(65536):
                if b"/live " in data:
                    if self.blocks_sockets:
                        break
                    self.sockets.append(line)
                if self.lose_answer_to and self.lose_answer_to in data:
                    self.lose_answer_to, line["doomed"] = None, True
                far_writer.write(data)
            far_writer.close()

        asking = asyncio.create_task(requests())
        with suppress(OSError, asyncio.CancelledError):
            while (data := await far_reader.read(65536)) and not line["doomed"]:
                if not line["muted"]:
                    near_writer.write(data)
        self.lost += line["doomed"]
        asking.cancel()
        near_writer.close()
        far_writer.close()
