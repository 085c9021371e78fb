"""The winners of closed periods and of tournaments: `/champions`, and the weekly recap."""

from datetime import date

from edbot.language.i18n import Translator
from edbot.service.names import mention
from edbot.service.recaps import Recap
from edbot.service.standings import honours, leaderboards
from edbot.service.standings.pages import Rank
from edbot.service.standings.periods import SPANS, Season
from edbot.store.models.people import Chat
from edbot.store.models.standings import Span
from edbot.telegram import buttons
from edbot.telegram.buttons import Field, Tab, kind
from edbot.telegram.features.leaderboards import views as leaderboard_views
from edbot.telegram.features.leaderboards.views import TAB_LABELS
from edbot.telegram.features.tournaments import history
from edbot.telegram.screens import Button, Screen, button, paragraphs
from edbot.telegram.views import figures, steps
from edbot.writer.transaction import Tx

CHAMPIONS = kind("lc") / Field(Span) / buttons.DAY / buttons.CHAT


def of_group(tx: Tx, t: Translator, chat: Chat, before: Season) -> Screen:
    span, present = before.span, leaderboards.current(tx, chat, before.span)
    titles = honours.titles(tx.session, chat.id, before)
    shown = titles[: honours.PAGE]
    lines = [t("👑 <b>Champions</b> · {table}", table=t(TAB_LABELS[Tab(span)])), ""]
    for season, players, points in shown:
        names = figures.LEFT_TO_RIGHT + figures.some_names(t, players)
        lines.append(f"<b>{figures.season_name(t, season)}</b>")
        lines.append(f"{figures.INDENT}{names}: {figures.points(t, points)}")
    won = history.latest_winners(tx, t, chat, None)
    if not titles:
        lines.append(_none_yet(t))
    if won and before == present:
        lines += ["", *won]
    turns = []
    if before < present:
        above = honours.page_above(tx.session, chat.id, before, present)
        turns.append(_turn(t("◀ Newer"), span, above.first_day))
    if len(titles) > len(shown):
        turns.append(_turn(t("Older ▶"), span, shown[-1].season.first_day))
    text = "\n".join(lines)
    return Screen(text, _keyboard(t, span, turns if titles else [steps.go(t, "leaderboard")], won))


def of_player(
    tx: Tx,
    t: Translator,
    own: Chat,
    span: Span,
    player_id: int | None,
    before: tuple[date, int] | None,
) -> Screen:
    """In private: where they finished in each closed period, in any group."""
    finishes = honours.finishes(tx, player_id or 0, span, before or (date.max, 0))
    shown = finishes[: honours.PAGE]
    lines = [t("👑 <b>Your finishes</b> · {table}", table=t(TAB_LABELS[Tab(span)])), ""]
    for chat, season, place, among, points in shown:
        result = leaderboard_views.place_among(t, place, among, figures.points(t, points))
        lines.append(f"<b>{figures.season_name(t, season)}</b> · {figures.group_name(chat)}")
        lines.append(figures.INDENT + result + (" 👑" if place == 1 and points else ""))
    won = history.latest_winners(tx, t, own, player_id)
    if not finishes:
        lines.append(_none_yet(t))
    if won and not before:
        lines += ["", *won]
    turns = [button(t("◀ Newest"), CHAMPIONS, span, None, 0)] if before else []
    if len(finishes) > len(shown):
        turns.append(_turn(t("Older ▶"), span, shown[-1].season.first_day, shown[-1].chat.id))
    return Screen(
        "\n".join(lines),
        _keyboard(t, span, turns if finishes else [steps.go(t, "leaderboard")], won),
    )


def of_tournaments(tx: Tx, t: Translator, chat: Chat, reader: int | None, before: int) -> Screen:
    return history.winners(tx, t, chat, reader, before, _tabs(t, None))


def _none_yet(t: Translator) -> str:
    return t("Nothing yet. Whoever tops a group's table when a period ends is its champion.")


def _turn(label: str, span: Span, before: date, chat_id: int = 0) -> Button:
    return button(label, CHAMPIONS, span, before, chat_id)


def _keyboard(
    t: Translator, shown: Span, turns: list[Button], tournaments_won: list[str]
) -> list[list[Button]]:
    tabs = _tabs(t, shown)
    if tournaments_won:
        tabs.append(button(t("Tournaments"), buttons.TOURNAMENT_WINNERS, 0))
    return [turns, tabs] if turns else [tabs]


def _tabs(t: Translator, shown: Span | None) -> list[Button]:
    return [
        button(
            t(TAB_LABELS[Tab(span)]),
            CHAMPIONS,
            span,
            None,
            0,
            style="primary" if span is shown else None,
        )
        for span in SPANS
    ]


def weekly_recap(t: Translator, recap: Recap) -> Screen:
    players = t.plural("{n} player", "{n} players", recap.players)
    month = []
    if title := recap.month:
        name = figures.season_name(t, title.season)
        month = [f"🏆 <b>{name}</b>", _champion(t, title.champions, title.points)]
    climbers = [_climber(t, rank) for rank in recap.climbers]
    records = [
        figures.record(t, record, value, figures.some_names(t, holders))
        for record, (value, holders) in recap.records.items()
    ]
    broken = t.plural("⭐ <b>New group record</b>", "⭐ <b>New group records</b>", len(records))
    parts = [
        [
            t("🗓 <b>Weekly recap</b> · {days}", days=figures.days_of_week(t, recap.season)),
            f"{figures.games(t, recap.games)} · {players}",
        ],
        [_champion(t, recap.champions, recap.points)],
        climbers and [t("📈 <b>Climbers</b>"), *climbers],
        records and [broken, *records],
        month,
        ["<i>" + t("An admin can turn this recap off in /settings.") + "</i>"],
    ]
    table = button(t("The week's table"), buttons.TABLE, Tab.WEEK, recap.season.first_day, 0)
    text = paragraphs(parts)
    return Screen(text, [[steps.new_game(t), table]])


def _champion(t: Translator, players: list[int], points: float) -> str:
    names, total = figures.some_names(t, players), figures.points(t, points)
    return t.plural(
        "👑 Champion: {names}, with {points}",
        "👑 Champions: {names}, with {points}",
        len(players),
        names=names,
        points=total,
    )


def _climber(t: Translator, rank: Rank) -> str:
    return figures.LEFT_TO_RIGHT + t.plural(
        "{name}: up {n} place, to number {place}",
        "{name}: up {n} places, to number {place}",
        rank.climbed or 0,
        name=mention(rank.player, figures.NAME_WIDTH),
        place=rank.place,
    )
