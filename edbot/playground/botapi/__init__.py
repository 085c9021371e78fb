"""A local Telegram Bot API that refuses what Telegram refuses."""

from edbot.playground.botapi.model.chats import Chat, FriendsChat, PrivateChat
from edbot.playground.botapi.model.errors import Limits
from edbot.playground.botapi.model.groups import Group
from edbot.playground.botapi.model.inline import Answer, Query
from edbot.playground.botapi.model.keyboards import Button
from edbot.playground.botapi.model.messages import Attachment, Message, User
from edbot.playground.botapi.model.taps import Tap, Toast
from edbot.playground.botapi.model.updates import Hop, Update
from edbot.playground.botapi.model.world import Event
from edbot.playground.botapi.server import BotApi, Call
from edbot.playground.faults import Fault

__all__ = [
    "Answer", "Attachment", "BotApi", "Button", "Call", "Chat", "Event", "Fault", "FriendsChat",
    "Group", "Hop", "Limits", "Message", "PrivateChat", "Query", "Tap", "Toast", "Update", "User",
]  # fmt: skip
