"""Reading a group's tables. Each costs a few index ranges, however many games lie behind it."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from sqlalchemy import ColumnElement, Select, func, select
from sqlalchemy.orm import Session

from edbot.service.standings import exclusions
from edbot.service.standings.periods import ALL_TIME, Calendar, Season
from edbot.service.standings.ratings import Skill
from edbot.service.standings.storage import SKILL, TOTALS
from edbot.service.standings.totals import Totals
from edbot.store.models.people import Chat
from edbot.store.models.standings import Rating, Span, Standing
from edbot.writer.transaction import Tx


class Rank(NamedTuple):
    player: int
    place: int
    climbed: int | None
    """Places gained since the table before; None for someone who was not in it."""


class League(NamedTuple):
    ranks: list[Rank]
    totals: dict[int, Totals]


class Ladder(NamedTuple):
    ranks: list[Rank]
    skills: dict[int, Skill]


def current(tx: Tx, chat: Chat, span: Span) -> Season:
    return ALL_TIME if span is Span.ALL else Calendar.of(tx.session, chat, tx.now).at(span, tx.now)


def league(tx: Tx, chat: Chat, season: Season) -> League:
    """Movement is since the period before that had games; for all time, since the month began."""
    session = tx.session
    table = totals(session, chat.id, season)
    if season == ALL_TIME:
        month = totals(session, chat.id, current(tx, chat, Span.MONTH))
        gained = {player: month.get(player, Totals()) for player in table}
        before = {
            player: row.points - gained[player].points
            for player, row in table.items()
            if row.games > gained[player].games
        }
    else:
        last = earlier(session, chat.id, season)
        before = points(totals(session, chat.id, last)) if last else {}
    return League(_ranks(points(table), before), table)


def ladder(tx: Tx, chat: Chat) -> Ladder:
    """The ratings, with movement since the month began."""
    table = skills(tx.session, chat.id)
    month = totals(tx.session, chat.id, current(tx, chat, Span.MONTH))
    now = {player: row.rating for player, row in table.items()}
    then = now | {player: row.rating_before for player, row in month.items()}
    before = {player: rating for player, rating in then.items() if rating is not None}
    return Ladder(_ranks(now, before), table)


def totals(session: Session, chat_id: int, season: Season) -> dict[int, Totals]:
    """Best first. Wins and cards order the level ones on the page, but do not part them."""
    rows = session.execute(
        select(Standing.player_id, *TOTALS)
        .filter_by(chat_id=chat_id, span=season.span, first_day=season.first_day)
        .where(exclusions.spares(Standing))
        .order_by(
            Standing.points.desc(), Standing.wins.desc(), Standing.cards.desc(), Standing.player_id
        )
    )
    return {player: Totals(*row) for player, *row in rows}


def skills(session: Session, chat_id: int) -> dict[int, Skill]:
    rows = session.execute(
        select(Rating.player_id, *SKILL)
        .where(Rating.chat_id == chat_id, exclusions.spares(Rating))
        .order_by(Rating.mu.desc(), Rating.player_id)
    )
    return {player: Skill(*row) for player, *row in rows}


def skill(session: Session, chat_id: int, player_id: int) -> Skill | None:
    theirs = select(*SKILL).where(Rating.chat_id == chat_id, Rating.player_id == player_id)
    row = session.execute(theirs.where(exclusions.spares(Rating))).first()
    return Skill(*row) if row else None


def points_in(chat_id: int, season: Season) -> Select[float]:
    return (
        select(Standing.points)
        .filter_by(chat_id=chat_id, span=season.span, first_day=season.first_day)
        .where(exclusions.spares(Standing))
    )


def place_by_points(session: Session, chat_id: int, season: Season, own: float) -> tuple[int, int]:
    """One place, and among how many, without loading the table."""
    return _place(session, points_in(chat_id, season), Standing.points > own)


def place_by_rating(session: Session, chat_id: int, own: Skill) -> tuple[int, int]:
    rated = select(Rating.mu).where(Rating.chat_id == chat_id, exclusions.spares(Rating))
    return _place(session, rated, Rating.mu >= own.mu_to_pass)


def points(table: Mapping[int, Totals]) -> dict[int, float]:
    return {player: row.points for player, row in table.items()}


def places(scores: Mapping[int, float]) -> dict[int, int]:
    """Level players share a place, and the next is skipped: 1, 1, 3."""
    first_with: dict[float, int] = {}
    for place, score in enumerate(sorted(scores.values(), reverse=True), 1):
        first_with.setdefault(score, place)
    return {player: first_with[score] for player, score in scores.items()}


def earlier(session: Session, chat_id: int, season: Season) -> Season | None:
    """The nearest period before this one that has anyone in its table."""
    return _nearest(session, chat_id, season, back=True)


def later(session: Session, chat_id: int, season: Season) -> Season | None:
    return _nearest(session, chat_id, season, back=False)


def _place(session: Session, table: Select[float], ahead: ColumnElement[bool]) -> tuple[int, int]:
    counts = table.with_only_columns(func.count().filter(ahead), func.count())
    better, among = session.execute(counts).one()
    return better + 1, among


def _nearest(session: Session, chat_id: int, season: Season, *, back: bool) -> Season | None:
    day = Standing.first_day
    found: date | None = session.scalar(
        select(day)
        .filter_by(chat_id=chat_id, span=season.span)
        .where(day < season.first_day if back else day > season.first_day)
        .where(exclusions.spares(Standing))
        .order_by(day.desc() if back else day)
        .limit(1)
    )
    return Season(season.span, found) if found else None


def _ranks(now: Mapping[int, float], before: Mapping[int, float]) -> list[Rank]:
    """With no table before, nobody is new and nobody has moved."""
    new = places(now)
    old = places(before) or new
    return [
        Rank(who, place, old[who] - place if who in old else None) for who, place in new.items()
    ]
