"""What the routes share, and how a route gets at it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from typing import Any

from starlette.requests import HTTPConnection, Request

from redpeg.core.errors import RedpegError
from redpeg.core.rules import Rules, rules_from
from redpeg.core.view import View
from redpeg.matches.computer import BuiltInComputer
from redpeg.matches.matches import Matches, Seat, open_matches
from redpeg.matches.upkeep import Upkeep
from redpeg.server.limits import Allowance, Places
from redpeg.server.schemas import RulesIn
from redpeg.server.settings import Settings
from redpeg.server.solver_pool import SolverPool
from redpeg.store.store import open_store

KIND = "match"


class Services:
    def __init__(self, settings: Settings, matches: Matches, pool: SolverPool) -> None:
        self.settings, self.store, self.matches, self.pool = settings, matches.store, matches, pool
        self.games = Allowance("many new games", settings.games_per_minute)
        self.joins = Allowance("many tries at joining", settings.joins_per_minute)
        self.lookups = Allowance("many requests", settings.lookups_per_minute)
        self.gestures = Allowance("many reactions and offers", settings.gestures_per_minute)
        self.messages = Allowance("many messages", settings.messages_per_minute)
        self.address_sockets = Places("many sockets from here", settings.sockets_per_address)
        self.seat_sockets = Places("many windows on this seat", settings.sockets_per_seat)
        self.spectator_sockets = Places("many spectators", settings.spectators_per_game)

    async def rules(self, given: RulesIn) -> Rules:
        """Rules from a request. Fitting ships on a crowded grid can take a while."""
        if isinstance(given, str):
            return Rules.preset(given)
        return await self.pool.compute(lambda: rules_from(given))

    async def hint(self, view: View) -> dict[str, Any]:
        def work() -> dict[str, Any]:
            from redpeg.coach import hint

            return hint(view).to_dict()

        return await self.pool.solve(work)


@asynccontextmanager
async def open_services(settings: Settings) -> AsyncIterator[Services]:
    idle, abandoned = settings.idle_minutes * 60, settings.abandoned_days * 24 * 3600
    with closing(SolverPool(settings)) as pool:
        async with (
            open_store(settings.db) as store,
            open_matches(store, BuiltInComputer(pool), KIND) as matches,
            Upkeep(matches, idle, abandoned).running(),
        ):
            yield Services(settings, matches, pool)


def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


def bearer(request: Request) -> str:
    """The token in the Authorization header."""
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not token.strip():
        raise RedpegError("This needs the header Authorization: Bearer TOKEN.", "bad_token")
    return token.strip()


async def seat_of(request: Request) -> Seat:
    """The seat that the request proves, in the game that its path names."""
    return await services_of(request).matches.admit(request.path_params["id"], bearer(request))
