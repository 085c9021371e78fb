"""Where in a chat a message is: in a forum topic, among a channel post's comments, or in neither.

Both are a `topic` to the rest of the bot, named by the message that began it. An ordinary thread
of replies is not: people see it as part of the chat.
"""

from typing import NamedTuple, Self

from edbot.service.traffic import receipts
from edbot.telegram.responses import Json
from edbot.writer.transaction import Tx

_COMMENTS_MEMORY = 30 * 24 * 60 * 60


class Place(NamedTuple):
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


def topic_at(tx: Tx, telegram_chat_id: int, place: Place) -> int:
    """A reply to a comment looks like any other reply, so we remember which threads are posts."""
    if not (place.post or place.thread):
        return place.forum_topic
    key = f"comments:{telegram_chat_id}:{place.post or place.thread}"
    if place.post or receipts.recall(tx, key):
        receipts.keep(tx, key, _COMMENTS_MEMORY)
        return place.post or place.thread
    return place.forum_topic
