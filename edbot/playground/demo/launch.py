"""Starting the playground's parts, serving its page, and stopping them together."""

import asyncio
import errno
import signal
import socket
import threading
import webbrowser
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, closing, suppress
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import quote

from aiohttp import web
from aiohttp.typedefs import Handler

from edbot.playground import loopback
from edbot.playground.botapi import BotApi, Limits
from edbot.playground.demo.archive import KEPT_MESSAGES, Archive, DemoError
from edbot.playground.demo.bot_process import PUBLIC_URL, BotProcess, add_proxy
from edbot.playground.demo.club import Club
from edbot.playground.demo.tab import Tab
from edbot.playground.demo.views import words_view
from edbot.playground.loopback import is_loopback
from edbot.playground.twilio_api import TwilioApi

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


def build_site(club: Club, host: str, bot_url: str) -> web.Application:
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
        await Tab(club, connection, is_local=is_from_this_computer(request)).serve()
        return connection

    async def file(request: web.Request) -> web.Response:
        found = club.api.files.get(request.match_info["id"])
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


DEFAULT_FOLDER = Path(".edbot-demo")
TELEGRAM_LIMITS = Limits(silent_wait=8)

_EVERY_ADDRESS = ("0.0.0.0", "::")


def run_demo(host: str, port: int, open_browser: bool, folder: Path | None = None) -> None:
    """Serve the playground until Ctrl-C or SIGTERM. Raises DemoError if it cannot start."""
    with suppress(KeyboardInterrupt):
        asyncio.run(_run(host, port, open_browser, folder or DEFAULT_FOLDER))


@asynccontextmanager
async def playground(host: str, port: int, folder: Path) -> AsyncIterator[str]:
    """Run everything, and give the page's URL. Port 0 picks a free one."""
    async with AsyncExitStack() as stack:
        listener = stack.enter_context(_listen(host, port))
        folder = folder.resolve()
        archive = stack.enter_context(closing(Archive(folder)))
        api = BotApi(TELEGRAM_LIMITS, record_calls=False, keep_messages=KEPT_MESSAGES)
        twilio = TwilioApi()
        await stack.enter_async_context(api)
        await stack.enter_async_context(twilio)
        api.token = archive.remember("token", api.token)
        api.main_app = f"{PUBLIC_URL}/app"
        settings = {
            "EDBOT_APP": "on",
            "EDBOT_TOKEN": api.token,
            "EDBOT_API_URL": api.url,
            "EDBOT_BACKUP_KEEP": "0",
            "EDBOT_DATABASE_URL": f"sqlite:///{folder / 'games.db'}",
            **twilio.connect(loopback.free_port(), PUBLIC_URL),
        }
        bot = BotProcess(api, settings, folder)
        club = Club(api, twilio, bot, archive)
        await stack.enter_async_context(bot)
        site = build_site(club, host, f"http://{settings['EDBOT_LISTEN']}")
        runner = web.AppRunner(site, access_log=None, shutdown_timeout=0.2)
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        await web.SockSite(runner, listener).start()
        yield _url("localhost" if host in _EVERY_ADDRESS else host, listener.getsockname()[1])


def greeting(url: str, host: str, folder: Path) -> str:
    lines = [f"The playground is at {url} (Ctrl-C stops it).", f"Its games are kept in {folder}."]
    if not loopback.is_loopback(host):
        lines.append(
            "Warning: anyone who can reach this port can play and read the group. "
            "There is no password, so use a network that you trust."
        )
    if host in _EVERY_ADDRESS:
        name = socket.gethostname().partition(".")[0]
        lines.append(
            f"On a phone, open {url.replace('localhost', f'{name}.local')}, "
            "or the same port at this computer's IP address."
        )
    return "\n".join(lines)


async def _run(host: str, port: int, open_browser: bool, folder: Path) -> None:
    stop = asyncio.Event()
    with suppress(NotImplementedError):  # Windows has only Ctrl-C
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.set)
    async with playground(host, port, folder) as url:
        print(greeting(url, host, folder), flush=True)
        if open_browser:
            # Some browsers keep the caller waiting until they are closed.
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        await stop.wait()


def _listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise DemoError(f"There is no port {port}. Give --port a number up to 65535.")
    if not host:
        raise DemoError("--host is empty. Give it an address of this computer, or 0.0.0.0.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            problem = f"Port {port} is already in use. Choose another with --port."
        elif error.errno == errno.EACCES:
            problem = f"Port {port} needs special rights. Choose one above 1023 with --port."
        else:
            problem = f"Cannot listen on {host}. Give --host an address of this computer."
        raise DemoError(problem) from error


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
