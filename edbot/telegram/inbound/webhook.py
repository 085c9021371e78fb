"""`POST /telegram`. A 200 tells Telegram to forget an update, so it follows the commit."""

import asyncio
import hmac
import json
import logging
from contextlib import suppress

from aiohttp import web
from telegram.error import BadRequest, TelegramError

from edbot.rules.pace import Pace
from edbot.store.database import DatabaseAway
from edbot.telegram.client import ALLOWED_UPDATES, Client, persist, update_id_of
from edbot.telegram.inbound.intake import Intake

log = logging.getLogger(__name__)

PATH = "/telegram"
MAX_BODY = 1_000_000

_SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
_MAX_BACKLOG = 1000
_COMMIT_PATIENCE = 8.0
_LOOK_EVERY = 30.0
_LONGEST_REDELIVERY = 120.0
"""Telegram tries a failed delivery again within this time."""


class Webhook:
    def __init__(self, intake: Intake, client: Client, public_url: str, secret: str) -> None:
        self._intake = intake
        self._client = client
        self._url = public_url + PATH
        self._secret = secret
        self._asking = asyncio.Lock()
        self._delivered_at = 0.0
        """When Telegram last had nothing left for us."""
        self.alive = True
        """False while Telegram refuses our address, or delivers to another."""

    async def run(self) -> None:
        """Register, and again if it is deleted, as any program does that polls with our token."""
        while True:
            await persist(self._register, "register the webhook")
            self.alive = True
            while url := await self._registered_later():
                if self.alive and url != self._url:
                    log.error("Another program has registered a webhook, and gets our updates")
                self.alive = url == self._url
            log.warning("The webhook was deleted. Does another program poll with our token?")

    async def caught_up(self, wholly: bool) -> None:
        """After a break Telegram gets a moment to deliver, or else until it has nothing left."""
        writer = self._intake.writer
        clock = writer.clock
        await clock.sleep(writer.up_since + Pace().tail - clock())
        if not wholly:
            return
        async with self._asking:
            while self._delivered_at < writer.up_since > clock() - _LONGEST_REDELIVERY:
                asked_at = clock()
                with suppress(TelegramError):
                    if not (await self._client.get_webhook_info()).pending_update_count:
                        self._delivered_at = asked_at
                        return
                await clock.sleep(1)

    async def handle(self, request: web.Request) -> web.Response:
        offered = request.headers.get(_SECRET_HEADER, "").encode(errors="replace")
        if not hmac.compare_digest(offered, self._secret.encode()):
            raise web.HTTPForbidden
        if (request.content_length or 0) > MAX_BODY:
            raise web.HTTPRequestEntityTooLarge(MAX_BODY, request.content_length or 0)
        try:
            raw = json.loads(await request.read())
        except (ValueError, RecursionError, ConnectionError, web.RequestPayloadError):
            raw = None
        if update_id_of(raw) is None:
            raise web.HTTPBadRequest(text="The body is not a Telegram update.")
        if self._intake.writer.backlog >= _MAX_BACKLOG:
            raise web.HTTPServiceUnavailable(text="Overloaded.")
        try:
            async with asyncio.timeout(_COMMIT_PATIENCE):
                await self._intake.accept([raw])
        except (DatabaseAway, TimeoutError):
            raise web.HTTPServiceUnavailable(text="The database is away.") from None
        return web.Response()

    async def _registered_later(self) -> str:
        await self._intake.writer.clock.sleep(_LOOK_EVERY)
        return (await persist(self._client.get_webhook_info, "look up the webhook")).url

    async def _register(self) -> None:
        try:
            await self._client.set_webhook(
                self._url,
                secret_token=self._secret,
                allowed_updates=ALLOWED_UPDATES,
                max_connections=100,
            )
        except BadRequest:  # any other failure leaves the last registration at work
            self.alive = False
            raise
