"""Serves the built web client.

Litestar's static files would be compressed for each request, and be typed by Windows' registry.
"""

import asyncio
import glob
import gzip
import os
import re
from functools import cache
from pathlib import Path
from typing import Any

from litestar import Request, Response, get
from litestar.exceptions import NotFoundException

from skullery.i18n.caller import caller_language
from skullery.i18n.language import Language
from skullery.i18n.languages import Languages
from skullery.server import client_text
from skullery.server.context import context_of
from skullery.server.language import loaded

STATIC_FOLDER = Path(__file__).parents[1] / "static"

_COOKIE, _SCREEN_COOKIE = "skullery-language", "skullery-screen-language"
_COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow
_TRANSLATED = re.compile(r"/assets/(?P<folder>(?P<tag>[\w-]{1,35})\.\w+/)(?P<file>[^/]+\.js)")
_PAGES = [
    "/",
    "/library",
    "/cup",
    *(f"/{page}/{{rest:path}}" for page in ("library", "t", "replay", "book", "cup")),
]
_MEDIA_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
    ".txt": "text/plain",
}


@cache
def _files() -> dict[str, str]:
    """A path is looked up here, so that none can reach outside the folder."""
    # Making a Path of each of the thousand icons would take as long as the rest of the first page.
    names = glob.glob("**", root_dir=STATIC_FOLDER, recursive=True)  # noqa: PTH207
    return {f"/{name.replace(os.sep, '/')}": name for name in names if name.endswith(tuple(_MEDIA_TYPES))}


@cache
def _content(path: Path, zipped: bool) -> bytes:
    return gzip.compress(path.read_bytes()) if zipped else path.read_bytes()


@cache
def _content_in(language: Language, languages: Languages, path: Path, zipped: bool) -> bytes:
    text = path.read_text("utf-8")
    if path.suffix == ".html":
        content = client_text.page_in(language, text, languages.names()).encode()
    else:
        content = client_text.script_in(language, text).encode()
    return gzip.compress(content) if zipped else content


async def _serve(
    request: Request[Any, Any, Any], name: str, caching: str, language: Language | None = None
) -> Response[bytes]:
    path = STATIC_FOLDER / _files()[name] if name in _files() else None
    if path is None or not path.exists():  # an upgrade may have replaced the files under a running server
        raise NotFoundException
    zipped = path.suffix != ".woff2" and "gzip" in request.headers.get("accept-encoding", "")
    headers = {"Cache-Control": caching, "Vary": "Accept-Encoding"}  # not a message
    headers |= {"Content-Encoding": "gzip"} if zipped else {}
    if language:
        content = await asyncio.to_thread(_content_in, language, context_of(request).languages, path, zipped)
    else:
        content = _content(path, zipped)
    return Response(content, media_type=_MEDIA_TYPES[path.suffix], headers=headers)


@get(_PAGES, include_in_schema=False)
async def page(request: Request[Any, Any, Any]) -> Response[bytes]:
    """In the language that the device is choosing or has chosen, and else in its browser's."""
    # A big screen may be another window of the host's own browser.
    own_cookie = _SCREEN_COOKIE if request.url.path.endswith("/screen") else _COOKIE
    choosing = request.query_params.get("language")
    chosen = choosing or request.cookies.get(own_cookie) or request.cookies.get(_COOKIE) or ""
    wanted = f"{chosen[:35]},{caller_language.get().tag}"
    language = await loaded(context_of(request).languages, wanted)
    response = await _serve(request, "/index.html", "no-cache", language)
    response.headers["Vary"] += ", Cookie"  # not a message
    if choosing:
        response.set_cookie(own_cookie, language.tag, max_age=_COOKIE_SECONDS)
    return response


@get("/assets/{rest:path}", include_in_schema=False)
async def asset(request: Request[Any, Any, Any]) -> Response[bytes]:
    # An asset's name holds a hash of its content, and a translated script's folder one of the catalogue.
    name, language = request.url.path, None
    if found := _TRANSLATED.fullmatch(name):
        name, language = f"/assets/{found['file']}", await loaded(context_of(request).languages, found["tag"])
        if found["folder"] != await asyncio.to_thread(client_text.folder_of, language):
            raise NotFoundException
    return await _serve(request, name, "max-age=31536000, immutable", language)


@get("/icons/{rest:path}", include_in_schema=False)
async def icon(request: Request[Any, Any, Any]) -> Response[bytes]:
    return await _serve(request, request.url.path, "max-age=86400")


HANDLERS = (page, asset, icon)
