"""`/leaderboard`. Two short lines a player, since no columns line up in every script."""

from collections.abc import Callable
from typing import Any, NamedTuple

from edbot.language.i18n import Translator, translatable
from edbot.service.names import mention
from edbot.service.standings import honours, leaderboards, pages, recounts
from edbot.service.standings.pages import Page, Rank, Wanted
from edbot.service.standings.periods import ALL_TIME, Season
from edbot.store.models.people import Chat
from edbot.store.models.standings import Span
from edbot.telegram import buttons
from edbot.telegram.buttons import Tab
from edbot.telegram.context import Identity
from edbot.telegram.screens import Button, Screen, button, fitted
from edbot.telegram.views import figures, steps
from edbot.writer.transaction import Tx

PAGE = 10


TURN_TABLE = buttons.kind("lt") / buttons.Field(Tab) / buttons.DAY / buttons.PAGE
TAB_LABELS = {
    Tab.WEEK: translatable("Week"),
    Tab.MONTH: translatable("Month"),
    Tab.ALL: translatable("All time"),
    Tab.RATING: translatable("Rating"),
}


class _Table(NamedTuple):
    above: list[str]
    page: Page[Any]
    row: Callable[[int], tuple[str, str]]
    """A player's score, and the line beneath it."""
    below: list[str]


def of_group(
    tx: Tx, t: Translator, chat: Chat, tab: Tab, season: Season, page: int, asker: int | None
) -> Screen:
    """`season` is the one that the tab shows; for the ratings, all time."""
    wanted = Wanted(page, PAGE, asker)
    table = (
        _ladder(tx, t, chat, wanted) if tab is Tab.RATING else _league(tx, t, chat, season, wanted)
    )
    players = table.page.players
    lines = [*table.above, "", *(_rows(t, table, asker) or [how_to_fill(t, season)])]
    if players and table.below:
        lines += ["", *table.below]
    if recounts.is_due(tx.session, chat.id):
        lines += ["", t("⏳ The games are being recounted. Look again in a minute.")]
    turns = _pages(tab, season, table.page.number, players)
    keyboard = [turns, _periods(tx, chat, season), *_tabs(t, tab)]
    last = [steps.go(t, "champions"), *([] if players else [steps.new_game(t)])]
    return Screen("\n".join(lines), [row for row in (*keyboard, last) if row])


def of_player(tx: Tx, t: Translator, me: Identity, tab: Tab, player_id: int | None) -> Screen:
    """In private: their own place in each of their groups."""
    lines = [t("🏆 <b>Your places</b> · {table}", table=t(TAB_LABELS[tab])), ""]
    groups = honours.groups_of(tx, player_id) if player_id else []
    for chat in groups:
        place = _own_place(tx, t, chat, tab, player_id or 0)
        lines += [f"<b>{figures.group_name(chat)}</b>", figures.INDENT + place]
    excluding = (
        leaderboards.groups_excluding(tx, player_id, honours.MOST_GROUPS) if player_id else []
    )
    for chat in excluding:
        why = t("An admin has excluded you from this group's tables.")
        lines += [f"<b>{figures.group_name(chat)}</b>", figures.INDENT + why]
    if not (groups or excluding):
        lines += [t("Tables are kept in groups."), how_to_fill(t)]
    last = steps.go(t, "champions") if groups else steps.add_to_group(t, me)
    return Screen("\n".join(lines), [*_tabs(t, tab), [last]])


def how_to_fill(t: Translator, season: Season = ALL_TIME) -> str:
    how = t("A game counts if it has two people and five rounds, with no hints and no computer.")
    empty = {
        Span.WEEK: t("No ranked games in this week."),
        Span.MONTH: t("No ranked games in this month."),
        Span.ALL: t("No ranked games yet."),
    }
    return f"{empty[season.span]} {how}"


def place_among(t: Translator, place: int, among: int, score: str) -> str:
    return t("Place {place} of {among} · {score}", place=place, among=among, score=score)


def _league(tx: Tx, t: Translator, chat: Chat, season: Season, wanted: Wanted) -> _Table:
    page = pages.league(tx, chat, season, wanted)

    def row(player: int) -> tuple[str, str]:
        totals = page.rows[player]
        wins = t.plural("{n} win", "{n} wins", totals.wins)
        cards = t.plural("{n} card", "{n} cards", totals.cards)
        details = f"{wins} · {figures.games(t, totals.games)} · {cards}"
        return figures.points(t, totals.points), details

    above = [f"🏆 <b>{figures.season_name(t, season)}</b>"]
    if season.span is Span.WEEK:
        above.append(figures.days_of_week(t, season))
    is_closed = season != leaderboards.current(tx, chat, season.span)
    if is_closed and (first := pages.leaders(tx.session, chat.id, season)):
        above.append(_champions(t, first))
    return _Table(above, page, row, _records(tx, t, chat) if season == ALL_TIME else [])


def _ladder(tx: Tx, t: Translator, chat: Chat, wanted: Wanted) -> _Table:
    page = pages.ladder(tx, chat, wanted)

    def row(player: int) -> tuple[str, str]:
        skill = page.rows[player]
        return figures.rating(skill.rating, skill.provisional), figures.games(t, skill.games)

    key = [figures.provisional_key(t)] if pages.any_provisional(tx.session, chat.id) else []
    return _Table([t("🏆 <b>Rating</b>")], page, row, key)


def _champions(t: Translator, first: list[int]) -> str:
    names = figures.some_names(t, first)
    return t.plural("👑 Champion: {names}", "👑 Champions: {names}", len(first), names=names)


def _records(tx: Tx, t: Translator, chat: Chat) -> list[str]:
    held = pages.records(tx.session, chat.id)
    lines = [
        figures.record(t, r, value, figures.some_names(t, who)) for r, (value, who) in held.items()
    ]
    return [t("⭐ <b>Records</b>"), *lines] if lines else []


def _rows(t: Translator, table: _Table, asker: int | None) -> list[str]:
    """One page, and the asker's own row wherever it belongs."""

    def lines(rank: Rank) -> list[str]:
        score, details = table.row(rank.player)
        name = mention(rank.player, figures.NAME_WIDTH)
        name = f"<u>{name}</u>" if rank.player == asker else name
        first = f"<b>{rank.place}. {name}</b>: {score}{_movement(t, rank.climbed)}"
        return [first, figures.INDENT + details]

    page = table.page
    return [
        *([*lines(page.above), "⋯"] if page.above else []),
        *(line for rank in page.ranks for line in lines(rank)),
        *(["⋯", *lines(page.below)] if page.below else []),
    ]


def _movement(t: Translator, climbed: int | None) -> str:
    if climbed is None:
        return " <i>" + t("new") + "</i>"
    return f" ▲{climbed}" if climbed > 0 else f" ▼{-climbed}" if climbed else ""


def _own_place(tx: Tx, t: Translator, chat: Chat, tab: Tab, player_id: int) -> str:
    if tab is Tab.RATING and (skill := leaderboards.skill(tx.session, chat.id, player_id)):
        place, among = leaderboards.place_by_rating(tx.session, chat.id, skill)
        return place_among(t, place, among, figures.rating(skill.rating, skill.provisional))
    span = Span.ALL if tab is Tab.RATING else Span(tab)
    finish = honours.finish(tx, chat, leaderboards.current(tx, chat, span), player_id)
    if finish is None:
        return t("Not on this table yet")
    return place_among(t, finish.place, finish.among, figures.points(t, finish.points))


def _pages(tab: Tab, season: Season, page: int, players: int) -> list[Button]:
    def turn(label: str, to: int) -> Button:
        places = f"{to * PAGE + 1}–{min((to + 1) * PAGE, players)}"
        return button(f"{label} {places}", TURN_TABLE, tab, season.first_day, to)

    up = [turn("▲", page - 1)] if page else []
    return up + ([turn("▼", page + 1)] if (page + 1) * PAGE < players else [])


def _periods(tx: Tx, chat: Chat, season: Season) -> list[Button]:
    """Periods without games are passed over, except the present one."""
    if season == ALL_TIME:
        return []
    present = leaderboards.current(tx, chat, season.span)
    turns = {"◀": leaderboards.earlier(tx.session, chat.id, season)}
    if season < present:
        turns["▶"] = min(leaderboards.later(tx.session, chat.id, season) or present, present)
    return [
        button(label, TURN_TABLE, Tab(season.span), to.first_day, 0)
        for label, to in turns.items()
        if to
    ]


def _tabs(t: Translator, shown: Tab) -> list[list[Button]]:
    tabs = [
        button(t(label), buttons.TABLE, tab, None, 0, style="primary" if tab is shown else None)
        for tab, label in TAB_LABELS.items()
    ]
    return fitted(tabs, 4)
