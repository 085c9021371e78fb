"""Which of the bot's command menus and descriptions a person is shown."""

from edbot.playground.botapi.model.chats import Chat
from edbot.playground.botapi.model.groups import Group
from edbot.playground.botapi.model.messages import Json, User


def menu_for(chat: Chat, user: User) -> list[Json]:
    """The first that is set: narrowest scope first, and within a scope their language first."""
    for scope in _scopes(chat, user):
        for language in _languages(user):
            if commands := chat.world.commands.get((scope, language)):
                return commands
    return []


def description_for(by_language: dict[str, str], user: User) -> str:
    return next(filter(None, map(by_language.get, _languages(user))), "")


def _scopes(chat: Chat, user: User) -> list[str]:
    if not isinstance(chat, Group):
        return [f"chat:{chat.id}", "all_private_chats", "default"]
    scopes = [
        f"chat_member:{chat.id}:{user.id}",
        f"chat_administrators:{chat.id}",
        f"chat:{chat.id}",
        "all_chat_administrators",
        "all_group_chats",
        "default",
    ]
    return [scope for scope in scopes if user in chat.admins or "administrators" not in scope]


def _languages(user: User) -> tuple[str, str]:
    return (user.language or "").partition("-")[0], ""
