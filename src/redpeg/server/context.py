"""What every request to a server shares."""

from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager, closing
from typing import NamedTuple

from redpeg.server.limits import Limits
from redpeg.server.settings import Settings
from redpeg.server.workers import FairWorkers
from redpeg.service import Service
from redpeg.service.upkeep import Upkeep
from redpeg.store.sql import SqlStore, open_store


class Context(NamedTuple):
    settings: Settings
    store: SqlStore
    service: Service
    limits: Limits


@asynccontextmanager
async def open_context(settings: Settings) -> AsyncIterator[Context]:
    idle, abandoned = settings.idle_minutes * 60, settings.abandoned_days * 24 * 3600
    finished = settings.finished_days and settings.finished_days * 24 * 3600
    with closing(FairWorkers(settings)) as workers:
        async with (
            open_store(settings.db) as store,
            aclosing(Service(store, workers, store.lobby)) as service,
            Upkeep(service, idle, abandoned, finished).running(),
        ):
            service.matches.friends.invites.code_seconds = settings.code_minutes * 60
            yield Context(settings, store, service, Limits(settings))
