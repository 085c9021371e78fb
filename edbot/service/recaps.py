"""The weekly recap: when a group gets one, and what a closed week is remembered for."""

from datetime import date
from typing import NamedTuple
from zoneinfo import ZoneInfo

from sqlalchemy import Select, func, select

from edbot.service import notices
from edbot.service.standings import honours, leaderboards, outcomes, pages
from edbot.service.standings.pages import Rank
from edbot.service.standings.periods import Season
from edbot.service.standings.ratings import Record
from edbot.store.models.games import Game, Seat
from edbot.store.models.nights import Night
from edbot.store.models.notices import News
from edbot.store.models.people import Chat
from edbot.store.models.standings import Period, Span
from edbot.writer.jobs import Job
from edbot.writer.transaction import CHAT, Tx

_MOST_CLIMBERS = 3
_NEWS_FOR = 3 * 24 * 60 * 60
"""After a longer break, the week that ended is old news."""


class Recap(NamedTuple):
    season: Season
    games: int
    players: int
    champions: list[int]
    points: float
    climbers: list[Rank]
    """Since the last week that had games."""
    records: dict[Record, tuple[int, list[int]]]
    """The best value of each that was broken, and who reached it."""
    month: honours.Title | None


def is_on(chat: Chat) -> bool:
    return chat.recap_at is not None


def choose(tx: Tx, chat: Chat, wanted: bool) -> None:
    chat.wants_recap = wanted
    plan(tx, chat)


def plan(tx: Tx, chat: Chat) -> None:
    """Call when the group gains or loses its game night, which decides until an admin has."""
    wanted = chat.wants_recap
    if wanted is None:
        wanted = tx.session.get(Night, chat.id) is not None
    if not wanted:
        chat.recap_at = None
        notices.withdraw(tx, News.RECAP, subject_id=chat.id)
    elif chat.recap_at is None:
        next_week = leaderboards.current(tx, chat, Span.WEEK).following()
        chat.recap_at = next_week.start_in(ZoneInfo(chat.time_zone))


def _close_week(tx: Tx, chat_id: int) -> None:
    chat = tx.get(CHAT, chat_id)
    chat.recap_at = None
    plan(tx, chat)
    if week := _just_ended(tx, chat):
        notices.tell(
            tx,
            News.RECAP,
            chat.id,
            until=week.ends_at + _NEWS_FOR,
            chat_id=chat.id,
            venue_id=tx.session.scalar(select(Night.venue_id).filter_by(chat_id=chat.id)),
            detail=week.first_day.toordinal(),
        )


def _just_ended(tx: Tx, chat: Chat) -> Period | None:
    """Only a week with a ranked game is stored."""
    weeks = select(Period).filter_by(chat_id=chat.id, span=Span.WEEK)
    return tx.session.scalar(weeks.where(Period.ends_at.between(tx.now - _NEWS_FOR, tx.now)))


_DUE = select(Chat.id, Chat.recap_at)
JOB = Job(name="posting recaps", due=_DUE, do=_close_week, too_late=None, at_once=10)
"""The groups of one zone are all due together, and taps must not wait behind them."""


def recap(tx: Tx, chat: Chat, first_day: date) -> Recap | None:
    """None if the week's table is empty, as when its games were voided."""
    season = Season(Span.WEEK, first_day)
    whole = pages.league(tx, chat, season, pages.Wanted())
    ranks, totals = whole.ranks, whole.rows
    week = tx.session.get(Period, (chat.id, Span.WEEK, first_day))
    if not (week and ranks):
        return None
    champions = [rank.player for rank in ranks if rank.place == 1]
    climbers = [rank for rank in ranks if (rank.climbed or 0) > 0]
    climbers.sort(key=lambda rank: (-(rank.climbed or 0), rank.place))
    ranked = select(Game.id).where(
        Game.chat_id == chat.id,
        Game.ended_at >= week.starts_at,
        Game.ended_at < week.ends_at,
        outcomes.IS_RANKED,
    )
    return Recap(
        season,
        tx.session.scalar(ranked.with_only_columns(func.count())) or 0,
        len(ranks),
        champions,
        totals[champions[0]].points,
        climbers[:_MOST_CLIMBERS],
        _records(tx, chat, ranked),
        _month_closed(tx, week),
    )


def _month_closed(tx: Tx, week: Period) -> honours.Title | None:
    """Since the last week that had games, because one without any has no recap to name it."""
    ends = select(func.max(Period.ends_at)).filter_by(chat_id=week.chat_id, span=Span.WEEK)
    since = tx.session.scalar(ends.where(Period.ends_at < week.ends_at)) or 0
    months = select(func.max(Period.first_day)).filter_by(chat_id=week.chat_id, span=Span.MONTH)
    day = tx.session.scalar(months.where(Period.ends_at > since, Period.ends_at <= week.ends_at))
    if day is None:
        return None
    titles = honours.titles(tx.session, week.chat_id, Season(Span.MONTH, day).following())
    return next((title for title in titles if title.season.first_day == day), None)


def _records(tx: Tx, chat: Chat, games: Select[int]) -> dict[Record, tuple[int, list[int]]]:
    excluded = leaderboards.excluded(tx.session, chat.id)
    breakers = select(Seat.player_id, Seat.records).where(
        Seat.game_id.in_(games), Seat.records.is_not(None)
    )
    reached: dict[Record, dict[int, set[int]]] = {record: {} for record in Record}
    for player, broken in tx.session.execute(breakers):
        if broken and player not in excluded:
            for record, value in broken.items():
                reached[Record(record)].setdefault(value, set()).add(player)
    bests = {record: max(values, key=record.merit) for record, values in reached.items() if values}
    return {record: (best, sorted(reached[record][best])) for record, best in bests.items()}
