"""One page of a group's table. The database counts the places, and gives only that page."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from sqlalchemy import ColumnElement, Select, and_, case, exists, func, or_, select
from sqlalchemy.orm import Session

from edbot.service.standings import leaderboards, ratings
from edbot.service.standings.periods import ALL_TIME, Season
from edbot.service.standings.ratings import PROVISIONAL_GAMES, Record, Skill
from edbot.service.standings.totals import STANDINGS, Totals
from edbot.store.models.people import Chat
from edbot.store.models.standings import Rating, Span, Standing
from edbot.writer.transaction import Tx

Row = TypeVar("Row", Totals, Skill)

_MONTH = STANDINGS.alias("month")
_BESTS = {
    Record.CARDS: Rating.most_cards,
    Record.RESPONSE: Rating.fastest_ms,
    Record.TOUCH: Rating.fastest_touch_ms,
    Record.STREAK: Rating.longest_streak,
}


class Rank(NamedTuple):
    player: int
    place: int
    climbed: int | None
    """Places gained since the table before; None for someone who was not in it."""


class Wanted(NamedTuple):
    number: int = 0
    """From 0. One that is past the end gives the last."""
    size: int | None = None
    """None for the whole table."""
    asker: int | None = None


@dataclass(frozen=True, slots=True)
class Page(Generic[Row]):
    number: int
    players: int
    """In the whole table."""
    ranks: list[Rank]
    above: Rank | None
    below: Rank | None
    """The asker's, if that belongs on another page."""
    rows: dict[int, Row]


def league(tx: Tx, chat: Chat, season: Season, wanted: Wanted) -> Page[Totals]:
    """Movement is since the period before that had games; for all time, since the month began."""
    table = leaderboards.best_first(chat.id, season)
    before: Select[Any, Any] | None = None
    if season == ALL_TIME:
        before = (
            _scores(table, Standing.points - func.coalesce(_MONTH.c.points, 0))
            .outerjoin_from(Standing, _MONTH, _this_month(tx, chat, Standing))
            .where(Standing.games > func.coalesce(_MONTH.c.games, 0))
        )
    elif last := leaderboards.earlier(tx.session, chat.id, season):
        before = _scores(leaderboards.best_first(chat.id, last), Standing.points)
    now = _scores(table, Standing.points)
    return _page(tx.session, table, Totals, now, before, wanted, leaderboards.order_of)


def ladder(tx: Tx, chat: Chat, wanted: Wanted) -> Page[Skill]:
    """The ratings, with movement since the month began."""
    table, rating = leaderboards.strongest_first(chat.id), ratings.as_shown(Rating.mu)
    has_rested = _MONTH.c.player_id.is_(None)
    before = (
        _scores(table, case((has_rested, rating), else_=_MONTH.c.rating_before))
        .outerjoin_from(Rating, _MONTH, _this_month(tx, chat, Rating))
        .where(has_rested | _MONTH.c.rating_before.is_not(None))
    )
    now = _scores(table, rating)
    return _page(tx.session, table, Skill, now, before, wanted, lambda skill: (-skill.mu,))


def leaders(session: Session, chat_id: int, season: Season) -> list[int]:
    """Those in first place, in the table's order. None, until someone has scored."""
    most = leaderboards.most_points(session, chat_id, season)
    first = leaderboards.best_first(chat_id, season).where(Standing.points == most)
    return list(session.scalars(first)) if most else []


def records(session: Session, chat_id: int) -> dict[Record, tuple[int, list[int]]]:
    """Each record's value, and the players who have reached it."""
    standing = leaderboards.records(session, chat_id)
    if not standing:
        return {}
    holds = [_BESTS[record] == value for record, value in standing.items()]
    holders = select(Rating.player_id, *holds).where(_rated(chat_id), or_(*holds))
    rows = session.execute(holders.order_by(Rating.player_id)).all()
    return {
        record: (value, [row[0] for row in rows if row[column]])
        for column, (record, value) in enumerate(standing.items(), 1)
    }


def any_provisional(session: Session, chat_id: int) -> bool:
    new = exists().where(_rated(chat_id), Rating.games < PROVISIONAL_GAMES)
    return bool(session.scalar(select(new)))


def _page(
    session: Session,
    table: Select[*tuple[Any, ...]],
    shape: type[Row],
    now: Select[Any, Any],
    before: Select[Any, Any] | None,
    wanted: Wanted,
    order: Callable[[Row], tuple[float, ...]],
) -> Page[Row]:
    """`now` and `before` give every player's score, and `order` is the table's own."""
    places, players = _places(session, now)
    size = wanted.size or players or 1
    number = min(wanted.number, max(players - 1, 0) // size)
    scored = table.add_columns(now.selected_columns.score)
    found = list(session.execute(scored.limit(size).offset(number * size)))
    on_page = len(found)
    if wanted.asker is not None and all(row.player_id != wanted.asker for row in found):
        found += session.execute(scored.where(table.selected_columns.player_id == wanted.asker))
    rows = {player: shape(*row) for player, *row, _ in found}
    ranks = _ranks(session, {row.player_id: places[row.score] for row in found}, before)
    own = ranks.pop() if len(ranks) > on_page else None
    top = ranks[0].player if ranks else 0
    is_above = own and (order(rows[own.player]), own.player) < (order(rows[top]), top)
    return Page(number, players, ranks, own if is_above else None, None if is_above else own, rows)


def _ranks(session: Session, new: dict[int, int], before: Select[Any, Any] | None) -> list[Rank]:
    """With no table before, nobody is new and nobody has moved."""
    old = new
    if new and before is not None and (places := _places(session, before)[0]):
        theirs = before.where(before.selected_columns.player_id.in_(new))
        old = {player: places[score] for player, score in session.execute(theirs)}
    return [
        Rank(who, place, old[who] - place if who in old else None) for who, place in new.items()
    ]


def _places(session: Session, scores: Select[Any, Any]) -> tuple[dict[float, int], int]:
    """Each score's place, and how many players there are. Level ones share it: 1, 1, 3."""
    score = scores.subquery().c.score
    places, ahead = {}, 0
    for value, level in session.execute(
        select(score, func.count()).group_by(score).order_by(score.desc())
    ):
        places[value] = ahead + 1
        ahead += level
    return places, ahead


def _scores(table: Select[*tuple[Any, ...]], score: Any) -> Select[Any, Any]:
    player = table.selected_columns.player_id
    return table.with_only_columns(player, score.label("score")).order_by(None)


def _this_month(tx: Tx, chat: Chat, model: type[Standing] | type[Rating]) -> ColumnElement[bool]:
    month = leaderboards.current(tx, chat, Span.MONTH)
    return and_(
        _MONTH.c.chat_id == model.chat_id,
        _MONTH.c.span == month.span,
        _MONTH.c.first_day == month.first_day,
        _MONTH.c.player_id == model.player_id,
    )


def _rated(chat_id: int) -> ColumnElement[bool]:
    return and_(Rating.chat_id == chat_id, leaderboards.not_excluded(Rating))
