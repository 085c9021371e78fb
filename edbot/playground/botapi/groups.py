"""Groups: admins, privacy mode, forum topics, and becoming a supergroup."""

from __future__ import annotations

import copy
from collections import OrderedDict
from typing import TYPE_CHECKING

from edbot.playground.botapi.chats import Chat
from edbot.playground.botapi.errors import ApiError, bad_request
from edbot.playground.botapi.messages import Json, Message, User

if TYPE_CHECKING:
    from edbot.playground.botapi.world import World

SUPERGROUP_IDS = -1_000_000_000_000
_GENERAL_TOPIC = 1
_TELEGRAM = User(777_000, "Telegram")


class Group(Chat):
    def __init__(
        self, world: World, chat_id: int, title: str, admins: list[User], forum: bool = False
    ) -> None:
        super().__init__(world, chat_id)
        self.title = title
        self.admins = admins  # the first is the creator
        self.hidden_admins: set[User] = set()  # anonymous: left out of getChatAdministrators
        self.forum = forum
        self.topics: dict[int, Message] = {}  # each with the service message that opened it
        self.closed_topics: set[int] = set()
        self.forbidden: set[str] = set()  # what members may not send: "photos", "documents"
        self.migrated_to: int | None = None
        self.before_migration: Group | None = None
        self.bot_spoke_last = True  # of the bots here; a group starts with ours at home in it

    @property
    def kind(self) -> str:
        return "supergroup" if self.id < SUPERGROUP_IDS else "group"

    def add_bot(self, by: User | None = None, *, start: str | None = None) -> None:
        """With `start`, as through the link t.me/BOT?startgroup=START."""
        by = self._actor(by)
        self.bot_spoke_last = False
        self.set_bot_status("member", by)
        self._announce(by, new_chat_members=[self.world.bot.to_json()])
        if start is not None:
            self.say(by, f"/start@{self.world.username} {start}")

    def remove_bot(self, by: User | None = None) -> None:
        self.set_bot_status("kicked" if self.kind == "supergroup" else "left", self._actor(by))

    def mute_bot(self) -> None:
        self.set_bot_status("restricted", self._actor(None))

    def unmute_bot(self) -> None:
        self.set_bot_status("member", self._actor(None))

    def join(self, user: User) -> None:
        self.members.add(user)
        self._announce(user, new_chat_members=[user.to_json()])

    def leave(self, user: User) -> None:
        self.members.discard(user)
        self.admins = [admin for admin in self.admins if admin is not user]
        self._announce(user, left_chat_member=user.to_json())

    def other_bot_says(self, text: str) -> Message:
        """Until our bot posts again, privacy mode hides bare commands from it."""
        return self.post(Message(self, User(93_372_553, "Other", None, "other_bot", True), text))

    def channel_post(self, text: str) -> Message:
        """A post of the linked channel, as Telegram forwards it here. A reply is a comment."""
        channel = {"id": self.id - 1_000_000, "type": "channel", "title": "News"}
        origin = {"type": "channel", "chat": channel, "message_id": 1, "date": self.world.date()}
        fields = {"sender_chat": channel, "forward_origin": origin, "is_automatic_forward": True}
        message = self.post(Message(self, _TELEGRAM, text, extra=fields))
        if self.bot_hears(message):
            self.tell_bot(message)
        return message

    def thread_of(self, message: Message) -> int | None:
        """The message that its chain of replies leads back to, if it is a reply."""
        first = message
        while first.reply_to:
            first = first.reply_to
        return None if first is message else first.id

    def open_topic(self, topic: int | None = None) -> int:
        """Open or reopen a topic. Saying something in an unknown topic opens it too."""
        if not self.forum or topic == _GENERAL_TOPIC:
            raise ValueError("Only a forum has topics, and its General topic is `None`")
        topic = topic or max(self.last_message_id, _GENERAL_TOPIC) + 1
        self.last_message_id = max(self.last_message_id, topic)
        created = {"forum_topic_created": {"name": f"Topic {topic}", "icon_color": 7322096}}
        opener = Message(self, self._actor(None), extra=created, id=topic, date=self.world.date())
        self.topics.setdefault(topic, opener)
        if topic in self.closed_topics:
            self.closed_topics.remove(topic)
            self._announce(self._actor(None), topic, forum_topic_reopened={})
        return topic

    def close_topic(self, topic: int) -> None:
        self.closed_topics.add(topic)

    def delete_topic(self, topic: int) -> None:
        """Its messages go with it, and the bot is not told."""
        for message in self.messages:
            if message.topic == topic:
                self.delete(message)
        del self.topics[topic]

    def migrate(self, *, new_first: bool = False) -> Group:
        """Become a supergroup, with a new id and no messages; `before_migration` keeps the old.

        `new_first` tells the bot in the new chat before it is told in the old one.
        """
        if self.kind == "supergroup":
            raise ValueError("This is a supergroup already")
        old = self.before_migration = copy.copy(self)
        for message in old.messages:
            message.chat = old
        old.migrated_to = self.id = SUPERGROUP_IDS + old.id
        self.by_id, self.last_message_id = OrderedDict(), 0
        self.world.chats |= {old.id: old, self.id: self}
        by = self._actor(None)
        if not new_first:
            old._announce(by, migrate_to_chat_id=self.id)
        status, self.bot_status = self.bot_status, "left"
        self.set_bot_status(status, by)
        self._announce(by, migrate_from_chat_id=old.id)
        if new_first:
            old._announce(by, migrate_to_chat_id=self.id)
        return self

    def post(self, message: Message) -> Message:
        if not self.forum:
            message.topic = None  # elsewhere a thread id is ignored
        if message.sender.is_bot and "sender_chat" not in message.extra:
            self.bot_spoke_last = message.sender is self.world.bot
        return super().post(message)

    def enter(self, user: User, topic: int | None) -> None:
        super().enter(user, topic)
        if topic is not None and topic not in self.topics:
            self.open_topic(topic)

    def status_of(self, user: User) -> str:
        if user in self.admins:
            return "creator" if user is self.admins[0] else "administrator"
        return super().status_of(user)

    def bot_hears(self, message: Message) -> bool:
        if not super().bot_hears(message):
            return False
        if not self.world.privacy or self.bot_status == "administrator":
            return True
        answered = message.reply_to
        if answered and answered.sender.is_bot and "sender_chat" not in answered.extra:
            return answered.sender is self.world.bot
        if not any(e["type"] == "bot_command" and e["offset"] == 0 for e in message.entities):
            return False
        _, _, named = message.text[: message.entities[0]["length"]].partition("@")
        if named:
            return named.lower() == self.world.username.lower()
        return self.bot_spoke_last

    def thread_fields(self, message: Message) -> Json:
        if message.topic is not None:
            # In a topic, a message that answers nothing "replies" to the topic's first message.
            fields: Json = {"message_thread_id": message.topic, "is_topic_message": True}
            opener = self.topics.get(message.topic)
            return fields | {"reply_to_message": opener.to_json(nested=True)} if opener else fields
        if message.reply_to and self.kind == "supergroup" and not self.forum:
            return {"message_thread_id": self.thread_of(message)}
        return {}

    def check_access(self) -> None:
        if self.bot_status == "kicked":
            raise ApiError(403, f"bot was kicked from the {self.kind} chat")
        if self.bot_status == "left":
            raise ApiError(403, f"bot is not a member of the {self.kind} chat")

    def check_current(self) -> None:
        if self.migrated_to:
            raise bad_request(
                "group chat was upgraded to a supergroup chat", migrate_to_chat_id=self.migrated_to
            )

    def check_send(self, topic: int | None, what: str) -> None:
        self.check_current()
        forbidden = what in self.forbidden and self.bot_status != "administrator"
        if forbidden or self.bot_status == "restricted":
            raise bad_request(f"not enough rights to send {what} to the chat")
        if self.forum and topic is not None and topic not in self.topics:
            raise bad_request("message thread not found")
        if topic in self.closed_topics:
            raise bad_request("TOPIC_CLOSED")

    def to_json(self) -> Json:
        fields = {"id": self.id, "type": self.kind, "title": self.title}
        return fields | {"is_forum": True} if self.forum else fields

    def _actor(self, user: User | None) -> User:
        return user or (self.admins[0] if self.admins else self.world.user("Owner"))

    def _announce(self, by: User, topic: int | None = None, **fields: object) -> None:
        message = self.post(Message(self, by, topic=topic, extra=fields))
        if super().bot_hears(message):
            self.tell_bot(message)
