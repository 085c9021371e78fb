"""`/leaderboard` and `/champions`."""

from datetime import date

from edbot.errors import Refusal
from edbot.language.i18n import translatable
from edbot.language.reader.keywords import TABS, names_tournaments
from edbot.language.reader.words import key_of
from edbot.service.names import shortened
from edbot.service.standings import leaderboards
from edbot.service.standings.periods import ALL_TIME, Season
from edbot.store.models.standings import Span
from edbot.telegram import buttons
from edbot.telegram.buttons import HelpPage, Tab
from edbot.telegram.context import Context, Said, Tap
from edbot.telegram.features.leaderboards import champions, views
from edbot.telegram.features.leaderboards.views import TAB_LABELS
from edbot.telegram.routes import Changes, StaleButton, routes
from edbot.telegram.screens import Screen


def named_tab(said: Said, default: Tab) -> Tab:
    """The table that follows a command, in a word for it or as its button has it."""
    labels = {key_of(said.t(label)): tab for tab, label in TAB_LABELS.items()} | {"": default}
    if tab := TABS.named(said.t, said.text) or labels.get(key_of(said.text)):
        return Tab(tab)
    raise Refusal(
        "I have no table called “{word}”. Try <code>week</code>, <code>month</code>, "
        "<code>all</code> or <code>rating</code>.",
        word=shortened(said.text, 40),
    )


def season_of(context: Context, tab: Tab, day: date | None = None) -> Season:
    """The period around that day, and never one that is yet to come."""
    if tab in (Tab.ALL, Tab.RATING):
        return ALL_TIME
    present = leaderboards.current(context.tx, context.chat, Span(tab))
    return min(Season.around(Span(tab), day), present) if day else present


@routes.command(
    "leaderboard",
    translatable("The tables, past and present"),
    label=translatable("Leaderboard"),
    listed=(HelpPage.RESULTS, 1),
    changes=Changes.NOTHING,
)
def leaderboard(said: Said) -> None:
    said.reply(_table(said, named_tab(said, Tab.MONTH), None, 0))


@routes.button(views.TURN_TABLE)
def turn_table(tap: Tap, tab: Tab, day: date | None, page: int) -> None:
    tap.show(_table(tap, tab, day, page))


@routes.button(buttons.TABLE)
def open_table(tap: Tap, tab: Tab, day: date | None, page: int) -> None:
    """The top of a given week is what a recap asks for, and a recap must stay."""
    (tap.send if tab is Tab.WEEK and day and not page else tap.show)(_table(tap, tab, day, page))


@routes.command(
    "champions",
    translatable("Past winners"),
    label=translatable("Champions"),
    listed=(HelpPage.RESULTS, 5),
    changes=Changes.NOTHING,
)
def show_champions(said: Said) -> None:
    if names_tournaments(said.t, said.text):
        said.reply(champions.of_tournaments(said.tx, said.t, said.chat, said.reader_id, 0))
        return
    tab = named_tab(said, _first_tab(said))
    if tab not in (Tab.WEEK, Tab.MONTH):
        raise Refusal("Only weeks and months have champions, besides tournaments.")
    said.reply(_champions(said, Span(tab), None, 0))


@routes.button(champions.CHAMPIONS)
def turn_champions(tap: Tap, span: Span, before: date | None, chat_id: int) -> None:
    if span is Span.ALL:
        raise StaleButton
    tap.show(_champions(tap, span, before, chat_id))


@routes.button(buttons.TOURNAMENT_WINNERS)
def turn_tournaments(tap: Tap, before: int) -> None:
    tap.show(champions.of_tournaments(tap.tx, tap.t, tap.chat, tap.reader_id, before))


def _table(context: Context, tab: Tab, day: date | None, page: int) -> Screen:
    tx, t, reader = context.tx, context.t, context.reader_id
    if not context.chat.is_group:
        return views.of_player(tx, t, context.me, tab, reader)
    return views.of_group(tx, t, context.chat, tab, season_of(context, tab, day), page, reader)


def _champions(context: Context, span: Span, before: date | None, chat_id: int) -> Screen:
    tx, t = context.tx, context.t
    if not context.chat.is_group:
        cursor = (before, chat_id) if before else None
        return champions.of_player(tx, t, context.chat, span, context.reader_id, cursor)
    return champions.of_group(tx, t, context.chat, season_of(context, Tab(span), before))


def _first_tab(context: Context) -> Tab:
    """Months, unless the group is too young for one to have closed."""
    closed = leaderboards.earlier(
        context.tx.session, context.chat.id, season_of(context, Tab.MONTH)
    )
    return Tab.WEEK if context.chat.is_group and not closed else Tab.MONTH
