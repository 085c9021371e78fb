"""The HTTP servers: one for Telegram, Twilio and the health check, and one for metrics."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from edbot.errors import HostError
from edbot.runtime import metrics
from edbot.settings import Address
from edbot.store.database import DatabaseAway
from edbot.telegram.inbound.webhook import MAX_BODY
from edbot.writer.queue import Writer, probe

_HEALTH_PATIENCE = 3.0


@asynccontextmanager
async def serving(
    routes: Iterable[web.RouteDef], address: Address, setting: str
) -> AsyncIterator[None]:
    app = web.Application(client_max_size=MAX_BODY)
    app.add_routes(routes)
    # Neither Telegram nor Twilio compresses what it sends.
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=2.0, auto_decompress=False)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, address.host, address.port, backlog=1024).start()
        except OSError as error:
            where = f"{address.host}:{address.port}"
            raise HostError(f"{setting}: cannot listen on {where}: {error.strerror}") from None
        yield
    finally:
        await runner.cleanup()


def health_route(writer: Writer, silent_parts: Callable[[], list[str]]) -> web.RouteDef:
    async def health(request: web.Request) -> web.Response:
        try:
            # It goes the whole way that a tap does: queue, thread, lock, commit and disk.
            await asyncio.wait_for(writer.submit(probe), _HEALTH_PATIENCE)
            # A text is answered in its own request, which needs nothing of Telegram.
            failing = [] if request.query.get("for") == "sms" else silent_parts()
        except (DatabaseAway, TimeoutError):
            failing = ["database"]
        if failing:
            return web.Response(status=503, text=f"failing: {', '.join(failing)}\n")
        return web.Response(text="ok\n")

    return web.get("/healthz", health)


def metrics_route() -> web.RouteDef:
    async def report(_: web.Request) -> web.Response:
        body = generate_latest(metrics.REGISTRY)
        return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_LATEST})

    return web.get("/metrics", report)
