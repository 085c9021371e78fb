"""What stands before the bot's own pages, in place of a host's HTTPS proxy.

The bot runs as a live one does: with an HTTPS address, and framed only by Telegram. That address
leads nowhere, so its pages are passed on at the playground's own, which may frame them.
"""

import asyncio
import json
from collections.abc import AsyncIterator, Callable
from contextlib import suppress

import segno
from aiohttp import ClientError, ClientSession, ClientWebSocketResponse, WSMsgType, web

PUBLIC_URL = "https://playground.invalid"

_PAGES = ("/app", "/r/{code}", "/page/{path:.+}", "/words")
_TELEGRAM_WEB = "https://web.telegram.org"
_NOT_RUNNING = "The bot is not running."

Socket = web.WebSocketResponse | ClientWebSocketResponse


def add_proxy(site: web.Application, bot_url: str) -> None:
    client = web.AppKey("client", ClientSession)

    async def connected(site: web.Application) -> AsyncIterator[None]:
        async with ClientSession(bot_url) as site[client]:
            yield

    async def page(request: web.Request) -> web.Response:
        asked = {name: request.headers.get(name, "") for name in ("Host", "Accept-Language")}
        try:
            async with site[client].get(request.rel_url, headers=asked) as answer:
                body = await answer.read()
        except ClientError:
            raise web.HTTPBadGateway(text=_NOT_RUNNING) from None
        headers = {"Content-Type": answer.headers["Content-Type"]}
        if policy := answer.headers.get("Content-Security-Policy"):
            headers["Content-Security-Policy"] = policy.replace(_TELEGRAM_WEB, "'self'")
        return web.Response(body=body, status=answer.status, headers=headers)

    async def socket(request: web.Request) -> web.WebSocketResponse:
        try:
            bot = await site[client].ws_connect("/socket", autoping=False)
        except ClientError:
            raise web.HTTPBadGateway(text=_NOT_RUNNING) from None
        phone = web.WebSocketResponse(autoping=False, compress=False)
        async with bot:
            await phone.prepare(request)
            await asyncio.gather(
                _relay(phone, bot, str),
                _relay(bot, phone, lambda text: _readdressed(text, f"http://{request.host}")),
            )
        return phone

    site.cleanup_ctx.append(connected)
    site.add_routes([web.get("/socket", socket), *(web.get(path, page) for path in _PAGES)])


async def _relay(source: Socket, target: Socket, change: Callable[[str], str]) -> None:
    """Pings too, since the bot measures a phone's delay by them."""
    with suppress(ConnectionError):
        async for frame in source:
            if frame.type is WSMsgType.TEXT:
                await target.send_str(change(frame.data))
            elif frame.type in (WSMsgType.PING, WSMsgType.PONG):
                await target.send_frame(bytes(frame.data), frame.type)
    await target.close()


def _readdressed(text: str, origin: str) -> str:
    """A room's projector must show an address that guests can reach."""
    if PUBLIC_URL not in text:
        return text
    message = json.loads(text.replace(PUBLIC_URL, origin))
    if "qr" in message:
        message["qr"] = segno.make_qr(message["address"]).svg_data_uri(light="#fff", omitsize=True)
    return json.dumps(message)
