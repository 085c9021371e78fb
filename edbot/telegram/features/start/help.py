"""`/help`, with a page for each kind of thing that one may want to do, and the command menus."""

from collections.abc import Mapping
from enum import Enum, auto

from edbot.language.i18n import Translator, translatable
from edbot.telegram import buttons, direction
from edbot.telegram.buttons import HelpPage
from edbot.telegram.context import Identity
from edbot.telegram.routes import Where, routes
from edbot.telegram.screens import Screen, button, rows
from edbot.telegram.views import steps
from edbot.telegram.views.options import all_words

_TITLES = {
    HelpPage.LEARNING: translatable("How to play"),
    HelpPage.DURING: translatable("During a game"),
    HelpPage.TOGETHER: translatable("Tournaments"),
    HelpPage.OWN_TIME: translatable("Your own time"),
    HelpPage.RESULTS: translatable("Results"),
    HelpPage.SET_UP: translatable("Settings, data"),
    HelpPage.WORDS: translatable("Shortcuts"),
}


def overview(t: Translator, *, in_group: bool) -> Screen:
    text = t(
        "🃏 <b>Early Detection</b>\n"
        "An ace sets a goal, such as lowest even, and the first to tap a right card takes it.\n\n"
        "Tap New game, or send /newgame."
    )
    offered = [page for page in _TITLES if in_group or page is not HelpPage.TOGETHER]
    pages = rows((button(t(_TITLES[page]), buttons.HELP, page) for page in offered), 2)
    home = [] if in_group else [[steps.back_to(t, HelpPage.HOME)]]
    return Screen(text, [[steps.new_game(t)], *pages, *home])


def topic(t: Translator, page: HelpPage, offered: Mapping[str, str]) -> Screen:
    """`offered` has a line for each command that works in this chat."""
    names = [name for name in routes.listed_on(page) if name in offered]
    lines = [f"/{name}: {offered[name]}" for name in names]
    if page is HelpPage.WORDS:
        lines = [
            t(
                "You never need these, but you can type options after the command, as in "
                "<code>/newgame quick 6 jokers</code>. The first of each line is the default."
            ),
            all_words(),
        ]
    shortcuts = rows((steps.go(t, name) for name in names if routes.has_button(name)), 2)
    title = t(_TITLES[page])
    text = "\n".join([f"<b>{title}</b>", *lines])
    return Screen(text, [*shortcuts, [steps.back_to(t, HelpPage.OVERVIEW)]])


# Eight at most. /help leads to the rest.
_MEMBERS = ("newgame", "tournament", "board", "challenge", "daily", "leaderboard", "stats", "help")
_PRIVATE = ("start", "newgame", "sprint", "duel", "daily", "stats", "link", "help")
_ADMINS = ("night", "settings", "export", "exclude", "include")


class Reader(Enum):
    MEMBER = auto()
    ADMIN = auto()
    ALONE = auto()


_MENUS = {Reader.MEMBER: _MEMBERS, Reader.ADMIN: _MEMBERS + _ADMINS, Reader.ALONE: _PRIVATE}


def offered(t: Translator, me: Identity, where: Where) -> dict[str, str]:
    """The line of each command that works there."""
    return {
        name: t(command.line)
        for name, command in routes.commands.items()
        if where in command.where and (name != "link" or me.sms_number)
    }


def menu(t: Translator, me: Identity, reader: Reader) -> list[tuple[str, str]]:
    lines = offered(t, me, Where.PRIVATE if reader is Reader.ALONE else Where.GROUP)
    return [(name, direction.ordered(t, lines[name])) for name in _MENUS[reader] if name in lines]
