"""Who won the closed periods, and how one player has fared across their groups."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from sqlalchemy import bindparam, select, tuple_
from sqlalchemy.orm import Session

from edbot.service.standings import leaderboards
from edbot.service.standings.periods import Season
from edbot.store.models.people import Chat
from edbot.store.models.standings import Period, Rating, Span, Standing
from edbot.writer.transaction import CHAT, Tx

PAGE = 8
MOST_GROUPS = 20

_DAY = Standing.first_day
_SCORED = (
    select(_DAY, Standing.points)
    .where(Standing.chat_id == bindparam("chat"), Standing.span == bindparam("span"))
    .where(Standing.points > 0, leaderboards.not_excluded(Standing))
    .limit(1)
)
_OLDER = _SCORED.where(bindparam("day") > _DAY).order_by(_DAY.desc(), Standing.points.desc())
_NEWER = _SCORED.where(bindparam("day") <= _DAY).order_by(_DAY)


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
    return [_title(session, chat_id, *won) for won in _periods(session, chat_id, before, back=True)]


def page_above(session: Session, chat_id: int, before: Season, present: Season) -> Season:
    """The `before` of the page of titles that is newer than this one."""
    newer = _periods(session, chat_id, before, back=False)
    return min(newer[PAGE][0], present) if len(newer) > PAGE else present


def finishes(tx: Tx, player_id: int, span: Span, before: tuple[date, int]) -> list[Finish]:
    """In closed periods, by first day and chat, downwards: a page, and one more as `titles`."""
    closed = (
        select(Period.ends_at <= tx.now)
        .where(Period.chat_id == Standing.chat_id, Period.span == Standing.span)
        .where(Period.first_day == Standing.first_day)
        .scalar_subquery()
    )
    rows = tx.session.execute(
        select(Standing.chat_id, Standing.first_day)
        .filter_by(player_id=player_id, span=span)
        .where(tuple_(Standing.first_day, Standing.chat_id) < before)
        .where(closed, leaderboards.not_excluded(Standing))
        .order_by(Standing.first_day.desc(), Standing.chat_id.desc())
        .limit(PAGE + 1)
    ).all()
    tx.fetch(CHAT, [chat_id for chat_id, _ in rows])
    found = (finish(tx, tx.get(CHAT, chat), Season(span, day), player_id) for chat, day in rows)
    return [one for one in found if one]


def finish(tx: Tx, chat: Chat, season: Season, player_id: int) -> Finish | None:
    theirs = leaderboards.points_in(chat.id, season).where(Standing.player_id == player_id)
    points = tx.session.scalar(theirs)
    if points is None:
        return None
    place, among = leaderboards.place_by_points(tx.session, chat.id, season, points)
    return Finish(chat, season, place, among, points)


def groups_of(tx: Tx, player_id: int) -> Sequence[Chat]:
    """Those whose tables the player is in, the most played first."""
    return tx.session.scalars(
        select(Chat)
        .join(Rating)
        .where(Rating.player_id == player_id, leaderboards.not_excluded(Rating))
        .order_by(Rating.games.desc(), Chat.id)
        .limit(MOST_GROUPS)
    ).all()


def _title(session: Session, chat_id: int, season: Season, most: float) -> Title:
    table = leaderboards.points_in(chat_id, season)
    best = table.with_only_columns(Standing.player_id).where(Standing.points == most)
    return Title(season, sorted(session.scalars(best)), most)


def _periods(
    session: Session, chat_id: int, edge: Season, *, back: bool
) -> list[tuple[Season, float]]:
    """Those in which anyone scored; going back, each with its most points. A seek each."""
    found: list[tuple[Season, float]] = []
    nearest = {"chat": chat_id, "span": edge.span, "day": edge.first_day}
    while len(found) <= PAGE and (
        row := session.execute(_OLDER if back else _NEWER, nearest).first()
    ):
        found.append((Season(edge.span, row.first_day), row.points))
        nearest["day"] = row.first_day if back else row.first_day + timedelta(days=1)
    return found
