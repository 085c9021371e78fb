"""Twilio's webhook: check the signature, commit, then answer in TwiML."""

import asyncio
import logging
import re
from functools import partial
from urllib.parse import parse_qsl

from aiohttp import web
from twilio.request_validator import RequestValidator
from twilio.twiml.messaging_response import MessagingResponse

from edbot.runtime import metrics
from edbot.sms.dispatch import Incoming, dispatch
from edbot.sms.line import Line
from edbot.writer.queue import Writer

log = logging.getLogger(__name__)

PATH = "/sms"
_DATABASE_PATIENCE = 8.0
"""By default Twilio does not deliver a failed text again, so a short outage is waited out."""


class Intake:
    def __init__(self, writer: Writer, line: Line) -> None:
        self._writer = writer
        self._line = line
        self._validator = RequestValidator(line.auth_token)
        self._has_warned = False

    async def handle(self, request: web.Request) -> web.Response:
        body = (await request.read()).decode(errors="replace")
        form = dict(parse_qsl(body, keep_blank_values=True))  # blank fields are signed too
        if not self._is_signed(form, request.headers.get("X-Twilio-Signature", "")):
            return web.Response(status=403, text="The signature is missing or wrong.\n")
        sid, number = form.get("MessageSid", ""), form.get("From", "")
        if not (re.fullmatch(r"[\w-]{1,64}", sid) and number and number.isprintable()):
            return web.Response(status=400, text="A text needs a MessageSid and a From.\n")

        incoming = Incoming(sid, number, form.get("Body", ""), form.get("OptOutType", ""))
        try:
            async with asyncio.timeout(_DATABASE_PATIENCE):
                work = partial(dispatch, line=self._line, incoming=incoming)
                reply = await self._writer.keep_submitting(work)
        except TimeoutError:
            return web.Response(status=503, text="The database is away.\n")

        twiml = MessagingResponse()
        if reply:
            twiml.message(reply.text)
            if not reply.repeated:
                metrics.SMS_SEGMENTS.labels("twiml").inc()
            await self._writer.clock.sleep(reply.hold)
        return web.Response(text=str(twiml), content_type="text/xml")

    def _is_signed(self, form: dict[str, str], signature: str) -> bool:
        """For the configured address: behind a proxy, the request does not know its own."""
        url = self._line.public_url + PATH
        if self._validator.validate(url, form, signature):
            return True
        if signature and not self._has_warned:
            self._has_warned = True
            log.warning("Refused a text that was not signed for %s with our auth token", url)
        return False
