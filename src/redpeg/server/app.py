"""The application: the routers, behind the guard."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI

from redpeg.server.errors import handle_errors
from redpeg.server.guard import Guard
from redpeg.server.openapi import describe_errors
from redpeg.server.page import serve_page
from redpeg.server.routes import links, live, lobby, play, review, shots, table
from redpeg.server.services import open_services
from redpeg.server.settings import Settings


def create_app(settings: Settings) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async with open_services(settings) as app.state.services:
            yield

    # FastAPI's own documentation pages load scripts from another host.
    app = FastAPI(
        title="Redpeg",
        version="1",
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
    )
    app.include_router(shots.router)
    app.include_router(play.router)
    app.include_router(live.router)
    app.include_router(lobby.router)
    app.include_router(links.router)
    app.include_router(table.router)
    app.include_router(review.router)
    serve_page(app)
    handle_errors(app)
    describe_errors(app)
    app.add_middleware(shots.ShotShortcut)
    app.add_middleware(Guard, settings)  # the last added is the first to run
    return app
