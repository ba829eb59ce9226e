"""The service in this process, on the user's own database."""

from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager, closing

from redpeg.service import Service
from redpeg.service.computer import Computer
from redpeg.store.sql import open_store
from redpeg.threads import ThreadWorkers

_KIND = "terminal"


@asynccontextmanager
async def own_service(computer: Computer | None = None) -> AsyncIterator[Service]:
    with closing(ThreadWorkers()) as workers:
        async with (
            open_store() as store,
            aclosing(Service(store, workers, computer=computer, match_kind=_KIND)) as service,
        ):
            yield service
