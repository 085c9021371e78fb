"""`/start`, `/help` and their buttons, which lead to all the other commands."""

from edbot.language.i18n import translatable
from edbot.telegram import buttons
from edbot.telegram.buttons import HelpPage
from edbot.telegram.context import Context, Said, Tap
from edbot.telegram.handlers.chat import membership
from edbot.telegram.routes import Routes, StaleButton, Where
from edbot.telegram.screens import Answer, Screen
from edbot.telegram.views import steps
from edbot.telegram.views.chat import help as help_views
from edbot.telegram.views.chat import menus, welcome


def add_to(routes: Routes) -> None:
    @routes.command("start", translatable("The home screen"))
    def start(said: Said) -> Answer | None:
        word = said.text.partition("-")[0]
        if said.chat.is_group:
            membership.greet(said.tx, said.chat, said.topic)
        elif word in routes.links:
            return routes.links[word](said)
        elif _is_private_only(routes, word):
            said.text = ""
            return routes.commands[word].handler(said)
        else:
            said.reply(_page(routes, said, HelpPage.HOME))
        return None

    @routes.command("help", translatable("Everything else"))
    def help(said: Said) -> None:
        said.reply(_page(routes, said, HelpPage.OVERVIEW))

    @routes.button(buttons.HELP)
    def turn_page(tap: Tap, page: HelpPage) -> None:
        tap.show(_page(routes, tap, page))

    @routes.button(buttons.GO)
    def go(tap: Tap, name: str) -> Answer | None:
        if name not in steps.LABELS or Where.of(tap.chat) not in routes.commands[name].where:
            raise StaleButton
        return routes.commands[name].handler(tap.as_command())


def _is_private_only(routes: Routes, command: str) -> bool:
    """Whoever sends such a command in a group is given a link that carries it here."""
    return command in steps.LABELS and routes.commands[command].where is Where.PRIVATE


def _page(routes: Routes, context: Context, page: HelpPage) -> Screen:
    t, chat = context.t, context.chat
    if page is HelpPage.HOME and not chat.is_group:
        return welcome.home(t, context.me)
    if page in (HelpPage.HOME, HelpPage.OVERVIEW):
        return help_views.overview(t, in_group=chat.is_group)
    return help_views.topic(t, page, menus.offered(t, routes, context.me, Where.of(chat)))
