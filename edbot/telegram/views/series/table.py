"""A tournament's table, as the breaks, the podium and the history show it."""

from edbot.language.i18n import Translator
from edbot.language.phrases import ordinal
from edbot.rules.series import DROPS_FROM, Row
from edbot.service.people.names import mention
from edbot.service.series import tables, tournaments
from edbot.service.series.tables import Table
from edbot.store.models.games import Game, Run
from edbot.telegram import buttons
from edbot.telegram.screens import Button, button
from edbot.telegram.views import figures, places
from edbot.telegram.views.crowd import teams
from edbot.writer.transaction import Tx

_MOST_IN_A_TEAM = 20


def lines(t: Translator, table: Table, *, medals: bool = False) -> list[str]:
    """Nobody is listed for having scored nothing."""
    scorers = [row for row in table.rows if row.points]
    listed = [_line(t, row, medals) for row in scorers[: places.MOST_LISTED]]
    if listed and (rest := len(table.rows) - len(listed)):
        listed.append(t.plural("…and {n} more player", "…and {n} more players", rest))
    return (listed or [t("Nobody has won a point.")]) + _teams(t, table)


def winners(t: Translator, table: Table) -> list[str]:
    best = [places.winners(t, table.winners)] if table.winners else []
    return teams.verdict(t, table.team_points) + best


def my_result(t: Translator, run: Run) -> Button:
    return button(t("My result"), buttons.MY_RESULT, run)


def own_result(tx: Tx, t: Translator, game: Game, player_id: int) -> str:
    """A toast, so plain text."""
    tournament = tournaments.of(tx, game)
    table = tables.table(tx.session, tournament)
    right, tried = tables.accuracy(tx.session, tournament, player_id)
    if row := next((row for row in table.rows if row.player == player_id), None):
        place = t("{place} of {total}", place=ordinal(t, row.place), total=len(table.rows))
        told = [place, figures.points(t, row.points)]
    elif tried:
        told = [t("excluded")]
    else:
        return t("You have no result in this tournament.")
    told += [t("{right} of {tried} right", right=right, tried=tried)] if tried else []
    team = table.teams.get(player_id)
    return " · ".join([*told, *([teams.name(t, team)] if team else [])])


def how_it_adds_up(t: Translator, table: Table) -> str:
    rule = t("A game gives a point for each player you beat, and half for a tie.")
    dropped = " " + t("Each player's worst game is dropped.") if table.games >= DROPS_FROM else ""
    return f"<i>{rule}{dropped}</i>"


def _teams(t: Translator, table: Table) -> list[str]:
    means = table.team_points
    told = ["", teams.points(t, means)] if means else []
    for team in means:
        members = [row.player for row in table.rows if table.teams.get(row.player) is team]
        names = [mention(player, figures.NAME_WIDTH) for player in members[:_MOST_IN_A_TEAM]]
        if rest := len(members) - len(names):
            names.append(t.plural("{n} more", "{n} more", rest))
        told.append(f"{teams.name(t, team)}: {t.listed(names)}")
    return told


def _line(t: Translator, row: Row, medals: bool) -> str:
    medal = places.MEDALS.get(row.place, "") if medals else ""
    return f"{row.place}. {mention(row.player)}: {figures.points(t, row.points)}{medal}"
