"""When a group gets its recap. The time moves on in the commit that posts one, so it comes once."""

from typing import NamedTuple
from zoneinfo import ZoneInfo

from sqlalchemy import select

from edbot.service.calls import quiet_hours
from edbot.service.standings.leaderboards import tables
from edbot.store.models.nights import Night
from edbot.store.models.people import Chat
from edbot.store.models.standings import Period, Span
from edbot.writer.transaction import Tx

_NEWS_FOR = 3 * 24 * 60 * 60
"""After a longer break, the week that ended is old news."""

DUE = select(Chat.id, Chat.recap_at)


class Due(NamedTuple):
    topic: int
    week: Period
    silent: bool


def is_on(chat: Chat) -> bool:
    return chat.recap_at is not None


def choose(tx: Tx, chat: Chat, wanted: bool) -> None:
    chat.wants_recap = wanted
    plan(tx, chat)


def plan(tx: Tx, chat: Chat) -> None:
    """Call when the group gains or loses its game night, which decides until an admin has."""
    wanted = chat.wants_recap
    if wanted is None:
        wanted = _nights_topic(tx, chat) is not None
    if not wanted:
        chat.recap_at = None
    elif chat.recap_at is None:
        next_week = tables.current(tx, chat, Span.WEEK).following()
        chat.recap_at = next_week.start_in(ZoneInfo(chat.time_zone))


def take(tx: Tx, chat: Chat) -> Due | None:
    """The recap to post now. Quiet hours put it off, so that it is written afresh."""
    manner = quiet_hours.manner(tx.now, chat, None, asked=False)
    chat.recap_at = manner.not_before
    if manner.not_before:
        return None
    plan(tx, chat)
    week = _just_ended(tx, chat)
    return Due(_nights_topic(tx, chat) or 0, week, manner.silent) if week else None


def _just_ended(tx: Tx, chat: Chat) -> Period | None:
    """Only a week with a ranked game is stored."""
    weeks = select(Period).filter_by(chat_id=chat.id, span=Span.WEEK)
    return tx.session.scalar(weeks.where(Period.ends_at.between(tx.now - _NEWS_FOR, tx.now)))


def _nights_topic(tx: Tx, chat: Chat) -> int | None:
    return tx.session.scalar(select(Night.topic).filter_by(chat_id=chat.id))
