"""Inline and guest queries, and the messages that their results become."""

from __future__ import annotations

import asyncio
import secrets
import struct
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections import OrderedDict
from collections.abc import Generator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple
from zlib import crc32

from edbot.playground.botapi.errors import TOO_OLD, bad_request
from edbot.playground.botapi.formatting import Entity
from edbot.playground.botapi.keyboards import Keyboard
from edbot.playground.botapi.messages import PATIENCE, Json, Message, User
from edbot.playground.botapi.updates import Update

if TYPE_CHECKING:
    from edbot.playground.botapi.chats import Chat
    from edbot.playground.botapi.world import World

MAX_QUERY = 256
DEADLINE = 20
"""Seconds in which to answer. Telegram's own is unpublished, but an answer this late has failed."""

_KEPT = 2000
_ID = struct.Struct("<iqiq")  # a data centre, a chat, a message and a hash


class Result(NamedTuple):
    id: str
    title: str
    description: str
    text: str
    entities: list[Entity]
    html: str
    buttons: Keyboard

    def draft(self, chat: Chat, sender: User) -> Message:
        return Message(chat, sender, self.text, self.entities, self.html, self.buttons)


class Answer(NamedTuple):
    results: list[Result]
    button: Json | None  # above the list: its `text` and `start_parameter`
    cache_time: int
    personal: bool
    time: float


@dataclass(eq=False, slots=True)
class Query:
    """Await it for the bot's answer, and then `choose` a result."""

    id: str
    chat: Chat
    user: User
    text: str
    time: float
    answer: Answer | None = None
    update: Update | None = field(default=None, repr=False)  # None if the bot was not asked
    _answered: asyncio.Event = field(default_factory=asyncio.Event, repr=False)

    def __await__(self) -> Generator[Any, None, Answer]:
        return self.wait().__await__()

    async def wait(self, timeout: float | None = PATIENCE) -> Answer:
        await asyncio.wait_for(self._answered.wait(), timeout)
        assert self.answer
        return self.answer

    def record(self, answer: Answer) -> None:
        self.answer = answer
        self._answered.set()

    def choose(self, place: int = 0) -> Message:
        """Post a result, as the asker's message."""
        assert self.answer, "Await the query first"
        world, result = self.chat.world, self.answer.results[place]
        message = result.draft(self.chat, self.user)
        message.extra["via_bot"] = world.bot.to_json()
        if self.chat.secret:
            message.buttons = []
        _post(message, addressed=bool(message.buttons))
        if self.chat.bot_is_in:  # privacy mode or not
            self.chat.tell_bot(message)
        return message


class Inline:
    def __init__(self, world: World) -> None:
        self._world = world
        self._queries: OrderedDict[str, Query] = OrderedDict()
        self._summons: OrderedDict[str, tuple[Message, float]] = OrderedDict()
        self._cache: OrderedDict[tuple[str, User | None], Answer] = OrderedDict()

    def ask(self, chat: Chat, user: User, text: str) -> Query:
        world = self._world
        if not world.inline_mode:
            raise ValueError("Inline mode is off, so no app would ask")
        query = Query(_new_id(), chat, user, text[:MAX_QUERY], world.now())
        for audience in (user, None):
            kept = self._cache.get((query.text, audience))
            if kept and world.now() < kept.time + kept.cache_time:
                query.record(kept)
                return query
        _keep(self._queries, query.id, query)
        asked = {"id": query.id, "from": user.to_json(), "query": query.text, "offset": ""}
        if not chat.secret:
            asked["chat_type"] = "sender" if chat.id == user.id else chat.to_json()["type"]
        query.update = world.updates.push("inline_query", asked, ("query", user.id))
        return query

    def answer(self, query_id: str, answer: Answer) -> None:
        query = self._queries.pop(query_id, None)
        if query is None or answer.time - query.time >= DEADLINE:
            raise bad_request(TOO_OLD)
        _keep(self._cache, (query.text, query.user if answer.personal else None), answer)
        query.record(answer)

    def summon(self, message: Message) -> None:
        """Call the bot as a guest, if this message mentions it."""
        world, chat = self._world, message.chat
        mentions = map(str.lower, message.marked("mention"))
        if world.guest_mode and f"@{world.username.lower()}" in mentions:
            query_id = _new_id()
            _keep(self._summons, query_id, (message, world.now()))
            call = {"chat": chat.seen_by(message.sender), "guest_query_id": query_id}
            message.update = world.updates.push(
                "guest_message", message.to_json() | call, ("guest", chat.id)
            )

    def answer_guest(self, query_id: str, result: Result) -> Message:
        summons, time = self._summons.pop(query_id, (None, 0.0))
        if summons is None or self._world.now() - time >= DEADLINE:
            raise bad_request(TOO_OLD)
        message = result.draft(summons.chat, self._world.bot)
        message.reply_to, message.topic = summons, summons.topic
        return _post(message, addressed=True)

    def find(self, inline_id: str) -> Message:
        try:
            _, chat_id, message_id, _ = _ID.unpack(urlsafe_b64decode(inline_id))
        except (ValueError, struct.error):
            raise bad_request("Invalid inline message identifier specified") from None
        chat = self._world.chats.get(chat_id)
        message = chat.by_id.get(message_id) if chat else None
        if message is None or message.inline_id != inline_id:
            raise bad_request("MESSAGE_ID_INVALID")
        return message


def _post(message: Message, addressed: bool) -> Message:
    if addressed:
        chat, number = message.chat.id, message.chat.last_message_id + 1
        packed = _ID.pack(2, chat, number, crc32(f"{chat}:{number}".encode()))
        message.inline_id = urlsafe_b64encode(packed).decode()
    return message.chat.post(message)


def _new_id() -> str:
    return str(secrets.randbits(62))


def _keep(kept: OrderedDict[Any, Any], key: object, value: object) -> None:
    kept[key] = value
    if len(kept) > _KEPT:
        kept.popitem(last=False)
