"""Listening on, and recognising, this machine's own addresses."""

import socket
from collections.abc import Awaitable, Callable
from ipaddress import ip_address

from aiohttp import web

HOST = "127.0.0.1"

Handler = Callable[[web.BaseRequest], Awaitable[web.StreamResponse]]


def is_loopback(host: str | None) -> bool:
    try:
        return host == "localhost" or ip_address(host or "").is_loopback
    except ValueError:
        return False


async def serve(handler: Handler, max_upload: int = 2**20) -> tuple[web.ServerRunner, str]:
    """Serve every request with `handler` on a free loopback port; give the runner and its URL."""

    async def bounded(request: web.BaseRequest) -> web.StreamResponse:
        if request.content_type.startswith("multipart/"):
            request = request.clone(client_max_size=max_upload)
        return await handler(request)

    runner = web.ServerRunner(web.Server(bounded, access_log=None), shutdown_timeout=0.05)
    await runner.setup()
    await web.TCPSite(runner, HOST, 0, backlog=1024).start()
    return runner, f"http://{HOST}:{runner.addresses[0][1]}"


def hang_up(request: web.BaseRequest) -> web.Response:
    """Cut the connection, so that the caller never gets the response returned here."""
    if request.transport:
        request.transport.abort()
    return web.Response()


def free_port() -> int:
    """A port for another process to listen on."""
    with socket.create_server((HOST, 0)) as listener:
        return int(listener.getsockname()[1])
