"""One page of a group's table. The database counts the places, and gives only that page."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

from sqlalchemy import (
    ColumnElement,
    CursorResult,
    Select,
    and_,
    bindparam,
    case,
    exists,
    func,
    or_,
    select,
)
from sqlalchemy.orm import Session

from edbot.service.standings import leaderboards, ratings
from edbot.service.standings.leaderboards import BEST_FIRST, IS_RATED, STRONGEST_FIRST, read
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


Query = Select[*tuple[Any, ...]]
Reader = Callable[..., CursorResult[*tuple[Any, ...]]]
"""Runs a query on one of a group's tables."""


class _Scores:
    """The queries that place a table's players by one score."""

    def __init__(self, table: Query, score: Any) -> None:
        player, score = table.selected_columns.player_id, score.label("score")
        scored, everyones = table.add_columns(score), table.with_only_columns(score).order_by(None)
        value = everyones.subquery().c.score
        self.counts = select(value, func.count()).group_by(value).order_by(value.desc())
        self.page = scored.limit(bindparam("size")).offset(bindparam("skipped"))
        self.row = scored.where(player == bindparam("player"))
        self.some = everyones.add_columns(player).where(
            player.in_(bindparam("players", expanding=True))
        )

    def places(self, reader: Reader) -> tuple[dict[float, int], int]:
        """Each score's place, and how many players there are. Level ones share it: 1, 1, 3."""
        places, ahead = {}, 0
        for value, level in reader(self.counts).all():
            places[value] = ahead + 1
            ahead += level
        return places, ahead

    def of(self, reader: Reader, players: list[int]) -> dict[int, int] | None:
        """The places of those of them who are in the table. None if nobody at all is."""
        places, _ = self.places(reader)
        if not places:
            return None
        return {player: places[score] for score, player in reader(self.some, players=players)}


def _with_this_month(table: Query, model: type[Standing] | type[Rating]) -> Query:
    theirs = and_(
        _MONTH.c.chat_id == model.chat_id,
        _MONTH.c.span == Span.MONTH,
        _MONTH.c.first_day == bindparam("month"),
        _MONTH.c.player_id == model.player_id,
    )
    return table.outerjoin_from(model, _MONTH, theirs)


_POINTS = _Scores(BEST_FIRST, Standing.points)
_POINTS_A_MONTH_AGO = _Scores(
    _with_this_month(BEST_FIRST, Standing).where(Standing.games > func.coalesce(_MONTH.c.games, 0)),
    Standing.points - func.coalesce(_MONTH.c.points, 0),
)
_RATINGS = _Scores(STRONGEST_FIRST, ratings.as_shown(Rating.mu))
_HAS_RESTED = _MONTH.c.player_id.is_(None)
_RATINGS_A_MONTH_AGO = _Scores(
    _with_this_month(STRONGEST_FIRST, Rating).where(
        _HAS_RESTED | _MONTH.c.rating_before.is_not(None)
    ),
    case((_HAS_RESTED, ratings.as_shown(Rating.mu)), else_=_MONTH.c.rating_before),
)
_LEVEL_AT = BEST_FIRST.where(Standing.points == bindparam("points"))
_HOLDS: list[ColumnElement[bool]] = [
    best == bindparam(record.value) for record, best in _BESTS.items()
]
_HOLDERS = (
    select(Rating.player_id, *_HOLDS).where(IS_RATED, or_(*_HOLDS)).order_by(Rating.player_id)
)
_ANY_PROVISIONAL = select(exists().where(IS_RATED, Rating.games < PROVISIONAL_GAMES))


def league(tx: Tx, chat: Chat, season: Season, wanted: Wanted) -> Page[Totals]:
    """Movement is since the period before that had games; for all time, since the month began."""
    before = None
    if season == ALL_TIME:
        before = partial(_POINTS_A_MONTH_AGO.of, _month_reader(tx, chat))
    elif last := leaderboards.earlier(tx.session, chat.id, season):
        before = partial(_POINTS.of, partial(read, tx.session, chat_id=chat.id, season=last))
    reader = partial(read, tx.session, chat_id=chat.id, season=season)
    return _page(reader, _POINTS, Totals, before, wanted, leaderboards.order_of)


def ladder(tx: Tx, chat: Chat, wanted: Wanted) -> Page[Skill]:
    """The ratings, with movement since the month began."""
    reader = _month_reader(tx, chat)
    before = partial(_RATINGS_A_MONTH_AGO.of, reader)
    return _page(reader, _RATINGS, Skill, before, wanted, lambda skill: (-skill.mu,))


def leaders(session: Session, chat_id: int, season: Season) -> list[int]:
    """Those in first place, in the table's order. None, until someone has scored."""
    most = leaderboards.most_points(session, chat_id, season)
    return level_at(session, chat_id, season, most) if most else []


def level_at(session: Session, chat_id: int, season: Season, points: float) -> list[int]:
    return list(read(session, _LEVEL_AT, chat_id, season, points=points).scalars())


def records(session: Session, chat_id: int) -> dict[Record, tuple[int, list[int]]]:
    """Each record's value, and the players who have reached it."""
    standing = leaderboards.records(session, chat_id)
    values = {record.value: standing.get(record) for record in _BESTS}
    rows = read(session, _HOLDERS, chat_id, ALL_TIME, **values).all() if standing else []
    return {
        record: (standing[record], [row[0] for row in rows if row[column]])
        for column, record in enumerate(_BESTS, 1)
        if record in standing
    }


def any_provisional(session: Session, chat_id: int) -> bool:
    return bool(read(session, _ANY_PROVISIONAL, chat_id).scalar())


def _month_reader(tx: Tx, chat: Chat) -> Reader:
    month = leaderboards.current(tx, chat, Span.MONTH)
    return partial(read, tx.session, chat_id=chat.id, month=month.first_day)


def _page(
    reader: Reader,
    scores: _Scores,
    shape: type[Row],
    before: Callable[[list[int]], dict[int, int] | None] | None,
    wanted: Wanted,
    order: Callable[[Row], tuple[float, ...]],
) -> Page[Row]:
    """`before` gives players' former places, and `order` is the table's own."""
    places, players = scores.places(reader)
    size = wanted.size or players or 1
    number = min(wanted.number, max(players - 1, 0) // size)
    found = list(reader(scores.page, size=size, skipped=number * size).all())
    on_page = len(found)
    if wanted.asker is not None and all(row[0] != wanted.asker for row in found):
        found += reader(scores.row, player=wanted.asker)
    rows = {player: shape(*row) for player, *row, _ in found}
    new = {player: places[score] for player, *_, score in found}
    old = before(list(new)) if before and new else None
    old = new if old is None else old  # with no table before, nobody is new or has moved
    ranks = [Rank(who, at, old[who] - at if who in old else None) for who, at in new.items()]
    own = ranks.pop() if len(ranks) > on_page else None
    top = ranks[0].player if ranks else 0
    is_above = own and (order(rows[own.player]), own.player) < (order(rows[top]), top)
    return Page(number, players, ranks, own if is_above else None, None if is_above else own, rows)
