"""The service under Pyodide. site/worker.js starts it, and hands it the page's requests."""

import asyncio
import json
import logging
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from redpeg.core.errors import Code, RedpegError, details_of
from redpeg.messages import Message
from redpeg.service import MemoryStore, Service
from redpeg.service.operations import all_operations
from redpeg.service.operations.call import Call
from redpeg.service.store import StoreError
from redpeg.web.browser_workers import BrowserWorkers
from redpeg.web.indexeddb import IndexedDbStore

_ABANDONED_SECONDS = 14 * 24 * 3600
_log = logging.getLogger(__name__)


class _WatchedCall(Call):
    def __init__(
        self, service: Service, headers: Mapping[str, str], watch: Callable[[float], bool]
    ) -> None:
        super().__init__(service, headers)
        self._watch = watch

    def progress(self, share: float) -> None:
        self.stopped = not self._watch(share)
        super().progress(share)


class Responder:
    """Does for the site what the server's routes do."""

    def __init__(self, service: Service) -> None:
        self._service, self._operations = service, all_operations()
        self._pruning = asyncio.ensure_future(self._prune())

    async def respond(
        self, request: str, body: Any, watch: Callable[[float], bool] = lambda _: True
    ) -> str:
        """The request and the response are JSON, and the page puts each message into words.

        `watch` is told of progress, and says whether the answer is still wanted.
        """
        try:
            return to_json(
                {"result": await self._perform(bytes(body), watch, **json.loads(request))}
            )
        except asyncio.CancelledError:
            return to_json({"result": None})
        except RedpegError as refusal:
            error = refusal
        except Exception:
            _log.exception("An operation failed.")
            error = RedpegError(Message("worker-error-unexpected"))
        # The usual words send the player to check a link, and here none leads to a game.
        message = Message("storage-no-game") if error.code == Code.NO_GAME else error.message
        return to_json({"error": {"code": error.code, "message": message, **details_of(error)}})

    async def _perform(
        self,
        body: bytes,
        watch: Callable[[float], bool],
        method: str,
        path: str,
        query: dict[str, str],
        headers: dict[str, str],
    ) -> object:
        for operation in self._operations:
            if (parts := operation.match(method, path)) is not None:
                if path == "/api/reviews":  # the decoder is downloaded with the solver
                    await self._service.require_solver()
                call = _WatchedCall(self._service, headers, watch)
                return await operation.perform(call, query | parts, body)
        raise RedpegError(Message("error-not-found"), Code.NOT_FOUND)

    async def _prune(self) -> None:
        with suppress(StoreError):  # the next start tries again
            await self._service.store.prune(_ABANDONED_SECONDS)


def start(host: Any) -> Callable[..., object]:
    """`host` is what the worker lends to Python. Gives the function that answers the page."""
    storage = host.storage
    store = IndexedDbStore(storage) if storage.kept else MemoryStore(on_change=storage.announce)
    return Responder(Service(store, BrowserWorkers(host))).respond


def to_json(data: object) -> str:
    def message(value: Message) -> object:
        return {"$message": [value.key, value.params]}

    return json.dumps(data, default=message, separators=(",", ":"))
