"""Twilio's webhook: check the signature, commit, then answer in TwiML.

Repeats, consent and the budget come before any handler.
"""

import asyncio
import logging
import re
from functools import partial
from typing import NamedTuple
from urllib.parse import parse_qsl

from aiohttp import web
from twilio.request_validator import RequestValidator
from twilio.twiml.messaging_response import MessagingResponse

from edbot.errors import Refusal
from edbot.language.i18n import translator
from edbot.runtime import metrics
from edbot.service import access, phones, sms_budget, traffic
from edbot.sms import handlers, views
from edbot.sms.handlers import Caller
from edbot.sms.line import Line
from edbot.sms.reading import Request, Word, read
from edbot.writer.queue import Writer
from edbot.writer.transaction import Tx

_MEMORY = 8 * 24 * 60 * 60
"""A signature never expires, so a text is remembered for longer than any challenge lasts."""
_LONGEST_HOLD = 5.0
"""Twilio waits 15 s for a reply."""


class Incoming(NamedTuple):
    sid: str
    number: str
    body: str
    opt_out_type: str
    """STOP, START or HELP, if Twilio has taken the text for that and has answered it."""


class Reply(NamedTuple):
    text: str
    hold: float = 0.0
    """Seconds to keep it back, so that a quick player does not trip Twilio's loop guard."""
    repeated: bool = False


def dispatch(tx: Tx, line: Line, incoming: Incoming) -> Reply | None:
    """None is silence. Only STOP, START and FORGET have any effect without a reply."""
    if not line.serves(incoming.number) and not phones.find(tx, incoming.number):
        return None
    caller = Caller(tx, incoming.number, sms_budget.meter_for(tx, line.digest(incoming.number)))
    key = f"sms:{incoming.sid}"
    request = read(caller.own_language, incoming.opt_out_type or incoming.body)
    if receipt := traffic.receipt(tx, key):
        if receipt.answer is None or (caller.meter.stopped and request is not Word.STOP):
            return None
        code, _, text = receipt.answer.partition(" ")
        return Reply(views.leaving(tx, translator(code), text), repeated=True)

    answered = bool(incoming.opt_out_type) or line.twilio_acts_on(incoming.body)
    if request is Word.START:
        phones.restart(caller.meter, twilio_knows=answered)
    hold = sms_budget.wait(tx, caller.meter)
    affordable = sms_budget.allows(tx, caller.meter, line.daily_cap) and hold <= _LONGEST_HOLD
    is_served = line.serves(incoming.number) and not access.is_banned(tx, incoming.number)
    may_reply = affordable and is_served and not answered
    if request is Word.STOP:
        phones.stop(tx, incoming.number, caller.meter, twilio_knows=answered)
    said = _respond(caller, request, may_reply=may_reply)
    if said is None:
        traffic.keep_receipt(tx, key, _MEMORY)
        return None
    t = caller.t
    sms_budget.spend(tx, caller.meter)
    traffic.keep_receipt(tx, key, _MEMORY, f"{t.code} {said}")
    return Reply(views.leaving(tx, t, said), hold)


def _respond(caller: Caller, request: Request, *, may_reply: bool) -> str | None:
    if isinstance(request, Refusal | None) and may_reply:
        caller.meter.hints += 1
        may_reply = caller.meter.hints <= sms_budget.HINTS_PER_NUMBER
    if may_reply or request is Word.FORGET:
        said = handlers.reply_to(caller, request)
        return said if may_reply else None
    return None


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
