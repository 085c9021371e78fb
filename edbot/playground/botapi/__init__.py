"""A local Telegram Bot API that refuses what Telegram refuses."""

from edbot.playground.botapi.chats import Chat, FriendsChat, PrivateChat
from edbot.playground.botapi.errors import Limits
from edbot.playground.botapi.groups import Group
from edbot.playground.botapi.inline import Answer, Query
from edbot.playground.botapi.keyboards import Button
from edbot.playground.botapi.messages import Attachment, Message, Tap, Toast, User
from edbot.playground.botapi.server import BotApi, Call
from edbot.playground.botapi.updates import Hop, Update
from edbot.playground.botapi.world import Event
from edbot.playground.faults import Fault

__all__ = [
    "Answer", "Attachment", "BotApi", "Button", "Call", "Chat", "Event", "Fault", "FriendsChat",
    "Group", "Hop", "Limits", "Message", "PrivateChat", "Query", "Tap", "Toast", "Update", "User",
]  # fmt: skip
