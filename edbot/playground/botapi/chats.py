"""What people do in any chat, and the private chat with the bot."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import OrderedDict
from typing import TYPE_CHECKING
from zlib import crc32

from edbot.playground.botapi.errors import ApiError, bad_request
from edbot.playground.botapi.formatting import parse
from edbot.playground.botapi.keyboards import Button, forwardable
from edbot.playground.botapi.messages import (
    ANONYMOUS_ADMIN_ID,
    Attachment,
    Json,
    Message,
    Tap,
    User,
)

if TYPE_CHECKING:
    from edbot.playground.botapi.inline import Query
    from edbot.playground.botapi.world import World


class Chat(ABC):
    def __init__(self, world: World, chat_id: int) -> None:
        self.world = world
        self.id = chat_id
        self.by_id: OrderedDict[int, Message] = OrderedDict()
        self.last_message_id = 0
        self.members: set[User] = set()
        self.bot_status = "member"
        self.reactions = True  # False turns them off in this chat
        self.secret = False  # inline queries name no kind of chat, and results lose their buttons
        world.chats[chat_id] = self

    @property
    def instance(self) -> str:
        """What taps call it, which gives no id away."""
        return str(crc32(str(self.id).encode()))

    @property
    def messages(self) -> list[Message]:
        """The undeleted messages, oldest first."""
        return list(self.by_id.values())

    @property
    def bot_messages(self) -> list[Message]:
        return [message for message in self.by_id.values() if message.sender is self.world.bot]

    @property
    def bot_is_in(self) -> bool:
        return self.bot_status not in ("left", "kicked")

    def say(
        self,
        user: User,
        text: str,
        *,
        reply_to: Message | None = None,
        topic: int | None = None,
        anonymous: bool = False,
        forwarded: bool = False,
        as_caption: bool = False,
    ) -> Message:
        """Post as `user`. A reply stays in the topic of the message that it answers."""
        if topic is None and reply_to:
            topic = reply_to.topic
        self.enter(user, topic)
        message = Message(self, user, *parse(text), topic=topic, reply_to=reply_to)
        if anonymous:
            message.sender = User(ANONYMOUS_ADMIN_ID, "Group", None, "GroupAnonymousBot", True)
            message.extra["sender_chat"] = self.to_json()
        if forwarded:
            origin = {"type": "hidden_user", "sender_user_name": "Someone"}
            message.extra["forward_origin"] = origin | {"date": self.world.date()}
        if as_caption:
            message.photo = photo = Attachment(b"", "photo.jpg")
            size = {"file_id": photo.file_id, "file_unique_id": "photo", "width": 1, "height": 1}
            message.extra["photo"] = [size]
        self.post(message)
        if self.bot_hears(message):
            self.tell_bot(message)
        if self.world.guest_where_member or not (self.bot_is_in or self.id == user.id):
            self.world.inline.summon(message)
        return message

    def query(self, user: User, text: str = "") -> Query:
        """Type the bot's @username here, and then this text."""
        self.enter(user, None)
        return self.world.inline.ask(self, user, text)

    def forward(self, user: User, original: Message) -> Message:
        """Forward a message from any chat to this one. Later edits do not follow it."""
        self.enter(user, None)
        origin = {"type": "user", "sender_user": original.sender.to_json(), "date": original.date}
        copy = Message(self, user, original.text, original.entities, original.html)
        copy.buttons = forwardable(original.buttons, "via_bot" in original.extra)
        copy.photo, copy.document = original.photo, original.document
        copy.extra = {"forward_origin": origin, **original.extra}
        self.post(copy)
        if self.bot_hears(copy):
            self.tell_bot(copy)
        return copy

    def edit(self, message: Message, text: str) -> None:
        """Change a person's own message."""
        message.text, message.entities = parse(text)
        self.mark_edited(message)
        if self.bot_hears(message):
            self.tell_bot(message, "edited_message")

    def tap(
        self,
        user: User,
        message: Message,
        button: str | Button | None = None,
        *,
        data: str | None = None,
    ) -> Tap:
        """Tap the button with this label, or one kept from earlier, or send any `data`."""
        if isinstance(button, str):
            button = _labelled(message, button)
        data = button.data if button else data
        if data is None:
            raise ValueError(f"A tap needs a callback button or data, not {button}")
        self.enter(user, None)
        return self.world.add_tap(user, message, data)

    def delete(self, message: Message) -> None:
        message.deleted = True
        message.chat.by_id.pop(message.id, None)
        self.world.emit("deleted", message)

    def post(self, message: Message) -> Message:
        self.last_message_id += 1
        message.id, message.date = self.last_message_id, self.world.date()
        self.by_id[message.id] = message
        if self.world.keep_messages and len(self.by_id) > self.world.keep_messages:
            self.by_id.popitem(last=False)
        self.world.emit("sent", message)
        return message

    def mark_edited(self, message: Message) -> None:
        message.edits += 1
        message.edit_date = self.world.date()
        self.world.emit("edited", message)

    def tell_bot(self, message: Message, kind: str = "message") -> None:
        message.update = self.world.updates.push(kind, message.to_json(), ("chat", self.id))

    def set_bot_status(self, status: str, by: User) -> None:
        change = {
            "chat": self.to_json(),
            "from": by.to_json(),
            "date": self.world.date(),
            "old_chat_member": member_json(self.world.bot, self.bot_status),
            "new_chat_member": member_json(self.world.bot, status),
        }
        self.bot_status = status
        self.world.updates.push("my_chat_member", change, ("membership", self.id))

    def enter(self, user: User, topic: int | None) -> None:
        """Whoever acts in a chat is a member of it."""
        self.members.add(user)

    def status_of(self, user: User) -> str:
        if user is self.world.bot:
            return self.bot_status
        return "member" if user in self.members else "left"

    def bot_hears(self, message: Message) -> bool:
        return self.bot_is_in

    def seen_by(self, user: User) -> Json:
        """The chat, in a guest message from this person."""
        return self.to_json()

    def thread_fields(self, message: Message) -> Json:
        return {}

    @abstractmethod
    def check_access(self) -> None:
        """Raise what Telegram answers a bot that has no place in this chat."""

    @abstractmethod
    def check_send(self, topic: int | None, what: str) -> None:
        """Raise what Telegram answers a bot that may not send `what` here."""

    @abstractmethod
    def to_json(self) -> Json: ...


class PrivateChat(Chat):
    def __init__(self, world: World, user: User) -> None:
        super().__init__(world, user.id)
        self.user = user

    def block(self) -> None:
        self.set_bot_status("kicked", self.user)

    def check_access(self) -> None:
        if self.bot_status == "kicked":
            raise ApiError(403, "bot was blocked by the user")
        if self.user not in self.members:
            raise ApiError(403, "bot can't initiate conversation with a user")

    def check_send(self, topic: int | None, what: str) -> None:
        if topic is not None:
            raise ApiError(400, "message thread not found")

    def to_json(self) -> Json:
        return {"id": self.id, "type": "private", "first_name": self.user.name}


_ADMIN_RIGHTS = (
    "can_manage_chat", "can_delete_messages", "can_manage_video_chats", "can_restrict_members",
    "can_promote_members", "can_change_info", "can_invite_users", "can_post_stories",
    "can_edit_stories", "can_delete_stories",
)  # fmt: skip
_MEMBER_RIGHTS = (
    "can_send_messages", "can_send_audios", "can_send_documents", "can_send_photos",
    "can_send_videos", "can_send_video_notes", "can_send_voice_notes", "can_send_polls",
    "can_send_other_messages", "can_add_web_page_previews", "can_react_to_messages",
    "can_edit_tag", "can_change_info", "can_invite_users", "can_pin_messages", "can_manage_topics",
)  # fmt: skip
_STATUS_FIELDS: dict[str, Json] = {
    "creator": {"is_anonymous": False},
    "administrator": {"is_anonymous": False, "can_be_edited": False}
    | dict.fromkeys(_ADMIN_RIGHTS, True),
    "restricted": {"is_member": True, "until_date": 0} | dict.fromkeys(_MEMBER_RIGHTS, False),
    "kicked": {"until_date": 0},
}


def member_json(user: User, status: str) -> Json:
    return {"user": user.to_json(), "status": status, **_STATUS_FIELDS.get(status, {})}


def _labelled(message: Message, label: str) -> Button:
    for row in message.buttons:
        for button in row:
            if button.text.replace("\ufe0f", "") == label.replace("\ufe0f", ""):
                return button
    raise LookupError(f"No button {label!r} on {message}")


class FriendsChat(Chat):
    def other_than(self, user: User) -> User:
        [other] = self.members - {user}
        return other

    def enter(self, user: User, topic: int | None) -> None:
        if user not in self.members:
            raise ValueError(f"{user.name} is not in this chat")

    def seen_by(self, user: User) -> Json:
        """The other one's id, which is also that of their own chat with the bot."""
        other = self.other_than(user)
        return {"id": other.id, "type": "private", "first_name": other.name}

    def check_access(self) -> None:
        raise bad_request("chat not found")

    def check_send(self, topic: int | None, what: str) -> None:
        self.check_access()

    def to_json(self) -> Json:
        return {"id": self.id, "type": "private"}
