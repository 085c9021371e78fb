"""Reading an update from Telegram: what it says, where, and whether it is still worth it."""

import re
import time
import zlib
from functools import lru_cache
from typing import Any, NamedTuple, Self

from telegram import CallbackQuery, Chat, Message, Update, User
from telegram.constants import ChatType

from edbot.service import names, traffic
from edbot.service.traffic import RECEIPT
from edbot.telegram import direction
from edbot.telegram.addresses import CHAT_BY_TELEGRAM_ID, PLAYER_BY_TELEGRAM_ID
from edbot.telegram.client import Json, is_id
from edbot.telegram.delivery.boards import BOARD_OF_RUN
from edbot.telegram.routes import Changes, Press, Routes
from edbot.writer.transaction import RUN, Need, Tx

_COMMAND = re.compile(r"\s*/([a-z0-9_]{1,32})(?:@(\w+))?(?![\w/])(.*)", re.DOTALL | re.IGNORECASE)


class Text(NamedTuple):
    words: str
    """What follows the command, or all of it if it is not one."""
    command: str | None = None
    names_us: bool = False
    """Whether the command has our name on it."""


def read_text(message: Message, username: str) -> Text | None:
    """A forward is someone else's words, and a caption counts only if it is a command."""
    written = message.text or message.caption
    if not written or message.forward_origin or message.is_automatic_forward:
        return None
    if message.chat.type == ChatType.PRIVATE and (payload := _pasted_link(written, username)):
        return Text(payload, "start")
    text = read_words(written, username)
    return text if message.text or (text and text.command) else None


def read_words(written: str, username: str) -> Text | None:
    """None for a command to another bot."""
    words = _without_mention(names.clean(direction.unmarked(written)), username)
    found = _COMMAND.fullmatch(words)
    if found is None:
        return Text(words)
    command, addressee, rest = found.groups()
    if addressee and addressee.lower() != username.lower():
        return None
    return Text(rest.strip(), command.lower(), bool(addressee))


def _pasted_link(written: str, username: str) -> str | None:
    """What a link to us starts with. It may stand among the words that it was shared with."""
    name = re.escape(username)
    link = rf"\b(?:(?:t|telegram)\.me/{name}/?\?|tg://resolve\?domain={name}&)start=([\w-]{{1,64}})"
    found = re.search(link, written, re.IGNORECASE | re.ASCII)
    return found[1] if found else None


def _without_mention(words: str, username: str) -> str:
    """People address the bot as they would a person: `@bot 5s`."""
    mention = rf"(?<!\S)@{re.escape(username)}\b[,:]?"
    return re.sub(mention, "", words, flags=re.IGNORECASE).strip() or words


_COMMENTS_MEMORY = 30 * 24 * 60 * 60


class Spot(NamedTuple):
    """A forum topic and a channel post's comments are both a `topic`, named by their first message.

    An ordinary thread of replies is not: people see it as part of the chat.
    """

    message_id: int = 0
    forum_topic: int = 0
    thread: int = 0
    """Outside forums, the message that its chain of replies leads back to."""
    post: int = 0
    """The same, if the message itself shows that to be a channel's post."""

    @classmethod
    def of(cls, message: Json) -> Self:
        id, thread = message["message_id"], message.get("message_thread_id", 0)
        if message.get("is_topic_message"):
            return cls(id, forum_topic=thread)
        if message["chat"].get("is_forum"):
            return cls(id)
        for part in (message, message.get("reply_to_message", {})):
            if part.get("is_automatic_forward"):
                return cls(id, post=part["message_id"])
        return cls(id, thread=thread)


def topic_at(tx: Tx, telegram_chat_id: int, spot: Spot) -> int:
    """A reply to a comment looks like any other reply, so we remember which threads are posts."""
    if not (spot.post or spot.thread):
        return spot.forum_topic
    key = f"comments:{telegram_chat_id}:{spot.post or spot.thread}"
    if spot.post or traffic.receipt(tx, key):
        traffic.keep_receipt(tx, key, _COMMENTS_MEMORY)
        return spot.post or spot.thread
    return spot.forum_topic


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
    spot: Spot
    user: User | None
    tap: CallbackQuery | None = None
    """It lacks its message, for which `chat` and `spot` stand."""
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
    chat, spot = (_chat_of(message["chat"]), Spot.of(message)) if message else (None, Spot())
    user = _user_of(sent["from"])
    _require_ids(raw, chat, spot, user)
    tap = CallbackQuery(sent["id"], user, sent["chat_instance"], None, sent.get("data"), inline_id)
    return Incoming(raw, _key(raw, tap.id), chat, spot, user, tap, routes.press(tap.data or ""))


def _read_other(raw: Json, username: str) -> Incoming:
    update = Update.de_json(raw)
    # A guest's chat may have the id of another, which we know.
    chat, user = None if update.guest_message else update.effective_chat, update.effective_user
    spot = Spot.of(raw["message"]) if update.message else Spot()
    _require_ids(raw, chat, spot, user)
    key = _key(raw, f"{chat and chat.id}:{spot.message_id or None}")
    text = read_text(update.message, username) if update.message else None
    return Incoming(raw, key, chat, spot, user, update=update, text=text)


def _key(raw: Json, mark: str) -> str:
    return f"{raw['update_id']}:{zlib.crc32(mark.encode()):x}"


def _require_ids(raw: Json, chat: Chat | None, spot: Spot, user: User | None) -> None:
    ids = (raw["update_id"], chat.id if chat else 0, user.id if user else 0, *spot)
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


_STALE_AFTER = 15 * 60
_JUST_BACK = 10 * 60
"""Only so long after a break, or a host whose clock is wrong would never get an answer."""


def is_stale(raw: Any, routes: Routes, username: str, up_for: float) -> bool:
    """After downtime, nobody is still waiting for yesterday's look-up, and a tap waits behind it.

    Judged from the JSON, since parsing a day's messages would itself take seconds.
    """
    if up_for > _JUST_BACK:
        return False
    try:
        message = raw.get("message")
        is_old = message is not None and time.time() - message["date"] > _STALE_AFTER
        return is_old and _changes_nothing(message, routes, username)
    except (LookupError, TypeError, AttributeError, OverflowError):
        return False  # it will be reported as unreadable


def _changes_nothing(message: Json, routes: Routes, username: str) -> bool:
    written = message.get("text") or message.get("caption")
    if not written:
        return False
    text = read_words(written, username)
    if text is None:
        return True
    if text.command:
        changes = routes.commands[text.command].changes if text.command in routes.commands else None
        return changes is Changes.NOTHING or (changes is Changes.WITH_WORDS and not text.words)
    answers_a_bot = message.get("reply_to_message", {}).get("from", {}).get("is_bot")
    return message["chat"]["type"] != "private" and not answers_a_bot
