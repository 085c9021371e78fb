"""A tournament's table, as the breaks, the podium and the history show it."""

from edbot.language.i18n import Translator
from edbot.rules.series import DROPS_FROM, Row
from edbot.service.people.names import mention
from edbot.service.series.tables import Table
from edbot.telegram.views import figures, places


def lines(t: Translator, table: Table, *, medals: bool = False) -> list[str]:
    """Nobody is listed for having scored nothing."""
    scorers = [row for row in table.rows if row.points]
    listed = [_line(t, row, medals) for row in scorers[: places.MOST_LISTED]]
    if listed and (rest := len(table.rows) - len(listed)):
        listed.append(t.plural("…and {n} more player", "…and {n} more players", rest))
    return listed or [t("Nobody has won a point.")]


def winners(t: Translator, table: Table) -> list[str]:
    return [places.winners(t, table.winners)] if table.winners else []


def how_it_adds_up(t: Translator, table: Table) -> str:
    rule = t("A game gives a point for each player you beat, and half for a tie.")
    dropped = " " + t("Each player's worst game is dropped.") if table.games >= DROPS_FROM else ""
    return f"<i>{rule}{dropped}</i>"


def _line(t: Translator, row: Row, medals: bool) -> str:
    medal = places.MEDALS.get(row.place, "") if medals else ""
    return f"{row.place}. {mention(row.player)}: {figures.points(t, row.points)}{medal}"
