"""The page's web server, which answers only the page itself."""

import socket
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import quote

from aiohttp import web
from aiohttp.typedefs import Handler

from edbot.playground.demo.proxy import add_proxy
from edbot.playground.demo.room import Room
from edbot.playground.demo.tab import Tab
from edbot.playground.demo.views import words_view
from edbot.playground.loopback import is_loopback

PAGE = Path(__file__).parent / "page"

_MAX_FRAME = 64 * 1024
_PICTURES = {b"\x89PNG": "image/png", b"\xff\xd8\xff": "image/jpeg"}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}


def build_site(room: Room, host: str, bot_url: str) -> web.Application:
    @web.middleware
    async def refuse_other_sites(request: web.Request, handler: Handler) -> web.StreamResponse:
        own_origin = f"http://{request.host}"
        # Browsers name the origin of every WebSocket; a plain visit to the page has none.
        is_socket = request.path.endswith("/socket")
        origin = request.headers.get("Origin", None if is_socket else own_origin)
        if origin != own_origin or not is_own_host(request.host, host):
            raise web.HTTPForbidden(text="The playground answers only its own page.")
        return await handler(request)

    async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
        for name, value in _HEADERS.items():
            response.headers.setdefault(name, value)

    async def page(request: web.Request) -> web.FileResponse:
        return web.FileResponse(PAGE / "index.html")

    async def words(request: web.Request) -> web.Response:
        return web.json_response(words_view(request.match_info["language"]))

    async def tab(request: web.Request) -> web.WebSocketResponse:
        connection = web.WebSocketResponse(heartbeat=30, max_msg_size=_MAX_FRAME)
        await connection.prepare(request)
        await Tab(room, connection, is_local=is_from_this_computer(request)).serve()
        return connection

    async def file(request: web.Request) -> web.Response:
        found = room.api.files.get(request.match_info["id"])
        if found is None:
            raise web.HTTPNotFound
        for magic, content_type in _PICTURES.items():
            if found.data.startswith(magic):
                return web.Response(body=found.data, content_type=content_type)
        download = f"attachment; filename*=UTF-8''{quote(found.filename, safe='')}"
        return web.Response(body=found.data, headers={"Content-Disposition": download})

    site = web.Application(middlewares=[refuse_other_sites])
    site.on_response_prepare.append(add_headers)
    site.add_routes(
        [
            web.get("/", page),
            web.get("/words/{language}", words),
            web.get("/playground/socket", tab),
            web.get("/files/{id}", file),
            web.static("/playground", PAGE),
        ]
    )
    add_proxy(site, bot_url)
    return site


def is_from_this_computer(request: web.Request) -> bool:
    """By the connection, since anyone can write a header."""
    own_end = request.get_extra_info("sockname")
    return is_loopback(request.remote) or bool(own_end and own_end[0] == request.remote)


def is_own_host(header: str, listening_on: str) -> bool:
    """Whether a Host header means this computer.

    Any other site can point a name of its own at this address, so only known names pass.
    """
    name = header[1:].partition("]")[0] if header[:1] == "[" else header.partition(":")[0].lower()
    if is_loopback(listening_on) or is_loopback(name):
        return is_loopback(name)
    computer = socket.gethostname().lower()
    if name in (listening_on.lower(), computer, computer.partition(".")[0] + ".local"):
        return True
    try:
        ip_address(name)
    except ValueError:
        return False
    return True
