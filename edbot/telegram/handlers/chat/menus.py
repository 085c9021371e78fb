"""The command menus, which Telegram keeps for each kind of chat and each language."""

from functools import partial

from telegram import BotCommandScopeAllGroupChats, BotCommandScopeAllPrivateChats

from edbot.language.i18n import DEFAULT_LANGUAGE, Translator, languages, translator
from edbot.telegram.client import Client, persist
from edbot.telegram.routes import Routes, Where


def menu(t: Translator, routes: Routes, where: Where) -> list[tuple[str, str]]:
    return [
        (name, t(command.menu))
        for name, command in routes.commands.items()
        if command.menu and where in command.where
    ]


async def publish_menus(client: Client, routes: Routes) -> None:
    scopes = {
        Where.GROUP: BotCommandScopeAllGroupChats(),
        Where.PRIVATE: BotCommandScopeAllPrivateChats(),
    }
    for code in languages():
        language = None if code == DEFAULT_LANGUAGE else code.partition("_")[0]
        for where, scope in scopes.items():
            commands = menu(translator(code), routes, where)
            publish = partial(client.set_my_commands, commands, scope, language)
            await persist(publish, "set the command menus")
