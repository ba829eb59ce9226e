"""Serving the browser client's files, compressed, with validators for the browser's cache."""

import json
import mimetypes
import re
from collections.abc import Callable
from functools import cache, partial
from zlib import crc32

from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Mount, Route, request_response
from starlette.staticfiles import StaticFiles

from redpeg.messages import languages
from redpeg.web import STATIC
from redpeg.web.catalogues import page_catalogue, with_languages

# Windows takes types from its registry, where a script can be listed as plain text.
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".html": "text/html",
    ".webmanifest": "application/manifest+json",
}


def page_routes() -> list[BaseRoute]:
    for suffix, kind in _TYPES.items():
        mimetypes.add_type(kind, suffix)
    return [
        _generated("/", _home_page, "text/html"),
        *(
            _generated(f"/static/{path}", partial(_page, path or "index.html"), "text/html")
            for path in ("", "index.html", "sheet.html")
        ),
        *(
            _generated(f"/static/messages/{it}.json", partial(_catalogue, it), "application/json")
            for it in languages()
        ),
        Mount("/static", GZipMiddleware(StaticFiles(directory=STATIC, html=True), 300)),
    ]


def _home_page() -> str:
    """index.html names the files beside it, and is served here from the folder above them."""
    return re.sub(r'\b(href|src)="(?!#)', r'\1="static/', _page("index.html"))


def _page(name: str) -> str:
    return with_languages((STATIC / name).read_text(encoding="utf-8"))


def _catalogue(language: str) -> str:
    return json.dumps(page_catalogue(language), ensure_ascii=False, separators=(",", ":"))


def _generated(path: str, make: Callable[[], str], media_type: str) -> Route:
    """A file that is made when it is first asked for."""
    content = cache(lambda: make().encode())

    async def respond(request: Request) -> Response:
        headers = {"etag": f'"{crc32(content()):x}"'}
        if request.headers.get("if-none-match") == headers["etag"]:
            return Response(status_code=304, headers=headers)
        return Response(content(), headers=headers, media_type=media_type)

    return Route(path, GZipMiddleware(request_response(respond)), methods=["GET", "HEAD"])
