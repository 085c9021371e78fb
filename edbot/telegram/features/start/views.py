"""First words: the home screen, the greeting, the rules, `/help` and the command menus."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto

from edbot.language import phrases
from edbot.language.i18n import Translator, translatable
from edbot.rules.flips import ACES, Flip
from edbot.telegram import buttons, direction
from edbot.telegram.buttons import HelpPage
from edbot.telegram.context import Identity
from edbot.telegram.features import mini_app
from edbot.telegram.routes import Where, routes
from edbot.telegram.screens import Button, Screen, button, rows
from edbot.telegram.views import steps
from edbot.telegram.views.options import all_words


def home(t: Translator, me: Identity) -> Screen:
    text = t(
        "🃏 <b>Early Detection</b> is a race to spot a card.\n"
        "Cards lie face up, and an ace sets the goal:\n{aces}\n"
        "The first to tap a right card takes it. Most cards wins.",
        aces=_goals(t, ACES),
    )
    timed = [steps.go(t, "sprint"), steps.go(t, "duel")]
    learn = [
        button(t("Learn"), buttons.LESSON, 0, None, None),
        button(t("Daily game"), buttons.PLAY_DAILY),
    ]
    more = [
        button(t("My results"), buttons.HELP, HelpPage.RESULTS),
        button(t("More"), buttons.HELP, HelpPage.OVERVIEW),
    ]
    return Screen(
        text,
        [
            solo_buttons(t),
            *mini_app.own_table(t, me),
            timed,
            learn,
            more,
            [*steps.race_anywhere(t, me), steps.add_to_group(t, me)],
        ],
    )


def description(t: Translator) -> str:
    """What Telegram shows before Start. Plain text."""
    return t(
        "Early Detection is a race to spot a card. An ace sets the goal, such as lowest even, and "
        "the first to tap a right card takes it.\n\n"
        "A game takes a minute. Play alone, race the computer, try the daily game, or add me to a "
        "group and race your friends."
    )


def short_description(t: Translator) -> str:
    return t("A one-minute race to spot the right card. Play alone, or in any group.")


def solo_buttons(t: Translator) -> list[Button]:
    return [
        button(t("Play solo"), buttons.DEFAULT_GAME, style="primary"),
        button(t("🤖 Race me"), buttons.RACE_COMPUTER),
    ]


def hello(t: Translator) -> Screen:
    text = t(
        "👋 Hello! I deal <b>Early Detection</b>, a race to spot the right card. "
        "A game takes a minute, and anyone can start one: tap New game, or send /newgame."
    )
    return Screen(text, [[steps.new_game(t), steps.go(t, "rules")]])


def rules(t: Translator) -> Screen:
    return Screen(
        t(
            "<b>The rules</b>\n"
            "Cards lie face up. Each round flips an ace, which sets the goal:\n{aces}\n{courts}\n\n"
            "The first to claim a right card takes it, for a point: tap it, or reply to the board "
            "with its name, like <code>2h</code>. Every card of the right rank counts, and the "
            "round waits 3 s for the next. A wrong card freezes you for 3 s; a late one costs "
            "nothing. When the cards run out, most points wins.\n\n"
            "<i>Early Detection is by the iGEM 2020 team SDU-Denmark, who worked on a test for "
            "finding prostate cancer early.</i>",
            aces=_goals(t, list(Flip)),
            courts=phrases.COURT_VALUES,
        ),
        [[steps.new_game(t), steps.go(t, "learn")]],
    )


def _goals(t: Translator, flips: Sequence[Flip]) -> str:
    return "\n".join(phrases.flip_and_goal(t, flip) for flip in flips)


_TITLES = {
    HelpPage.LEARNING: translatable("How to play"),
    HelpPage.DURING: translatable("During a game"),
    HelpPage.TOGETHER: translatable("Tournaments"),
    HelpPage.OWN_TIME: translatable("Your own time"),
    HelpPage.RESULTS: translatable("Results"),
    HelpPage.SET_UP: translatable("Settings, data"),
    HelpPage.WORDS: translatable("Shortcuts"),
}


def help_overview(t: Translator, *, in_group: bool) -> Screen:
    text = t(
        "🃏 <b>Early Detection</b>\n"
        "An ace sets a goal, such as lowest even, and the first to tap a right card takes it.\n\n"
        "Tap New game, or send /newgame."
    )
    offered = [page for page in _TITLES if in_group or page is not HelpPage.TOGETHER]
    pages = rows((button(t(_TITLES[page]), buttons.HELP, page) for page in offered), 2)
    home = [] if in_group else [[steps.back_to(t, HelpPage.HOME)]]
    return Screen(text, [[steps.new_game(t)], *pages, *home])


def help_topic(
    t: Translator, page: HelpPage, offered: Mapping[str, str], *, has_app: bool
) -> Screen:
    """`offered` has a line for each command that works in this chat."""
    names = [name for name in routes.listed_on(page) if name in offered]
    lines = [f"/{name}: {offered[name]}" for name in names]
    if page is HelpPage.WORDS:
        lines = [
            t(
                "You never need these, but you can type options after the command, as in "
                "<code>/newgame quick 6 jokers</code>. The first of each line is the default."
            ),
            all_words(has_app=has_app),
        ]
    shortcuts = rows((steps.go(t, name) for name in names if routes.has_button(name)), 2)
    title = t(_TITLES[page])
    text = "\n".join([f"<b>{title}</b>", *lines])
    return Screen(text, [*shortcuts, [steps.back_to(t, HelpPage.OVERVIEW)]])


# Eight at most. /help leads to the rest.
_MEMBERS = ("newgame", "tournament", "board", "challenge", "daily", "leaderboard", "stats", "help")
_PRIVATE = ("start", "newgame", "sprint", "duel", "daily", "stats", "link", "help")
_ADMINS = ("night", "settings", "export", "player", "exclude", "include")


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
        if where in command.where
        and (name != "link" or me.sms_number)
        and (name != "room" or me.site)
    }


def menu(t: Translator, me: Identity, reader: Reader) -> list[tuple[str, str]]:
    lines = offered(t, me, Where.PRIVATE if reader is Reader.ALONE else Where.GROUP)
    return [(name, direction.ordered(t, lines[name])) for name in _MENUS[reader] if name in lines]
