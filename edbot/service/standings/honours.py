"""Who won the closed periods, and how one player has fared across their groups."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from sqlalchemy import Date, bindparam, select, tuple_
from sqlalchemy.orm import Session

from edbot.service.standings import leaderboards, pages
from edbot.service.standings.periods import Season
from edbot.store.models.people import Chat
from edbot.store.models.standings import Period, Rating, Span, Standing
from edbot.writer.transaction import CHAT, Tx

PAGE = 8
MOST_GROUPS = 20

_DAY = Standing.first_day
_SCORED = select(_DAY, Standing.points).where(leaderboards.IN_SPAN, Standing.points > 0).limit(1)
_OLDER = _SCORED.where(bindparam("day") > _DAY).order_by(_DAY.desc(), Standing.points.desc())
_NEWER = _SCORED.where(bindparam("day") <= _DAY).order_by(_DAY)
_IS_CLOSED = (
    select(Period.ends_at <= bindparam("now"))
    .where(Period.chat_id == Standing.chat_id, Period.span == Standing.span)
    .where(Period.first_day == _DAY)
    .scalar_subquery()
)
_FINISHES = (
    select(Standing.chat_id, _DAY, Standing.points)
    .where(Standing.player_id == bindparam("player"), Standing.span == bindparam("span"))
    .where(tuple_(_DAY, Standing.chat_id) < tuple_(bindparam("day", type_=Date), bindparam("chat")))
    .where(_IS_CLOSED, leaderboards.not_excluded(Standing))
    .order_by(_DAY.desc(), Standing.chat_id.desc())
    .limit(PAGE + 1)
)
_GROUPS = (
    select(Rating.chat_id)
    .where(Rating.player_id == bindparam("player"), leaderboards.not_excluded(Rating))
    .order_by(Rating.games.desc(), Rating.chat_id)
    .limit(MOST_GROUPS)
)


class Title(NamedTuple):
    season: Season
    champions: list[int]
    points: float


class Finish(NamedTuple):
    """One player's place in one table."""

    chat: Chat
    season: Season
    place: int
    among: int
    points: float


def titles(session: Session, chat_id: int, before: Season) -> list[Title]:
    """Newest first: a page, and one more if there is another page."""
    return [
        Title(season, sorted(pages.level_at(session, chat_id, season, most)), most)
        for season, most in _periods(session, chat_id, before, back=True)
    ]


def page_above(session: Session, chat_id: int, before: Season, present: Season) -> Season:
    """The `before` of the page of titles that is newer than this one."""
    newer = _periods(session, chat_id, before, back=False)
    return min(newer[PAGE][0], present) if len(newer) > PAGE else present


def finishes(tx: Tx, player_id: int, span: Span, before: tuple[date, int]) -> list[Finish]:
    """In closed periods, by first day and chat, downwards: a page, and one more as `titles`."""
    day, chat_id = before
    which = {"player": player_id, "span": span, "day": day, "chat": chat_id, "now": tx.now}
    rows = tx.session.connection().execute(_FINISHES, which).all()
    tx.fetch(CHAT, [row.chat_id for row in rows])
    return [_finish(tx, tx.get(CHAT, chat), Season(span, day), own) for chat, day, own in rows]


def finish(tx: Tx, chat: Chat, season: Season, player_id: int) -> Finish | None:
    points = leaderboards.points(tx.session, chat.id, season, player_id)
    return None if points is None else _finish(tx, chat, season, points)


def groups_of(tx: Tx, player_id: int) -> Sequence[Chat]:
    """Those whose tables the player is in, the most played first."""
    return tx.get_all(CHAT, tx.session.connection().scalars(_GROUPS, {"player": player_id}).all())


def _finish(tx: Tx, chat: Chat, season: Season, points: float) -> Finish:
    place, among = leaderboards.place_by_points(tx.session, chat.id, season, points)
    return Finish(chat, season, place, among, points)


def _periods(
    session: Session, chat_id: int, edge: Season, *, back: bool
) -> list[tuple[Season, float]]:
    """Those in which anyone scored; going back, each with its most points. A seek each."""
    found: list[tuple[Season, float]] = []
    query = _OLDER if back else _NEWER
    while len(found) <= PAGE and (row := leaderboards.read(session, query, chat_id, edge).first()):
        found.append((Season(edge.span, row.first_day), row.points))
        edge = Season(edge.span, row.first_day + timedelta(days=not back))
    return found
