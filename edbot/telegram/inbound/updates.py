"""Reading an update from Telegram, before any database is involved."""

import zlib
from functools import lru_cache
from typing import Any, NamedTuple

from telegram import Chat, Update, User

from edbot.service.traffic.receipts import RECEIPT
from edbot.telegram.inbound.threads import Place
from edbot.telegram.responses import Json, is_id, without_board
from edbot.telegram.routes import Press, Routes
from edbot.writer.lookups import CHAT_BY_TELEGRAM_ID, PLAYER_BY_TELEGRAM_ID, RUN
from edbot.writer.transaction import Need

_TAP_MEMORY = 15 * 60
_MESSAGE_MEMORY = 48 * 60 * 60
"""Both well beyond the 150 s and the 24 h for which Telegram may deliver them again."""


class Unreadable(ValueError):
    """Not an update as Telegram sends them."""


class Incoming(NamedTuple):
    raw: Json
    update: Update
    """A tap's lacks its message, for which `chat` and `place` stand."""
    key: str
    """Names it among all updates, which its id alone does not: ids can start again, lower."""
    chat: Chat | None
    place: Place
    user: User | None
    press: Press | None

    @property
    def address(self) -> int:
        """The chat's id at Telegram."""
        return self.chat.id if self.chat else 0

    @property
    def is_query(self) -> bool:
        """An inline or guest query, which changes nothing and so leaves no receipt."""
        return self.update.inline_query is not None or self.update.guest_message is not None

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


def read_update(raw: Any, routes: Routes, update: Update | None = None) -> Incoming:
    """Pass the `update` if PTB has parsed it already."""
    try:
        update = update or Update.de_json(without_board(raw))
        query = update.callback_query
        message = (raw["callback_query"] if query else raw).get("message")
        user = query.from_user if query else update.effective_user
        chat = _chat_of(message["chat"]) if query and message else update.effective_chat
        if update.guest_message:
            chat = None  # its id may be that of another chat, which we know
        place = Place.of(message) if message else Place()
        ids = (update.update_id, *(part.id for part in (chat, user) if part), *place)
        if not all(map(is_id, ids)):
            raise TypeError("an id is not a 64-bit integer")
        if query and query.inline_message_id is not None:
            _require_texts(query.inline_message_id, query.chat_instance)
        mark = query.id if query else f"{chat and chat.id}:{place.message_id or None}"
        key = f"{update.update_id}:{zlib.crc32(mark.encode()):x}"
        press = routes.press(query.data or "") if query else None
    except Exception as error:  # PTB takes the shape on trust, so anything can come of a wrong one
        raise Unreadable(type(error).__name__) from error
    return Incoming(raw, update, key, chat, place, user, press)


def _require_texts(*ids: object) -> None:
    if not all(isinstance(id, str) and id and id.isprintable() for id in ids):
        raise TypeError("an opaque id is not a text")


def _chat_of(chat: Json) -> Chat:
    return _chat(chat["id"], chat["type"], chat.get("title"))


@lru_cache(maxsize=1024, typed=True)
def _chat(id: int, kind: str, title: str | None) -> Chat:
    """All that we read of one. PTB's objects are frozen, so a game's taps can share it."""
    return Chat.de_json({"id": id, "type": kind, "title": title})
