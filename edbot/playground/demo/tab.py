"""One browser tab's WebSocket: its requests in, its player's news out."""

import asyncio
import json
import re
from contextlib import suppress
from typing import Any, TypeVar

from aiohttp import WSMsgType, web

from edbot.playground.botapi import Chat, Message, Query, User
from edbot.playground.botapi.keyboards import MAX_DATA_BYTES
from edbot.playground.botapi.messages import Json
from edbot.playground.botapi.methods import MAX_TEXT
from edbot.playground.demo import views
from edbot.playground.demo.club import Club
from edbot.playground.twilio_api import MAX_BODY, WebhookError

T = TypeVar("T")

MAX_NAME = 64


class RefusalError(Exception):
    """A request that is turned down, with the reason to show."""


class Tab:
    def __init__(self, club: Club, socket: web.WebSocketResponse, *, is_local: bool) -> None:
        self._is_local = is_local
        self._club = club
        self._socket = socket
        self._user: User | None = None
        self._news: asyncio.Queue[Json] = asyncio.Queue()
        self._tell = self._news.put_nowait
        self._picked: Message | None = None  # to be forwarded
        self._offered: Query | None = None
        self._asking: asyncio.Task[None] | None = None

    async def serve(self) -> None:
        writer = asyncio.create_task(self._write())
        try:
            async for frame in self._socket:
                if frame.type is WSMsgType.TEXT:
                    try:
                        await self._handle(_decode(frame.data))
                    except RefusalError as refusal:
                        self._tell({"type": "refusal", "text": str(refusal)})
        finally:
            self._club.detach(self._tell)
            writer.cancel()
            self._stop_asking()

    async def _write(self) -> None:
        with suppress(ConnectionError):
            while True:
                await self._socket.send_json(await self._news.get())

    async def _handle(self, request: Json) -> None:
        match request.get("type"), self._user:
            case "join", None:
                name = " ".join(_text(request, "name", MAX_NAME).split())
                admin = bool(request.get("admin", True))
                self._sign_in(self._club.admit(name, _language(request) or "en", admin))
            case "resume", None:
                key = _field(request, "key", str)
                if language := _language(request):
                    self._club.set_language(key, language)
                self._sign_in(key)
            case "say", User() as user if request.get("chat") == "sms":
                await self._text_bot(user, _text(request, "text", MAX_BODY))
            case "say", User() as user:
                chat = self._chat(user, request)
                reply_to = chat.by_id.get(_field(request, "reply_to", int, 0))
                chat.say(user, _text(request, "text", MAX_TEXT), reply_to=reply_to)
            case "tap", User() as user:
                message = self._message(user, request)
                message.chat.tap(user, message, data=_text(request, "data", MAX_DATA_BYTES))
            case "launch", User() as user:
                start = _storable(_field(request, "start", str, ""))
                data = self._club.api.launch_data(user, start or None)
                self._tell({"type": "launch", "path": _field(request, "path", str), "data": data})
            case "query", User() as user:
                self._stop_asking()
                text = _storable(_field(request, "text", str, ""))
                query = self._chat(user, request).query(user, text)
                self._asking = asyncio.create_task(self._offer(query, text))
            case "choose", User():
                self._choose(_field(request, "place", int, 0))
            case "pick", User() as user:
                self._picked = None
                self._picked = self._message(user, request)
            case "forward", User() as user if self._picked:
                self._chat(user, request).forward(user, self._picked)
            case "friend", User() as user:
                friend = self._club.api.users.get(_field(request, "id", int))
                if friend is None or friend is user:
                    raise RefusalError("There is no such player.")
                self._club.befriend(user, friend)
            case "admin", User() as user:
                self._club.set_admin(user, bool(request.get("admin")))
            case "restart", User():
                if not self._is_local:
                    raise RefusalError("Only the computer that runs the playground can restart it.")
                await self._club.bot.restart()
            case _:
                raise RefusalError("The playground does not understand that request.")

    def _sign_in(self, key: str) -> None:
        self._user = self._club.people.get(key)
        if self._user:
            self._club.attach(self._tell, key)
        else:
            self._tell({"type": "stranger", "key": key})

    def _chat(self, user: User, request: Json) -> Chat:
        chat = self._club.chats_of(user).get(_field(request, "chat", str))
        if chat is None and request["chat"] == "friend":
            raise RefusalError("You are the only player. Open a second tab to have a friend.")
        if chat is None:
            raise RefusalError("There is no such chat.")
        return chat

    def _message(self, user: User, request: Json) -> Message:
        message = self._chat(user, request).by_id.get(_field(request, "message", int))
        if message is None:
            raise RefusalError("That message is gone.")
        return message

    async def _offer(self, query: Query, typed: str) -> None:
        with suppress(TimeoutError):  # Telegram's apps show nothing, too
            answer = views.answer_view(await query)
            self._offered, chat = query, views.chat_name(query.chat)
            self._tell({"type": "results", "chat": chat, "text": typed, **answer})

    def _stop_asking(self) -> None:
        if self._asking:
            self._asking.cancel()

    def _choose(self, place: int) -> None:
        query = self._offered
        if not (query and query.answer and 0 <= place < len(query.answer.results)):
            raise RefusalError("That result is gone.")
        query.choose(place)

    async def _text_bot(self, user: User, body: str) -> None:
        try:
            await self._club.twilio.text(self._club.phone_of(user), body)
        except WebhookError as error:
            raise RefusalError(f"{error}, so that text was lost. Send it again.") from error


def _decode(frame: str) -> Json:
    try:
        request = json.loads(frame)
    except (ValueError, RecursionError):
        return {}
    return request if isinstance(request, dict) else {}


def _field(request: Json, name: str, kind: type[T], default: Any = None) -> T:
    value = request.get(name) or default
    if not isinstance(value, kind):
        raise RefusalError(f"The {name} is missing.")
    return value


def _language(request: Json) -> str | None:
    found = re.match("[a-z]{2,3}", str(request.get("language")))
    return found[0] if found else None


def _storable(text: str) -> str:
    """JavaScript strings can hold half of a surrogate pair, which nothing else can store."""
    return text.encode(errors="replace").decode()


def _text(request: Json, name: str, limit: int) -> str:
    text = _storable(_field(request, name, str))
    if not text.strip():
        raise RefusalError(f"The {name} is missing.")
    if len(text) > limit:
        raise RefusalError(f"The {name} is too long: the limit is {limit} characters.")
    return text
