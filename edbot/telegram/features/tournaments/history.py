"""Tournaments in `/history` and `/champions`."""

from edbot.language.i18n import Translator
from edbot.service import tournaments
from edbot.service.names import of_group
from edbot.service.standings import tournament_tables
from edbot.service.standings.tournament_tables import Title
from edbot.store.models.games import Game, Status
from edbot.store.models.people import Chat
from edbot.telegram import buttons
from edbot.telegram.features.leaderboards import views as leaderboard_views
from edbot.telegram.features.tournaments import views as tournament_views
from edbot.telegram.screens import Button, Screen, button, paragraphs, rows
from edbot.telegram.views import figures
from edbot.writer.transaction import CHAT, Tx

_PAGE = 8
_LATEST = 3


def heading(tx: Tx, t: Translator, game: Game) -> str:
    """Above the games of one tournament."""
    tournament = tournaments.of(tx, game)
    if tournament.status is Status.RUNNING:
        outcome = [t("under way")]
    else:
        outcome = tournament_views.winners(t, tournament_tables.table(tx.session, tournament))
    title = t("🏆 Tournament")
    return " · ".join([f"<b>{title}</b>", *outcome])


def position(tx: Tx, t: Translator, game: Game) -> list[str]:
    """Empty for a game that is in no tournament."""
    if game.tournament_id is None:
        return []
    total = tournaments.of(tx, game).games
    return [t("game {number} of {total}", number=game.tournament_game, total=total)]


def page(tx: Tx, t: Translator, games: list[Game], top: int) -> Screen:
    """Its table, and a button for each of `games`, which are those that the reader may open."""
    tournament = tournaments.of(tx, games[0])
    table = tournament_tables.table(tx.session, tournament)
    parts = [
        [heading(tx, t, games[0]), tournament_views.how_it_went(t, tournament, table.games)],
        tournament_views.lines(t, table, medals=tournament.status is not Status.RUNNING),
        [tournament_views.how_it_adds_up(t, table), t("Tap a number to open that game.")],
    ]
    opens = [button(str(game.tournament_game), buttons.PAST_GAME, game.id, top) for game in games]
    text = of_group(paragraphs(parts), tournament.chat_id)
    return Screen(text, [*rows(opens, 5), [button(t("◀ Back"), buttons.HISTORY, top)]])


def latest_winners(tx: Tx, t: Translator, chat: Chat, reader: int | None) -> list[str]:
    """For the first page of `/champions`. Empty where no tournament has a champion."""
    titles = _titles(tx, chat, reader, _LATEST).titles
    lines = [line for title in titles for line in _title(tx, t, chat, reader, title)]
    heading = t("Tournaments")
    return [f"🏆 <b>{heading}</b>", *lines] if lines else []


def winners(
    tx: Tx, t: Translator, chat: Chat, reader: int | None, before: int, tabs: list[Button]
) -> Screen:
    titles, has_older = _titles(tx, chat, reader, _PAGE, before)
    lines = [line for title in titles for line in _title(tx, t, chat, reader, title)]
    if chat.is_group:
        top = t("👑 <b>Champions</b> · {table}", table=t("Tournaments"))
    else:
        top = t("👑 <b>Your finishes</b> · {table}", table=t("Tournaments"))
    none_yet = t("Nothing yet. A tournament counts if it runs to the end with two ranked games.")
    turns = [button(t("◀ Newest"), buttons.TOURNAMENT_WINNERS, 0)] if before else []
    if has_older:
        turns.append(button(t("Older ▶"), buttons.TOURNAMENT_WINNERS, titles[-1].tournament.id))
    tabs = [*tabs, button(t("Tournaments"), buttons.TOURNAMENT_WINNERS, 0, style="primary")]
    return Screen("\n".join([top, "", *(lines or [none_yet])]), [turns, tabs] if turns else [tabs])


def _titles(
    tx: Tx, chat: Chat, reader: int | None, most: int, before: int = 0
) -> tournament_tables.Page:
    if chat.is_group:
        return tournament_tables.titles_in_group(tx.session, chat.id, most, before)
    return tournament_tables.titles_of_player(tx.session, reader or 0, most, before)


def _title(tx: Tx, t: Translator, chat: Chat, reader: int | None, title: Title) -> list[str]:
    tournament, table = title
    when = f"<b>{figures.moment(t, chat, tournament.ended_at)}</b>"
    if chat.is_group and not table.winners:
        return [when, figures.INDENT + t("No winner")]
    if chat.is_group:
        names = figures.LEFT_TO_RIGHT + figures.some_names(t, table.winners)
        return [when, f"{figures.INDENT}{names}: {figures.points(t, table.rows[0].points)}"]
    own = next(row for row in table.rows if row.player == reader)
    result = leaderboard_views.place_among(
        t, own.place, len(table.rows), figures.points(t, own.points)
    )
    group = figures.group_name(tx.get(CHAT, tournament.chat_id))
    return [f"{when} · {group}", figures.INDENT + result + " 👑" * (reader in table.winners)]
