"""Reading an update from Telegram: what it says, where, and whether it is still worth it."""

import re
import time
import zlib
from typing import Any, NamedTuple, Self

import msgspec
from msgspec import convert
from telegram import Update
from telegram.constants import ChatType

from edbot.service import names, traffic
from edbot.service.traffic import RECEIPT
from edbot.telegram import direction
from edbot.telegram.addresses import CHAT_BY_TELEGRAM_ID, PLAYER_BY_TELEGRAM_ID
from edbot.telegram.client import Json, is_id
from edbot.telegram.context import Account, Place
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


def read_text(message: Json, username: str) -> Text | None:
    """A forward is someone else's words, and a caption counts only if it is a command."""
    written = message.get("text") or message.get("caption")
    if not written or message.get("forward_origin") or message.get("is_automatic_forward"):
        return None
    if message["chat"]["type"] == ChatType.PRIVATE and (payload := _pasted_link(written, username)):
        return Text(payload, "start")
    text = read_words(written, username)
    return text if message.get("text") or (text and text.command) else None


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
    if "=" not in written:
        return None
    name = re.escape(username)
    link = rf"\b(?:(?:t|telegram)\.me/{name}/?\?|tg://resolve\?domain={name}&)start=([\w-]{{1,64}})"
    found = re.search(link, written, re.IGNORECASE | re.ASCII)
    return found[1] if found else None


def _without_mention(words: str, username: str) -> str:
    """People address the bot as they would a person: `@bot 5s`."""
    if "@" not in words:
        return words.strip() or words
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


class Query(msgspec.Struct):
    """A tap, less its message. The library's own object costs more than the tap does to judge."""

    id: str
    chat_instance: Any
    user: Account = msgspec.field(name="from")
    data: str = ""
    inline_message_id: str | None = None


class Incoming(NamedTuple):
    raw: Json
    key: str
    """Names it among all updates, which its id alone does not: ids can start again, lower."""
    chat: Place | None
    spot: Spot
    user: Account | None
    tap: Query | None = None
    press: Press | None = None
    update: Update | None = None
    """Anything that is not a tap. A message has it only once it is `parsed`."""
    text: Text | None = None
    date: int | None = None
    """A message's."""

    @property
    def address(self) -> int:
        """The chat's id at Telegram."""
        return self.chat.id if self.chat else 0

    @property
    def in_group(self) -> bool:
        return self.chat is not None and self.chat.type != ChatType.PRIVATE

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
    """As much as it takes to tell whether it must wait."""
    try:
        if raw.get("callback_query") is not None:
            return _read_tap(raw, routes)
        return _read_message(raw, username) if raw.get("message") else _read_other(raw)
    except Exception as error:  # PTB takes the shape on trust, so anything can come of a wrong one
        raise Unreadable(type(error).__name__) from error


def parsed(incoming: Incoming) -> Incoming:
    """Ready to be handled. A message in a flood is spared this until its turn comes."""
    if incoming.tap or incoming.update:
        return incoming
    try:
        return incoming._replace(update=Update.de_json(incoming.raw))
    except Exception as error:
        raise Unreadable(type(error).__name__) from error


def _read_tap(raw: Json, routes: Routes) -> Incoming:
    tap, message = convert(raw["callback_query"], Query), raw["callback_query"].get("message")
    if tap.inline_message_id is not None:
        _require_texts(tap.inline_message_id, tap.chat_instance)
    chat, spot = (convert(message["chat"], Place), Spot.of(message)) if message else (None, Spot())
    _require_ids(raw, spot)
    return Incoming(raw, _key(raw, tap.id), chat, spot, tap.user, tap, routes.press(tap.data))


def _read_message(raw: Json, username: str) -> Incoming:
    message = raw["message"]
    chat, spot = convert(message["chat"], Place), Spot.of(message)
    user = convert(message["from"], Account) if message.get("from") else None
    _require_ids(raw, spot)
    key, text = _key(raw, f"{chat.id}:{spot.message_id or None}"), read_text(message, username)
    return Incoming(raw, key, chat, spot, user, text=text, date=int(message["date"]))


def _read_other(raw: Json) -> Incoming:
    update = Update.de_json(raw)
    # A guest's chat may have the id of another, which we know.
    seen, by = None if update.guest_message else update.effective_chat, update.effective_user
    chat = convert(seen, Place, from_attributes=True) if seen else None
    user = convert(by, Account, from_attributes=True) if by else None
    _require_ids(raw, Spot())
    return Incoming(raw, _key(raw, f"{chat and chat.id}:None"), chat, Spot(), user, update=update)


def _key(raw: Json, mark: str) -> str:
    return f"{raw['update_id']}:{zlib.crc32(mark.encode()):x}"


def _require_ids(raw: Json, spot: Spot) -> None:
    if not all(map(is_id, (raw["update_id"], *spot))):
        raise TypeError("an id is not a 64-bit integer")


def _require_texts(*ids: object) -> None:
    if not all(isinstance(id, str) and id and id.isprintable() for id in ids):
        raise TypeError("an opaque id is not a text")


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
