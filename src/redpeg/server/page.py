"""Serving the browser game's files, compressed, with validators for the browser's cache."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware
from starlette.routing import Route
from starlette.staticfiles import StaticFiles

# Windows takes types from its registry, where a script can be listed as plain text.
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".html": "text/html",
    ".webmanifest": "application/manifest+json",
}


def serve_page(app: FastAPI) -> None:
    for suffix, kind in _TYPES.items():
        mimetypes.add_type(kind, suffix)
    files = StaticFiles(directory=Path(__file__).with_name("static"), html=True)
    compressed = GZipMiddleware(files, minimum_size=300)
    app.router.routes.append(Route("/", compressed, methods=["GET", "HEAD"]))
    app.mount("/static", compressed)
