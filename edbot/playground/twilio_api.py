"""A local Twilio: it takes sends over REST, and posts signed texts to the bot's webhook."""

import asyncio
import re
import secrets
import time
from base64 import b64encode
from collections.abc import Callable
from typing import Literal, NamedTuple, Self
from xml.etree import ElementTree

import aiohttp
from aiohttp import web
from twilio.request_validator import RequestValidator

from edbot.playground import loopback
from edbot.playground.faults import Fault, FaultHook, FaultPlan, PlannedFault

OPT_OUT = ("STOP", "STOPALL", "UNSUBSCRIBE", "CANCEL", "END", "QUIT", "REVOKE", "OPTOUT")
OPT_IN = ("START", "UNSTOP", "YES")
HELP = ("HELP", "INFO")
MAX_BODY = 1600
WEBHOOK_TIMEOUT = 15

_SEND = "Messages"
_TOLL_FREE = re.compile(r"\+18(00|33|44|55|66|77|88)")
_DIRECTIONS = {"rest": "outbound-api", "twiml": "outbound-reply"}

Via = Literal["phone", "twiml", "rest", "twilio"]


class Text(NamedTuple):
    """One text to or from a phone. Twilio writes its own answers to STOP, START and HELP."""

    phone: str
    body: str
    via: Via
    sid: str
    time: float


class WebhookError(Exception):
    """The bot's webhook gave no TwiML. `status` is None if it did not answer at all."""

    def __init__(self, problem: str, status: int | None = None) -> None:
        super().__init__(problem)
        self.status = status


class TwilioApi:
    """Use it as an async context manager, and give the bot the settings from `connect`."""

    def __init__(self, number: str = "+12025550100") -> None:
        self.number = number
        self.account_sid = "AC" + secrets.token_hex(16)
        self.auth_token = secrets.token_hex(16)
        self.url = ""
        self.webhook_url = ""  # where texts are posted
        self.signed_url = ""  # what they are signed for, which differs behind a proxy
        self.texts: list[Text] = []  # all that a phone sent or received
        self.refused: list[tuple[str, int]] = []  # REST sends: the number and Twilio's error code
        self.opted_out: set[str] = set()
        self.last_sid = ""  # of the latest text from a phone
        self.on_text: Callable[[Text], None] | None = None
        self.fault_hook: FaultHook | None = None
        self._faults = FaultPlan()

    async def __aenter__(self) -> Self:
        self._runner, self.url = await loopback.serve(self._handle)
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(force_close=True),
            timeout=aiohttp.ClientTimeout(WEBHOOK_TIMEOUT),
        )
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self._session.close()
        await self._runner.cleanup()

    def connect(self, port: int, public_url: str | None = None) -> dict[str, str]:
        """Aim texts at a bot on this loopback port, and return the settings that it needs."""
        listen = f"{loopback.HOST}:{port}"
        public_url = public_url or f"http://{listen}"
        self.webhook_url, self.signed_url = f"http://{listen}/sms", f"{public_url}/sms"
        return {
            "EDBOT_TWILIO_ACCOUNT_SID": self.account_sid,
            "EDBOT_TWILIO_AUTH_TOKEN": self.auth_token,
            "EDBOT_TWILIO_NUMBER": self.number,
            "EDBOT_TWILIO_API_URL": self.url,
            "EDBOT_PUBLIC_URL": public_url,
            "EDBOT_LISTEN": listen,
        }

    def restore(self, texts: list[Text]) -> None:
        """Carry on from an earlier run's texts, with the opt-outs among them."""
        self.texts = texts
        for text in texts:
            if text.via == "phone":
                self._note_consent(text.phone, text.body.strip().upper())

    def inbox(self, phone: str, via: str | None = None) -> list[str]:
        """What this phone has received, or only what came `via` "rest", "twiml" or "twilio"."""
        received = [text for text in self.texts if text.phone == phone and text.via != "phone"]
        return [text.body for text in received if via in (None, text.via)]

    def fail(
        self,
        status: int | None = 500,
        *,
        times: int | None = 1,
        to: str | None = None,
        delay: float = 0,
        applied: bool = False,
        drop: bool = False,
    ) -> PlannedFault:
        """Spoil the next REST sends; see `Fault`. With `status=None` they are only slow."""
        return self._faults.add(Fault(status, delay, applied, drop), _SEND, times, to)

    async def text(
        self, phone: str, body: str, *, sid: str | None = None, signature: str | None = None
    ) -> list[str]:
        """Text the bot, and return the messages in its TwiML.

        `sid=twilio.last_sid` repeats a delivery. `signature` replaces the true one; "" omits it.
        """
        self.last_sid = sid = sid or _new_sid()
        self._record(phone, body, "phone", sid)
        word = body.strip().upper()
        if word in HELP:
            self._record(phone, "Text STOP to get no more messages. Rates may apply.", "twilio")
            return []
        self._note_consent(phone, word)
        if word in OPT_OUT:
            self._record(phone, "You are unsubscribed. Text START to come back.", "twilio")
        elif self._opts_in(word):
            self._record(phone, "You are subscribed again. Text STOP to leave.", "twilio")
        replies = await self._post(self._form(phone, body, sid), signature)
        if phone not in self.opted_out:
            for reply in replies:
                self._record(phone, reply, "twiml")
        return replies

    def _note_consent(self, phone: str, word: str) -> None:
        if word in OPT_OUT:
            self.opted_out.add(phone)
        elif self._opts_in(word):
            self.opted_out.discard(phone)

    def _opts_in(self, word: str) -> bool:
        return word in OPT_IN and not (word == "YES" and _TOLL_FREE.match(self.number))

    def _form(self, phone: str, body: str, sid: str) -> dict[str, str]:
        return {
            "MessageSid": sid,
            "AccountSid": self.account_sid,
            "From": phone,
            "To": self.number,
            "Body": body,
            "NumMedia": "0",
            "FromCity": "",  # blank fields are signed too, and parsers like to drop them
            "ApiVersion": "2010-04-01",
        }

    async def _post(self, form: dict[str, str], signature: str | None) -> list[str]:
        if signature is None:
            signature = RequestValidator(self.auth_token).compute_signature(self.signed_url, form)
        headers = {"X-Twilio-Signature": signature} if signature else {}
        try:
            async with self._session.post(self.webhook_url, data=form, headers=headers) as response:
                twiml = await response.read()
        except (aiohttp.ClientError, TimeoutError) as error:
            raise WebhookError("The bot did not answer") from error
        if response.status != 200:
            raise WebhookError(f"The bot answered {response.status}", response.status)
        try:
            root = ElementTree.fromstring(twiml)
        except ElementTree.ParseError:
            root = None
        if root is None or root.tag != "Response" or "xml" not in response.content_type:
            raise WebhookError("The bot's answer is not TwiML", response.status)
        return ["".join(message.itertext()) for message in root.iter("Message")]

    async def _handle(self, request: web.BaseRequest) -> web.Response:
        credentials = b64encode(f"{self.account_sid}:{self.auth_token}".encode()).decode()
        if request.headers.get("Authorization") != f"Basic {credentials}":
            return _error(401, 20003, "Authenticate")
        path = f"/2010-04-01/Accounts/{self.account_sid}/{_SEND}.json"
        if (request.method, request.path) == ("GET", path):
            return self._list(request.query.get("To"))
        if (request.method, request.path) != ("POST", path):
            return _error(404, 20404, "The requested resource was not found")
        form = {name: str(value) for name, value in (await request.post()).items()}
        fault = self._faults.take(_SEND, form.get("To"))
        if self.fault_hook and not fault:
            fault = self.fault_hook(_SEND, form)
        if not fault:
            return self._send(form)
        response = self._send(form) if fault.applied else None
        await asyncio.sleep(fault.delay)
        if fault.drop:
            return loopback.hang_up(request)
        if fault.status:
            return _error(fault.status, 20000 + fault.status, "The request failed")
        return self._send(form) if response is None else response

    def _send(self, form: dict[str, str]) -> web.Response:
        phone, body = form.get("To", ""), form.get("Body", "")
        for wrong, code, problem in (
            (form.get("From") != self.number, 21606, "The 'From' number is not yours"),
            (not (phone[:1] == "+" and phone[1:].isdecimal()), 21211, "Invalid 'To' number"),
            (not body, 21602, "Message body is required"),
            (len(body) > MAX_BODY, 21617, "The message body exceeds 1600 characters"),
            (phone in self.opted_out, 21610, "Attempt to send to unsubscribed recipient"),
        ):
            if wrong:
                self.refused.append((phone, code))
                return _error(400, code, problem)
        sid = self._record(phone, body, "rest").sid
        sent = {"sid": sid, "to": phone, "from": self.number, "body": body, "status": "queued"}
        return web.json_response(sent, status=201)

    def _list(self, phone: str | None) -> web.Response:
        """What the account has sent, the newest first, on one page."""
        sent = [
            {"sid": t.sid, "to": t.phone, "body": t.body, "direction": _DIRECTIONS[t.via]}
            for t in reversed(self.texts)
            if t.via in _DIRECTIONS and phone in (None, t.phone)
        ]
        return web.json_response({"messages": sent, "next_page_uri": None})

    def _record(self, phone: str, body: str, via: Via, sid: str | None = None) -> Text:
        text = Text(phone, body, via, sid or _new_sid(), time.time())
        self.texts.append(text)
        if self.on_text:
            self.on_text(text)
        return text


def _new_sid() -> str:
    return "SM" + secrets.token_hex(16)


def _error(status: int, code: int, message: str) -> web.Response:
    return web.json_response({"code": code, "message": message, "status": status}, status=status)
