"""A group's totals: how a game changes them, in play or in a recount, and storing them.

That takes a statement a table, however many players there are.
"""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, fields
from typing import Any, cast

from sqlalchemy import Table, bindparam, delete, select, union_all
from sqlalchemy.orm import Session

from edbot.rules.places import league_points
from edbot.service.standings import ratings
from edbot.service.standings.careers import Figures
from edbot.service.standings.outcomes import Outcome
from edbot.service.standings.periods import ALL_TIME, SPANS, Calendar, Season
from edbot.service.standings.ratings import Skill
from edbot.store.batching import upsert
from edbot.store.models.standings import Career, Period, Rating, Span, Standing


@dataclass
class Totals:
    points: float = 0.0
    wins: int = 0
    games: int = 0
    cards: int = 0
    rating_before: int | None = None


class GroupTotals:
    def __init__(self, calendar: Calendar | None) -> None:
        """Without a calendar, they are for the games that belong to no group."""
        self.calendar = calendar
        self.careers: dict[int, Figures] = defaultdict(Figures)
        self.skills: dict[int, Skill] = defaultdict(Skill)
        self.totals: dict[tuple[Season, int], Totals] = {}

    def seasons(self, moment: float) -> list[Season]:
        """The tables that a ranked game ending then belongs to."""
        calendar = self.calendar
        return [*(calendar.at(span, moment) for span in SPANS), ALL_TIME] if calendar else []

    def enter(self, outcome: Outcome) -> None:
        """Games must come in the order in which they ended."""
        for entrant in outcome.entrants:
            self.careers[entrant.player].enter(outcome, entrant)
            if self.calendar:
                self.careers[entrant.player].meet(outcome, entrant)
        if outcome.ranked:
            self._credit(outcome)
            ratings.rate(self.skills, outcome.entrants)

    def _credit(self, outcome: Outcome) -> None:
        seasons = self.seasons(outcome.ended_at)
        points = league_points({entrant.player: entrant.place for entrant in outcome.entrants})
        for player, place, cards, *_ in outcome.entrants:
            skill = self.skills[player]
            for season in seasons:
                fresh = Totals(rating_before=skill.rating if skill.games else None)
                totals = self.totals.setdefault((season, player), fresh)
                totals.points += points[player]
                totals.wins += place == 1
                totals.games += 1
                totals.cards += cards


PERIODS, STANDINGS, RATINGS, CAREERS = (
    cast(Table, model.__table__) for model in (Period, Standing, Rating, Career)
)
TOTALS = [STANDINGS.c[field.name] for field in fields(Totals)]
SKILL = [RATINGS.c[field.name] for field in fields(Skill)]

Rows = dict[Table, list[dict[str, Any]]]


def _theirs(table: Table, *columns: Any) -> Any:
    return select(table.c.player_id, *columns).where(
        table.c.chat_id == bindparam("chat"),
        table.c.player_id.in_(bindparam("players", expanding=True)),
    )


_THEIR_CAREERS = _theirs(CAREERS, Career.figures)
_THEIR_SKILLS = _theirs(RATINGS, *SKILL)
_THEIR_TOTALS = union_all(
    *(
        _theirs(STANDINGS, Standing.span, *TOTALS).where(
            Standing.span == span, Standing.first_day == bindparam(span.value)
        )
        for span in Span
    )
)


def load(
    session: Session, group: GroupTotals, chat_id: int, players: list[int], seasons: list[Season]
) -> None:
    """Fill in just what a game of these players changes. An unranked one has no seasons."""
    run, theirs = session.connection().execute, {"chat": chat_id, "players": players}
    for player, figures in run(_THEIR_CAREERS, theirs):
        group.careers[player] = Figures(**figures)
    if seasons:
        days: dict[str, Any] = {season.span.value: season.first_day for season in seasons}
        for player, span, *totals in run(_THEIR_TOTALS, theirs | days):
            group.totals[Season(span, days[span]), player] = Totals(*totals)
        group.skills |= {player: Skill(*skill) for player, *skill in run(_THEIR_SKILLS, theirs)}


def rows_of(group: GroupTotals, chat_id: int) -> Rows:
    added = group.calendar.added if group.calendar else []
    rows: Rows = {
        PERIODS: [
            season._asdict() | {"starts_at": start, "ends_at": end} for season, start, end in added
        ],
        STANDINGS: [
            season._asdict() | {"player_id": player} | vars(totals)
            for (season, player), totals in group.totals.items()
        ],
        RATINGS: [{"player_id": player} | vars(skill) for player, skill in group.skills.items()],
        CAREERS: [
            {"player_id": player, "figures": figures.stored()}
            for player, figures in group.careers.items()
        ],
    }
    return {table: [{"chat_id": chat_id} | row for row in rows[table]] for table in rows}


def differences(
    session: Session, group: GroupTotals, chat_id: int, players: Collection[int] = ()
) -> tuple[Rows, Rows]:
    """The rows to save and those to remove, for the tables to hold these totals and no more."""
    wanted = rows_of(group, chat_id)
    surplus: Rows = {}
    for table in (STANDINGS, RATINGS, CAREERS):
        query = select(table).where(table.c.chat_id == chat_id)
        if players:
            query = query.where(table.c.player_id.in_(players))
        stored = {_key(table, row): dict(row) for row in session.execute(query).mappings()}
        wanted[table] = [row for row in wanted[table] if stored.pop(_key(table, row), None) != row]
        surplus[table] = list(stored.values())
    return wanted, surplus


def save(session: Session, rows: Rows) -> None:
    connection = session.connection()
    for table in filter(rows.get, rows):
        connection.execute(upsert(table, connection.dialect.name), rows[table])


def remove(session: Session, rows: Rows) -> None:
    for table in filter(rows.get, rows):
        by_key = [column == bindparam(column.name) for column in table.primary_key]
        session.connection().execute(delete(table).where(*by_key), rows[table])


def _key(table: Table, row: Any) -> tuple[Any, ...]:
    return tuple([row[column.name] for column in table.primary_key])
