"""The command menus and the bot's descriptions, which Telegram keeps for each language."""

from functools import partial

from telegram import (
    BotCommandScopeAllChatAdministrators,
    BotCommandScopeAllGroupChats,
    BotCommandScopeAllPrivateChats,
)

from edbot.language.i18n import DEFAULT_LANGUAGE, Translator, languages, translator
from edbot.telegram.client import Client, persist
from edbot.telegram.context import Identity
from edbot.telegram.routes import Routes, Where
from edbot.telegram.views.chat import welcome

# Eight at most. /help leads to the rest.
_MEMBERS = ("newgame", "tournament", "board", "challenge", "daily", "leaderboard", "stats", "help")
_PRIVATE = ("start", "newgame", "sprint", "duel", "daily", "stats", "link", "help")
_ADMINS = ("night", "settings", "export", "exclude", "include")
_MENUS = (
    (BotCommandScopeAllGroupChats(), Where.GROUP, _MEMBERS),
    (BotCommandScopeAllChatAdministrators(), Where.GROUP, _MEMBERS + _ADMINS),
    (BotCommandScopeAllPrivateChats(), Where.PRIVATE, _PRIVATE),
)


def offered(t: Translator, routes: Routes, me: Identity, where: Where) -> dict[str, str]:
    """The line of each command that works there."""
    return {
        name: t(command.line)
        for name, command in routes.commands.items()
        if where in command.where and (name != "link" or me.sms_number)
    }


async def publish_menus(client: Client, routes: Routes, me: Identity) -> None:
    for code in languages():
        t = translator(code)
        language = None if code == DEFAULT_LANGUAGE else code.partition("_")[0]
        for scope, where, names in _MENUS:
            lines = offered(t, routes, me, where)
            commands = [(name, lines[name]) for name in names if name in lines]
            await persist(partial(client.set_my_commands, commands, scope, language), "set a menu")
        for describe, text in (
            (client.set_my_description, welcome.description(t)),
            (client.set_my_short_description, welcome.short_description(t)),
        ):
            await persist(partial(describe, text, language), "set a description")
