"""Reading an update from Telegram, before any database is involved."""

import zlib
from functools import lru_cache
from typing import Any, NamedTuple

from telegram import CallbackQuery, Chat, Update, User

from edbot.service.traffic.receipts import RECEIPT
from edbot.telegram.addresses import CHAT_BY_TELEGRAM_ID, PLAYER_BY_TELEGRAM_ID
from edbot.telegram.delivery.boards import BOARD_OF_RUN
from edbot.telegram.inbound.reading.texts import Text, read_text
from edbot.telegram.inbound.reading.threads import Place
from edbot.telegram.responses import Json, is_id
from edbot.telegram.routes import Press, Routes
from edbot.writer.lookups import RUN
from edbot.writer.transaction import Need

_TAP_MEMORY = 15 * 60
MESSAGE_MEMORY = 48 * 60 * 60
"""Both well beyond the 150 s and the 24 h for which Telegram may deliver them again."""


class Unreadable(ValueError):
    """Not an update as Telegram sends them."""


class Incoming(NamedTuple):
    raw: Json
    key: str
    """Names it among all updates, which its id alone does not: ids can start again, lower."""
    chat: Chat | None
    place: Place
    user: User | None
    tap: CallbackQuery | None = None
    """It lacks its message, for which `chat` and `place` stand."""
    press: Press | None = None
    update: Update | None = None
    """Anything that is not a tap."""
    text: Text | None = None

    @property
    def address(self) -> int:
        """The chat's id at Telegram."""
        return self.chat.id if self.chat else 0

    @property
    def in_group(self) -> bool:
        return self.chat is not None and self.chat.type != Chat.PRIVATE

    @property
    def memory(self) -> float:
        return _TAP_MEMORY if self.tap else MESSAGE_MEMORY

    @property
    def needs(self) -> list[Need]:
        needs: list[Need] = [(RECEIPT, self.key)]
        if self.chat:
            needs.append((CHAT_BY_TELEGRAM_ID, self.chat.id))
        if self.user:
            needs += (PLAYER_BY_TELEGRAM_ID, self.user.id), (RECEIPT, erasure_key(self.user.id))
        if self.press and self.press.route.names_run:
            needs += [(RUN, self.press.values[0]), (BOARD_OF_RUN, self.press.values[0])]
        return needs


def erasure_key(telegram_id: int) -> str:
    """Of an erasure's receipt. Thousands of ids share each, so it names nobody."""
    return f"erased:{telegram_id % 1_000_003:x}"


def read_update(raw: Any, routes: Routes, username: str) -> Incoming:
    try:
        if raw.get("callback_query") is not None:
            return _read_tap(raw, routes)
        return _read_other(raw, username)
    except Exception as error:  # PTB takes the shape on trust, so anything can come of a wrong one
        raise Unreadable(type(error).__name__) from error


def _read_tap(raw: Json, routes: Routes) -> Incoming:
    """Part by part, since a whole `Update` costs more to parse than the tap to judge."""
    sent = raw["callback_query"]
    message, inline_id = sent.get("message"), sent.get("inline_message_id")
    if inline_id is not None:
        _require_texts(inline_id, sent["chat_instance"])
    chat, place = (_chat_of(message["chat"]), Place.of(message)) if message else (None, Place())
    user = _user_of(sent["from"])
    _require_ids(raw, chat, place, user)
    tap = CallbackQuery(sent["id"], user, sent["chat_instance"], None, sent.get("data"), inline_id)
    return Incoming(raw, _key(raw, tap.id), chat, place, user, tap, routes.press(tap.data or ""))


def _read_other(raw: Json, username: str) -> Incoming:
    update = Update.de_json(raw)
    # A guest's chat may have the id of another, which we know.
    chat, user = None if update.guest_message else update.effective_chat, update.effective_user
    place = Place.of(raw["message"]) if update.message else Place()
    _require_ids(raw, chat, place, user)
    key = _key(raw, f"{chat and chat.id}:{place.message_id or None}")
    text = read_text(update.message, username) if update.message else None
    return Incoming(raw, key, chat, place, user, update=update, text=text)


def _key(raw: Json, mark: str) -> str:
    return f"{raw['update_id']}:{zlib.crc32(mark.encode()):x}"


def _require_ids(raw: Json, chat: Chat | None, place: Place, user: User | None) -> None:
    ids = (raw["update_id"], chat.id if chat else 0, user.id if user else 0, *place)
    if not all(map(is_id, ids)):
        raise TypeError("an id is not a 64-bit integer")


def _require_texts(*ids: object) -> None:
    if not all(isinstance(id, str) and id and id.isprintable() for id in ids):
        raise TypeError("an opaque id is not a text")


def _chat_of(chat: Json) -> Chat:
    return _chat(chat["id"], chat["type"], chat.get("title"))


@lru_cache(maxsize=1024, typed=True)
def _chat(id: int, kind: str, title: str | None) -> Chat:
    """All that we read of one. PTB's objects are frozen, so a game's taps can share it."""
    return Chat.de_json({"id": id, "type": kind, "title": title})


def _user_of(user: Json) -> User:
    names = (user["first_name"], user.get("last_name"))
    return _user(user["id"], user["is_bot"], *names, user.get("language_code"))


@lru_cache(maxsize=4096, typed=True)
def _user(id: int, is_bot: bool, first: str, last: str | None, language: str | None) -> User:
    """Likewise."""
    return User(id, first, is_bot, last, language_code=language)
