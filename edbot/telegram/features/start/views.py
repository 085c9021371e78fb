"""First words: the home screen, the greeting, the rules, `/help` and the command menus."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto

from edbot.language import phrases
from edbot.language.i18n import Translator, translatable
from edbot.rules.flips import ACES, Flip
from edbot.service.play import runs
from edbot.telegram import addresses, buttons, direction
from edbot.telegram.buttons import HelpPage
from edbot.telegram.context import Context, Identity
from edbot.telegram.features import mini_app
from edbot.telegram.routes import Where, routes
from edbot.telegram.screens import (
    LOCK,
    Button,
    Keyboard,
    Screen,
    button,
    paragraphs,
    reserved,
    rows,
)
from edbot.telegram.views import options as option_views
from edbot.telegram.views import steps


def home(t: Translator) -> Screen:
    text = t(
        "🃏 <b>Early Detection</b> is a race to spot a card.\n"
        "Cards lie face up, and an ace sets the goal:\n{aces}\n"
        "The first to tap a right card takes it. Most cards wins.",
        aces=_goals(t, ACES),
    )
    doors = [
        button(t("Play alone"), buttons.HELP, HelpPage.ALONE, style="primary"),
        button(t("Play a friend"), buttons.HELP, HelpPage.FRIEND),
        button(t("Learn"), buttons.LESSON, 0, None, None),
        button(t("My results"), buttons.HELP, HelpPage.MINE),
        button(t("More"), buttons.HELP, HelpPage.OVERVIEW),
    ]
    return Screen(text, rows(doors, 2))


def alone(t: Translator, me: Identity) -> Screen:
    solo, race = solo_buttons(t)
    ways = {
        solo: t("A short game at your own pace"),
        race: t("A short game against the computer"),
        steps.go(t, "sprint"): _line(t, "sprint"),
        button(t("Daily game"), buttons.PLAY_DAILY): _line(t, "daily"),
    }
    return _door(t, t("Play alone"), ways, [*rows(ways, 2), *mini_app.own_table(t, me)])


def with_a_friend(t: Translator, me: Identity) -> Screen:
    duel = button(t("Duel"), buttons.GO, "duel", style="primary")
    ways = {duel: t("You play first, and they try to beat your run")}
    if me.inline:
        ways[Button(t("Race in any chat"), query="")] = t("You play at the same time, right there")
    ways[steps.add_to_group(t, me)] = t("Games, tournaments and a leaderboard for everyone")
    return _door(t, t("Play a friend"), ways, rows(ways, 1))


def own_results(t: Translator) -> Screen:
    ways = {
        steps.go(t, "stats"): t("Your figures, chart and badges"),
        steps.go(t, "history"): _line(t, "history"),
        steps.go(t, "leaderboard"): t("Your place in each of your groups"),
    }
    return _door(t, t("My results"), ways, rows(ways, 2))


def _door(t: Translator, title: str, ways: Mapping[Button, str], keyboard: Keyboard) -> Screen:
    """A page of the home screen, which says what each of its buttons is."""
    lines = [f"<b>{way.label}</b>: {meaning}" for way, meaning in ways.items()]
    text = paragraphs([[f"🃏 <b>{title}</b>"], lines])
    return Screen(text, [*keyboard, [steps.back_to(t, HelpPage.HOME)]])


def _line(t: Translator, command: str) -> str:
    return t(routes.commands[command].line)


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


def rules(t: Translator, *, in_group: bool) -> Screen:
    race = t(
        "<b>The rules</b>\n"
        "Cards lie face up. Each round flips an ace, which sets the goal:\n{aces}\n{courts}\n\n"
        "The first to claim a right card takes it, for a point: tap it, or reply to the board "
        "with its name, like <code>2h</code>. Every card of the right rank counts, and the "
        "round waits 3 s for the next. A wrong card freezes you for 3 s; a late one costs "
        "nothing. After the last round, most points wins.",
        aces=_goals(t, list(Flip)),
        courts=phrases.COURT_VALUES,
    )
    credit = t(
        "<i>Early Detection is by the iGEM 2020 team SDU-Denmark, who worked on a test for "
        "finding prostate cancer early.</i>"
    )
    words = ("crowd", "teams", "declare") if in_group else ("declare",)
    others = {option_views.label(t, word): t(phrases.OPTION_MEANINGS[word]) for word in words}
    own_time = [t("Challenge")] if in_group else [t("Sprint"), t("Duel")]
    others[t.listed([*own_time, t("Daily game")])] = t(
        "Everyone plays alone. A wrong card ends the round. Most cards wins, then the least time."
    )
    lines = "\n".join(f"<b>{name}</b>: {meaning}" for name, meaning in others.items())
    folded = f"<blockquote expandable>{lines}</blockquote>"  # or the aces would leave the screen
    text = paragraphs([[race], [t("Other ways to play:"), folded, credit]])
    return Screen(text, [[steps.new_game(t), steps.go(t, "learn")]])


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


_FOR_ADMINS = ("settings", "export", "player", "exclude", "include")
_FOR_HOSTS = ("pause", "resume", "stop")
_UNDER_ANOTHER = ("champions", "chart", "badges", "mydata", "forgetme")
"""Their buttons are on the leaderboard, the statistics and the privacy screen."""


def help_topic(context: Context, page: HelpPage) -> Screen:
    """In a group it asks who is reading, but only if the page has something that is not for all."""
    t, in_group = context.t, context.chat.is_group
    title = t(_TITLES[page])
    heading, back = f"<b>{title}</b>", [steps.back_to(t, HelpPage.OVERVIEW)]
    if page is HelpPage.WORDS:
        how = t(
            "You never need these, but you can type options after the command, as in "
            "<code>/newgame quick 6 jokers</code>. The first of each line is the default."
        )
        words = option_views.all_words(has_app=in_group and bool(context.me.site))
        return Screen("\n".join([heading, how, words]), [back])
    explained = offered(t, context.me, Where.of(context.chat))
    names = [name for name in routes.listed_on(page) if name in explained]
    limited = {*_FOR_ADMINS, *_FOR_HOSTS}.intersection(names if in_group else ())
    is_for_hosts = not limited.isdisjoint(_FOR_HOSTS)
    if limited and not ((is_for_hosts and _is_host(context)) or context.may_be_admin()):
        names, limited = [name for name in names if name not in limited], set()
    lines = [f"/{name}: {explained[name]}" + f" {LOCK}" * (name in limited) for name in names]
    shortcuts = [
        reserved(steps.go(t, name), shared=name in limited)
        for name in names
        if routes.has_button(name) and name not in _UNDER_ANOTHER
    ]
    key = t("🔒 Only for the game's host, or an admin.") if is_for_hosts else t(steps.ADMINS_ONLY)
    text = paragraphs([[heading, *lines], [key] if limited else []])
    return Screen(text, [*rows(shortcuts, 2), back])


def _is_host(context: Context) -> bool:
    venue = addresses.find_venue(context.tx, context.chat, context.topic)
    run, reader = runs.current_game(context.tx, venue), context.reader_id
    return bool(run and reader and run.game.host_id == reader)


# Eight at most. /help leads to the rest.
_MEMBERS = ("newgame", "tournament", "board", "challenge", "daily", "leaderboard", "stats", "help")
_PRIVATE = ("start", "newgame", "sprint", "duel", "daily", "stats", "link", "help")
_ADMINS = ("night", *_FOR_ADMINS)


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
