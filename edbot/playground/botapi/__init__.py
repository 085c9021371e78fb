"""A local Telegram Bot API that refuses what Telegram refuses."""

from edbot.playground.botapi.chats import Chat, PrivateChat
from edbot.playground.botapi.groups import Group
from edbot.playground.botapi.keyboards import Button
from edbot.playground.botapi.limits import Limits
from edbot.playground.botapi.messages import Attachment, Message, User
from edbot.playground.botapi.server import BotApi, Call
from edbot.playground.botapi.taps import Tap, Toast
from edbot.playground.botapi.updates import Update
from edbot.playground.botapi.webhook import Hop
from edbot.playground.botapi.world import Event
from edbot.playground.faults import Fault

__all__ = [
    "Attachment", "BotApi", "Button", "Call", "Chat", "Event", "Fault", "Group", "Hop", "Limits",
    "Message", "PrivateChat", "Tap", "Toast", "Update", "User",
]  # fmt: skip
