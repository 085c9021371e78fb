"""People, their messages and their taps, and how the Bot API shows them to a bot."""

from __future__ import annotations

import asyncio
from collections.abc import Generator
from dataclasses import dataclass, field
from hashlib import sha256
from typing import TYPE_CHECKING, Any, NamedTuple

from edbot.playground.botapi.formatting import Entity
from edbot.playground.botapi.keyboards import ForceReply, Keyboard, keyboard_json
from edbot.playground.botapi.updates import Update

if TYPE_CHECKING:
    from edbot.playground.botapi.chats import Chat

Json = dict[str, Any]

ANONYMOUS_ADMIN_ID = 1087968824
PATIENCE = 30
"""Seconds for which a tap or a query awaits its answer."""


@dataclass(eq=False, slots=True)
class User:
    id: int
    name: str
    language: str | None = None
    username: str | None = None
    is_bot: bool = False

    def to_json(self) -> Json:
        fields: Json = {"id": self.id, "is_bot": self.is_bot, "first_name": self.name}
        if self.language:
            fields["language_code"] = self.language
        if self.username:
            fields["username"] = self.username
        return fields


class Attachment(NamedTuple):
    data: bytes
    filename: str

    @property
    def file_id(self) -> str:
        return sha256(self.data + self.filename.encode()).hexdigest()[:32]

    def __repr__(self) -> str:
        return f"Attachment({len(self.data)} bytes, {self.filename!r})"


@dataclass(eq=False, repr=False, slots=True)
class Message:
    """One message as it stands now: an edit changes it in place and adds one to `edits`."""

    chat: Chat
    sender: User
    text: str = ""  # after parsing; the caption of a photo or document
    entities: list[Entity] = field(default_factory=list)
    html: str = ""  # as the bot sent it
    buttons: Keyboard = field(default_factory=list)
    force_reply: ForceReply | None = None
    topic: int | None = None
    silent: bool = False
    reply_to: Message | None = None
    photo: Attachment | None = None
    document: Attachment | None = None
    extra: Json = field(default_factory=dict)  # further Bot API fields, as in service messages
    id: int = 0
    inline_id: str | None = None  # of an inline or guest message
    date: int = 0
    edit_date: int | None = None
    edits: int = 0
    reaction: str | None = None  # the bot's
    deleted: bool = False
    update: Update | None = None  # None if the bot was never told of this message

    def __repr__(self) -> str:
        labels = [[button.text for button in row] for row in self.buttons]
        return f"<Message {self.id} from {self.sender.name}: {self.text!r} {labels or ''}>"

    def marked(self, *kinds: str) -> list[str]:
        """The text of each entity of these types."""
        units = self.text.encode("utf-16-le")
        spans = [
            (each["offset"], each["length"]) for each in self.entities if each["type"] in kinds
        ]
        return [units[2 * at : 2 * (at + size)].decode("utf-16-le") for at, size in spans]

    @property
    def links(self) -> list[str]:
        """The words that Telegram made tappable by itself."""
        return self.marked("bot_command", "mention", "hashtag", "cashtag", "url", "email")

    def prompts(self, user: User) -> bool:
        """Whether this person's app begins a reply to the message."""
        if not self.force_reply:
            return False
        if not self.force_reply.selective or self.chat.id == user.id:
            return True
        return (
            bool(self.reply_to and self.reply_to.sender is user)
            or bool(user.username and f"@{user.username.lower()}" in map(str.lower, self.links))
            or any(each.get("url") == f"tg://user?id={user.id}" for each in self.entities)
        )

    def to_json(self, *, nested: bool = False) -> Json:
        fields: Json = {
            "message_id": self.id,
            "date": self.date,
            "chat": self.chat.to_json(),
            "from": self.sender.to_json(),
            **self.extra,
        }
        if self.text:
            captioned = self.photo or self.document
            fields["caption" if captioned else "text"] = self.text
            if self.entities:
                fields["caption_entities" if captioned else "entities"] = self.entities
        if self.buttons:
            fields["reply_markup"] = keyboard_json(self.buttons)
        if self.edit_date:
            fields["edit_date"] = self.edit_date
        fields |= self.chat.thread_fields(self)
        if nested:
            fields.pop("reply_to_message", None)
        elif self.reply_to and not self.reply_to.deleted:
            fields["reply_to_message"] = self.reply_to.to_json(nested=True)
        return fields


class Toast(NamedTuple):
    text: str
    url: str | None
    alert: bool
    time: float
    accepted: bool  # False for an answer that was refused, which the player never saw


@dataclass(eq=False, slots=True)
class Tap:
    """Await it for the toast that the player sees. `answers` also holds the refused attempts."""

    id: str
    user: User
    message: Message
    data: str
    time: float
    toast: Toast | None = None
    answers: list[Toast] = field(default_factory=list)
    update: Update | None = field(default=None, repr=False)
    _answered: asyncio.Event = field(default_factory=asyncio.Event, repr=False)

    def __await__(self) -> Generator[Any, None, Toast]:
        return self.wait().__await__()

    async def wait(self, timeout: float | None = PATIENCE) -> Toast:
        if not self.toast:
            try:
                async with asyncio.timeout(timeout):
                    await self._answered.wait()
            except TimeoutError:
                raise TimeoutError(f"No toast within {timeout} s for {self}") from None
        assert self.toast
        return self.toast

    def record(self, answer: Toast) -> None:
        self.answers.append(answer)
        if answer.accepted:
            self.toast = answer
            self._answered.set()

    def to_json(self) -> Json:
        message, chat = self.message, self.message.chat
        fields: Json = {
            "id": self.id,
            "from": self.user.to_json(),
            "chat_instance": chat.instance,
            "data": self.data,
        }
        if message.inline_id:
            return fields | {"inline_message_id": message.inline_id}
        if message.deleted:
            return fields | {
                "message": {"chat": chat.to_json(), "message_id": message.id, "date": 0}
            }
        return fields | {"message": message.to_json()}
