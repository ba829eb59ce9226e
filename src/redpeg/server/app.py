"""The application: the service's operations, the socket and the page, behind the guard."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.routing import Route, WebSocketRoute

from redpeg.server.context import open_context
from redpeg.server.guard import Guard
from redpeg.server.home_network import find_switch
from redpeg.server.openapi import openapi
from redpeg.server.operations import operation as server_operations
from redpeg.server.page import page_routes
from redpeg.server.responses import ERROR_HANDLERS, Json
from redpeg.server.routes import route_for
from redpeg.server.settings import Settings
from redpeg.server.socket import live
from redpeg.service.operations import all_operations


def create_app(settings: Settings) -> Starlette:
    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        async with open_context(settings) as app.state.context:
            yield

    operations = [it for it in (*all_operations(), *server_operations) if it.reach != "site"]
    description = cache(lambda: openapi([it for it in operations if it.reach == "public"]))

    async def describe(request: Request) -> Json:
        return Json(description())

    routes = [
        *page_routes(),
        *map(route_for, operations),
        WebSocketRoute("/api/games/{id}/live", live),
        Route("/api/switch", find_switch),
        Route("/openapi.json", describe),
    ]
    app = Starlette(
        routes=routes,
        middleware=[
            Middleware(Guard, settings, {it.path: it.largest for it in operations if it.largest})
        ],
        exception_handlers=ERROR_HANDLERS,
        lifespan=lifespan,
    )
    app.router.redirect_slashes = False
    app.state.home_network = None  # set by `run`, for a private server
    return app
