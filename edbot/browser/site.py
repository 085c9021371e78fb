"""The page's routes. It loads nothing from elsewhere, and only it may open the socket."""

import gzip
import hashlib
import re
from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from aiohttp import web
from yarl import URL

from edbot.browser.hub import Hub
from edbot.browser.sockets import encode
from edbot.browser.words import words
from edbot.language.i18n import DEFAULT_LANGUAGE, shipped_language, translator

PAGE = Path(__file__).with_name("page")

_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
}
_HOST = re.compile(r"[\w.:\[\]-]+", re.ASCII)


class _File(NamedTuple):
    content_type: str
    plain: bytes
    zipped: bytes
    tag: str


def routes(hub: Hub, public_url: str | None) -> list[web.RouteDef]:
    """What every entrance needs, besides a `page` of its own."""
    files = {
        path.relative_to(PAGE).as_posix(): path for path in PAGE.rglob("*") if path.suffix in _TYPES
    }

    async def file(request: web.Request) -> web.Response:
        if request.match_info["path"] not in files:
            raise web.HTTPNotFound
        return _respond(request, _load(files[request.match_info["path"]]), public_url)

    async def its_words(request: web.Request) -> web.Response:
        asked = [request.query.get("language", ""), *_accepted(request)]
        code = next(filter(None, map(shipped_language, asked)), DEFAULT_LANGUAGE)
        return _respond(request, _words(code), public_url)

    async def socket(request: web.Request) -> web.StreamResponse:
        origin = request.headers.get("Origin")  # only a program that is no browser sends none
        if origin and origin.partition("://")[2].lower() not in _hosts(request, public_url):
            raise web.HTTPForbidden(text="Only the game's own page may connect.")
        return await hub.serve(request)

    return [
        web.get("/page/{path:.+}", file),
        web.get("/words", its_words),
        web.get("/socket", socket),
    ]


def page(path: str, public_url: str | None, framed_by: Sequence[str] = ()) -> web.RouteDef:
    async def index(request: web.Request) -> web.Response:
        return _respond(request, _load(PAGE / "index.html"), public_url, framed_by)

    return web.get(path, index)


def _hosts(request: web.Request, public_url: str | None) -> list[str]:
    """A proxy may put its own way to us in `Host`."""
    public = URL(public_url).host_port_subcomponent if public_url else None
    hosts = (request.headers.get("Host"), public)
    return [host.lower() for host in hosts if host and _HOST.fullmatch(host)]


def _accepted(request: web.Request) -> list[str]:
    """Browsers list them by preference."""
    listed = request.headers.get("Accept-Language", "").split(",")
    return [entry.partition(";")[0].strip() for entry in listed]


def _respond(
    request: web.Request, file: _File, public_url: str | None, framed_by: Sequence[str] = ()
) -> web.Response:
    # Safari 15 does not take 'self' to cover a socket.
    sockets = " ".join(f"ws://{host} wss://{host}" for host in _hosts(request, public_url))
    ancestors = " ".join(framed_by) or "'none'"
    headers = {
        "Content-Security-Policy": (
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
            f"connect-src 'self' {sockets}; base-uri 'none'; form-action 'none'; "
            f"frame-ancestors {ancestors}"
        ),
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
        "Cache-Control": "no-cache",
        "Vary": "Accept-Encoding, Accept-Language",
        "ETag": file.tag,
    }
    if request.headers.get("If-None-Match") == file.tag:
        return web.Response(status=304, headers=headers)
    respond = partial(web.Response, content_type=file.content_type, charset="utf-8")
    if "gzip" not in request.headers.get("Accept-Encoding", ""):
        return respond(body=file.plain, headers=headers)
    return respond(body=file.zipped, headers=headers | {"Content-Encoding": "gzip"})


def _file(content_type: str, content: bytes) -> _File:
    tag = f'W/"{hashlib.blake2s(content, digest_size=8).hexdigest()}"'
    return _File(content_type, content, gzip.compress(content), tag)


@cache
def _load(path: Path) -> _File:
    return _file(_TYPES[path.suffix], path.read_bytes())


@cache
def _words(code: str) -> _File:
    t = translator(code)
    direction = "rtl" if t.runs_from_the_right else "ltr"
    told = {"language": code.replace("_", "-"), "direction": direction, "words": words(t)}
    return _file("application/json", encode(told))
