"""python-telegram-bot's `Bot`, on a faster transport, and the patience that calls to it need.

PTB takes an answer's status and shape on trust. Here a proxy's error page or a garbled result
becomes a `NetworkError`, which callers try again.
"""

import asyncio
import json
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import timedelta
from http import HTTPStatus
from typing import Any, Literal, TypeVar

import aiohttp
import msgspec
from pydantic import BaseModel, PositiveInt, StrictInt
from telegram import Bot, ChatMember, User, WebhookInfo
from telegram.error import InvalidToken, NetworkError, RetryAfter, TelegramError, TimedOut
from telegram.request import BaseRequest, RequestData
from yarl import URL

from edbot.errors import HostError
from edbot.runtime.http import session_for

Json = dict[str, Any]

_YES = (b'{"ok":true,"result":true}', b'{"ok": true, "result": true}')


class _Advice(BaseModel):
    retry_after: PositiveInt | None = None
    migrate_to_chat_id: StrictInt | None = None


class _Refusal(BaseModel):
    ok: Literal[False]
    description: str
    parameters: _Advice | None = None


def check_refusal(method: str, status: int, body: bytes) -> None:
    """PTB blames any 404 on the token, but a malformed one would have failed at `getMe`."""
    try:
        _Refusal.model_validate_json(body)
    except ValueError:
        raise _strange(method, status) from None
    if status == HTTPStatus.NOT_FOUND and method != "getMe":
        raise _strange(method, status)


def is_plain_yes(method: str, body: bytes) -> bool:
    """What every toast gets. It needs no second reading."""
    return body in _YES and method not in _READERS


def read_result(method: str, body: bytes) -> Any:
    """The result, without the parts that are costly to parse and that we never read."""
    try:
        answer = json.loads(body.decode(errors="replace"))  # it takes half an emoji in a name
        _require(answer["ok"] is True)
        read = _READERS.get(method)
        return read(answer["result"]) if read else answer["result"]
    except (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError):
        raise _strange(method, HTTPStatus.OK) from None


def is_id(value: object) -> bool:
    return type(value) is int and abs(value) < 2**63


def update_id_of(raw: Any) -> int | None:
    """None for what is no update at all."""
    return raw["update_id"] if isinstance(raw, dict) and is_id(raw.get("update_id")) else None


def _strange(method: str, status: int) -> NetworkError:
    return NetworkError(f"The answer to {method} (HTTP {status:d}) is not what the Bot API sends")


def _require(condition: object) -> None:
    if not condition:
        raise ValueError


def _page(updates: Any) -> Any:
    """Without any id there would be no way to move past it."""
    _require(isinstance(updates, list))
    _require(not updates or any(update_id_of(raw) is not None for raw in updates))
    return updates


def _sent(message: Json) -> Json:
    _require(is_id(message["message_id"]))
    chat = {field: message["chat"][field] for field in ("id", "type")}
    return {"message_id": message["message_id"], "date": int(message["date"]), "chat": chat}


def _edited(message: Any) -> bool:
    """True is what the edit of an inline message gives, and all that we need of any."""
    _require(message is True or is_id(message["message_id"]))
    return True


def _sent_as_guest(message: Json) -> Json:
    return {"inline_message_id": message["inline_message_id"]}


def _me(user: Json) -> Json:
    me = User.de_json(user)
    _require(is_id(me.id) and isinstance(me.username, str) and me.username)
    return user


def _member(member: Json) -> Json:
    _require(is_id(ChatMember.de_json(member).user.id))
    return member


def _members(members: Any) -> list[Json]:
    _require(isinstance(members, list))
    return [_member(member) for member in members]


def _webhook(info: Json) -> Json:
    _require(isinstance(WebhookInfo.de_json(info).url, str))
    return info


_READERS: dict[str, Callable[[Any], Any]] = {
    "getUpdates": _page,
    "getMe": _me,
    "getWebhookInfo": _webhook,
    "getChatMember": _member,
    "getChatAdministrators": _members,
    "editMessageText": _edited,
    "answerGuestQuery": _sent_as_guest,
    "sendMessage": _sent,
    "sendPhoto": _sent,
    "sendDocument": _sent,
}
"""For each call whose result PTB makes an object of."""


log = logging.getLogger(__name__)

T = TypeVar("T")

ALLOWED_UPDATES = ("message", "callback_query", "my_chat_member", "inline_query", "guest_message")
"""Without edited messages: an edited claim would be a second try, and a command would run twice."""

_CALL_SECONDS = 15.0
"""Telegram sits out flood waits of up to 8 s in silence."""
_UPLOAD_SECONDS = 120.0
_MAX_PAUSE = 5.0
_ASK_AFTER = 5.0
"""Seconds without an answer before we ask for one, and also how long we wait for that."""
_OUT_OF_TOUCH = 15.0
_JSON = {"Content-Type": "application/json"}
_SHORT_CALLS = ("/answerCallbackQuery", "/getUpdates")
"""Their parameters fit in the address, which saves aiohttp a task to write a body."""


class AiohttpRequest(BaseRequest):
    """PTB's own transport, httpx, slows down as its pool grows."""

    def __init__(self, api_url: str) -> None:
        self._session = session_for(api_url)
        self.page: list[Any] = []
        """The last answer to `getUpdates`, as it came."""
        self.answered_at = time.monotonic()
        """When the Bot API itself last said yes or no to anything."""

    @property
    def read_timeout(self) -> float:
        return _CALL_SECONDS

    async def initialize(self) -> None:
        """The session is ready from the start."""

    async def shutdown(self) -> None:
        await self._session.close()

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: Any = None,
        write_timeout: Any = None,
        connect_timeout: Any = None,
        pool_timeout: Any = None,
    ) -> tuple[int, bytes]:
        seconds = read_timeout if isinstance(read_timeout, int | float) else _CALL_SECONDS
        status, body = await self._exchange(url, request_data, seconds)
        name = url.rpartition("/")[2]
        if not 200 <= status < 300:
            check_refusal(name, status, body)
        elif not is_plain_yes(name, body):
            result = read_result(name, body)
            if name == "getUpdates":
                self.page, result = result, []
            body = json.dumps({"result": result}).encode()
        if status < 500:
            self.answered_at = time.monotonic()
        return status, body

    async def _exchange(
        self, url: str, request_data: RequestData | None, seconds: float
    ) -> tuple[int, bytes]:
        if request_data and request_data.contains_files:
            seconds, call = _UPLOAD_SECONDS, self._session.post(url, data=_multipart(request_data))
        elif request_data and url.endswith(_SHORT_CALLS):
            call = self._session.post(URL(url).with_query(request_data.json_parameters))
        else:
            fields = msgspec.json.encode(request_data.parameters if request_data else {})
            call = self._session.post(url, data=fields, headers=_JSON)
        try:
            async with asyncio.timeout(seconds), call as response:
                return response.status, await response.read()
        except TimeoutError:
            raise TimedOut from None
        except aiohttp.ClientError as error:
            # Its text may hold the URL, and so the token.
            raise NetworkError(type(error).__name__) from None


def _multipart(request: RequestData) -> aiohttp.FormData:
    form = aiohttp.FormData(request.json_parameters, quote_fields=False)
    for field, (name, content, media_type) in request.multipart_data.items():
        form.add_field(field, content, filename=name, content_type=media_type)
    return form


class Client(Bot):
    """Make it inside the event loop, and `close_connections` afterwards."""

    __slots__ = ("_transport",)

    def __init__(self, token: str, api_url: str) -> None:
        request = AiohttpRequest(api_url)
        super().__init__(token, f"{api_url}/bot", f"{api_url}/file/bot", request, request)
        self._transport = request

    async def next_page(self, offset: int | None, wait: int) -> list[Any]:
        """As JSON, to be parsed one by one: PTB would give up on them all for one bad update."""
        await self.get_updates(offset, timeout=wait, allowed_updates=ALLOWED_UPDATES)
        return self._transport.page

    def in_touch(self) -> bool:
        """Whether Telegram has answered lately. It needs `keep_in_touch` to be running."""
        return time.monotonic() - self._transport.answered_at < _OUT_OF_TOUCH

    async def keep_in_touch(self) -> None:
        """A long poll, or a replica with nothing to send, would not notice an outage."""
        was_in_touch = True
        while True:
            if time.monotonic() - self._transport.answered_at > _ASK_AFTER:
                with suppress(TelegramError):
                    await self.get_me(read_timeout=_ASK_AFTER)
            if self.in_touch() != was_in_touch:
                was_in_touch = not was_in_touch
                log.warning("Telegram %s", "answers again" if was_in_touch else "does not answer")
            await asyncio.sleep(_ASK_AFTER / 5)

    async def close_connections(self) -> None:
        await self.request.shutdown()


def seconds_to_wait(error: RetryAfter) -> float:
    wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else float(wait)


def pause_after(error: TelegramError, failures: int, doing: str) -> float:
    """Seconds until a failed call is made again. A rejected token ends the bot."""
    if isinstance(error, InvalidToken):
        raise HostError(
            "Telegram rejects EDBOT_TOKEN: copy it again from @BotFather, and check EDBOT_API_URL."
        ) from None
    if failures % 20 == 0:
        log.warning("Cannot %s, and will keep trying: %s", doing, error)
    back_off = min(0.1 * 2.0 ** min(failures, 8), _MAX_PAUSE)
    return seconds_to_wait(error) if isinstance(error, RetryAfter) else back_off


async def persist(call: Callable[[], Awaitable[T]], doing: str) -> T:
    """Make a call that the bot cannot do without, until it works."""
    failures = 0
    while True:
        try:
            return await call()
        except TelegramError as error:
            await asyncio.sleep(pause_after(error, failures, doing))
            failures += 1
