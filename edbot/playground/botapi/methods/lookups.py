"""Methods about a chat and its members."""

from edbot.playground.botapi.methods.params import Params, required
from edbot.playground.botapi.model.chats import Chat, member_json
from edbot.playground.botapi.model.errors import bad_request
from edbot.playground.botapi.model.groups import Group
from edbot.playground.botapi.model.messages import Json
from edbot.playground.botapi.model.world import World

_GIFTS = (
    "unlimited_gifts", "limited_gifts", "unique_gifts", "premium_subscription",
    "gifts_from_channels",
)  # fmt: skip


def find_chat(world: World, params: Params) -> Chat:
    """The chat that a call names, provided that the bot has a place in it."""
    chat = world.chats.get(required(params, "chat_id"))
    if chat is None:
        raise bad_request("chat not found")
    chat.check_access()
    return chat


def get_chat(world: World, params: Params) -> Json:
    chat = _current_chat(world, params)
    info = chat.to_json() | {
        "accent_color_id": 0,
        "max_reaction_count": 11,
        "accepted_gift_types": dict.fromkeys(_GIFTS, False),
    }
    return info if chat.reactions else info | {"available_reactions": []}


def get_member(world: World, params: Params) -> Json:
    chat, user_id = _current_chat(world, params), required(params, "user_id")
    user = world.bot if user_id == world.bot.id else world.users.get(user_id)
    if user is None:
        raise bad_request("user not found")
    return member_json(user, chat.status_of(user))


def get_administrators(world: World, params: Params) -> list[Json]:
    chat = _current_chat(world, params)
    if not isinstance(chat, Group):
        raise bad_request("there are no administrators in the private chat")
    admins = [admin for admin in chat.admins if admin not in chat.hidden_admins]
    if chat.bot_status == "administrator":
        admins.append(world.bot)
    return [member_json(admin, chat.status_of(admin)) for admin in admins]


def leave_chat(world: World, params: Params) -> bool:
    chat = _current_chat(world, params)
    if not isinstance(chat, Group):
        raise bad_request("chat member status can't be changed in private chats")
    chat.set_bot_status("left", world.bot)
    return True


def _current_chat(world: World, params: Params) -> Chat:
    chat = find_chat(world, params)
    if isinstance(chat, Group):
        chat.check_current()
    return chat
