"""Reading a group's tables. Each costs a few index ranges, however many games lie behind it.

To build a query costs more than to run it, so they are built once, and take `chat`, `span` and
`day`. Nothing that they read ever waits to be flushed.
"""

from typing import Any

from sqlalchemy import (
    ColumnElement,
    CursorResult,
    Executable,
    Select,
    bindparam,
    exists,
    func,
    select,
)
from sqlalchemy.orm import Session

from edbot.service.standings.periods import ALL_TIME, Calendar, Season
from edbot.service.standings.ratings import Record, Skill, bests
from edbot.service.standings.totals import SKILL, TOTALS, Totals
from edbot.store.models.people import Chat
from edbot.store.models.standings import Exclusion, Rating, Span, Standing
from edbot.writer.transaction import CHAT, Tx


def read(
    session: Session, query: Executable, chat_id: int, season: Season = ALL_TIME, **more: object
) -> CursorResult[*tuple[Any, ...]]:
    which = {"chat": chat_id, "span": season.span, "day": season.first_day}
    return session.connection().execute(query, which | more)


_EXCLUDED = select(Exclusion.player_id).where(Exclusion.chat_id == bindparam("chat"))


def excluded(session: Session, chat_id: int) -> set[int]:
    return set(read(session, _EXCLUDED, chat_id).scalars())


_EXCLUDING = (
    select(Exclusion.chat_id)
    .where(Exclusion.player_id == bindparam("player"))
    .order_by(Exclusion.chat_id)
    .limit(bindparam("most"))
)


def groups_excluding(tx: Tx, player_id: int, most: int) -> list[Chat]:
    found = tx.session.connection().scalars(_EXCLUDING, {"player": player_id, "most": most})
    return tx.get_all(CHAT, found.all())


def not_excluded(model: type[Standing] | type[Rating]) -> ColumnElement[bool]:
    """The condition for a row of someone who is not excluded."""
    return ~exists().where(
        Exclusion.chat_id == model.chat_id, Exclusion.player_id == model.player_id
    )


IN_SPAN = (
    (Standing.chat_id == bindparam("chat"))
    & (Standing.span == bindparam("span"))
    & not_excluded(Standing)
)
IN_TABLE = IN_SPAN & (Standing.first_day == bindparam("day"))
IS_RATED = (Rating.chat_id == bindparam("chat")) & not_excluded(Rating)

BEST_FIRST = (
    select(Standing.player_id, *TOTALS)
    .where(IN_TABLE)
    .order_by(
        Standing.points.desc(), Standing.wins.desc(), Standing.cards.desc(), Standing.player_id
    )
)
"""Wins and cards order the level ones on the page, but do not part them."""
STRONGEST_FIRST = (
    select(Rating.player_id, *SKILL).where(IS_RATED).order_by(Rating.mu.desc(), Rating.player_id)
)

_POINTS = select(Standing.points).where(IN_TABLE)
_MOST_POINTS = _POINTS.order_by(Standing.points.desc()).limit(1)
_OWN_POINTS = _POINTS.where(Standing.player_id == bindparam("player"))
_OWN_SKILL = select(*SKILL).where(IS_RATED, Rating.player_id == bindparam("player"))
_RECORDS = select(
    func.max(Rating.most_cards),
    func.min(Rating.fastest_ms),
    func.max(Rating.longest_streak),
    func.min(Rating.fastest_touch_ms),
).where(IS_RATED)

_DAY = Standing.first_day
_DAYS = select(_DAY).where(IN_SPAN).limit(1)
_EARLIER = _DAYS.where(bindparam("day") > _DAY).order_by(_DAY.desc())
_LATER = _DAYS.where(bindparam("day") < _DAY).order_by(_DAY)


def _place_among(rows: ColumnElement[bool], ahead: ColumnElement[bool]) -> Select[int, int]:
    return select(func.count().filter(ahead) + 1, func.count()).where(rows)


_PLACE_BY_POINTS = _place_among(IN_TABLE, Standing.points > bindparam("own"))
_PLACE_BY_RATING = _place_among(IS_RATED, Rating.mu >= bindparam("own"))


def current(tx: Tx, chat: Chat, span: Span) -> Season:
    return ALL_TIME if span is Span.ALL else Calendar.of(tx.session, chat, tx.now).at(span, tx.now)


def order_of(totals: Totals) -> tuple[float, ...]:
    """That of `BEST_FIRST`, but for the player's id."""
    return -totals.points, -totals.wins, -totals.cards


def totals(session: Session, chat_id: int, season: Season) -> dict[int, Totals]:
    return {player: Totals(*row) for player, *row in read(session, BEST_FIRST, chat_id, season)}


def skills(session: Session, chat_id: int) -> dict[int, Skill]:
    return {player: Skill(*row) for player, *row in read(session, STRONGEST_FIRST, chat_id)}


def most_points(session: Session, chat_id: int, season: Season) -> float | None:
    """None for an empty table."""
    return read(session, _MOST_POINTS, chat_id, season).scalar()


def points(session: Session, chat_id: int, season: Season, player_id: int) -> float | None:
    return read(session, _OWN_POINTS, chat_id, season, player=player_id).scalar()


def records(session: Session, chat_id: int) -> dict[Record, int]:
    return bests(*read(session, _RECORDS, chat_id).one())


def skill(session: Session, chat_id: int, player_id: int) -> Skill | None:
    row = read(session, _OWN_SKILL, chat_id, player=player_id).first()
    return Skill(*row) if row else None


def place_by_points(session: Session, chat_id: int, season: Season, own: float) -> tuple[int, int]:
    """One place, and among how many, without loading the table."""
    place, among = read(session, _PLACE_BY_POINTS, chat_id, season, own=own).one()
    return place, among


def place_by_rating(session: Session, chat_id: int, own: Skill) -> tuple[int, int]:
    place, among = read(session, _PLACE_BY_RATING, chat_id, own=own.mu_to_pass).one()
    return place, among


def earlier(session: Session, chat_id: int, season: Season) -> Season | None:
    """The nearest period before this one that has anyone in its table."""
    day = read(session, _EARLIER, chat_id, season).scalar()
    return Season(season.span, day) if day else None


def later(session: Session, chat_id: int, season: Season) -> Season | None:
    day = read(session, _LATER, chat_id, season).scalar()
    return Season(season.span, day) if day else None
