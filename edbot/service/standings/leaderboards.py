"""Reading a group's tables. Each costs a few index ranges, however many games lie behind it."""

from datetime import date
from typing import Any

from sqlalchemy import ColumnElement, Select, bindparam, exists, func, select
from sqlalchemy.orm import Session

from edbot.service.standings.periods import ALL_TIME, Calendar, Season
from edbot.service.standings.ratings import Record, Skill, bests
from edbot.service.standings.totals import SKILL, TOTALS, Totals
from edbot.store.models.people import Chat
from edbot.store.models.standings import Exclusion, Rating, Span, Standing
from edbot.writer.transaction import Tx

_EXCLUDED = select(Exclusion.player_id).where(Exclusion.chat_id == bindparam("chat"))


def excluded(session: Session, chat_id: int) -> set[int]:
    return set(session.scalars(_EXCLUDED, {"chat": chat_id}))


def groups_excluding(tx: Tx, player_id: int, most: int) -> list[Chat]:
    theirs = select(Chat).join(Exclusion).where(Exclusion.player_id == player_id)
    return list(tx.session.scalars(theirs.order_by(Chat.id).limit(most)))


def not_excluded(model: type[Standing] | type[Rating]) -> ColumnElement[bool]:
    """The condition for a row of someone who is not excluded."""
    return ~exists().where(
        Exclusion.chat_id == model.chat_id, Exclusion.player_id == model.player_id
    )


_RECORDS = select(
    func.max(Rating.most_cards),
    func.min(Rating.fastest_ms),
    func.max(Rating.longest_streak),
    func.min(Rating.fastest_touch_ms),
).where(Rating.chat_id == bindparam("chat"), not_excluded(Rating))


def current(tx: Tx, chat: Chat, span: Span) -> Season:
    return ALL_TIME if span is Span.ALL else Calendar.of(tx.session, chat, tx.now).at(span, tx.now)


def best_first(chat_id: int, season: Season) -> Select[*tuple[Any, ...]]:
    """Wins and cards order the level ones on the page, but do not part them."""
    return (
        select(Standing.player_id, *TOTALS)
        .filter_by(chat_id=chat_id, span=season.span, first_day=season.first_day)
        .where(not_excluded(Standing))
        .order_by(
            Standing.points.desc(), Standing.wins.desc(), Standing.cards.desc(), Standing.player_id
        )
    )


def order_of(totals: Totals) -> tuple[float, ...]:
    """That of `best_first`, but for the player's id."""
    return -totals.points, -totals.wins, -totals.cards


def strongest_first(chat_id: int) -> Select[*tuple[Any, ...]]:
    return (
        select(Rating.player_id, *SKILL)
        .where(Rating.chat_id == chat_id, not_excluded(Rating))
        .order_by(Rating.mu.desc(), Rating.player_id)
    )


def totals(session: Session, chat_id: int, season: Season) -> dict[int, Totals]:
    return {player: Totals(*row) for player, *row in session.execute(best_first(chat_id, season))}


def skills(session: Session, chat_id: int) -> dict[int, Skill]:
    return {player: Skill(*row) for player, *row in session.execute(strongest_first(chat_id))}


def most_points(session: Session, chat_id: int, season: Season) -> float | None:
    """None for an empty table."""
    return session.scalar(points_in(chat_id, season).order_by(Standing.points.desc()).limit(1))


def records(session: Session, chat_id: int) -> dict[Record, int]:
    return bests(*session.execute(_RECORDS, {"chat": chat_id}).one())


def skill(session: Session, chat_id: int, player_id: int) -> Skill | None:
    theirs = select(*SKILL).where(Rating.chat_id == chat_id, Rating.player_id == player_id)
    row = session.execute(theirs.where(not_excluded(Rating))).first()
    return Skill(*row) if row else None


def points_in(chat_id: int, season: Season) -> Select[float]:
    return (
        select(Standing.points)
        .filter_by(chat_id=chat_id, span=season.span, first_day=season.first_day)
        .where(not_excluded(Standing))
    )


def place_by_points(session: Session, chat_id: int, season: Season, own: float) -> tuple[int, int]:
    """One place, and among how many, without loading the table."""
    return _place(session, points_in(chat_id, season), Standing.points > own)


def place_by_rating(session: Session, chat_id: int, own: Skill) -> tuple[int, int]:
    rated = select(Rating.mu).where(Rating.chat_id == chat_id, not_excluded(Rating))
    return _place(session, rated, Rating.mu >= own.mu_to_pass)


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
        .where(not_excluded(Standing))
        .order_by(day.desc() if back else day)
        .limit(1)
    )
    return Season(season.span, found) if found else None
