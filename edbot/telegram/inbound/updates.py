"""Reading an update from Telegram, before any database is involved."""

import re
import zlib
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from telegram import (
    CallbackQuery,
    Chat,
    InaccessibleMessage,
    MaybeInaccessibleMessage,
    Message,
    Update,
    User,
)

from edbot.service.traffic.receipts import RECEIPT
from edbot.telegram.routes import Press, Routes
from edbot.writer.lookups import CHAT_BY_TELEGRAM_ID, PLAYER_BY_TELEGRAM_ID, RUN
from edbot.writer.transaction import Need

_TAP_MEMORY = 15 * 60
_MESSAGE_MEMORY = 48 * 60 * 60
"""Both well beyond the 150 s and the 24 h for which Telegram may deliver them again."""

_COMMAND = re.compile(r"\s*/([a-z0-9_]{1,32})(?:@(\w+))?(?![\w/])(.*)", re.DOTALL | re.IGNORECASE)


class Unreadable(ValueError):
    """Not an update as Telegram sends them."""


@dataclass(frozen=True, slots=True)
class Incoming:
    update: Update
    key: str
    """Names it among all updates, which its id alone does not: ids can start again, lower."""
    chat: Chat | None
    user: User | None
    press: Press | None

    @property
    def memory(self) -> float:
        return _TAP_MEMORY if self.update.callback_query else _MESSAGE_MEMORY

    @property
    def needs(self) -> list[Need]:
        needs: list[Need] = [(RECEIPT, self.key)]
        if self.chat:
            needs.append((CHAT_BY_TELEGRAM_ID, self.chat.id))
        if self.user:
            needs.append((PLAYER_BY_TELEGRAM_ID, self.user.id))
        if self.press and self.press.route.names_run:
            needs.append((RUN, self.press.values[0]))
        return needs


def read_update(raw: Any, routes: Routes) -> Incoming:
    try:
        update = _parsed(raw)
        chat, user, query = update.effective_chat, update.effective_user, update.callback_query
        message = query.message if query else update.message
        ids = [update.update_id, *(part.id for part in (chat, user) if part)]
        ids += [message.message_id] if message else []
        if not all(type(id) is int and abs(id) < 2**63 for id in ids):
            raise TypeError("an id is not a 64-bit integer")
        mark = query.id if query else f"{chat and chat.id}:{message and message.message_id}"
        key = f"{update.update_id}:{zlib.crc32(mark.encode()):x}"
        press = routes.press(query.data or "") if query else None
    except Exception as error:  # PTB takes the shape on trust, so anything can come of a wrong one
        raise Unreadable(type(error).__name__) from error
    return Incoming(update, key, chat, user, press)


def _parsed(raw: Any) -> Update:
    """A tap comes with a copy of its board, which costs more to parse than the tap to judge."""
    tap = raw.get("callback_query")
    if not tap or "message" not in tap or tap["message"].get("is_topic_message"):
        return Update.de_json(raw)
    chat, user = tap["message"]["chat"], tap["from"]
    place = _place(tap["message"]["message_id"], chat["id"], chat["type"], chat.get("title"))
    who = _user(user["id"], user["first_name"], user.get("last_name"), user.get("language_code"))
    query = CallbackQuery(tap["id"], who, "", place, tap.get("data"))
    return Update(raw["update_id"], callback_query=query)


@lru_cache(maxsize=1024, typed=True)
def _place(message_id: int, chat_id: int, kind: str, title: str | None) -> InaccessibleMessage:
    return InaccessibleMessage(Chat(chat_id, kind, title), message_id)


@lru_cache(maxsize=4096, typed=True)
def _user(id: int, first_name: str, last_name: str | None, language: str | None) -> User:
    return User(id, first_name, False, last_name, language_code=language)


def read_command(text: str) -> tuple[str, str | None, str] | None:
    """The command's name, the bot that it names if any, and the rest."""
    found = _COMMAND.fullmatch(text)
    return found and (found[1].lower(), found[2], found[3].strip())


def topic_of(message: MaybeInaccessibleMessage) -> int:
    """An ordinary thread of replies has a thread id too, but cannot be written to by it."""
    if isinstance(message, Message) and message.is_topic_message:
        return message.message_thread_id or 0
    return 0
