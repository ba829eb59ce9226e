"""Serving the browser client's files, compressed, with validators for the browser's cache."""

import gzip
import json
import re
from collections.abc import Callable
from functools import cache, partial
from pathlib import PurePosixPath
from zlib import crc32

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from redpeg.messages import languages
from redpeg.web import STATIC
from redpeg.web.catalogues import page_catalogue, with_languages

# Not `mimetypes`: on Windows that asks the registry, where a script can be listed as plain text.
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".json": "application/json",
}


def page_routes() -> list[Route]:
    """Each file is read and compressed once, when it is first asked for."""
    files = (path for path in STATIC.rglob("*") if path.suffix in _TYPES)
    makers: dict[str, Callable[[], str]] = {
        "/": _home_page,
        "/static/": partial(_page, "index.html"),
        **{f"/static/{name}": partial(_page, name) for name in ("index.html", "sheet.html")},
        **{f"/static/messages/{it}.json": partial(_catalogue, it) for it in languages()},
        **{
            f"/static/{path.relative_to(STATIC).as_posix()}": partial(path.read_text, "utf-8")
            for path in files
        },
    }

    @cache
    def content(path: str) -> tuple[bytes, bytes, str]:
        plain = makers[path]().encode()
        return plain, gzip.compress(plain, 6), f'"{crc32(plain):x}"'

    async def respond(request: Request) -> Response:
        if (path := request.scope["path"]) not in makers:
            raise HTTPException(404)
        plain, packed, etag = content(path)
        headers = {"etag": etag, "vary": "Accept-Encoding"}
        if request.headers.get("if-none-match") == etag:
            return Response(status_code=304, headers=headers)
        media_type = _TYPES.get(PurePosixPath(path).suffix, "text/html")
        if "gzip" not in request.headers.get("accept-encoding", ""):
            return Response(plain, 200, headers, media_type)
        return Response(packed, 200, headers | {"content-encoding": "gzip"}, media_type)

    return [Route("/", respond), Route("/static/{path:path}", respond)]


def _home_page() -> str:
    """index.html names the files beside it, and is served here from the folder above them."""
    return re.sub(r'\b(href|src)="(?!#)', r'\1="static/', _page("index.html"))


_WORDED_HERE = ("habit-", "lesson-", "odds-", "summary-", "typed-", "untrue-")
"""Messages that a server makes into words itself, so its page need not download."""


def _page(name: str) -> str:
    return with_languages((STATIC / name).read_text(encoding="utf-8"))


def _catalogue(language: str) -> str:
    catalogue = page_catalogue(language, without=_WORDED_HERE)
    return json.dumps(catalogue, ensure_ascii=False, separators=(",", ":"))
