"""What is in the command menus."""

from enum import Enum, auto

from edbot.language.i18n import Translator
from edbot.telegram import direction
from edbot.telegram.context import Identity
from edbot.telegram.routes import Routes, Where

# Eight at most. /help leads to the rest.
_MEMBERS = ("newgame", "tournament", "board", "challenge", "daily", "leaderboard", "stats", "help")
_PRIVATE = ("start", "newgame", "sprint", "duel", "daily", "stats", "link", "help")
_ADMINS = ("night", "settings", "export", "exclude", "include")


class Reader(Enum):
    MEMBER = auto()
    ADMIN = auto()
    ALONE = auto()


_MENUS = {Reader.MEMBER: _MEMBERS, Reader.ADMIN: _MEMBERS + _ADMINS, Reader.ALONE: _PRIVATE}


def offered(t: Translator, routes: Routes, me: Identity, where: Where) -> dict[str, str]:
    """The line of each command that works there."""
    return {
        name: t(command.line)
        for name, command in routes.commands.items()
        if where in command.where and (name != "link" or me.sms_number)
    }


def menu(t: Translator, routes: Routes, me: Identity, reader: Reader) -> list[tuple[str, str]]:
    lines = offered(t, routes, me, Where.PRIVATE if reader is Reader.ALONE else Where.GROUP)
    return [(name, direction.ordered(t, lines[name])) for name in _MENUS[reader] if name in lines]
